namespace Tacmap.Adapter;

// The map, picking, areas, screen markers and the compass bar.
internal sealed partial class Session
{
    private static object Maps(string op, Json step) => op switch
    {
        "map.project" => (object)View(step).Project(step["point"]) ??
            new { pixel = (Pixel?)null, inside = false, pinned = (Pixel?)null, rim = (Pixel?)null },
        "map.pick" => new { world = View(step).Pick(step["pixel"]) },
        "map.pick_nearest" => new { world = View(step).PickNearest(step["pixel"]) },
        "map.covers" => new { covers = View(step).Covers(step["pixel"]) },
        "map.content_rect" => new { rect = View(step).ContentRect() },
        "map.frame_rect" => new { rect = View(step).FrameRect() },
        "map.turn_of" => new { turn = View(step).TurnOf(step["heading"]) },
        "map.transform" => TransformOf(View(step)),
        "map.trace" => View(step).Trace(step["point"]),
        "map.outline" => new
        {
            polygon = Camera.Outline(step["camera"].AsCamera(), step["bounds"], step["ground_height"],
                new Point[Plenty]).ToArray(),
        },

        "map.hover" =>
            new { id = View(step).ContactUnder(step["contacts"].Each<Contact>(), step["pixel"], step["reach"]) },
        "map.box" => ContactsInBox(step, step["contacts"].Each<Contact>()),
        "marks.hover" => new { id = View(step).MarkUnder(step["scene"].AsMarkScene(), step["pixel"], step["reach"]) },
        "marks.box" => MarksInBox(step, step["scene"].AsMarkScene()),
        "marks.validate" => Done(() => step["style"].As<MarkStyle>().Validate()),
        "marks.class" => new
        {
            mark = ClassMark.Of(step["class"].As<ContactClass>(), step["allegiance"].As<Allegiance>(),
                step["team_color"].As<Color>(), step["style"].As<ClassMarkStyle?>()),
        },

        "area.split" => SplitArea(step["points"].Each<Point>(), step["room"]),
        "compass.mark" => step.AsBar().Mark(step["point"]),
        "screen.project" => Screen.Project(step["camera"].AsCamera(), step.As<ScreenView>(),
            step["camera"].As<Camera>().Axes.ToWorld(step["point"].Narrowed)),
        "screen.project_all" => ProjectAll(step, step["points"].Each<Point3>()),
        _ => null,
    };

    private static MapView View(Json step) => step["view"];

    private static object TransformOf(MapView view)
    {
        view.Transform(out Affine toPixel, out Affine toWorld);
        return new { toPixel, toWorld };
    }

    private static object ContactsInBox(Json step, Contact[] contacts) => new
    {
        ids = View(step).ContactsInBox(contacts, step["from"], step["to"], new ulong[contacts.Length]).ToArray(),
    };

    private static object MarksInBox(Json step, MarkScene scene) =>
        new { ids = View(step).MarksInBox(scene, step["from"], step["to"], new ulong[scene.Marks.Length]).ToArray() };

    private static object SplitArea(Point[] points, Json room)
    {
        static double Area(Point a, Point b, Point c) =>
            Math.Abs(((double)b.X - a.X) * ((double)c.Y - a.Y) - ((double)b.Y - a.Y) * ((double)c.X - a.X)) / 2;

        AreaTriangle[] triangles = [.. Api.SplitArea(points, new AreaTriangle[room.Or(points.Length)])];
        return new { covered = triangles.Sum(one => Area(points[one.A], points[one.B], points[one.C])) };
    }

    private static object ProjectAll(Json step, Point3[] positions)
    {
        Points points = Points.Of(positions) with { Axes = step["camera"].As<Camera>().Axes };
        ScreenMarker[] markers =
            [.. Screen.ProjectAll(step["camera"].AsCamera(), step.As<ScreenView>(), points,
                new ScreenMarker[positions.Length])];
        return new { markers = markers.Select(marker => marker.Valid ? marker : (object)null) };
    }
}
