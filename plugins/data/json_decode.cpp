// The text is parsed twice. The first pass finds any error and counts the nodes at each depth. The second
// writes each node straight to its place: in breadth-first order, the children of a node lie together.
#include "json.hpp"

#include <boost/json/basic_parser_impl.hpp>

#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace larder::data {
namespace {

namespace json = boost::json;
using json::error_code;
using json::string_view;

// The parser's events, all ignored.
struct Events {
    static constexpr std::size_t max_array_size = UINT32_MAX;
    static constexpr std::size_t max_object_size = UINT32_MAX;
    static constexpr std::size_t max_string_size = SIZE_MAX;
    static constexpr std::size_t max_key_size = SIZE_MAX;

    static bool on_document_begin(error_code&) { return true; }
    static bool on_document_end(error_code&) { return true; }
    static bool on_number_part(string_view, error_code&) { return true; }
    static bool on_comment_part(string_view, error_code&) { return true; }
    static bool on_comment(string_view, error_code&) { return true; }
};

struct Census : Events {
    std::vector<std::uint64_t> nodes_at_depth = {1};
    std::uint64_t text_size = 0;
    std::size_t most_members = 0;
    std::size_t depth = 0;

    bool on_array_begin(error_code&) {
        if (++depth == nodes_at_depth.size()) {
            nodes_at_depth.push_back(0);
        }
        return true;
    }
    bool on_array_end(std::size_t count, error_code&) {
        nodes_at_depth[depth--] += count;
        return true;
    }
    bool on_object_begin(error_code& error) { return on_array_begin(error); }
    bool on_object_end(std::size_t count, error_code& error) {
        most_members = std::max(most_members, count);
        return on_array_end(count, error);
    }
    bool on_string(string_view, std::size_t size, error_code&) {
        text_size += size + 1;
        return true;
    }
    bool on_key(string_view last, std::size_t size, error_code& error) { return on_string(last, size, error); }

    static bool on_string_part(string_view, std::size_t, error_code&) { return true; }
    static bool on_key_part(string_view, std::size_t, error_code&) { return true; }
    static bool on_int64(std::int64_t, string_view, error_code&) { return true; }
    static bool on_uint64(std::uint64_t, string_view, error_code&) { return true; }
    static bool on_double(double, string_view, error_code&) { return true; }
    static bool on_bool(bool, error_code&) { return true; }
    static bool on_null(error_code&) { return true; }
};

// Follows the parser through a valid document to count its lines, since events come without a position.
class Position {
public:
    explicit Position(string_view text) : at_(text.begin()) {}

    /// Passes the next token, which has this many bytes, and returns its line.
    std::uint32_t pass(std::size_t size) {
        for (; static_cast<unsigned char>(*at_) <= ' ' || *at_ == ',' || *at_ == ':'; ++at_) {
            line_ += *at_ == '\n' ? 1 : 0;
        }
        at_ += size;
        return line_;
    }

    /// The same for a string that ends with `last`. One with escapes comes from the parser's own buffer.
    std::uint32_t pass_string(string_view last) {
        pass(1);
        if (last.data() == at_) {
            at_ += last.size();
        }
        while (*at_ != '"') {
            at_ += *at_ == '\\' ? 2 : 1;
        }
        ++at_;
        return line_;
    }

    void pass_comment(string_view comment) {
        pass(comment.size());
        line_ += static_cast<std::uint32_t>(std::ranges::count(comment, '\n'));
    }

private:
    const char* at_;
    std::uint32_t line_ = 1;
};

class Builder : public Events {
public:
    Builder(const sdk::DecodeCx& cx, const Census& census, Node* nodes)
        : nodes_(nodes),
          next_at_depth_(census.nodes_at_depth.size()),
          text_(cx.allocate<char>(census.text_size, LARDER_MEMORY_UNINITIALISED).data()),
          position_(cx.text()) {
        std::exclusive_scan(census.nodes_at_depth.begin(), census.nodes_at_depth.end(), next_at_depth_.begin(),
                            std::size_t{0});
    }

    bool on_array_begin(error_code&) { return open(LARDER_JSON_ARRAY); }
    bool on_object_begin(error_code&) { return open(LARDER_JSON_OBJECT); }
    bool on_array_end(std::size_t count, error_code&) { return close(count); }
    bool on_object_end(std::size_t count, error_code&) { return close(count); }

    bool on_string_part(string_view part, std::size_t, error_code&) {
        text_ = std::ranges::copy(part, text_).out;
        return true;
    }
    bool on_key_part(string_view part, std::size_t size, error_code& error) {
        return on_string_part(part, size, error);
    }
    bool on_string(string_view last, std::size_t size, error_code&) {
        add(LARDER_JSON_STRING, position_.pass_string(last)).string = finish_string(last, size);
        return true;
    }
    bool on_key(string_view last, std::size_t size, error_code&) {
        key_line_ = position_.pass_string(last);
        key_ = finish_string(last, size);
        return true;
    }

