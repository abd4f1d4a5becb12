// Stands in for the parts of Unity that the sample uses, and for the names that Unity shares with tacmap.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public struct Bounds { }
    public struct Color { }
    public struct Rect { }
    public class Camera { }
    public class Compass { }
    public class Grid { }
    public class Ping { }
    public class Screen { }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Color32
    {
        public byte r, g, b, a;
        public Color32(byte r, byte g, byte b, byte a) { this.r = r; this.g = g; this.b = b; this.a = a; }
    }

    public static class Time { public static double timeAsDouble => 0; }
    public class Transform { public Vector3 position; }
    public class MeshFilter { public Mesh sharedMesh; }

    public class MonoBehaviour
    {
        private readonly object filter = new MeshFilter();
        public T GetComponent<T>() => (T)filter;
        public static void Destroy(object thing) { }
    }

    /// <summary>Keeps what it is given, as bytes.</summary>
    public class Mesh
    {
        public int subMeshCount;
        public VertexAttributeDescriptor[] Attributes;
        public byte[] Vertices, Indices;
        public readonly List<SubMeshDescriptor> Parts = new List<SubMeshDescriptor>();

        public void Clear() => Parts.Clear();
        public void RecalculateBounds() { }
        public void SetIndexBufferParams(int count, IndexFormat format) { }
        public void SetSubMesh(int index, SubMeshDescriptor part) => Parts.Insert(index, part);
        public void SetVertexBufferParams(int count, params VertexAttributeDescriptor[] all) => Attributes = all;

        public void SetVertexBufferData<T>(T[] data, int start, int meshStart, int count) where T : struct =>
            Vertices = MemoryMarshal.AsBytes(new Span<T>(data, start, count)).ToArray();

        public void SetIndexBufferData<T>(T[] data, int start, int meshStart, int count) where T : struct =>
            Indices = MemoryMarshal.AsBytes(new Span<T>(data, start, count)).ToArray();
    }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat { UInt16 }
    public enum VertexAttribute { Position, Color, TexCoord0 }
    public enum VertexAttributeFormat { Float32, UNorm8 }

    public struct VertexAttributeDescriptor
    {
        public VertexAttribute attribute;
        public int Bytes;

        public VertexAttributeDescriptor(VertexAttribute attribute, VertexAttributeFormat format, int dimension)
        {
            this.attribute = attribute;
            Bytes = dimension * (format == VertexAttributeFormat.Float32 ? 4 : 1);
        }
    }

    public struct SubMeshDescriptor
    {
        public int indexStart, indexCount, baseVertex;
        public SubMeshDescriptor(int start, int count) { indexStart = start; indexCount = count; baseVertex = 0; }
    }
}

namespace Unity.Collections
{
    public enum Allocator { Persistent }

    public struct NativeArray<T> where T : struct
    {
        private T[] items;
        public NativeArray(int length, Allocator allocator) { items = new T[length]; }
        public int Length => items.Length;
        public T this[int index] { get { return items[index]; } set { items[index] = value; } }
        public ReadOnlySpan<T> AsReadOnlySpan() => items;
        public void Dispose() => items = null;
    }
}
