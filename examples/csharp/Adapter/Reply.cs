using System.Collections;
using System.Reflection;
using System.Text.Json;

namespace Tacmap.Adapter;

/// <summary>Writes the binding's values, and anonymous objects of them, as the protocol's JSON.</summary>
internal static class Reply
{
    /// <summary>The structs that the protocol writes as arrays.</summary>
    private static readonly Type[] Rows =
    [
        typeof(Point), typeof(Point3), typeof(Vector), typeof(Pixel), typeof(WholePixel), typeof(WholeSize),
        typeof(Rect), typeof(Color), typeof(PlanePoint), typeof(RadarOffset), typeof(Affine), typeof(EntryHandle),
    ];

    /// <summary>The empty result of a step that gives nothing.</summary>
    public static object Done(Action step)
    {
        step();
        return new { };
    }

    public static object Refusal(Status status) =>
        new { error = Api.StatusKind(status), message = Api.StatusText(status) };

    /// <summary>The result of a call that reads bytes. A refusal says how many it consumed too.</summary>
    public static object Decoded(Status status, int consumed, Func<object> result) =>
        Merged(status == Status.Ok ? result() : Refusal(status), new { consumed });

    public static string Hex(ReadOnlySpan<byte> bytes) => Convert.ToHexStringLower(bytes);

    public static string NullIfEmpty(string text) => text.Length == 0 ? null : text;

    /// <summary>The members of all the parts. A later one replaces an earlier one of the same name.</summary>
    public static JsonObject Merged(params object[] parts)
    {
        var merged = new JsonObject();
        foreach (object part in parts)
        {
            foreach ((string name, JsonNode value) in ToJson(part)?.AsObject() ?? []) merged[name] = value?.DeepClone();
        }
        return merged;
    }

    public static JsonNode ToJson(object value) => value switch
    {
        null => null,
        Json json => json.Node?.DeepClone(),
        JsonNode node => node.DeepClone(),
        Enum name => JsonNamingPolicy.SnakeCaseLower.ConvertName(name.ToString()),
        float real => ToJson((double)real),
        double real when !double.IsFinite(real) => double.IsNaN(real) ? "nan" : real > 0 ? "inf" : "-inf",
        IConvertible => JsonSerializer.SerializeToNode(value),
        IEnumerable items => new JsonArray([.. items.Cast<object>().Select(ToJson)]),
        _ when Rows.Contains(value.GetType()) =>
            ToJson(MembersOf(value.GetType()).Select(member => Read(member, value))),
        _ => new JsonObject(MembersOf(value.GetType())
            .Select(member => KeyValuePair.Create(NameOf(member), ToJson(Read(member, value))))),
    };

    public static IEnumerable<MemberInfo> MembersOf(Type type) =>
        type.GetMembers(BindingFlags.Public | BindingFlags.Instance).Where(member =>
            member is FieldInfo or PropertyInfo);

    public static string NameOf(MemberInfo member) => JsonNamingPolicy.SnakeCaseLower.ConvertName(member.Name);

    private static object Read(MemberInfo member, object owner) =>
        member is FieldInfo field ? field.GetValue(owner) : ((PropertyInfo)member).GetValue(owner);
}
