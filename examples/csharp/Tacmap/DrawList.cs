using System;

namespace Tacmap
{
    /// <summary>Commands for a renderer that draws shapes. Its spans are valid until it is cleared.</summary>
    public sealed unsafe class DrawList : Output
    {
        private Pixel[] points;
        private Uv[] uvs;

        /// <summary>
        /// The numbers are the room that the list starts with. With <c>font</c>, which is copied, texts are placed by
        /// their exact widths.
        /// </summary>
        public DrawList(uint commands = 1024, uint points = 4096, uint uvs = 256, uint text = 1024, Font? font = null)
        {
            KeepFont(font);
            Allocate(new OutputCounts { Commands = commands, Points = points, Uvs = uvs, Text = text });
        }

        /// <summary>A polyline's or a polygon's points. Any other kind has none.</summary>
        public ReadOnlySpan<Pixel> PointsOf(Command command) =>
            command.Kind == DrawKind.Polyline || command.Kind == DrawKind.Polygon
                ? Part(points, command.First, command.Count, Readable().Points)
                : null;

        /// <summary>The texture coordinates of a polygon that has an image.</summary>
        public ReadOnlySpan<Uv> UvsOf(Command command) =>
            command.Kind == DrawKind.Polygon && command.Image.HasValue
                ? Part(uvs, command.FirstUv, command.Count, Readable().Uvs)
                : null;

        internal override Status Attach(void* output, OutputCounts room, Command* commands, byte* text)
        {
            RawListBuffers buffers = Defaults.ListBuffers;
            buffers.commands = commands;
            buffers.commands_capacity = room.Commands;
            buffers.commands_stride = (uint)sizeof(Command);
            buffers.points = (Pixel*)Pinned(out points, buffers.points_capacity = room.Points);
            buffers.uvs = (Uv*)Pinned(out uvs, buffers.uvs_capacity = room.Uvs);
            buffers.text = text;
            buffers.text_capacity = room.Text;
            buffers.font = PinnedFont();
            return Native.tacmap_output_use_list(output, &buffers);
        }
    }
}
