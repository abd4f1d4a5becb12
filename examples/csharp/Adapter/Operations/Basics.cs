namespace Tacmap.Adapter;

// Time, axes, pings, the limiter, grids and sheets.
internal sealed partial class Session
{
    private readonly Limiter limiter = new();
    private Clock clock = new();

    private object Basics(string op, Json step) => op switch
    {
        "clock.reset" => Done(() => clock = new()),
        "clock.widen" => new { now = clock.Widen(step["ticks"]) },
        "clock.millis" => new { ms = Api.ToMillis(step["seconds"]) },

        "axes.convert" => new { world = step["axes"].As<Axes>().ToWorld(step["point"].Narrowed) },
        "axes.relative" =>
            new { world = step["axes"].As<Axes>().ToWorld(step["point"].As<Vector>(), step["origin"].As<Vector>()) },
        "axes.to_host" => new { point = step["axes"].As<Axes>().ToHost(step["world"].As<Point3>()) },
        "axes.heading" => new { heading = step["axes"].As<Axes>().Heading(step["forward"].Narrowed) },

        "ping.encode" => new { payload = Payload(step.As<Ping>()) },
        "ping.decode" => Decoded(Ping.TryDecode(step["bytes"].Bytes, out Ping ping, out int consumed), consumed,
            () => Merged(ping, new { lifetime_ms = ping.LifetimeMs() })),
        "ping.marker" => new { rects = MarkerOf(step) },
        "limiter.setup" => Done(() => limiter.Configure(step["count"], step["window_ms"])),
        "limiter.admit" => limiter.Admit(step["sender"], step["now"]),

        "grid.cell" => FindCell(step.As<Grid>(), step["point"]),
        "grid.position" =>
            new { corner = step.As<Grid>().Corner(step["cell"]), center = step.As<Grid>().Center(step["cell"]) },
        "grid.label" => new { label = Api.CellLabel(step["cell"], step["divisions"], step.As<Grid>().LastColumn) },
        "grid.parse" => new { cell = Api.ParseCell(step["text"], step["divisions"]) },
        "grid.normalize" => new { normalized = Api.Normalize(step["bounds"], step["point"]) },
        "grid.world_to_plane" => new { local = Api.WorldToPlane(step["bounds"], step["point"]) },
        "grid.plane_to_world" => new
        {
            offset = Api.PlaneToOffset(step["bounds"], step["local"].As<PlanePoint>()),
            world = Api.PlaneToWorld(step["bounds"], step["local"].As<PlanePoint>()),
        },

        "sheet.size" => SizeOf(step["sheet"].As<Sheet>()),
        "sheet.label" => new { label = NullIfEmpty(step["sheet"].As<Sheet>().LabelAt(step["point"])) },
        "sheet.parse" => new { center = step["sheet"].As<Sheet>().Parse(step["text"]) },
        _ => null,
    };

    private static string Payload(Ping ping) => Hex(ping.Encode(new byte[Constants.PingPayloadSize]));

    private static Rect[] MarkerOf(Json step) =>
        [.. Ping.Marker(step["pixel"], step["elapsed_ms"], step["extra_effects"], step["ui_scale"].Or(1f),
            new Rect[Plenty])];

    private static object FindCell(Grid grid, Point point)
    {
        int cell = grid.CellAt(point);
        string label = Api.CellLabel(cell, grid.Divisions, grid.LastColumn);
        return new { cell, label, admitted = grid.Admits(point) };
    }

    private static object SizeOf(Sheet sheet)
    {
        sheet.Divisions(out int columns, out int rows);
        return new { columns, rows };
    }
}
