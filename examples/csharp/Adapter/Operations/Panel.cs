namespace Tacmap.Adapter;

// The radar's window.
internal sealed partial class Session
{
    private readonly RadarPanel panel = new();
    private RadarViewer viewer = RadarViewer.Default;
    private RadarSettings radarSettings = RadarSettings.Default;
    private RadarScene radarScene = RadarScene.Default with { Skin = RadarSkin.Default };

    private object Panel(string op, Json step) => op switch
    {
        "panel.create" => Done(() => panel.SetLayout(step["layout"].As<RadarLayout>())),
        "panel.with_diameter" => new { layout = Radar.LayoutWithDiameter(step["diameter"].As<short>()) },
        "panel.radar_settings" => step["layout"].As<RadarLayout>().Settings(),
        "panel.setup" => Done(() => panel.SetRoot(step["root"].As<WholeSize>(), step["ui_scale"].Or(1f))),
        "panel.scene" =>
            Done(() => SetScene(step, step["viewer"].As<RadarViewer>(), step["settings"].As<RadarSettings>())),
        "panel.update" => new { updated = panel.Update(viewer, radarScene, step["now"], radarSettings) },
        "panel.move" => panel.Move(viewer, radarScene, radarSettings, step["cursor"].As<Pixel?>()),
        "panel.press" => panel.Press(viewer, radarScene, step["cursor"], radarSettings),
        "panel.release" => panel.Release(),
        "panel.lock" => Done(() => panel.SetLocked(step["locked"])),
        "panel.restore" => Done(() => panel.Restore(step["position"].As<WholePixel>())),
        "panel.select" => Done(() => panel.Select(step["id"].As<ulong?>())),
        "panel.generation" => Done(panel.BeginGeneration),
        "panel.state" => panel.State(),
        _ => null,
    };

    private void SetScene(Json step, RadarViewer newViewer, RadarSettings settings)
    {
        Radar.OffsetOf(newViewer, default, settings); // The protocol wants a bad one refused at this step.
        RadarObject[] objects = [.. step["objects"].Items.Select(thing => thing.As<RadarObject>() with
        {
            Behavior = thing["behavior"].Or<byte>(Constants.RadarBehaviorShowAlways),
        })];
        RadarScene scene = step.With(new
        {
            contacts = step["contacts"].Items.Select(Flattened),
            marks = step["marks"].Items.Select(mark => Flattened(mark["contact"]).With(mark)),
        }).As<RadarScene>();
        Span<RadarContact> shown = Radar.ContactsOf(objects, newViewer, new RadarContact[objects.Length]);
        scene.Contacts = (RadarContact[])[.. shown, .. scene.Contacts.Span];
        scene.Skin = step["has_skin"].Or(true) ? step["skin"].As<RadarSkin>() : null;
        (viewer, radarSettings, radarScene) = (newViewer, settings, scene);
    }

    /// <summary>The protocol gives a contact's colours as a pair, and its glyph as pixels.</summary>
    private static Json Flattened(Json contact) => contact.With(new
    {
        color = contact["color"]["bright"],
        dim_color = contact["color"]["dim"],
        pixels = contact["glyph"],
        glyph = contact["glyph"].Exists ? "none" : null,
    });
}
