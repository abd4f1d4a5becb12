// Times a mesh of 10,000 contacts from C++, C and C#. The three take turns in one process, and the least time counts.
using System;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using Tacmap;
using static Tacmap.Bench.Hosts;

const int Count = 10_000;
const double MostFromC = 1.1, MostFromCSharp = 1.3;
// Where buffers happen to lie changes a time by a few percent, so each trial allocates its own.
const int Trials = 12, Turns = 60, FramesInATurn = 5;

var places = new Point[Count];
seeded_places(places, Count);
MapView whole = MapView.Default with { Frame = new(0, 0, 256, 256), Bounds = new(-8192, -8192, 8192, 8192) };
MapView round = whole with { Heading = 30, Shape = FrameShape.Circle };
(string, MapView)[] views = [("whole", whole), ("round", round), ("zoomed", round with { Zoom = 4 })];

Console.WriteLine(
    $"| View | C++, µs | C, µs | C#, µs | C / C++ (at most {MostFromC}) | C# / C++ (at most {MostFromCSharp}) |");
Console.WriteLine("|---|---|---|---|---|---|");
bool met = true;
foreach ((string name, MapView view) in views)
{
    double[] least = [double.MaxValue, double.MaxValue, double.MaxValue];
    for (int trial = 0; trial < Trials; ++trial) RunTrial(view, least);
    double fromC = least[1] / least[0], fromCSharp = least[2] / least[0];
    Console.WriteLine($"| {name} | {least[0]:F1} | {least[1]:F1} | {least[2]:F1} | {fromC:F2} | {fromCSharp:F2} |");
    met &= fromC <= MostFromC && fromCSharp <= MostFromCSharp;
}
if (!met) Console.Error.WriteLine("A ratio is above its limit.");
return met ? 0 : 1;

void RunTrial(MapView view, double[] least)
{
    nint cpp = cpp_open(Count, view.Zoom, view.Heading, view.Shape), c = c_open(places, Count, view);
    Contact[] contacts = [.. places.Select(place => Contact.Default with { Position = place })];
    using var mesh = new Mesh<uint>(vertices: 8 * Count, indices: 18 * Count);
    void CSharpFrame()
    {
        mesh.Clear();
        Draw.Contacts(view, contacts, mesh);
    }

    Action[] frames = [() => cpp_frame(cpp), () => c_frame(c), CSharpFrame];
    for (int turn = 0; turn < Turns * frames.Length; ++turn)
    {
        int language = turn % frames.Length;
        frames[language](); // Brings its buffers back into the cache.
        long start = Stopwatch.GetTimestamp();
        for (int i = 0; i < FramesInATurn; ++i) frames[language]();
        least[language] = Math.Min(least[language], Stopwatch.GetElapsedTime(start).TotalMicroseconds / FramesInATurn);
    }

    cpp_mesh(cpp, out DrawnMesh wanted);
    c_mesh(c, out DrawnMesh fromC);
    if (cpp_covers_the_units(cpp) == 0) throw new InvalidOperationException("The C++ mesh does not cover the units.");
    MustEqual(wanted, fromC.Vertices, fromC.Indices, "C");
    MustEqual(wanted, mesh.Vertices, mesh.Indices, "C#");
    c_close(c);
    cpp_close(cpp);
}

static void MustEqual(DrawnMesh wanted, ReadOnlySpan<Vertex> vertices, ReadOnlySpan<uint> indices, string language)
{
    if (MemoryMarshal.AsBytes(vertices).SequenceEqual(MemoryMarshal.AsBytes(wanted.Vertices)) &&
        indices.SequenceEqual(wanted.Indices)) return;
    throw new InvalidOperationException($"The {language} mesh differs from the C++ one.");
}
