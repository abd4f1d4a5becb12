namespace Tacmap.Adapter;

// Attack alerts, and the other producers of pings.
internal sealed partial class Session
{
    private readonly AttackPolicy policy = new();
    private readonly QuickPosition quickPosition = new();
    private List<Json> players = [];
    private AdvisorStrings strings = AdvisorStrings.Default;

    private object Server(string op, Json step) => op switch
    {
        "server.setup" => Done(() => SetUpServer(step)),
        "server.player" => Done(() => SetPlayer(step)),
        "server.camera" => players.Find(player => (ulong)player["id"] == (ulong)step["player"]) is { Exists: true } found
            ? Done(() => SetPlayer(found.With(new { camera = step["position"] })))
            : Refusal(Status.UnknownPlayer),
        "server.reset" => Done(new Action(policy.Reset) + limiter.Reset),
        "server.hit" => ReportHit(step, step.As<Hit>() with { VictimOwner = step["victim"], AttackerOwner = step["attacker"] }),
        "server.complete" => Sent(Send.Completion(step.As<Completion>(), players.AsRoster(), ForEachPlayer(), SettingsOf(step))),
        "server.script_ping" => Sent(Send.ScriptPing(ScriptOf(step), players.AsRoster(), ForEachPlayer())),
        "server.signal" => Merged(
            Sent(Send.Signal(step["sender"], step["position"], players.AsRoster(), step["now"], ForEachPlayer(), out long waitMs, limiter)),
            new { waitMs }),
        "server.set_quick_position" => Done(() => quickPosition.Set(step["position"])),
        "server.quick_camera" => new { camera = quickPosition.Recall(step["camera_bounds"].As<Bounds?>()) },

        "contact.pack" => new { effects = Api.WithContactClass(step["effects"].As<ushort>(), step["class"].As<ContactClass>()) },
        "contact.unpack" => new { @class = Api.ContactClassOf(step["effects"].As<ushort>()) },
        _ => null,
    };

    private void SetUpServer(Json step)
    {
        static IEnumerable<HostString> Listed(string section, Json texts) =>
            texts.Members.Select(text => new HostString { Section = section, Key = text.Name, Value = text.Value });

        policy.Configure(step.With(step["compat"]).With(step["compat"]["text_timing"])
            .With(new { delay_seconds = step["delay"] }).As<AttackSettings>());
        players = [.. step["players"].Items];
        strings.Strings = step["strings"].Members.SelectMany(section => Listed(section.Name, section.Value)).ToArray();
        strings.TriggerStrings = Listed("", step["trigger_strings"]).ToArray();
    }

    private void SetPlayer(Json player)
    {
        int index = players.FindIndex(listed => (ulong)listed["id"] == (ulong)player["id"]);
        if (index < 0) players.Add(player);
        else players[index] = player;
    }

    private JsonObject ReportHit(Json step, Hit hit)
    {
        static object Alerts(AttackAlert[] alerts) => new
        {
            alerts = alerts.Select(alert =>
                Merged(alert, new { player = alert.Recipient, payload = Payload(alert.Ping), text = NullIfEmpty(alert.Text) })),
        };

        Roster roster = players.AsRoster();
        if (step["local_player"].Exists)
        {
            return Merged(Alerts(policy.OnHitFor(step["local_player"], hit, roster, step["now"], strings) is { } own ? [own] : []));
        }
        return Merged(Alerts([.. policy.OnHit(hit, roster, step["now"], new AttackAlert[players.Count], out var outcome, strings)]), outcome);
    }

    private static CompletionSettings SettingsOf(Json step) =>
        new Json(Merged(step["kind"].Is("morph") ? new { morph = step["style"] } : new { hero_revival = step["style"] }))
            .With(step).As<CompletionSettings>();

    private static ScriptPing ScriptOf(Json step) => step["rgb"].Each<int>() is [int red, int green, int blue]
        ? step.As<ScriptPing>() with { Red = red, Green = green, Blue = blue }
        : step.As<ScriptPing>();

    private PingDelivery[] ForEachPlayer() => new PingDelivery[players.Count];

    private static object Sent(Span<PingDelivery> sent) =>
        new { sent = sent.ToArray().Select(one => Merged(one, new { player = one.Recipient, payload = Payload(one.Ping) })) };
}
