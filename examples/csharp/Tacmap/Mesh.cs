using System;

namespace Tacmap
{
    /// <summary>Triangles for a GPU. Its spans are valid until it is cleared.</summary>
    /// <typeparam name="TIndex"><c>ushort</c> or <c>uint</c>.</typeparam>
    public sealed unsafe class Mesh<TIndex> : Output where TIndex : struct
    {
        private readonly WhiteTexel? white;
        private readonly bool absoluteIndices;
        private readonly bool smooth;
        private readonly RawAtlasEntry[] atlas;
        private Vertex[] vertices;
        private TIndex[] indices;
        private Batch[] batches;

        /// <summary>
        /// The numbers are the room that the mesh starts with. <c>atlas</c> says where images lie in your textures, and
        /// is copied. With <c>white</c>, flat colour shares a batch with that texture's sprites. With
        /// <c>absoluteIndices</c>, indices count from the mesh's first vertex. With <c>font</c>, which is copied, texts
        /// are measured exactly and become triangles. With <c>smooth</c>, lines, glyphs and a round rim fade out over
        /// one pixel.
        /// </summary>
        public Mesh(uint vertices = 8192, uint indices = 16384, uint batches = 64, uint commands = 256,
            uint text = 1024, AtlasEntry[] atlas = null, WhiteTexel? white = null, bool absoluteIndices = false,
            Font? font = null, bool smooth = false)
        {
            if (typeof(TIndex) != typeof(ushort) && typeof(TIndex) != typeof(uint))
            {
                throw new NotSupportedException($"A mesh's index is a ushort or a uint, not a {typeof(TIndex).Name}.");
            }
            this.atlas = Array.ConvertAll(atlas ?? Array.Empty<AtlasEntry>(), entry => entry.ToRaw(null));
            this.white = white;
            this.absoluteIndices = absoluteIndices;
            this.smooth = smooth;
            KeepFont(font);
            Allocate(new OutputCounts
            {
                Vertices = vertices,
                Indices = indices,
                Batches = batches,
                Commands = commands,
                Text = text,
            });
        }

        public ReadOnlySpan<Vertex> Vertices => Part(vertices, 0, Readable().Vertices);

        /// <summary>Three for each triangle. By default they count from their batch's first vertex.</summary>
        public ReadOnlySpan<TIndex> Indices => Part(indices, 0, Readable().Indices);

        /// <summary>One for each draw call, in order.</summary>
        public ReadOnlySpan<Batch> Batches => Part(batches, 0, Readable().Batches);

        /// <summary>The texts and ping models to draw after a batch's triangles.</summary>
        public ReadOnlySpan<Command> CommandsOf(Batch batch) =>
            Commands.Slice((int)batch.FirstCommand, (int)batch.CommandCount);

        internal override Status Attach(void* output, OutputCounts room, Command* commands, byte* text)
        {
            RawMeshBuffers buffers = Defaults.MeshBuffers;
            buffers.vertices = (Vertex*)Pinned(out vertices, buffers.vertices_capacity = room.Vertices);
            buffers.indices = Pinned(out indices, buffers.indices_capacity = room.Indices);
            buffers.index_size = typeof(TIndex) == typeof(ushort) ? 2U : 4U;
            buffers.batches = (Batch*)Pinned(out batches, buffers.batches_capacity = room.Batches);
            buffers.commands = commands;
            buffers.commands_capacity = room.Commands;
            buffers.commands_stride = (uint)sizeof(Command);
            buffers.text = text;
            buffers.text_capacity = room.Text;
            buffers.atlas = (RawAtlasEntry*)Pinned(out RawAtlasEntry[] entries, (uint)atlas.Length);
            buffers.atlas_count = (uint)atlas.Length;
            atlas.CopyTo(entries, 0);
            buffers.has_white = Native.Flag(white.HasValue);
            buffers.white = white.GetValueOrDefault();
            buffers.absolute_indices = Native.Flag(absoluteIndices);
            buffers.smooth = Native.Flag(smooth);
            buffers.font = PinnedFont();
            return Native.tacmap_output_use_mesh(output, &buffers);
        }
    }
}