    bool on_int64(std::int64_t value, string_view text, error_code&) {
        return add_integer(LARDER_JSON_INTEGER, value, text);
    }
    bool on_uint64(std::uint64_t value, string_view text, error_code&) {
        return add_integer(LARDER_JSON_UNSIGNED, value, text);
    }
    // The parser's own value can be out in its last digits.
    bool on_double(double rough, string_view text, error_code&) {
        Node& node = add(LARDER_JSON_NUMBER, position_.pass(text.size()));
        if (std::from_chars(text.begin(), text.end(), node.number).ec != std::errc()) {
            if (!(std::abs(rough) < 1)) {
                throw sdk::Error("parse", "a number is too large for a double", {node.line});
            }
            node.number = std::copysign(0.0, rough);
        }
        return true;
    }
    bool on_bool(bool value, error_code&) {
        add(LARDER_JSON_BOOL, position_.pass(value ? 4 : 5)).integer = value ? 1 : 0;
        return true;
    }
    bool on_null(error_code&) {
        add(LARDER_JSON_NULL, position_.pass(4));
        return true;
    }
    bool on_comment(string_view comment, error_code&) {
        position_.pass_comment(comment);
        return true;
    }

private:
    Node& add(larder_json_tag tag, std::uint32_t line) {
        return nodes_[next_at_depth_[depth_]++] = {
                   .tag = tag, .line = key_.data != nullptr ? key_line_ : line, .key = std::exchange(key_, {})};
    }

    bool add_integer(larder_json_tag tag, auto value, string_view text) {
        Node& node = add(tag, position_.pass(text.size()));
        node.integer = static_cast<std::int64_t>(value);
        node.number = static_cast<double>(value);
        return true;
    }

    bool open(larder_json_tag tag) {
        Node& node = add(tag, position_.pass(1));
        node.first = static_cast<std::uint32_t>(next_at_depth_[++depth_]);
        return true;
    }

    bool close(std::size_t count) {
        position_.pass(1);
        nodes_[next_at_depth_[--depth_] - 1].count = static_cast<std::uint32_t>(count);
        return true;
    }

    larder_str finish_string(string_view last, std::size_t size) {
        char* const end = std::ranges::copy(last, text_).out;
        *end = '\0';
        text_ = end + 1;
        return {end - size, size};
    }

    Node* nodes_;
    std::vector<std::size_t> next_at_depth_;
    std::size_t depth_ = 0;
    char* text_;
    Position position_;
    larder_str key_{};
    std::uint32_t key_line_ = 0;
};

std::string explain(error_code error, std::string_view rest) {
    if (error == json::error::incomplete) {
        return "the file ends before its JSON does";
    }
    if (!error) {
        return "there is more after the end of the JSON";
    }
    if (error != json::error::syntax || rest.empty()) {
        return "not valid JSON: " + error.message();
    }
    if (rest.front() == '\n' || rest.front() == '\t') {
        return "not valid JSON: unexpected tab or line end; is a closing quote missing?";
    }
    const auto is_continuation = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
    return "not valid JSON: unexpected '" +
           std::string(rest.begin(), std::find_if_not(rest.begin() + 1, rest.end(), is_continuation)) + "'";
}

[[noreturn]] void refuse(std::string_view text, std::size_t offset, error_code error, std::size_t max_depth) {
    const std::string_view before = text.substr(0, offset);
    const sdk::Place place{static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1),
                           static_cast<std::uint32_t>(before.size() - before.rfind('\n'))};
    if (error == json::error::too_deep) {
        throw sdk::Error("too-big",
                         "nested deeper than the limit of " + std::to_string(max_depth) +
                             "; raise the host's max_nesting (--max-nesting)",
                         place);
    }
    throw sdk::Error("parse", explain(error, text.substr(before.size())), place);
}

template <class Handler, class... Arguments>
Handler parse(const sdk::DecodeCx& cx, const Arguments&... arguments) {
    json::parse_options options;
    options.max_depth = cx.limits().max_nesting;
    options.allow_comments = true;
    options.allow_trailing_commas = true;
    options.allow_invalid_utf8 = true; // the host has checked it

    cx.stop_if_cancelled();
    const std::string_view text = cx.text();
    json::basic_parser<Handler> parser(options, arguments...);
    error_code error;
    const std::size_t used = parser.write_some(false, text.data(), text.size(), error);
    if (error || used != text.size()) {
        refuse(text, error == json::error::incomplete ? text.size() : used, error, options.max_depth);
    }
    return std::move(parser.handler());
}

} // namespace

void decode_json(sdk::DecodeCx& cx, larder_json& json) {
    const auto census = parse<Census>(cx);
    const std::uint64_t count = std::reduce(census.nodes_at_depth.begin(), census.nodes_at_depth.end());
    if (count > UINT32_MAX) {
        throw sdk::Error("too-big", "a document may have at most 4,294,967,295 values");
    }
    const auto nodes = cx.allocate<Node>(count, LARDER_MEMORY_UNINITIALISED);
    parse<Builder>(cx, cx, census, nodes.data());
    json.nodes = {nodes.data(), drop_repeated_keys(cx, nodes, census.most_members).size()};
}

} // namespace larder::data
