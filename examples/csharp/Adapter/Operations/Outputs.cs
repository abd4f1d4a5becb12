namespace Tacmap.Adapter;

// Lists and meshes, in buffers of the sizes that a step asks for.
internal sealed partial class Session
{
    private JsonObject Outputs(string op, Json step) => op switch
    {
        "output.list" => ToList(step),
        "output.mesh" => step["index_bits"].Or(16) == 16 ? ToMesh<ushort>(step) : ToMesh<uint>(step),
        _ => null,
    };

    private JsonObject ToList(Json step)
    {
        using DrawList list = Filled(step, room => new DrawList(room.Commands, room.Points, room.Uvs, room.Text));
        return Merged(SizesOf(list), new { commands = Written(list.Commands, list, step["layers"]) });
    }

    private JsonObject ToMesh<TIndex>(Json step) where TIndex : struct
    {
        using Mesh<TIndex> mesh = Filled(step, room => new Mesh<TIndex>(
            room.Vertices, room.Indices, room.Batches, room.Commands, room.Text,
            step["atlas"]["entries"].Each<AtlasEntry>(), step["atlas"]["white"].As<WhiteTexel?>()));
        bool geometry = step["geometry"].Or(true);
        return Merged(SizesOf(mesh), new
        {
            vertices = (geometry ? mesh.Vertices.ToArray() : []).Select(it => new[]
            {
                it.Position.X, it.Position.Y, it.Uv.U, it.Uv.V, it.Color.R, it.Color.G, it.Color.B, it.Color.A,
            }),
            indices = geometry ? mesh.Indices.ToArray() : [],
            batches = mesh.Batches.ToArray().Select(batch =>
                Merged(batch, new { records = Written(mesh.CommandsOf(batch), mesh) })),
        });
    }

    /// <summary>Measures first, to size the buffers that the step leaves open.</summary>
    private T Filled<T>(Json step, Func<OutputCounts, T> create) where T : Output
    {
        using T measure = create(default);
        Fill(step, measure);
        OutputCounts room = new Json(Merged(measure.Needed(), step["capacity"])).As<OutputCounts>();
        T output = create(room with { Commands = step["capacity"]["records"].Or(room.Commands) });
        Fill(step, output);
        return output;
    }

    private void Fill(Json step, Output output)
    {
        Action<Output> paint = MinimapPainter(step);
        foreach (Json line in step["lines"].Items) paint += LinePainter(line, line["points"].Each<Pixel>());
        int times = step["times"].Or(1), clearAfter = step["clear_after"];
        for (int time = 1; time <= times; ++time)
        {
            paint(output);
            if (time == clearAfter) output.Clear();
        }
    }

    private static Action<Output> LinePainter(Json line, Pixel[] points)
    {
        Command command = line.As<Command>() with
        {
            Kind = DrawKind.Polyline,
            Layer = Layer.Shapes,
            Width = line["width"].Or(1f),
            Color = line["color"].Or(new Color(255, 255, 255, 255)),
            Count = (uint)points.Length,
        };
        return output => output.Add([command], points, [], []);
    }

    /// <summary>The protocol calls a mesh's commands records.</summary>
    private static object SizesOf(Output output) => new
    {
        used = Merged(output.Kept(), new { records = output.Kept().Commands }),
        needed = Merged(output.Needed(), new { records = output.Needed().Commands }),
        output.FellShort,
    };
}
