using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Tacmap
{
    // What a DrawList and a Mesh share. C keeps pointers to their arrays, which stay pinned while the output lives.
    public abstract unsafe partial class Output : IDisposable
    {
        private readonly List<GCHandle> pins = new List<GCHandle>();
        private OutputCounts room;
        private Command[] commands;
        private byte[] text;
        private Font? font;

        /// <summary>What to draw, in order. A mesh has commands only for texts and ping models.</summary>
        public ReadOnlySpan<Command> Commands => Part(commands, 0, Readable().Commands);

        /// <summary>Something that was drawn since the last clear did not fit.</summary>
        public bool FellShort
        {
            get
            {
                ShortUnnoticed = false;
                return IsShort();
            }
        }

        /// <summary>A draw did not fit, and nothing has told the caller so.</summary>
        internal bool ShortUnnoticed { get; set; }

        /// <summary>A text command's text, as UTF-8. It is empty for any other kind.</summary>
        public ReadOnlySpan<byte> TextOf(Command command) =>
            command.Kind == DrawKind.Text ? Part(text, command.First, command.Count, Readable().Text) : null;

        /// <summary>
        /// If the output fell short, enlarges and empties it, and returns true so that you draw again:
        /// <c>do { output.Clear(); Paint(output); } while (output.GrowIfShort());</c>
        /// </summary>
        public bool GrowIfShort()
        {
            if (!FellShort) return false;
            OutputCounts needed = Needed();
            var grown = new OutputCounts
            {
                Commands = Grown(room.Commands, needed.Commands),
                Points = Grown(room.Points, needed.Points),
                Uvs = Grown(room.Uvs, needed.Uvs),
                Text = Grown(room.Text, needed.Text),
                Vertices = Grown(room.Vertices, needed.Vertices),
                Indices = Grown(room.Indices, needed.Indices),
                Batches = Grown(room.Batches, needed.Batches),
            };
            if (grown.Equals(room)) return false; // More room would not help.
            Allocate(grown);
            return true;
        }

        /// <summary>Unpins the arrays now, before the collector would. Any later call is refused.</summary>
        public void Dispose()
        {
            lock (Gate) Free();
            GC.SuppressFinalize(this);
        }

        internal static ReadOnlySpan<T> Part<T>(T[] items, uint first, uint count) =>
            new ReadOnlySpan<T>(items, (int)first, (int)count);

        /// <summary>The items that a command or a batch refers to, which must be among those kept.</summary>
        internal static ReadOnlySpan<T> Part<T>(T[] items, uint first, uint count, uint kept) =>
            (ulong)first + count <= kept
                ? Part(items, first, count)
                : throw new ArgumentException("That command was not drawn here since the last clear.");

        /// <summary>How much there is to read. Part of a frame is never passed off as the whole.</summary>
        internal OutputCounts Readable() => ShortUnnoticed && IsShort() ? throw TacmapException.FellShort() : Kept();

        internal override void Free()
        {
            base.Free();
            foreach (GCHandle pin in pins) pin.Free();
            pins.Clear();
        }

        /// <summary>Makes the subclass's own arrays, and hands all of them to C.</summary>
        internal abstract Status Attach(void* output, OutputCounts room, Command* commands, byte* text);

        internal void Allocate(OutputCounts counts)
        {
            lock (Gate)
            {
                uint size = SizeOfState();
                Reserve(size); // This lets go of the old arrays, and of C's pointers to them.
                Native.Check(StartState(size));
                room = counts;
                var pinnedCommands = (Command*)Pinned(out commands, room.Commands);
                Native.Check(Attach(Memory, room, pinnedCommands, (byte*)Pinned(out text, room.Text)));
            }
        }

        internal void* Pinned<T>(out T[] items, uint count)
        {
            items = new T[count];
            GCHandle pin = GCHandle.Alloc(items, GCHandleType.Pinned);
            pins.Add(pin);
            return (void*)pin.AddrOfPinnedObject();
        }

        /// <summary>Copies the glyphs, which C goes on reading.</summary>
        internal void KeepFont(Font? lent)
        {
            if (!(lent is Font own)) return;
            own.Glyphs = own.Glyphs.ToArray();
            font = own;
        }

        /// <summary>The font as C takes it, or null if there is none.</summary>
        internal RawFont* PinnedFont()
        {
            if (!(font is Font own)) return null;
            var raw = (RawFont*)Pinned(out RawFont[] _, 1);
            raw->struct_size = (uint)sizeof(RawFont);
            raw->texture = own.Texture;
            raw->size = own.Size;
            raw->baseline = own.Baseline;
            raw->whole_pixels = Native.Flag(own.WholePixels);
            raw->glyphs = (FontGlyph*)Pinned(out FontGlyph[] glyphs, raw->glyphs_count = (uint)own.Glyphs.Length);
            own.Glyphs.CopyTo(glyphs);
            return raw;
        }

        private static uint Grown(uint room, uint needed) => needed <= room ? room : checked(needed + needed / 2);

        private bool IsShort() => TryAdd(null, null, null, null) == Status.OutputFull;
    }
}
