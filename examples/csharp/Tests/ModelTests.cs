using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Tacmap.Tests
{
    /// <summary>Random assignments, copies and collections, done alike to the binding and to plain lists.</summary>
    internal static class ModelTests
    {
        public static void TheBindingAgreesWithTheModel()
        {
            for (int seed = 0; seed < 4; ++seed)
            {
                using (var world = new World(seed))
                {
                    for (int step = 0; step < 300; ++step)
                    {
                        world.Step();
                        world.Check();
                    }
                }
            }
        }

        private sealed class World : IDisposable
        {
            private const int Size = 4;
            private readonly Random random;
            private readonly Action[] steps;
            private readonly Contact[] contacts = Enumerable.Repeat(Contact.Default, Size).ToArray();
            private readonly Mark[] marks = Enumerable.Repeat(Mark.Default, Size).ToArray();
            private readonly Minimap[] minimaps = { new Minimap(), new Minimap(), new Minimap(), new Minimap() };
            private DrawList list = new DrawList(1, 1, 1, 1);

            // The model. A contact that was made with `new` has no id in it.
            private readonly ulong?[] ids = Enumerable.Repeat<ulong?>(0, Size).ToArray(), images = new ulong?[Size];
            private readonly string[] names = new string[Size];
            private readonly uint[] entries = new uint[Size];
            private int i, j;

            public World(int seed)
            {
                random = new Random(seed);
                steps = new Action[]
                {
                    () => { contacts[i] = Contact.Default; ids[i] = contacts[i].Id = Number(); images[i] = null; },
                    () => { contacts[i] = contacts[j]; ids[i] = ids[j]; images[i] = images[j]; },
                    () => { if (random.Next(4) == 0) { contacts[i] = new Contact { Id = 1 }; ids[i] = null; } },
                    () => { if (ids[i].HasValue) images[i] = contacts[i].Image = j == 0 ? default(ulong?) : Number(); },
                    () => names[i] = marks[i].Name = "Bæl " + new string('!', random.Next(30)),
                    () => { marks[i] = marks[j]; names[i] = names[j]; },
                    () => { if (entries[i] < 8) { minimaps[i].AddEntry(Entry.Default); ++entries[i]; } },
                    () => { minimaps[i].CopyFrom(minimaps[j]); entries[i] = entries[j]; },
                    () => { minimaps[i] = new Minimap(); entries[i] = 0; },
                    () => { if (j == 0) list.Dispose(); list = new DrawList(1, 1, 1, 1); },
                    () => { GC.Collect(); GC.WaitForPendingFinalizers(); },
                };
            }

            public void Dispose() => list.Dispose();

            public void Step()
            {
                i = random.Next(Size);
                j = random.Next(Size);
                steps[random.Next(steps.Length)]();
            }

            public void Check()
            {
                MapView view = MapView.Default;
                view.Frame = new Rect(0, 0, 1000, 1000);
                view.Bounds = new Bounds(-500, -500, 500, 500);
                Same(entries, minimaps.Select(minimap => minimap.State().Entries));

                if (ids.Contains(null))
                {
                    Expect.Refused(Status.UnknownStructSize, () => Draw.Contacts(view, contacts, list));
                }
                else
                {
                    Command[] drawn = Drawn(() => Draw.Contacts(view, contacts, list));
                    Same(ids, drawn.Select(command => command.Id));
                    Same(images, drawn.Select(command => command.Image));
                }

                for (int row = 0; row < Size; ++row) marks[row].Position = new Point(0, 100 * row);
                MarkScene scene = MarkScene.Default;
                scene.Marks = marks;
                Same(new SortedSet<string>(names.Where(name => name != null)), new SortedSet<string>(
                    Drawn(() => Draw.Marks(view, scene, list)).Where(command => command.Kind == DrawKind.Text)
                        .Select(command => Encoding.UTF8.GetString(list.TextOf(command)))));
            }

            private static void Same<T>(IEnumerable<T> wanted, IEnumerable<T> got) =>
                Expect.Equal(string.Join("|", wanted), string.Join("|", got));

            private ulong Number() => (ulong)random.Next(3) << 40;

            private Command[] Drawn(Action paint)
            {
                do
                {
                    list.Clear();
                    paint();
                } while (list.GrowIfShort());
                return list.Commands.ToArray();
            }
        }
    }
}
