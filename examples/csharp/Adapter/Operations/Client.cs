namespace Tacmap.Adapter;

// The client's minimap and its entries.
internal sealed partial class Session
{
    private readonly Minimap minimap = new();

    private object Client(string op, Json step) => op switch
    {
        "client.setup" => Done(() => minimap.Configure(step.As<MinimapSettings>())),
        "client.receive" =>
            Decoded(minimap.TryReceive(step["bytes"].Bytes, step["now"], out int consumed), consumed, () => null),
        "client.pings" => new
        {
            positions =
                minimap.Pings(step["now"], new ActivePing[Plenty]).ToArray().Select(active => active.Ping.Position),
        },
        "client.history" => new { positions = minimap.History(new Point[Plenty]).ToArray() },
        "client.space" => minimap.PressRecall(step["repeat"], step["quick_position"].As<Point?>()),
        "client.clear" => Done(minimap.Clear),
        "client.press" => minimap.Press(step["view"], step["pixel"]),
        "client.move" => minimap.Move(step["pixel"]),
        "client.release" => minimap.Release(),
        "client.begin_signal" => Done(minimap.BeginSignal),
        "client.click_world" => minimap.ClickWorld(step["point"]),
        "client.cancel_signal" => new { consumed = minimap.CancelSignal() },
        "client.state" => minimap.State(),
        "client.cursor_color" =>
            new { color = Api.SignalCursorColor(step["team_colors"].Each<Color>(), step["index"]) },
        "client.model" => minimap.SetPingModel(step["name"], step["image"].As<ulong?>()),
        "client.generation" => Done(() => minimap.BeginGeneration(step["generation"])),

        "entry.add" => new { handle = minimap.AddEntry(step["entry"].As<Entry>()) },
        "entry.get" => new { entry = Written(minimap.GetEntry(step["handle"].As<EntryHandle>())) },
        "entry.update" => Done(() => minimap.UpdateEntry(step["handle"].As<EntryHandle>(), step["entry"].As<Entry>())),
        "entry.remove" => Done(() => minimap.RemoveEntry(step["handle"].As<EntryHandle>())),
        "entry.stop" => new { removed = minimap.RemoveOwner(step["owner"]) },
        "entry.count" => new { count = minimap.State().Entries },
        "token.check" => Done(() =>
            Api.CheckToken(step["token"].As<ArenaToken>(), minimap.State().Generation,
                step["entity"].As<EntityState?>())),
        "ground.probe" => Merged(
            GroundSegment.At(step["origin"].As<Point3>(), step["distance"], step["skip_flags"]),
            GroundHeight.Of(step["hit"].As<GroundHit?>(), step["fallback"]),
            new { hit = step["hit"].As<GroundHit?>() }),
        _ => null,
    };

    private static JsonObject Written(Entry entry) =>
        Merged(entry, new { edge_look = entry.EdgeKeepsLook ? "itself" : "arrow" });
}
