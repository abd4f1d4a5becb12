using System;
using System.Collections.Generic;
using Tacmap;

namespace Holtburg
{
    /// <summary>
    /// Stands in for the game: what an Asheron's Call client knows of its player and the objects nearby.
    /// </summary>
    internal sealed class Town
    {
        public const ulong Drudge = 1;
        private const uint Landblock = 0xA9B40000;
        private const float CellSide = 24;
        private const ulong OwnMonarch = 500;

        private readonly Dictionary<ulong, string> names = new Dictionary<ulong, string>();
        private readonly RadarObject[] objects;
        private RadarViewer player = RadarViewer.Default;

        public Town()
        {
            player.Position = new Point3(84, 20, 0);
            player.Flags = Constants.ObjectFlagPlayer;
            player.Monarch = OwnMonarch;

            const uint monster = Constants.ObjectFlagAttackable, person = Constants.ObjectFlagPlayer;
            objects = new[]
            {
                Create("Drudge Skulker", new Point3(140, 52, 0), monster),
                Create("Drudge Slinker", new Point3(150, 30, 0), monster),
                Create("Mite in the cellar", new Point3(60, 8, -8), monster),
                Create("Blacksmith", new Point3(66, 50, 0), Constants.ObjectFlagVendor),
                Create("Archmage", new Point3(46, 36, 0), Constants.ObjectFlagVendor),
                Create("Portal", new Point3(88, 70, 0), Constants.ObjectFlagPortal, itemType: 0),
                Create("Fellowship leader", new Point3(104, 8, 0), person, Fellowship.Leader),
                Create("Fellow", new Point3(96, 2, 0), person, Fellowship.Member),
                Create("Vassal", new Point3(40, 12, 0), person, monarch: OwnMonarch),
                Create("Player killer", new Point3(112, 72, 0), person | Constants.ObjectFlagPlayerKiller),
                Create("Hidden admin", new Point3(90, 40, 0), person | Constants.ObjectFlagHidden),
            };
        }

        public RadarViewer Player => player;

        public ReadOnlySpan<RadarObject> Objects => objects;

        /// <summary>A landblock has eight by eight outdoor cells, counted from 1 in columns.</summary>
        public uint Cell =>
            Landblock + 1 + 8 * (uint)(player.Position.X / CellSide) + (uint)(player.Position.Y / CellSide);

        public string NameOf(ulong id) => names[id];

        public Point3 PositionOf(ulong id) => objects[id - 1].Position;

        /// <summary>The player turns east and walks out of town, and the first drudge comes to meet them.</summary>
        public void Advance(float seconds)
        {
            player.Heading = Math.Min(player.Heading + 20 * seconds, 90);
            double radians = player.Heading * Math.PI / 180;
            player.Position.X += 4 * seconds * (float)Math.Sin(radians);
            player.Position.Y += 4 * seconds * (float)Math.Cos(radians);
            objects[Drudge - 1].Position.Y -= seconds;
        }

        private RadarObject Create(string name, Point3 position, uint flags, Fellowship fellowship = Fellowship.None,
            ulong monarch = 0, uint itemType = Constants.CreatureItemType)
        {
            RadarObject thing = RadarObject.Default;
            thing.Id = (ulong)names.Count + 1;
            thing.Position = position;
            thing.Behavior = Constants.RadarBehaviorShowAlways;
            thing.ItemType = itemType;
            thing.Flags = flags;
            thing.Fellowship = fellowship;
            thing.Monarch = monarch;
            names.Add(thing.Id, name);
            return thing;
        }
    }
}
