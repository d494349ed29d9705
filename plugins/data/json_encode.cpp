// Writes JSON for people to edit: a member to a line, and an array of plain values on one.
#include "json.hpp"

#include <boost/json/serialize.hpp>

#include <array>
#include <charconv>
#include <vector>

namespace larder::data {
namespace {

// Indenting further would make a deep document's size grow with the square of its depth.
constexpr std::size_t deepest_indent = 32;

class Writer {
public:
    explicit Writer(std::span<const Node> nodes) : nodes_(nodes) {}

    std::string write() && {
        begin_value(nodes_.front());
        while (!open_.empty()) {
            open_.back().done < open_.back().node->count ? begin_child() : close();
        }
        return std::move(text_ += '\n');
    }

private:
    struct Open {
        const Node* node;
        bool one_line;
        std::uint32_t done = 0;
    };

    void begin_value(const Node& node) {
        switch (node.tag) {
        case LARDER_JSON_NULL: text_ += "null"; break;
        case LARDER_JSON_BOOL: text_ += node.integer != 0 ? "true" : "false"; break;
        case LARDER_JSON_INTEGER: text_ += std::to_string(node.integer); break;
        case LARDER_JSON_UNSIGNED: text_ += std::to_string(static_cast<std::uint64_t>(node.integer)); break;
        case LARDER_JSON_NUMBER: write_number(node.number); break;
        case LARDER_JSON_STRING: write_string(node.string); break;
        default:
            const bool array = node.tag == LARDER_JSON_ARRAY;
            text_ += array ? '[' : '{';
            open_.push_back({&node, node.count == 0 ||
                                        (array && std::ranges::none_of(nodes_.subspan(node.first, node.count),
                                                                       has_children))});
        }
    }

    void begin_child() {
        Open& parent = open_.back();
        if (parent.done > 0) {
            text_ += parent.one_line ? ", " : ",";
        }
        if (!parent.one_line) {
            new_line();
        }
        const Node& child = nodes_[parent.node->first + parent.done++];
        if (parent.node->tag == LARDER_JSON_OBJECT) {
            write_string(child.key);
            text_ += ": ";
        }
        begin_value(child);
    }

    void close() {
        const Open closed = open_.back();
        open_.pop_back();
        if (!closed.one_line) {
            new_line();
        }
        text_ += closed.node->tag == LARDER_JSON_ARRAY ? ']' : '}';
    }

    void new_line() { text_.append("\n").append(2 * std::min(open_.size(), deepest_indent), ' '); }

    void write_string(larder_str string) {
        text_ += boost::json::serialize(boost::json::string_view(sdk::view(string)));
    }

    void write_number(double number) {
        std::array<char, 32> buffer{};
        const std::string_view digits(buffer.data(),
                                      std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr);
        text_ += digits;
        if (digits.find_first_of(".e") == std::string_view::npos) {
            text_ += ".0"; // or it would be read back as an integer
        }
    }

    std::span<const Node> nodes_;
    std::vector<Open> open_;
    std::string text_;
};

} // namespace

void encode_json(sdk::EncodeCx& cx, const larder_json& json) {
    cx.write(Writer(sdk::view(json.nodes)).write());
}

} // namespace larder::data
