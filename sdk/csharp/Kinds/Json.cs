using System.Buffers;
using System.Text.Json;
using System.Text.Json.Nodes;
using static Larder.Abi;

namespace Larder.Kinds;

[Kind("larder.json")]
public sealed class Json : Asset
{
    // Far above the default of Limits.MaxNesting, and below what the stack holds.
    private const int MaxDepth = 1000;

    /// <summary>The document as a flat tree.</summary>
    public Value Nodes => this["nodes"];

    /// <summary>A copy of the document.</summary>
    public unsafe JsonNode? ToNode()
    {
        // By way of text, since a parsed number converts to any type that holds it, and a wrapped one only to its own.
        var text = new ArrayBufferWriter<byte>();
        using (var asset = Borrow())
        using (var writer = new Utf8JsonWriter(text, new() { MaxDepth = MaxDepth, SkipValidation = true }))
        {
            larder_json_node* nodes = ((larder_json*)larder_asset_data(asset.Pointer, null))->nodes.data;
            Write(writer, nodes, nodes);
        }
        return JsonNode.Parse(text.WrittenSpan, documentOptions: new() { MaxDepth = MaxDepth });
    }

    private static unsafe void Write(Utf8JsonWriter writer, larder_json_node* nodes, larder_json_node* node)
    {
        switch (node->tag)
        {
            case LARDER_JSON_BOOL: writer.WriteBooleanValue(node->integer != 0); break;
            case LARDER_JSON_INTEGER: writer.WriteNumberValue(node->integer); break;
            case LARDER_JSON_UNSIGNED: writer.WriteNumberValue((ulong)node->integer); break;
            case LARDER_JSON_NUMBER: writer.WriteNumberValue(node->number); break;
            case LARDER_JSON_STRING: writer.WriteStringValue(node->@string.Bytes()); break;
            case LARDER_JSON_ARRAY:
                writer.WriteStartArray();
                for (uint i = 0; i < node->count; i++)
                {
                    Write(writer, nodes, nodes + node->first + i);
                }
                writer.WriteEndArray();
                break;
            case LARDER_JSON_OBJECT:
                writer.WriteStartObject();
                for (uint i = 0; i < node->count; i++)
                {
                    writer.WritePropertyName(nodes[node->first + i].key.Bytes());
                    Write(writer, nodes, nodes + node->first + i);
                }
                writer.WriteEndObject();
                break;
            default: writer.WriteNullValue(); break;
        }
    }
}
