using System;
using System.Runtime.InteropServices;

namespace Tacmap
{
    /// <summary>State of the C library. The collector frees it, and calls from several threads take turns.</summary>
    public abstract unsafe class NativeState
    {
        // It stands in for memory that was freed, and C refuses it as not initialised.
        private static readonly IntPtr Zeros = Zeroed(Constants.StateAlignment);

        // Not an array, which a 32-bit runtime aligns only to four bytes.
        private IntPtr memory;
        private int size;

        internal NativeState()
        {
        }

        ~NativeState()
        {
            lock (Gate) Free();
        }

        /// <summary>Whoever uses the state's memory holds this lock.</summary>
        internal object Gate { get; } = new object();

        internal void* Memory => (void*)(memory == IntPtr.Zero ? Zeros : memory);

        internal void Reserve(uint bytes)
        {
            int wanted = Math.Max(checked((int)bytes), Constants.StateAlignment);
            IntPtr fresh = Zeroed(wanted);
            Free();
            memory = fresh;
            size = wanted;
            GC.AddMemoryPressure(size);
        }

        internal virtual void Free()
        {
            if (memory == IntPtr.Zero) return;
            Marshal.FreeHGlobal(memory);
            GC.RemoveMemoryPressure(size);
            memory = IntPtr.Zero;
            size = 0;
        }

        internal void CopyState(NativeState other)
        {
            if (other == null) throw new ArgumentNullException(nameof(other));
            using (Scratch scratch = Scratch.OfThisThread)
            {
                scratch.Use(this);
                scratch.Use(other);
                if (size != other.size) Reserve((uint)other.size);
                Buffer.MemoryCopy(other.Memory, Memory, size, other.size);
            }
        }

        private static IntPtr Zeroed(int bytes)
        {
            IntPtr fresh = Marshal.AllocHGlobal(bytes);
            new Span<byte>((void*)fresh, bytes).Clear();
            return fresh;
        }
    }
}
