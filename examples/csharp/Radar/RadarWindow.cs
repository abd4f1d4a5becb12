using System;
using Tacmap;

namespace Holtburg
{
    /// <summary>All that a client needs to show the radar. After the first frame it allocates nothing.</summary>
    internal sealed class RadarWindow
    {
        public const float UiScale = 3;
        public static readonly WholeSize Size = RadarLayout.Default.Size;

        private readonly RadarPanel panel = new RadarPanel();
        private RadarContact[] contacts = Array.Empty<RadarContact>();
        private RadarScene scene = RadarScene.Default;
        private RadarViewer viewer = RadarViewer.Default;

        public RadarWindow() => panel.SetRoot(Size, UiScale);

        /// <summary>The object whose name is the tooltip.</summary>
        public ulong? Hovered => panel.State().Hovered;

        /// <summary>tacmap decides which objects show, and in what colour and shape.</summary>
        public void Update(Town town, long now)
        {
            if (contacts.Length < town.Objects.Length) contacts = new RadarContact[2 * town.Objects.Length];
            viewer = town.Player;
            int shown = Radar.ContactsOf(town.Objects, viewer, contacts).Length;
            scene.Contacts = new ReadOnlyMemory<RadarContact>(contacts, 0, shown);
            scene.Cell = town.Cell;
            panel.Update(viewer, scene, now);
        }

        public void MoveCursor(Pixel? cursor) => panel.Move(viewer, scene, cursor: cursor);

        /// <summary>The object that a click selects, if there is one.</summary>
        public ulong? Click(Pixel cursor)
        {
            ulong? selected = panel.Press(viewer, scene, cursor).Selected;
            panel.Release();
            return selected;
        }

        public void Draw(DrawList list)
        {
            do
            {
                list.Clear();
                panel.Draw(viewer, scene, list);
            } while (list.GrowIfShort());
        }
    }
}
