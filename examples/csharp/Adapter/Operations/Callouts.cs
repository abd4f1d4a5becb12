namespace Tacmap.Adapter;

// The server and a client of callouts.
internal sealed partial class Session
{
    private const string UntilCancelled = "until_cancelled";

    private readonly CalloutServer server = new();
    private readonly CalloutClient client = new();
    private Roster team = Roster.Default;

    private object Callouts(string op, Json step) => op switch
    {
        "callout.setup" => Done(() => SetUpCallouts(step)),
        "callout.roster" => Done(() => team = step["players"].Items.AsRoster()),
        "callout.request" => server.Receive(step["sender"], step["bytes"].Bytes, team, step["now"]),
        "callout.place" => server.Place(step["sender"], step.As<CalloutPlacement>(), team, step["now"]),
        "callout.cancel" => server.Cancel(step["sender"], step["id"], team, step["now"]),
        "callout.acknowledge" => server.Acknowledge(step["player"], step["id"], team, step["now"]),
        "callout.update" => Done(() => server.Update(team, step["now"], step["sightings"].Each<Sighting>())),
        "callout.write" =>
            new { bytes = Hex(server.Write(step["player"], team, step["now"], new byte[step["size"].Or(1200)])) },
        "callout.catch_up" => Done(() => server.CatchUp(step["player"])),
        "callout.clear" => Done(server.Clear),
        "callout.wait" => new { wait_ms = server.WaitMs(step["player"], step["now"]) },
        "callout.list" => new { callouts = server.List(step["now"], new Callout[Plenty]).ToArray() },

        "callout_client.place" => new { bytes = Hex(client.Place(step.As<CalloutPlacement>(), new byte[Plenty])) },
        "callout_client.cancel" => new { bytes = Hex(client.Cancel(step["id"], new byte[Plenty])) },
        "callout_client.acknowledge" => new { bytes = Hex(client.Acknowledge(step["id"], new byte[Plenty])) },
        "callout_client.receive" => Decoded(
            client.TryReceive(step["bytes"].Bytes, step["now"], out CalloutNotice? notice, out int consumed), consumed,
            () => new { notice = notice is { } some ? Merged(some, new { some.Callout.Id }) : null }),
        "callout_client.follow" => Done(() => client.Follow(step["sightings"].Each<Sighting>())),
        "callout_client.mute" => Done(() => client.Mute(step["sender"])),
        "callout_client.unmute" => Done(() => client.Unmute(step["sender"])),
        "callout_client.list" => new
        {
            callouts = client.List(step["now"], new Callout[Plenty]).ToArray(),
            newest = client.Newest(step["now"])?.Id,
            wait_ms = client.WaitMs(step["now"]),
        },
        "callout_client.kind" => new
        {
            kind = client.Kind(step["kind"].As<byte>()) is { } kind
                ? Merged(kind, new { lifetime_ms = (object)kind.LifetimeMs ?? UntilCancelled })
                : null,
        },
        _ => null,
    };

    private void SetUpCallouts(Json step)
    {
        static CalloutKind KindOf(Json kind) => kind["lifetime_ms"].Is(UntilCancelled)
            ? kind.Without("lifetime_ms").As<CalloutKind>() with { LifetimeMs = null }
            : kind.As<CalloutKind>();

        CalloutSettings settings = step.Without("kinds").As<CalloutSettings>();
        if (step["kinds"].Exists) settings.Kinds = step["kinds"].Items.Select(KindOf).ToArray();
        server.Configure(settings);
        client.Configure(settings);
    }
}
