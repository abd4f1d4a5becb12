using System;
using System.Linq;
using UnityEngine;

/// <summary>Runs a frame of the Unity sample, and reads its mesh by the layout that it declared.</summary>
internal static class Program
{
    private static int Main()
    {
        var sample = new MinimapSample { Units = new[] { new Transform { position = new Vector3(256, 9, 256) } } };
        sample.Awake();
        sample.PingAt(new Vector3(0, 0, 0));
        sample.LateUpdate();
        Mesh mesh = sample.GetComponent<MeshFilter>().sharedMesh;
        sample.OnDestroy();

        int stride = mesh.Attributes.Sum(one => one.Bytes), color = mesh.Attributes[0].Bytes;
        int last = mesh.Vertices.Length - stride;
        string found = $"{string.Join(" ", mesh.Attributes.Select(one => one.attribute))}; " +
            $"unit at {BitConverter.ToSingle(mesh.Vertices, 0)}, {BitConverter.ToSingle(mesh.Vertices, 4)}; " +
            $"ping {BitConverter.ToString(mesh.Vertices, last + color, 4)}; " +
            $"{mesh.Indices.Length / 2 - mesh.Parts.Sum(part => part.indexCount)} indices unused";
        Console.WriteLine(found);
        return found == "Position Color TexCoord0; unit at 190, -62; ping FF-00-00-FF; 0 indices unused" ? 0 : 1;
    }
}
