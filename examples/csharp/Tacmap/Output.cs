using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Tacmap
{
    // What a DrawList and a Mesh share. Their arrays stay pinned until Dispose(), because C keeps pointers to them.
    public abstract unsafe partial class Output : IDisposable
    {
        private readonly List<GCHandle> pins = new List<GCHandle>();
        private OutputCounts room;
        private Command[] commands;
        private byte[] text;

        /// <summary>What to draw, in order. A mesh has commands only for texts and ping models.</summary>
        public ReadOnlySpan<Command> Commands => new ReadOnlySpan<Command>(commands, 0, (int)Kept().Commands);

        /// <summary>Something that was drawn since the last clear did not fit.</summary>
        public bool FellShort => TryAdd(null, null, null, null) == Status.OutputFull;

        /// <summary>A text command's text, as UTF-8. It is empty for any other kind.</summary>
        public ReadOnlySpan<byte> TextOf(Command command) =>
            Part(text, command.Kind == DrawKind.Text, command.First, command.Count);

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

        /// <summary>Unpins the arrays. Any later call with this output is refused.</summary>
        public void Dispose()
        {
            Array.Clear(Memory, 0, Memory.Length);
            Unpin();
            GC.SuppressFinalize(this);
        }

        internal static ReadOnlySpan<T> Part<T>(T[] items, bool exists, uint first, uint count) =>
            exists ? new ReadOnlySpan<T>(items, (int)first, (int)count) : default(ReadOnlySpan<T>);

        /// <summary>Makes the subclass's own arrays, and hands all of them to C.</summary>
        internal abstract Status Attach(void* output, OutputCounts room, Command* commands, byte* text);

        internal void Allocate(OutputCounts counts)
        {
            Array.Clear(Memory, 0, Memory.Length); // If memory runs out, C must not keep the old arrays.
            Unpin();
            room = counts;
            fixed (ulong* output = Memory)
            {
                Native.Check(Native.tacmap_output_init(output, (uint)Memory.Length * 8));
                var pinnedCommands = (Command*)Pinned(out commands, room.Commands);
                Native.Check(Attach(output, room, pinnedCommands, (byte*)Pinned(out text, room.Text)));
            }
        }

        internal void* Pinned<T>(out T[] items, uint count)
        {
            items = new T[count];
            GCHandle pin = GCHandle.Alloc(items, GCHandleType.Pinned);
            pins.Add(pin);
            return (void*)pin.AddrOfPinnedObject();
        }

        private static uint Grown(uint room, uint needed) => needed <= room ? room : checked(needed + needed / 2);

        private void Unpin()
        {
            foreach (GCHandle pin in pins) pin.Free();
            pins.Clear();
        }
    }
}
