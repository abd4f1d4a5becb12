using System;
using System.Globalization;
using System.Text;
using System.Xml;
using Tacmap;

namespace Holtburg
{
    /// <summary>Stands in for the renderer: writes draw lists side by side into an SVG file.</summary>
    internal sealed class Picture : IDisposable
    {
        private const float Margin = 20, CaptionSize = 16;

        private readonly XmlWriter svg;
        private readonly float width, height;
        private int added;

        /// <summary>Makes room for <c>count</c> lists of the given size.</summary>
        public Picture(string path, int count, float width, float height)
        {
            this.width = width;
            this.height = height;
            svg = XmlWriter.Create(path, new XmlWriterSettings { Indent = true });
            svg.WriteStartElement("svg", "http://www.w3.org/2000/svg");
            Set("width", count * (width + Margin) + Margin);
            Set("height", height + CaptionSize + 3 * Margin);
            svg.WriteAttributeString("font-family", "sans-serif");
            svg.WriteStartElement("rect");
            svg.WriteAttributeString("width", "100%");
            svg.WriteAttributeString("height", "100%");
            Finish("fill", new Color(52, 62, 48, 255));
        }

        public void Add(DrawList list, string caption)
        {
            svg.WriteStartElement("g");
            svg.WriteAttributeString("transform",
                $"translate({Number(Margin + added++ * (width + Margin))} {Number(Margin)})");
            foreach (Command command in list.Commands) Write(list, command);
            WriteText(caption, new Command
            {
                Pixel = new Pixel(width / 2, height + Margin),
                Height = CaptionSize,
                AnchorX = 0.5f,
                Color = new Color(255, 255, 255, 255),
            });
            svg.WriteEndElement();
        }

        public void Dispose() => svg.Dispose();

        private static string Number(float value) => Math.Round(value, 2).ToString(CultureInfo.InvariantCulture);

        // A radar without a skin has no sprites.
        private void Write(DrawList list, Command command)
        {
            switch (command.Kind)
            {
                case DrawKind.Rect:
                    svg.WriteStartElement("rect");
                    Set("x", command.Pixel.X);
                    Set("y", command.Pixel.Y);
                    Set("width", command.Width);
                    Set("height", command.Height);
                    Finish("fill", command.Color);
                    break;
                case DrawKind.Polygon:
                    StartShape("polygon", list.PointsOf(command));
                    Finish("fill", command.Color);
                    break;
                case DrawKind.Polyline:
                    StartShape(command.Closed ? "polygon" : "polyline", list.PointsOf(command));
                    svg.WriteAttributeString("fill", "none");
                    Set("stroke-width", command.Width);
                    Finish("stroke", command.Color);
                    break;
                case DrawKind.Text:
                    WriteText(Encoding.UTF8.GetString(list.TextOf(command)), command);
                    break;
            }
        }

        private void StartShape(string element, ReadOnlySpan<Pixel> points)
        {
            svg.WriteStartElement(element);
            svg.WriteStartAttribute("points");
            foreach (Pixel point in points) svg.WriteString($"{Number(point.X)},{Number(point.Y)} ");
            svg.WriteEndAttribute();
        }

        private void WriteText(string text, Command command)
        {
            const float baseline = 0.85f; // How far down the font's height the letters stand.
            svg.WriteStartElement("text");
            Set("x", command.Pixel.X);
            Set("y", command.Pixel.Y + (baseline - command.AnchorY) * command.Height);
            Set("font-size", command.Height);
            svg.WriteAttributeString("text-anchor",
                command.AnchorX < 0.25f ? "start" : command.AnchorX < 0.75f ? "middle" : "end");
            Finish("fill", command.Color, text);
        }

        private void Set(string attribute, float value) => svg.WriteAttributeString(attribute, Number(value));

        private void Finish(string paint, Color color, string text = null)
        {
            svg.WriteAttributeString(paint, $"#{color.R:x2}{color.G:x2}{color.B:x2}");
            if (color.A < 255) Set("opacity", color.A / 255f);
            if (text != null) svg.WriteString(text);
            svg.WriteEndElement();
        }
    }
}
