using System.Reflection;
using System.Text.Json;

namespace Tacmap.Adapter;

/// <summary>
/// A value in a request, which may be absent. It converts to the binding's types by their members' names.
/// </summary>
internal readonly struct Json(JsonNode node)
{
    private static readonly string[] AxisNames = ["+x", "-x", "+y", "-y", "+z", "-z"];

    public JsonNode Node => node;
    public bool Exists => node != null;
    public Json this[string name] => new(node?[name]);
    public IEnumerable<Json> Items => node?.AsArray().Select(item => new Json(item)) ?? [];
    public IEnumerable<(string Name, Json Value)> Members =>
        node?.AsObject().Select(member => (member.Key, new Json(member.Value))) ?? [];
    public byte[] Bytes => Convert.FromHexString(As<string>());

    /// <summary>A vector in the host's axes, narrowed to float32 as the protocol asks.</summary>
    public Vector Narrowed => new(As<Point3>().X, As<Point3>().Y, As<Point3>().Z);

    public static implicit operator bool(Json json) => json.As<bool>();
    public static implicit operator int(Json json) => json.As<int>();
    public static implicit operator uint(Json json) => json.As<uint>();
    public static implicit operator long(Json json) => json.As<long>();
    public static implicit operator ulong(Json json) => json.As<ulong>();
    public static implicit operator float(Json json) => json.As<float>();
    public static implicit operator string(Json json) => json.As<string>();
    public static implicit operator Point(Json json) => json.As<Point>();
    public static implicit operator Pixel(Json json) => json.As<Pixel>();
    public static implicit operator Bounds(Json json) => json.As<Bounds>();
    public static implicit operator MapView(Json json) => json.As<MapView>();

    public bool Is(string word) => node?.GetValueKind() == JsonValueKind.String && As<string>() == word;

    /// <summary>An absent value gives null if the type allows that, and otherwise the type's default.</summary>
    public T As<T>() => (T)To(typeof(T));

    public T Or<T>(T fallback) => Exists ? As<T>() : fallback;

    public T[] Each<T>() => [.. Items.Select(item => item.As<T>())];

    /// <summary>
    /// A copy with the members of an anonymous object too. A member that is null removes its namesake.
    /// </summary>
    public Json With(object members) => new(Merged(this, members));

    public Json Without(string name) => With(new JsonObject { [name] = null });

    private object To(Type type)
    {
        if (Nullable.GetUnderlyingType(type) is Type inner) return Exists ? To(inner) : null;
        if (!Exists) return DefaultOf(type);
        if (type == typeof(string)) return node.GetValue<string>();
        if (type == typeof(float)) return (float)As<double>();
        if (type == typeof(double) && node.GetValueKind() == JsonValueKind.String)
        {
            return Is("nan") ? double.NaN : Is("inf") ? double.PositiveInfinity : double.NegativeInfinity;
        }
        if (type.IsPrimitive) return node.Deserialize(type);
        if (type == typeof(Axis)) return (Axis)Array.IndexOf(AxisNames, As<string>());
        if (type.IsEnum) return Enum.Parse(type, As<string>().Replace("_", ""), ignoreCase: true);
        if (type == typeof(Axes) && node is JsonValue) return Axes.Of(As<Engine>());
        return type.IsGenericType ? ToMemory(type) : ToStruct(type);
    }

    private static object DefaultOf(Type type) =>
        type.GetProperty("Default")?.GetValue(null) ?? (type.IsValueType ? Activator.CreateInstance(type) : null);

    private object ToMemory(Type type)
    {
        Type itemType = type.GenericTypeArguments[0];
        var items = Array.CreateInstance(itemType, node.AsArray().Count);
        foreach ((int index, Json item) in Items.Index()) items.SetValue(item.To(itemType), index);
        return Activator.CreateInstance(type, [items]);
    }

    /// <summary>From an array of its fields, or from an object with some of its members.</summary>
    private object ToStruct(Type type)
    {
        object made = DefaultOf(type);
        Json source = node is JsonObject && this["edge_look"].Exists
            ? With(new { edge_keeps_look = this["edge_look"].Is("itself") })
            : this;
        foreach ((int index, MemberInfo member) in MembersOf(type).Index())
        {
            Json value = node is JsonArray ? Items.ElementAtOrDefault(index) : source[NameOf(member)];
            if (!value.Exists) continue;
            if (member is FieldInfo field) field.SetValue(made, value.To(field.FieldType));
            if (member is PropertyInfo property) property.SetValue(made, value.To(property.PropertyType));
        }
        return made;
    }
}
