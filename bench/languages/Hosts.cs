using System;
using System.Runtime.InteropServices;

namespace Tacmap.Bench;

/// <summary>The functions of host.h.</summary>
internal static unsafe class Hosts
{
    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct DrawnMesh
    {
        private readonly Vertex* vertices;
        private readonly uint* indices;
        private readonly int verticesCount, indicesCount;

        public ReadOnlySpan<Vertex> Vertices => new(vertices, verticesCount);
        public ReadOnlySpan<uint> Indices => new(indices, indicesCount);
    }

    [DllImport("hosts")] internal static extern void seeded_places([Out] Point[] places, int count);

    [DllImport("hosts")] internal static extern nint cpp_open(int count, float zoom, float heading, FrameShape shape);
    [DllImport("hosts")] internal static extern void cpp_frame(nint host);
    [DllImport("hosts")] internal static extern void cpp_mesh(nint host, out DrawnMesh mesh);
    [DllImport("hosts")] internal static extern byte cpp_covers_the_units(nint host);
    [DllImport("hosts")] internal static extern void cpp_close(nint host);

    [DllImport("hosts")] internal static extern nint c_open(Point[] places, int count, in MapView view);
    [DllImport("hosts")] internal static extern void c_frame(nint host);
    [DllImport("hosts")] internal static extern void c_mesh(nint host, out DrawnMesh mesh);
    [DllImport("hosts")] internal static extern void c_close(nint host);
}
