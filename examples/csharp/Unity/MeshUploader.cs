using System;
using UnityEngine;
using UnityEngine.Rendering;

/// <summary>Copies tacmap's triangles into a Unity mesh, with a sub-mesh for each batch.</summary>
public sealed class MeshUploader
{
    // Unity wants the colour before the texture coordinates, and tacmap has it after them.
    private static readonly VertexAttributeDescriptor[] Attributes =
    {
        new VertexAttributeDescriptor(VertexAttribute.Position, VertexAttributeFormat.Float32, 3),
        new VertexAttributeDescriptor(VertexAttribute.Color, VertexAttributeFormat.UNorm8, 4),
        new VertexAttributeDescriptor(VertexAttribute.TexCoord0, VertexAttributeFormat.Float32, 2),
    };

    private Corner[] corners = Array.Empty<Corner>();
    private ushort[] indices = Array.Empty<ushort>();

    /// <summary>Unity's y and v run up, so a pixel (x, y) becomes (x, -y), and the map hangs from the origin.</summary>
    public void Upload(Tacmap.Mesh<ushort> drawn, Mesh mesh)
    {
        ReadOnlySpan<Tacmap.Vertex> vertices = drawn.Vertices;
        int indexCount = drawn.Indices.Length;
        if (corners.Length < vertices.Length) corners = new Corner[2 * vertices.Length];
        if (indices.Length < indexCount) indices = new ushort[2 * indexCount];
        for (int i = 0; i < vertices.Length; ++i) corners[i] = new Corner(vertices[i]);
        drawn.Indices.CopyTo(indices);

        mesh.Clear();
        mesh.SetVertexBufferParams(vertices.Length, Attributes);
        mesh.SetVertexBufferData(corners, 0, 0, vertices.Length);
        mesh.SetIndexBufferParams(indexCount, IndexFormat.UInt16);
        mesh.SetIndexBufferData(indices, 0, 0, indexCount);

        ReadOnlySpan<Tacmap.Batch> batches = drawn.Batches;
        mesh.subMeshCount = batches.Length;
        for (int i = 0; i < batches.Length; ++i)
        {
            Tacmap.Batch batch = batches[i];
            var part = new SubMeshDescriptor((int)batch.FirstIndex, (int)batch.IndexCount);
            part.baseVertex = (int)batch.FirstVertex;
            mesh.SetSubMesh(i, part);
        }
        mesh.RecalculateBounds();
    }

    private struct Corner
    {
        public Vector3 Position;
        public Color32 Color;
        public Vector2 Uv;

        public Corner(Tacmap.Vertex vertex)
        {
            Position = new Vector3(vertex.Position.X, -vertex.Position.Y, 0);
            Color = new Color32(vertex.Color.R, vertex.Color.G, vertex.Color.B, vertex.Color.A);
            Uv = new Vector2(vertex.Uv.U, 1 - vertex.Uv.V);
        }
    }
}
