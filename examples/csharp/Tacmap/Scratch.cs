using System;
using System.Buffers;
using System.Collections.Generic;
using System.Text;
using System.Threading;

namespace Tacmap
{
    /// <summary>
    /// Holds what a call's arguments point to, until the call returns: locked states, pinned arrays, and strings as
    /// UTF-8. Each thread reuses one, so it allocates only while it grows. Calls do not nest: tacmap never calls back.
    /// </summary>
    internal sealed unsafe class Scratch : IDisposable
    {
        [ThreadStatic]
        private static Scratch ofThisThread;

        private const int LongestWaitMs = 5000;

        private readonly List<MemoryHandle> pins = new List<MemoryHandle>();
        private readonly List<NativeState> states = new List<NativeState>();
        private ulong[] words = new ulong[512];
        private ulong* first; // Null while `words` is not pinned.
        private int used;

        internal static Scratch OfThisThread => ofThisThread ?? (ofThisThread = new Scratch());

        /// <summary>Some arrays mean one thing when null, and another when empty.</summary>
        internal static bool IsNull<T>(ReadOnlyMemory<T> items) => items.Equals(default(ReadOnlyMemory<T>));

        /// <summary>A state's memory, which no other thread uses and the collector leaves alone.</summary>
        internal void* Use(NativeState state)
        {
            if (state == null) return null;
            // Two threads that each hold the state which the other wants would wait for ever.
            if (!Monitor.TryEnter(state.Gate, states.Count == 0 ? Timeout.Infinite : LongestWaitMs))
            {
                throw new InvalidOperationException($"Another thread does not let go of a {state.GetType().Name}.");
            }
            states.Add(state);
            return state.Memory;
        }

        internal void* Pin<T>(ReadOnlyMemory<T> items, out uint count)
        {
            count = (uint)items.Span.Length; // Span refuses a value that another thread's assignment has torn.
            if (count == 0) return IsNull(items) ? null : Take(0, 0);
            MemoryHandle pin = items.Pin();
            pins.Add(pin);
            return pin.Pointer;
        }

        /// <summary>Room for some items, aligned to eight bytes.</summary>
        internal void* Take(int count, int size)
        {
            int wanted = checked((int)(((long)count * size + 7) / 8));
            if (wanted >= words.Length - used)
            {
                // The old array stays pinned, since earlier arguments point into it.
                words = new ulong[checked(2 * words.Length + wanted)];
                first = null;
                used = 0;
            }
            // The last word is spare, since a 32-bit runtime aligns the array only to four bytes.
            if (first == null) first = (ulong*)(((ulong)Pin<ulong>(words, out _) + 7) & ~7UL);
            used += wanted;
            return first + (used - wanted);
        }

        internal byte* Text(string text, out uint length)
        {
            length = 0;
            if (string.IsNullOrEmpty(text)) return null;
            int room = Encoding.UTF8.GetByteCount(text);
            var bytes = (byte*)Take(room, 1);
            fixed (char* chars = text) length = (uint)Encoding.UTF8.GetBytes(chars, text.Length, bytes, room);
            return bytes;
        }

        /// <summary>Ends the call. The scratch is then ready for the next.</summary>
        public void Dispose()
        {
            foreach (MemoryHandle pin in pins) pin.Dispose();
            pins.Clear();
            foreach (NativeState state in states) Monitor.Exit(state.Gate);
            states.Clear();
            first = null;
            used = 0;
        }
    }
}
