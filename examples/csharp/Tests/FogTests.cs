using System;
using System.Linq;

namespace Tacmap.Tests
{
    /// <summary>A fog is state whose size the host chooses, and which a scene refers to.</summary>
    internal static class FogTests
    {
        private static Fog SeenFrom(Point place, float cell = 2)
        {
            FogSettings settings = FogSettings.Default;
            settings.Bounds = BindingTests.View.Bounds;
            settings.Cell = cell;
            var fog = new Fog(settings);
            fog.Update(Points.Of(new[] { place }), new[] { 20f });
            return fog;
        }

        private static int CommandsOf(MapScene scene)
        {
            using (var list = new DrawList())
            {
                new Minimap().Draw(BindingTests.View, scene, 0, list);
                return list.Commands.Length;
            }
        }

        public static void ASceneFollowsItsFogThroughARollbackToAnotherSize()
        {
            MapScene scene = MapScene.Default;
            Contact contact = Contact.Default;
            contact.Position = new Point(40, 40);
            scene.Contacts = new[] { contact };
            scene.Sight = SeenFrom(contact.Position);
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Expect.Equal(1, CommandsOf(scene));
            scene.Sight.CopyFrom(SeenFrom(new Point(160, 160), cell: 0.5f));
            Expect.Equal(0, CommandsOf(scene));
        }

        public static void ShortArraysAreRefused()
        {
            var place = new Point(40, 40);
            Fog fog = SeenFrom(place);
            Expect.Refused(Status.WrongCount, () => fog.Update(Points.Of(new Point[2]), new float[1]));
            Expect.Refused(Status.WrongCount, () => fog.WriteImage(new byte[9999]));
            Expect.Refused(Status.BufferTooSmall, () => fog.Save(new byte[22]));
            Expect.Equal(FogState.Visible, fog.StateAt(place));
        }

        public static void ASaveLoads()
        {
            var place = new Point(40, 40);
            byte[] saved = SeenFrom(place).Save();
            Fog fog = SeenFrom(new Point(160, 160));
            fog.Load(saved);
            Expect.Equal(FogState.Explored, fog.StateAt(place));
            Expect.Equal(true, fog.Save().SequenceEqual(saved));
        }
    }
}
