using System;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace Tacmap.Tests
{
    /// <summary>What the binding adds to the C API.</summary>
    internal static class BindingTests
    {
        private struct Unit
        {
            public int Health;
            public float X, Y, Z;
        }

        /// <summary>A world unit is a pixel, and the world's origin is at the bottom left.</summary>
        internal static MapView View
        {
            get
            {
                MapView view = MapView.Default;
                view.Frame = new Rect(0, 0, 200, 200);
                view.Bounds = new Bounds(0, 0, 200, 200);
                return view;
            }
        }

        private static Contact InView
        {
            get
            {
                Contact contact = Contact.Default;
                contact.Position = new Point(100, 100);
                return contact;
            }
        }

        public static void ARefusalThrowsOrIsReturned()
        {
            MapView view = View;
            view.Zoom = 0;
            TacmapException error = Expect.Throws<TacmapException>(() => view.ContentRect());
            Expect.Equal(Status.BadZoom, error.Status);
            Expect.Equal(ErrorKind.Invalid, error.Kind);
            Expect.Equal(Api.StatusText(Status.BadZoom), error.Message);
            Expect.Equal(Status.BadZoom, view.TryContentRect(out _));
        }

        public static void MisuseIsRefused()
        {
            Expect.Refused(Status.UnknownStructSize, () => new MapView().ContentRect());
            Expect.Refused(Status.UnknownStructSize, () => new MarkStyle().Validate());
            Expect.Refused(Status.NullPointer, () => Draw.Grid(View, GridStyle.Default, null));
            Expect.Refused(Status.BadEnum, () => Axes.Of((Engine)99));
            Expect.Refused(Status.WrongCount, () => Camera.Default.SetViewProjection(new float[15]));
            Expect.Throws<IndexOutOfRangeException>(() => Camera.Default.GetViewProjection(16));
            Expect.Throws<NotSupportedException>(() => new Mesh<byte>().Dispose());
        }

        public static void AStructThatSkippedItsDefaultsIsRefused()
        {
            Roster roster = Roster.Default;
            roster.Players = new[] { new Player { Id = 2 } };
            TacmapException error =
                Expect.Throws<TacmapException>(() => new CalloutServer().Write(2, roster, 0, new byte[1200]));
            Expect.Equal(true, error.Message.Contains("Start from Player.Default"));

            MapScene scene = MapScene.Default;
            scene.Contacts = new Contact[1];
            Expect.Refused(Status.UnknownStructSize, () => new Minimap().Draw(View, scene, 0, new DrawList()));
            Expect.Refused(Status.UnknownStructSize, () => _ = new Contact { Image = 5 });
            scene = MapScene.Default;
            scene.Terrain = new Surface { Image = 5 };
            Expect.Refused(Status.UnknownStructSize, () => new Minimap().Draw(View, scene, 0, new DrawList()));
        }

        public static void PartOfAFrameIsNotPassedOffAsTheWhole()
        {
            var mesh = new Mesh<ushort>(vertices: 4);
            Draw.Contacts(View, new[] { InView, InView }, mesh);
            Expect.Refused(Status.OutputFull, () => _ = mesh.Vertices.Length);
            Expect.Equal(true, mesh.FellShort);
            Expect.Equal(4, mesh.Vertices.Length);
            Draw.Contacts(View, new[] { InView }, mesh);
            mesh.Clear();
            Expect.Equal(0, mesh.Vertices.Length);
        }

        public static void ACommandOfAnEarlierFrameIsRefused()
        {
            var list = new DrawList();
            Draw.Grid(View, GridStyle.Default, list);
            Command line = list.Commands[0];
            Expect.Equal(2, list.PointsOf(line).Length);
            list.Clear();
            Expect.Throws<ArgumentException>(() => list.PointsOf(line));
        }

        public static void TheCollectorFreesAnOutput()
        {
            long before = GC.GetTotalMemory(true);
            for (int i = 0; i < 100; ++i) new Mesh<uint>(vertices: 50000).Clear(); // A megabyte each.
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Expect.Equal(true, GC.GetTotalMemory(true) - before < 10 << 20);
        }

        public static void ThreadsTakeTurnsWithOneOutput()
        {
            var mesh = new Mesh<uint>(vertices: 80000, indices: 120000);
            Contact[] contacts = Enumerable.Repeat(InView, 100).ToArray();
            Parallel.For(0, 200, _ => Draw.Contacts(View, contacts, mesh));
            Expect.Equal(80000, mesh.Vertices.Length);
        }

        public static void EveryStatusHasASentence()
        {
            foreach (Status status in typeof(Status).GetEnumValues())
            {
                Expect.Equal(true, Api.StatusText(status).Length > 0);
            }
        }

        public static void AShortSpanLearnsTheCountThatIsNeeded()
        {
            var ping = new Ping(new Point(1, 2), 3, new Color(4, 5, 6, 7), 0);
            Expect.Equal(Status.BufferTooSmall, ping.TryEncode(new byte[16], out int needed));
            Expect.Equal(17, needed);
            Expect.Equal(ping, Ping.Decode(ping.Encode(new byte[64]), out _));
        }

        public static void StateRollsBack()
        {
            Minimap minimap = new Minimap(), saved = new Minimap();
            minimap.AddEntry(Entry.Default);
            saved.CopyFrom(minimap);
            minimap.AddEntry(Entry.Default);
            GC.Collect(); // State may move.
            minimap.CopyFrom(saved);
            Expect.Equal(1U, minimap.State().Entries);
        }

        public static void PointsAreReadWhereTheyLie()
        {
            var wanted = new Pixel(30, 160);
            Unit[] units = { default(Unit), new Unit { Health = 9, X = 30, Y = 7, Z = 40 } };
            Points inUnits = Points.InStructs<Unit>(units, 4, 8, 12);
            inUnits.Axes = Axes.Of(Engine.Unity);
            Expect.Equal(wanted, LastPixel(inUnits));

            Points far = Points.Of(new[] { new Vector(1e12 + 30, 40, 0) });
            far.Origin = new Vector(1e12, 0, 0);
            Expect.Equal(wanted, LastPixel(far));
            Expect.Equal(wanted, LastPixel(Points.Of(new[] { default(Point), new Point(30, 40) })));
            float[] east = { 0, 30 }, north = { 0, 40 };
            Expect.Equal(wanted, LastPixel(Points.InArrays(east, north, null)));
            Expect.Equal(0, View.ToPixels(Points.Of(Array.Empty<Point>()), null).Length);

            Expect.Throws<ArgumentOutOfRangeException>(() => Points.InStructs<Unit>(units, 4, 13));
            Expect.Throws<ArgumentException>(() => Points.InArrays(east, new float[1], null));
        }

        public static void AnOutputGrowsUntilTheFrameFits()
        {
            Contact[] contacts = Enumerable.Repeat(InView, 100).ToArray();
            using (var mesh = new Mesh<ushort>(vertices: 8, indices: 12))
            {
                Draw.Contacts(View, contacts, mesh);
                Expect.Equal(true, mesh.FellShort);
                Expect.Equal(8, mesh.Vertices.Length);
                Expect.Equal(true, mesh.GrowIfShort());
                GC.Collect(); // The arrays must not move.
                Draw.Contacts(View, contacts, mesh);
                Expect.Equal(false, mesh.GrowIfShort());
                Expect.Equal(600, mesh.Indices.Length);
                Expect.Equal(InView.Size / 2, Math.Abs(mesh.Vertices.ToArray()[399].Position.X - 100));
            }
        }

        public static void ADisposedOutputIsRefused()
        {
            var list = new DrawList();
            list.Dispose();
            list.Dispose();
            Expect.Refused(Status.NotInitialised, () => Draw.Grid(View, GridStyle.Default, list));
            Expect.Equal(false, list.GrowIfShort());
        }

        /// <summary>There are enough names that the scratch memory grows in the middle of a call.</summary>
        public static void TextArrivesWholeOnEveryThread()
        {
            MapView tall = MapView.Default; // It has a row for each name, so that none is left out as crowded.
            tall.Frame = new Rect(0, 0, 1000, 20000);
            tall.Bounds = new Bounds(0, 0, 1000, 20000);
            Parallel.For(0, 4, thread =>
            {
                var marks = new Mark[500];
                for (int i = 0; i < marks.Length; ++i)
                {
                    marks[i] = Mark.Default;
                    marks[i].Position = new Point(500, 100 + 39 * i);
                    marks[i].Name = $"Bæl'Zharon ☠ {thread} {i}";
                }
                MarkScene scene = MarkScene.Default;
                scene.Marks = marks;
                using (var list = new DrawList())
                {
                    do Draw.Marks(tall, scene, list);
                    while (list.GrowIfShort());
                    string[] texts =
                        list.Commands.ToArray().Select(one => Encoding.UTF8.GetString(list.TextOf(one))).ToArray();
                    Expect.Equal(0, marks.Select(mark => mark.Name).Except(texts).Count());
                }
            });
        }

        public static void AnEmptyTableIsNotTheDefaultOne()
        {
            CalloutSettings settings = CalloutSettings.Default;
            var client = new CalloutClient();
            client.Configure(settings);
            Expect.Equal(true, client.Kind(Constants.CalloutNeedHelp).HasValue);
            settings.Kinds = Array.Empty<CalloutKind>();
            Expect.Equal(Status.BadCalloutSettings, client.TryConfigure(settings));
        }

        public static void AnOutlineGoesBetweenLayers()
        {
            var minimap = new Minimap();
            MapScene scene = MapScene.Default;
            scene.Background = new Color(0, 0, 0, 255);
            scene.Contacts = new[] { Contact.Default };
            Point[] corners = { new Point(10, 10), new Point(90, 10), new Point(10, 90) };
            using (var list = new DrawList())
            {
                minimap.DrawLayer(View, scene, Layer.Terrain, 0, list);
                Draw.Outline(View, corners, new Color(0, 200, 0, 255), 1, list);
                minimap.DrawLayer(View, scene, Layer.Contacts, 0, list);
                string layers = string.Join(" ", list.Commands.ToArray().Select(one => one.Layer));
                Expect.Equal("Terrain Outline Contacts", layers);
            }
        }

        public static void SettingsThatWereReadMayBeGivenBack()
        {
            var policy = new AttackPolicy();
            AttackSettings settings = policy.GetSettings();
            settings.Range = 77;
            policy.Configure(settings);
            Expect.Equal(77F, policy.GetSettings().Range);
        }

        private static Pixel LastPixel(Points points) => View.ToPixels(points, new Pixel[4]).ToArray().Last();
    }
}
