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
        "server.camera" => PlaceOf(step["player"]) is >= 0 and int place
            ? Done(() => players[place] = players[place].With(new { camera = step["position"] }))
            : Refusal(Status.UnknownPlayer),
        "server.reset" => Done(new Action(policy.Reset) + limiter.Reset),
        "server.hit" => ReportHit(step),
        "server.complete" =>
            Sent(Send.Completion(step.As<Completion>(), players.AsRoster(), ForEachPlayer(), SettingsOf(step))),
        "server.script_ping" => Sent(Send.ScriptPing(ScriptOf(step), players.AsRoster(), ForEachPlayer())),
        "server.signal" => Merged(
            Sent(Send.Signal(step["sender"], step["position"], players.AsRoster(), step["now"], ForEachPlayer(),
                out long waitMs, limiter)),
            new { waitMs }),
        "server.set_quick_position" => Done(() => quickPosition.Set(step["position"])),
        "server.quick_camera" => new { camera = quickPosition.Recall(step["camera_bounds"].As<Bounds?>()) },

        "contact.pack" =>
            new { effects = Api.WithContactClass(step["effects"].As<ushort>(), step["class"].As<ContactClass>()) },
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

    private int PlaceOf(ulong id) => players.FindIndex(player => (ulong)player["id"] == id);

    private void SetPlayer(Json player)
    {
        int index = PlaceOf(player["id"]);
        if (index < 0) players.Add(player);
        else players[index] = player;
    }

    private JsonObject ReportHit(Json step)
    {
        Hit hit = step.As<Hit>() with { VictimOwner = step["victim"], AttackerOwner = step["attacker"] };
        Roster roster = players.AsRoster();
        if (step["local_player"].Exists)
        {
            AttackAlert? own = policy.OnHitFor(step["local_player"], hit, roster, step["now"], strings);
            return Merged(new { alerts = own.HasValue ? new[] { Written(own.Value) } : [] });
        }
        var room = new AttackAlert[players.Count];
        AttackAlert[] alerts = [.. policy.OnHit(hit, roster, step["now"], room, out HitOutcome outcome, strings)];
        return Merged(outcome, new { alerts = alerts.Select(Written) });
    }

    private static JsonObject Written(AttackAlert alert) =>
        Merged(alert, new { player = alert.Recipient, payload = Payload(alert.Ping), text = NullIfEmpty(alert.Text) });

    /// <summary>A step's `style` stands for the style of its own kind of completion.</summary>
    private static CompletionSettings SettingsOf(Json step)
    {
        string kind = step["kind"].Is("morph") ? "morph" : "hero_revival";
        return new Json(new JsonObject { [kind] = ToJson(step["style"]) }).With(step).As<CompletionSettings>();
    }

    private static ScriptPing ScriptOf(Json step) => step["rgb"].Each<int>() is [int red, int green, int blue]
        ? step.As<ScriptPing>() with { Red = red, Green = green, Blue = blue }
        : step.As<ScriptPing>();

    private PingDelivery[] ForEachPlayer() => new PingDelivery[players.Count];

    private static object Sent(Span<PingDelivery> sent) => new
    {
        sent = sent.ToArray().Select(one => Merged(one, new { player = one.Recipient, payload = Payload(one.Ping) })),
    };
}
