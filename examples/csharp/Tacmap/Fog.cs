using System;

namespace Tacmap
{
    public sealed partial class Fog
    {
        /// <summary>Gives the bytes of a saved game in a new array, which <c>Load</c> takes.</summary>
        public byte[] Save()
        {
            lock (Gate)
            {
                TrySave(Span<byte>.Empty, out int needed);
                var bytes = new byte[needed];
                Save(bytes);
                return bytes;
            }
        }
    }
}
