// A conformance adapter that answers through the C# binding, and so through the C API. It has no rule of its own.
using Tacmap;
using Tacmap.Adapter;

using var requests = new StreamReader(Console.OpenStandardInput());
while (requests.ReadLine() is string line)
{
    Console.WriteLine(ToJson(Answer(new Json(JsonNode.Parse(line)))).ToJsonString());
}

static object Answer(Json request)
{
    string id = request["id"];
    var session = new Session();
    var results = new List<object>();
    foreach (Json step in request["steps"].Items)
    {
        try
        {
            object result = session.Run(step["op"], step["in"]);
            if (result == null) return new { id, unsupported = (string)step["op"] };
            results.Add(result);
        }
        catch (TacmapException refusal)
        {
            results.Add(Refusal(refusal.Status));
        }
    }
    return new { id, results };
}
