using System;

namespace Tacmap.Tests
{
    internal static class GarbageTests
    {
        public static void AFrameAllocatesNothing()
        {
            using (var game = new Game())
            {
                game.Frame();
                Expect.Equal(0L, BytesAllocatedBy(game.Frame));
                Expect.Equal(true, game.DidEverything);
            }
        }

        public static void TheMeasureSeesGarbage() =>
            Expect.Equal(true, BytesAllocatedBy(() => Radar.Coordinates(0xA9B40019)) > 0);

        private static long BytesAllocatedBy(Action frame)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 200; ++i) frame();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        /// <summary>Its frame has every kind of argument and result, and a refusal.</summary>
        private sealed class Game : IDisposable
        {
            private readonly Minimap minimap = new Minimap(), saved = new Minimap();
            private readonly RadarPanel panel = new RadarPanel();
            private readonly CalloutServer server = new CalloutServer();
            private readonly CalloutClient client = new CalloutClient();
            private readonly Mesh<uint> mesh = new Mesh<uint>(vertices: 4);
            private readonly DrawList list = new DrawList(commands: 1);
            private readonly Contact[] contacts = { Contact.Default };
            private readonly Mark[] marks = { Mark.Default };
            private readonly Shape[] shapes = { Shape.Default };
            private readonly Player[] players = { Player.Default };
            private readonly Point[] route = { new Point(10, 10), new Point(90, 150) };
            private readonly RadarObject[] objects = { RadarObject.Default };
            private readonly RadarContact[] blips = new RadarContact[1];
            private readonly Pixel[] pixels = new Pixel[2];
            private readonly byte[] bytes = new byte[1200];
            private long now;
            private int notices, textBytes, refusals;

            public bool DidEverything => notices > 0 && textBytes > 0 && refusals > 0 && mesh.Vertices.Length > 4;

            public void Frame()
            {
                now += 16;
                Talk();
                DrawMinimap();
                DrawRadar();
                saved.CopyFrom(minimap);
            }

            public void Dispose()
            {
                mesh.Dispose();
                list.Dispose();
            }

            private void Talk()
            {
                var ping = new Ping(route[1], 1, new Color(255, 0, 0, 255), Constants.PingRemember);
                minimap.Receive(ping.Encode(bytes), now);
                if (minimap.TryReceive(new ReadOnlySpan<byte>(bytes, 0, 3), now, out _) != Status.Ok) ++refusals;

                players[0].Name = "Asheron";
                Roster roster = Roster.Default;
                roster.Players = players;
                server.Receive(0, client.Place(CalloutPlacement.Default, bytes), roster, now);
                Span<byte> packet = server.Write(0, roster, now, bytes);
                while (!packet.IsEmpty)
                {
                    if (client.Receive(packet, now, out int consumed).HasValue) ++notices;
                    packet = packet.Slice(consumed);
                }
            }

            private void DrawMinimap()
            {
                MapView view = BindingTests.View.ZoomAt(new Pixel(100, 100), 1.1f, new ZoomRange(1, 4));
                marks[0].Position = contacts[0].Position = route[1];
                marks[0].Name = "Lifestone";
                shapes[0].Points = route;
                MarkScene named = MarkScene.Default;
                named.Marks = marks;
                named.Style = MarkStyle.Default;
                MapScene scene = MapScene.Default;
                scene.Contacts = contacts;
                scene.Shapes = shapes;
                scene.Marks = named;
                scene.Grid = GridStyle.Default;
                do
                {
                    mesh.Clear();
                    minimap.Draw(view, scene, now, mesh);
                    minimap.DrawLayer(view, scene, contacts, Layer.Contacts, now, mesh);
                    client.DrawOnMap(view, now, mesh, route[0], CalloutStyle.Default);
                } while (mesh.GrowIfShort());
                foreach (Batch batch in mesh.Batches)
                {
                    foreach (Command command in mesh.CommandsOf(batch)) textBytes += mesh.TextOf(command).Length;
                }
                view.ContactUnder(contacts, view.ToPixels(Points.Of(route), pixels)[1], 2);
            }

            private void DrawRadar()
            {
                objects[0].Behavior = Constants.RadarBehaviorShowAlways;
                RadarScene scene = RadarScene.Default;
                int shown = Radar.ContactsOf(objects, RadarViewer.Default, blips).Length;
                scene.Contacts = new ReadOnlyMemory<RadarContact>(blips, 0, shown);
                scene.FooterText = "Holtburg";
                panel.Update(RadarViewer.Default, scene, now);
                panel.Move(RadarViewer.Default, scene, cursor: new Pixel(60, 60));
                do
                {
                    list.Clear();
                    panel.Draw(RadarViewer.Default, scene, list);
                } while (list.GrowIfShort());
                Radar.TryCoordinates(0xA9B40019, bytes, out _);
            }
        }
    }
}
