using System;
using System.Runtime.InteropServices;

namespace Tacmap
{
    /// <summary>Many positions, read where they lie in your own arrays. Nothing is copied.</summary>
    public unsafe ref struct Points
    {
        internal ReadOnlySpan<byte> X, Y, Z;
        private RawPoints raw;

        /// <summary>Which of your axes are east, north and up. By default they are x, y and z.</summary>
        public Axes Axes { get => raw.axes; set => raw.axes = value; }

        /// <summary>It is subtracted from each position, in double.</summary>
        public Vector Origin { get => raw.origin; set => raw.origin = value; }

        public static Points Of(ReadOnlySpan<Point> points) => InStructs(points, 0, 4);

        public static Points Of(ReadOnlySpan<Point3> points) => InStructs(points, 0, 4, 8);

        public static Points Of(ReadOnlySpan<Vector> points) => InStructs(points, 0, 8, 16, doubles: true);

        /// <summary>
        /// Positions in an array of your own structs, which must hold no references. <c>x</c>, <c>y</c> and <c>z</c>
        /// are the byte offsets of the numbers, which are floats unless <c>doubles</c> is set. One that is null is 0.
        /// </summary>
        public static Points InStructs<T>(ReadOnlySpan<T> items, int x, int? y, int? z = null, bool doubles = false)
            where T : struct
        {
            ReadOnlySpan<byte> bytes = MemoryMarshal.AsBytes(items);
            Points points = Counting(items.Length, items.IsEmpty ? 0 : bytes.Length / items.Length, doubles);
            if (items.IsEmpty) return points;
            points.X = bytes.Slice(points.Within(x, nameof(x)));
            if (y.HasValue) points.Y = bytes.Slice(points.Within(y.Value, nameof(y)));
            if (z.HasValue) points.Z = bytes.Slice(points.Within(z.Value, nameof(z)));
            return points;
        }

        /// <summary>Positions in separate arrays of the same length. <c>y</c> or <c>z</c> may be empty for 0.</summary>
        public static Points InArrays(ReadOnlySpan<float> x, ReadOnlySpan<float> y, ReadOnlySpan<float> z)
        {
            if ((!y.IsEmpty && y.Length != x.Length) || (!z.IsEmpty && z.Length != x.Length))
            {
                throw new ArgumentException("The arrays of x, y and z differ in length.");
            }
            Points points = Counting(x.Length, sizeof(float), doubles: false);
            points.X = MemoryMarshal.AsBytes(x);
            if (!y.IsEmpty) points.Y = MemoryMarshal.AsBytes(y);
            if (!z.IsEmpty) points.Z = MemoryMarshal.AsBytes(z);
            return points;
        }

        internal RawPoints ToRaw(byte* x, byte* y, byte* z)
        {
            RawPoints pinned = raw;
            pinned.x = x;
            pinned.y = y;
            pinned.z = z;
            return pinned;
        }

        private static Points Counting(int count, int stride, bool doubles)
        {
            var points = new Points { raw = Defaults.Points };
            points.raw.count = (uint)count;
            points.raw.stride = (uint)stride;
            points.raw.doubles = Native.Flag(doubles);
            return points;
        }

        private int Within(int offset, string name)
        {
            if (offset >= 0 && offset <= raw.stride - (raw.doubles != 0 ? 8L : 4L)) return offset;
            throw new ArgumentOutOfRangeException(name, offset, "A number at this offset is not within the struct.");
        }
    }
}
