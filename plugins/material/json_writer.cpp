#include "json_writer.hpp"

#include <larder/sdk/values.hpp>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <limits>

namespace larder::material {
namespace {

// Indenting further would make a deep document's size grow with the square of its depth.
constexpr std::size_t deepest_indent = 32;

std::string quoted(std::string_view text) {
    return boost::json::serialize(boost::json::string_view(text));
}

std::string decimal(auto value) {
    const std::string digits = fmt::format("{}", value);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

} // namespace

void JsonWriter::open(std::string_view key, char opener, char closer) {
    const std::size_t start = text_.size();
    literal(key, {&opener, 1});
    open_.push_back({closer, start});
}

void JsonWriter::close() {
    const Open closed = open_.back();
    open_.pop_back();
    if (closed.count > 0) {
        new_line();
    }
    text_ += closed.closer;
}

void JsonWriter::take_back() {
    text_.resize(open_.back().start);
    open_.pop_back();
    --open_.back().count;
}

void JsonWriter::literal(std::string_view key, std::string_view spelling) {
    if (!open_.empty()) {
        text_ += open_.back().count++ > 0 ? "," : "";
        new_line();
        if (open_.back().closer == '}') {
            text_.append(quoted(key)).append(": ");
        }
    }
    text_ += spelling;
}

void JsonWriter::string(std::string_view key, std::string_view value) {
    literal(key, quoted(value));
}

void JsonWriter::number(std::string_view key, double value) {
    literal(key, decimal(value));
}

// A reader rounds to a double first, which can put the shortest decimal on the wrong side of a float.
void JsonWriter::number(std::string_view key, float value) {
    const std::string shortest = decimal(value);
    double read = 0;
    std::from_chars(shortest.data(), shortest.data() + shortest.size(), read);
    const bool returns =
        std::abs(read) <= std::numeric_limits<float>::max() && static_cast<float>(read) == value;
    literal(key, returns ? shortest : decimal(double{value}));
}

void JsonWriter::members(const larder_json& json) {
    const auto nodes = sdk::view(json.nodes);
    std::vector unwritten = {nodes.subspan(nodes[0].count > 0 ? nodes[0].first : 0, nodes[0].count)};
    while (unwritten.size() > 1 || !unwritten.back().empty()) {
        if (unwritten.back().empty()) {
            unwritten.pop_back();
            close();
            continue;
        }
        const larder_json_node& node = unwritten.back().front();
        unwritten.back() = unwritten.back().subspan(1);
        value_of(node);
        if (node.tag == LARDER_JSON_ARRAY || node.tag == LARDER_JSON_OBJECT) {
            unwritten.push_back(nodes.subspan(node.count > 0 ? node.first : 0, node.count));
        }
    }
}

void JsonWriter::value_of(const larder_json_node& node) {
    const std::string_view key = sdk::view(node.key);
    switch (node.tag) {
    case LARDER_JSON_NULL: literal(key, "null"); break;
    case LARDER_JSON_BOOL: literal(key, node.integer != 0 ? "true" : "false"); break;
    case LARDER_JSON_INTEGER: literal(key, std::to_string(node.integer)); break;
    case LARDER_JSON_UNSIGNED: literal(key, std::to_string(static_cast<std::uint64_t>(node.integer))); break;
    case LARDER_JSON_NUMBER: number(key, node.number); break;
    case LARDER_JSON_STRING: string(key, sdk::view(node.string)); break;
    case LARDER_JSON_ARRAY: open_list(key); break;
    default: open_object(key);
    }
}

void JsonWriter::new_line() {
    text_.append("\n").append(2 * std::min(open_.size(), deepest_indent), ' ');
}

} // namespace larder::material
