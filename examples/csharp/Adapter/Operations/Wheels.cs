namespace Tacmap.Adapter;

// The wheel on which a player picks a callout.
internal sealed partial class Session
{
    private readonly Wheel wheel = new();

    private object Wheels(string op, Json step) => op switch
    {
        "wheel.setup" => Done(() => wheel.Configure(step["click_kind"].Is("none")
            ? step.Without("click_kind").As<WheelSettings>() with { ClickKind = null }
            : step.As<WheelSettings>())),
        "wheel.press" => Done(() => wheel.Press(step["pixel"], step["now"], step["ui_scale"].Or(1f))),
        "wheel.move" => Done(() => wheel.Move(step["pixel"])),
        "wheel.move_by" => Done(() => wheel.MoveBy(step["right"], step["down"])),
        "wheel.tilt" => Done(() => wheel.Tilt(step["right"], step["up"])),
        "wheel.release" => new { kind = wheel.Release() },
        "wheel.cancel" => Done(wheel.Cancel),
        "wheel.state" => Written(wheel.State(step["now"])),
        _ => null,
    };

    private static object Written(OpenWheel? open) =>
        new { open = open.HasValue, visible = open?.Visible ?? false, open?.Center, open?.Sector, open?.Kind };
}
