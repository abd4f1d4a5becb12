namespace Tacmap.Adapter;

// Zooming and panning.
internal sealed partial class Session
{
    private readonly Controller controller = new();
    private MapView controlled = MapView.Default with { Frame = new(0, 0, 100, 100), Bounds = new(0, 0, 100, 100) };

    private object Navigation(string op, Json step) => op switch
    {
        "view.zoom_at" => View(step).ZoomAt(step["pixel"], step["factor"], step["zoom_range"].As<ZoomRange?>()),
        "view.pan" => View(step).Pan(step["from"], step["to"]),
        "view.keep_on_map" => View(step).KeepOnMap(),
        "view.span" => View(step).ShowSpan(step["span"]),
        "view.nearest_copy" => new
        {
            point = Api.NearestCopy(step["point"], step["from"], step["wrap"].As<WrapPeriod>()),
        },

        "controller.setup" => Done(() => controller.Configure(step.As<ControllerSettings>())),
        "controller.set_view" => Done(() => controlled = View(step)),
        "controller.constrain" => Done(() => controlled = controller.Constrain(controlled)),
        "controller.wheel" =>
            Keep(controller.Wheel(controlled, step["pixel"], step["notches"], out var result), result),
        "controller.pinch" => Keep(controller.Pinch(controlled, step["pixel"], step["factor"], out var result), result),
        "controller.move" => Keep(controller.Move(controlled, step["pixel"], step["pointer"], out var result), result),
        "controller.press" => controller.Press(controlled, step["pixel"], step["pointer"]),
        "controller.release" => controller.Release(step["pointer"]),
        "controller.cancel" => Done(controller.Cancel),
        "controller.state" => Merged(controlled, new { state = controller.State() }),
        _ => null,
    };

    private GestureResult Keep(MapView moved, GestureResult result)
    {
        controlled = moved;
        return result;
    }
}
