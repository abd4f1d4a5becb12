using System;
using System.Buffers;
using System.Runtime.InteropServices;

namespace Tacmap
{
    // A scene cannot hold a span, so contacts that lie outside an array, as in Unity's NativeArray, go beside it.
    public sealed unsafe partial class Minimap
    {
        /// <summary>Draws the scene with these contacts in place of its own. They are read where they lie.</summary>
        public void Draw(MapView view, MapScene scene, ReadOnlySpan<Contact> contacts, long now, Output output)
        {
            fixed (Contact* first = &MemoryMarshal.GetReference(contacts))
            {
                scene.Contacts = FixedContacts.Over(first, contacts.Length);
                Draw(view, scene, now, output);
            }
        }

        /// <summary>Draws one layer of the scene, with these contacts in place of its own.</summary>
        public void DrawLayer(
            MapView view, MapScene scene, ReadOnlySpan<Contact> contacts, Layer layer, long now, Output output)
        {
            fixed (Contact* first = &MemoryMarshal.GetReference(contacts))
            {
                scene.Contacts = FixedContacts.Over(first, contacts.Length);
                DrawLayer(view, scene, layer, now, output);
            }
        }

        /// <summary>Stands for a span while the caller keeps that fixed. Each thread reuses one.</summary>
        private sealed class FixedContacts : MemoryManager<Contact>
        {
            [ThreadStatic]
            private static FixedContacts ofThisThread;

            private Contact* first;
            private int count;

            public static ReadOnlyMemory<Contact> Over(Contact* first, int count)
            {
                FixedContacts contacts = ofThisThread ?? (ofThisThread = new FixedContacts());
                contacts.first = first;
                contacts.count = count;
                return contacts.Memory;
            }

            public override Span<Contact> GetSpan() => new Span<Contact>(first, count);

            public override MemoryHandle Pin(int elementIndex = 0) => new MemoryHandle(first + elementIndex);

            public override void Unpin()
            {
            }

            protected override void Dispose(bool disposing)
            {
            }
        }
    }
}
