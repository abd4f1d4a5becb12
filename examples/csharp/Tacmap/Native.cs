using System;
using System.Text;

namespace Tacmap
{
    /// <summary>The C library, and the small conversions that the generated code shares.</summary>
    internal static unsafe partial class Native
    {
        // These platforms link a Unity plug-in into the player itself.
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "tacmap_c";
#endif

        /// <summary>Room for any text that tacmap writes, with its zero byte.</summary>
        internal const int LongestText = 256;

        static Native()
        {
            uint found = tacmap_abi_version();
            if (found != Constants.AbiVersion)
            {
                throw new NotSupportedException(
                    $"This binding is for version {Constants.AbiVersion} of tacmap's binary interface, not {found}. " +
                    "Rebuild the library from the same release of tacmap as the binding.");
            }
        }

        internal static void Check(Status status)
        {
            if (status != Status.Ok) throw new TacmapException(status);
        }

        /// <summary>A full output is no refusal: it keeps what fits, so that it can learn the room it needs.</summary>
        internal static void Check(Status status, Output output)
        {
            if (status == Status.OutputFull) output.ShortUnnoticed = true;
            else Check(status);
        }

        internal static byte Flag(bool value) => value ? (byte)1 : (byte)0;

        internal static string Text(byte* first, uint length) =>
            length == 0 ? "" : Encoding.UTF8.GetString(first, (int)length);

        internal static T[] Items<T>(void* first, uint count) =>
            first == null ? null : new Span<T>(first, (int)count).ToArray();

        internal static T At<T>(Span<T> items, int index) => items[index];

        internal static void Fill<T>(Span<T> items, ReadOnlySpan<T> values)
        {
            if (values.Length != items.Length) throw new TacmapException(Status.WrongCount);
            values.CopyTo(items);
        }

        internal static uint Put<T>(Span<T> room, ReadOnlySpan<T> values)
        {
            if (!values.TryCopyTo(room)) throw new TacmapException(Status.WrongCount);
            return (uint)values.Length;
        }
    }

    /// <summary>Names the struct of the C header that has the same bytes.</summary>
    [AttributeUsage(AttributeTargets.Struct)]
    internal sealed class CStructAttribute : Attribute
    {
        public CStructAttribute(string name) => Name = name;

        public string Name { get; }
    }
}
