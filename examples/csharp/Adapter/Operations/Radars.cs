namespace Tacmap.Adapter;

// The radar, and Asheron's Call's rules for who is on it.
internal sealed partial class Session
{
    private static object Radars(string op, Json step) => op switch
    {
        "radar.frame" => new
        {
            relative = Radar.OffsetOf(step.As<RadarViewer>(), step["offset"].As<Point3>(),
                step["settings"].As<RadarSettings?>()),
        },
        "radar.project" => (object)Radar.ProjectOffset(step.As<RadarViewer>(), step["relative"].As<RadarOffset>(),
            step["settings"].As<RadarSettings?>()) ?? new { pixel = (WholePixel?)null },
        "radar.sweep" => Sweep(step, step["positions"].Each<Point3>()),
        "radar.showable" => LookOf(step.As<RadarObject>(), RadarViewer.Default),
        "radar.classify" => Classify(step),
        "radar.color" => new { rgb = ToJson(Radar.Rgb(step["name"].As<RadarColor>(), step["dim"])).AsArray().Take(3) },
        "radar.glyph" =>
            new { pixels = Radar.GlyphPixels(step["name"].As<RadarGlyph>(), new WholePixel[Plenty]).ToArray() },
        "radar.compass" =>
            Radar.Compass(step["heading"], step["layout"].As<CompassLayout?>(), step["center"].As<Pixel?>()),
        "radar.coordinates" =>
            new { text = NullIfEmpty(Radar.Coordinates(step["cell"])), outdoors = Radar.IsOutdoors(step["cell"]) },
        "radar.hover" =>
            new { index = Radar.NearestBlip(step["blips"].Each<WholePixel>(), step["cursor"].As<WholePixel>()) },
        "radar.decode" => Decoded(
            Radar.TryDecodeFields(step["header_flags"], step["bytes"].Bytes, out var fields, out int consumed),
            consumed, () => fields),
        "radar.layout" => RetailLayout(RadarLayout.Default, RadarSkin.Default),
        _ => null,
    };

    private static object Sweep(Json step, Point3[] positions) => new
    {
        blips = Radar.Sweep(step["viewer"].As<RadarViewer>(), Points.Of(positions), new RadarBlip[positions.Length],
            step["settings"].As<RadarSettings?>()).ToArray(),
    };

    private static RadarLook LookOf(RadarObject thing, RadarViewer viewer) =>
        Radar.Classify([thing], viewer, new RadarLook[1])[0];

    private static object Classify(Json step)
    {
        RadarLook look = LookOf(step.As<RadarObject>() with { Monarch = step["same_monarch"] ? 1UL : 2UL },
            RadarViewer.Default with { Flags = step["viewer_flags"], Monarch = 1 });
        return new { look.Color, shape = look.Glyph };
    }

    private static object RetailLayout(RadarLayout layout, RadarSkin skin)
    {
        static object Part(int element, Rect rect, ulong surface) => new { element, rect, surface };

        var token = new Rect(0, 0, layout.Compass.Token.Width, layout.Compass.Token.Height);
        return new
        {
            layout = Constants.RadarElementLayout,
            @class = Constants.RadarElementRootClass,
            layout.Size,
            face = Part(Constants.RadarElementFace, layout.Face, skin.Face),
            footer = Part(Constants.RadarElementFooter, layout.Footer, skin.Footer),
            north = Part(Constants.RadarElementNorth, token, skin.North),
            east = Part(Constants.RadarElementEast, token, skin.East),
            south = Part(Constants.RadarElementSouth, token, skin.South),
            west = Part(Constants.RadarElementWest, token, skin.West),
            @lock = Merged(Part(Constants.RadarElementLock, layout.Lock, skin.Locked),
                new { other_surface = skin.Unlocked }),
            handle = Part(Constants.RadarElementHandle, layout.Handle, skin.Handle),
            properties = new
            {
                radius = Constants.RadarElementRadiusProperty,
                center = Constants.RadarElementCenterProperty,
                center_x = Constants.RadarElementCenterXProperty,
                center_y = Constants.RadarElementCenterYProperty,
            },
        };
    }
}
