using System;
using System.Runtime.InteropServices;

namespace Tacmap
{
    // C reads a crowd of contacts where it lies, so a contact has no room for a field that says that it began as
    // Default. C ignores the number of an image that is absent, so a number other than zero says it instead.
    public unsafe partial struct Contact
    {
        /// <summary>Your image for it. Without one it is a square.</summary>
        public ulong? Image
        {
            get { return has_image != 0 ? image : default(ulong?); }
            set
            {
                Check();
                has_image = Native.Flag(value.HasValue);
                image = value ?? 1;
            }
        }

        internal static Contact FromRaw(Contact raw)
        {
            if (raw.has_image == 0) raw.image = 1;
            return raw;
        }

        internal static void Check(ReadOnlySpan<Contact> contacts)
        {
            fixed (Contact* first = &MemoryMarshal.GetReference(contacts))
            {
                for (Contact* one = first, end = first + contacts.Length; one != end; ++one)
                {
                    if (one->image == 0) one->Check();
                }
            }
        }

        internal static Contact* ToRaw(ReadOnlyMemory<Contact> contacts, Scratch scratch, out uint count)
        {
            Check(contacts.Span);
            return (Contact*)scratch.Pin(contacts, out count);
        }

        internal Contact ToRaw(Scratch _)
        {
            Check();
            return this;
        }

        private void Check()
        {
            if (image == 0 && has_image == 0) throw TacmapException.NotFromDefault(nameof(Contact));
        }
    }
}
