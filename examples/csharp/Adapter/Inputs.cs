namespace Tacmap.Adapter;

/// <summary>The inputs that the protocol arranges otherwise than the binding.</summary>
internal static class Inputs
{
    public static Camera? AsCamera(this Json json)
    {
        if (!json.Exists) return null;
        Camera camera = json.As<Camera>();
        float[] matrix = json["view_projection"].Each<float>();
        if (json["origin"].Exists)
        {
            Camera moved = Camera.FromMatrix([.. matrix], camera.Axes, json["origin"].Narrowed);
            matrix = [.. Enumerable.Range(0, matrix.Length).Select(moved.GetViewProjection)];
        }
        if (json["view_projection"].Exists) camera.SetViewProjection(matrix);
        if (json["eye"].Exists) camera.Eye = camera.Axes.ToWorld(json["eye"].Narrowed);
        if (json["forward"].Exists) camera.Forward = camera.Axes.ToWorld(json["forward"].Narrowed);
        return camera;
    }

    /// <summary>Each player lists what it grants to others.</summary>
    public static Roster AsRoster(this IEnumerable<Json> players) => Roster.Default with
    {
        Players = players.Select(player => player.As<Player>()).ToArray(),
        Alliances = (
            from player in players
            let passive = player["passive"].Each<ulong>()
            let helped = player["help"].Each<ulong>()
            from other in passive.Union(helped)
            select new Alliance(player["id"], other, passive.Contains(other), helped.Contains(other))).ToArray(),
    };

    public static CompassBar AsBar(this Json json) => json.As<CompassBar>() with { Origin = json["from"] };

    public static CompassStyle AsCompassStyle(this Json json) =>
        json.With(new { names = json["names"].Items.Select(text => new { text }) }).As<CompassStyle>();

    public static MarkScene AsMarkScene(this Json json) =>
        json.With(new { marks = json["marks"].Items.Select(mark => mark["contact"].With(mark)) }).As<MarkScene>();

    public static MapScene AsMapScene(this Json json) => json.With(new
    {
        terrain_cover = json["cover"],
        sheet = json["sheet"]["sheet"],
        sheet_style = json["sheet"]["style"],
        ping_marker_scale = json["marker_scale"],
        ping_tint_model = json["tint_model"],
        ping_edge_inset = json["edge_inset"],
    }).As<MapScene>() with
    {
        Camera = json["camera"].AsCamera(),
        Shapes = json["shapes"].Each<Shape>().Select(WithTriangles).ToArray(),
        Marks = json["marks"].AsMarkScene(),
    };

    /// <summary>An area that cannot be split has no triangles.</summary>
    private static Shape WithTriangles(Shape shape)
    {
        var triangles = new AreaTriangle[shape.Points.Length];
        return shape.Kind == ShapeKind.Area &&
            Api.TrySplitArea(shape.Points.Span, triangles, out int count) == Status.Ok
            ? shape with { Triangles = triangles.AsMemory(0, count) }
            : shape;
    }
}
