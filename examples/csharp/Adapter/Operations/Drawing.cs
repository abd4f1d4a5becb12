using System.Text;

namespace Tacmap.Adapter;

// The operations that give commands.
internal sealed partial class Session
{
    private JsonObject Drawing(string op, Json step) => op switch
    {
        "client.draw" => Merged(
            Drawn(step, MinimapPainter(step)),
            new { resolved = minimap.LiveKeys(step["view"], step["scene"].AsMapScene(), new ulong[Plenty]).ToArray() }),
        "marks.draw" => Drawn(step, output => Draw.Marks(step["view"], step["scene"].AsMarkScene(), output)),
        "sheet.draw" => Drawn(step, output =>
            Draw.Sheet(step["view"], step["sheet"].As<Sheet>(), output, step["style"].As<SheetStyle?>())),
        "compass.draw" => Drawn(step, output =>
            step.AsBar().Draw(step["marks"].Each<CompassMark>(), output, step["style"].AsCompassStyle())),
        "panel.draw" => Drawn(step, output => panel.Draw(viewer, radarScene, output, radarSettings)),
        "wheel.draw" => Drawn(step, output => wheel.Draw(client, step["now"], output, step["style"].As<WheelStyle?>())),
        "callout_client.draw_map" => DrawnCallouts(step, CalloutPainter(step, step)),
        "callout_client.draw_screen" => DrawnCallouts(step, output => client.DrawOnScreen(
            step.As<ScreenView>(), step["now"], output, step["camera"].AsCamera(), step["from"].As<Point?>(),
            step["style"].As<CalloutStyle?>())),
        "callout_client.draw_compass" => DrawnCallouts(step, output => client.DrawCompassBar(
            step.AsBar(), step["marks"].Each<CompassMark>(), step["now"], output, step["style"].AsCompassStyle())),
        _ => null,
    };

    private Action<Output> MinimapPainter(Json step)
    {
        (MapView view, MapScene scene, long now) = (View(step), step["scene"].AsMapScene(), (long)step["now"]);
        Action<Output> paint = output => minimap.Draw(view, scene, now, output);
        return step["scene"]["callouts"].Exists ? paint + CalloutPainter(step, step["scene"]["callouts"]) : paint;
    }

    private Action<Output> CalloutPainter(Json step, Json part) => output =>
        client.DrawOnMap(View(step), step["now"], output, part["from"].As<Point?>(), part["style"].As<CalloutStyle?>());

    private static JsonObject Drawn(Json step, Action<Output> paint)
    {
        using var list = new DrawList(commands: 64, points: 256, uvs: 16, text: 64);
        do paint(list);
        while (list.GrowIfShort());
        return Merged(new { commands = Written(list.Commands, list, step["layers"]) });
    }

    private static JsonObject DrawnCallouts(Json step, Action<Output> paint)
    {
        var drawn = new Json(Drawn(step, paint));
        return Merged(drawn, new { callouts = drawn["commands"].Items.Select(command => command["source"]["serial"]) });
    }

    private static JsonObject[] Written(ReadOnlySpan<Command> commands, Output output, Json layers = default) =>
    [
        .. from command in commands.ToArray()
           where !layers.Exists || layers.Each<Layer>().Contains(command.Layer)
           let source = command.Source.Kind == SourceKind.None ? null : (object)command.Source
           select Merged(new { command.Kind, command.Layer, command.Id, source }, ShapeOf(command, output)),
    ];

    // A mesh has no commands for lines and polygons.
    private static object ShapeOf(Command it, Output output) => (it.Kind, output) switch
    {
        (DrawKind.Rect, _) => new { rect = new Rect(it.Pixel.X, it.Pixel.Y, it.Width, it.Height), it.Color },
        (DrawKind.Text, _) => new
        {
            text = Encoding.UTF8.GetString(output.TextOf(it)),
            it.Pixel,
            size = it.Height,
            anchor = new[] { it.AnchorX, it.AnchorY },
            it.Color,
        },
        (DrawKind.Sprite, _) => new
        {
            it.Image,
            center = it.Pixel,
            size = new[] { it.Width, it.Height },
            it.Turn,
            tint = it.Tinted ? it.Color : (Color?)null,
            it.ElapsedMs,
            it.LifetimeMs,
        },
        (DrawKind.Polyline, DrawList list) when it.Closed =>
            new { it.Closed, it.Width, it.Color, polygon = list.PointsOf(it).ToArray() },
        (DrawKind.Polyline, DrawList list) =>
            new { it.Closed, it.Width, it.Color, points = list.PointsOf(it).ToArray() },
        (DrawKind.Polygon, DrawList list) when it.Image is null =>
            new { it.Color, it.Image, polygon = list.PointsOf(it).ToArray() },
        (DrawKind.Polygon, DrawList list) => new
        {
            it.Color,
            it.Image,
            polygon =
                list.PointsOf(it).ToArray().Zip(list.UvsOf(it).ToArray(), (at, uv) => new[] { at.X, at.Y, uv.U, uv.V }),
        },
        _ => throw new InvalidOperationException($"A {it.Kind} command was not expected here."),
    };
}
