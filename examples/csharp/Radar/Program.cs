using System;
using System.IO;
using Tacmap;

namespace Holtburg
{
    /// <summary>Plays six seconds of a walk out of Holtburg, and draws the radar at three moments of it.</summary>
    internal static class Program
    {
        private const int FrameMs = 25;
        private const float Scale = RadarWindow.UiScale;

        private static int Main(string[] arguments)
        {
            if (arguments.Length > 1 || Array.Exists(arguments, argument => argument.Length == 0 || argument[0] == '-'))
            {
                Console.Error.WriteLine("Usage: Radar [PICTURE.svg]");
                return 2;
            }
            string path = arguments.Length == 1 ? arguments[0] : "radar.svg";
            try
            {
                WholeSize size = RadarWindow.Size;
                using (var picture = new Picture(path, 3, size.Width * Scale, size.Height * Scale))
                using (var list = new DrawList())
                {
                    Play(picture, list);
                }
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                Console.Error.WriteLine($"Cannot write {path}: {error.Message}");
                return 1;
            }
            Console.WriteLine($"Wrote {path}");
            return 0;
        }

        private static void Play(Picture picture, DrawList list)
        {
            var town = new Town();
            var window = new RadarWindow();
            for (long now = 0; now <= 6000; now += FrameMs)
            {
                window.Update(town, now);
                string news = ActAsThePlayer(town, window, now);
                window.Draw(list);
                if (news != null)
                {
                    string caption = $"{now / 1000} s: {news}";
                    Console.WriteLine($"{caption}, at {Radar.Coordinates(town.Cell)}");
                    picture.Add(list, caption);
                }
                town.Advance(FrameMs / 1000f);
            }
        }

        /// <summary>Works the mouse, and says what happened if the moment is worth a picture.</summary>
        private static string ActAsThePlayer(Town town, RadarWindow window, long now)
        {
            if (now == 0) return "facing north";
            if (now % 3000 != 0) return null;

            WholePixel blip = Radar.Project(town.Player, town.PositionOf(Town.Drudge)).Value.Pixel;
            var cursor = new Pixel(blip.X * Scale, blip.Y * Scale);
            window.MoveCursor(cursor);
            return now == 3000
                ? $"hovering over {town.NameOf(window.Hovered.Value)}"
                : $"selected {town.NameOf(window.Click(cursor).Value)}";
        }
    }
}
