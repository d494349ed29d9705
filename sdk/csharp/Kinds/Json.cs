using System.Text.Json.Nodes;

namespace Larder.Kinds;

[Kind("larder.json")]
public sealed class Json : Asset
{
    /// <summary>The document as a flat tree.</summary>
    public Value Nodes => this["nodes"];

    /// <summary>A copy of the document.</summary>
    public JsonNode? ToNode() => Copy(Nodes[0]);

    private JsonNode? Copy(Value node) => node["tag"].As<JsonTag>() switch
    {
        JsonTag.Bool => node["integer"].As<long>() != 0,
        JsonTag.Integer => Number(node["integer"].As<long>()),
        JsonTag.Unsigned => Number((ulong)node["integer"].As<long>()),
        JsonTag.Number => Number(node["number"].As<double>()),
        JsonTag.String => node["string"].AsString(),
        JsonTag.Array => new JsonArray(Children(node).Select(Copy).ToArray()),
        JsonTag.Object => new JsonObject(
            Children(node).Select(child => KeyValuePair.Create(child["key"].AsString(), Copy(child)))),
        _ => null,
    };

    // A parsed number converts to any type that holds it, where a wrapped one converts only to its own.
    private static JsonNode? Number(JsonNode wrapped) => JsonNode.Parse(wrapped.ToJsonString());

    private IEnumerable<Value> Children(Value node) =>
        Enumerable.Range((int)node["first"].As<uint>(), (int)node["count"].As<uint>()).Select(i => Nodes[i]);
}
