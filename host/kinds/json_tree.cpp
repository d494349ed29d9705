#include "kinds/json_tree.hpp"

#include "base/text.hpp"

#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <unordered_set>

namespace larder::host {
namespace {

namespace json = boost::json;

// Boost's own tree would lose repeated keys and positions.
class TreeBuilder {
public:
    static constexpr std::size_t max_object_size = SIZE_MAX;
    static constexpr std::size_t max_array_size = SIZE_MAX;
    static constexpr std::size_t max_key_size = SIZE_MAX;
    static constexpr std::size_t max_string_size = SIZE_MAX;

    using Piece = json::string_view;
    using Error = json::error_code;

    explicit TreeBuilder(std::string_view text) : text_(text), open_(1) {}

    JsonNode take() { return std::move(open_.front().children.front()); }

    static bool on_document_begin(Error& /*error*/) { return true; }
    static bool on_document_end(Error& /*error*/) { return true; }
    static bool on_comment_part(Piece /*piece*/, Error& /*error*/) { return true; }
    static bool on_comment(Piece /*piece*/, Error& /*error*/) { return true; }

    bool on_object_begin(Error& /*error*/) { return open(JsonNode::Tag::object); }
    bool on_array_begin(Error& /*error*/) { return open(JsonNode::Tag::array); }
    bool on_object_end(std::size_t /*count*/, Error& /*error*/) { return close(); }
    bool on_array_end(std::size_t /*count*/, Error& /*error*/) { return close(); }

    bool on_key_part(Piece piece, std::size_t /*size*/, Error& /*error*/) { return add_to_key(piece); }
    bool on_key(Piece piece, std::size_t /*size*/, Error& /*error*/) { return add_to_key(piece); }
    bool on_string_part(Piece piece, std::size_t /*size*/, Error& /*error*/) { return add_text(piece); }
    bool on_number_part(Piece piece, Error& /*error*/) { return add_text(piece); }

    bool on_string(Piece piece, std::size_t /*size*/, Error& /*error*/) {
        return leaf(JsonNode::Tag::string, piece);
    }
    bool on_int64(std::int64_t /*value*/, Piece piece, Error& /*error*/) {
        return leaf(JsonNode::Tag::number, piece);
    }
    bool on_uint64(std::uint64_t /*value*/, Piece piece, Error& /*error*/) {
        return leaf(JsonNode::Tag::number, piece);
    }
    bool on_double(double /*value*/, Piece piece, Error& /*error*/) {
        return leaf(JsonNode::Tag::number, piece);
    }
    bool on_bool(bool value, Error& /*error*/) {
        return leaf(JsonNode::Tag::boolean, value ? "true" : "false");
    }
    bool on_null(Error& /*error*/) { return leaf(JsonNode::Tag::null, "null"); }

private:
    bool add_to_key(Piece piece) {
        // A key without escapes points into the input, just after its quote; others keep the last position.
        const auto offset =
            reinterpret_cast<std::uintptr_t>(piece.data()) - reinterpret_cast<std::uintptr_t>(text_.data());
        if (next_.key.empty() && offset < text_.size()) {
            offset_ = offset - 1;
        }
        next_.key.append(piece);
        return true;
    }

    bool add_text(Piece piece) {
        next_.text.append(piece);
        return true;
    }

    JsonNode finish(JsonNode::Tag tag) {
        next_.tag = tag;
        next_.offset = offset_;
        return std::exchange(next_, {});
    }

    bool leaf(JsonNode::Tag tag, Piece piece) {
        add_text(piece);
        open_.back().children.push_back(finish(tag));
        return true;
    }

    bool open(JsonNode::Tag tag) {
        open_.push_back(finish(tag));
        return true;
    }

    bool close() {
        JsonNode done = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(done));
        return true;
    }

    std::string_view text_;
    std::vector<JsonNode> open_;
    JsonNode next_;
    std::size_t offset_ = 0;
};

// Boost.JSON 1.81 misses the end of a comment in "**/", and takes what follows for more of it.
void blank_stars_before_comment_ends(std::span<char> letters) {
    const std::string_view text(letters.data(), letters.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at) {
                at += text[at] == '\\' ? 1 : 0;
            }
        } else if (text.substr(at).starts_with("//")) {
            at = std::min(text.find('\n', at), text.size());
        } else if (text.substr(at).starts_with("/*")) {
            const std::size_t end = std::min(text.find("*/", at + 2), text.size());
            if (end > at + 2 && text[end - 1] == '*') {
                letters[end - 1] = ' ';
            }
            at = end + 1;
        }
    }
}

} // namespace

const JsonNode* JsonNode::member(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &JsonNode::key);
    return found != children.end() ? &*found : nullptr;
}

JsonDocument::JsonDocument(Buffer text, std::string file, std::uint32_t max_nesting)
    : text_(std::move(text)), file_(std::move(file)) {
    json::parse_options options;
    options.allow_comments = true;
    options.allow_trailing_commas = true;
    options.max_depth = max_nesting;
    const std::string_view source = text_.text();
    blank_stars_before_comment_ends({reinterpret_cast<char*>(text_.bytes().data()), source.size()});
    json::basic_parser<TreeBuilder> parser(options, source);
    json::error_code error;
    const std::size_t used = parser.write_some(false, source.data(), source.size(), error);
    if (!error && used < source.size()) {
        error = json::error::extra_data;
    }
    if (error == json::error::too_deep) {
        throw Failure(
            {located({"too-big", file_,
                      fmt::format("nested more than {} deep; raise the host's max_nesting (--max-nesting)",
                                  max_nesting)},
                     source, used)});
    }
    if (error) {
        throw Failure({located({"parse", file_, "not valid JSON: " + error.message()}, source, used)});
    }
    root_ = parser.handler().take();
}

Problem JsonDocument::problem_at(const JsonNode& node, std::string code, std::string message) const {
    return located({std::move(code), file_, std::move(message)}, text_.text(), node.offset);
}

void JsonDocument::report_repeats(const JsonNode& object, std::string_view what, Problems& problems) const {
    std::unordered_set<std::string_view> seen;
    for (const JsonNode& child : object.children) {
        if (!seen.insert(child.key).second && !enough(problems)) {
            problems.push_back(
                problem_at(child, "duplicate", fmt::format("the {} '{}' is given twice", what, child.key)));
        }
    }
}

std::string json_quoted(std::string_view text) {
    return json::serialize(json::string_view(text));
}

} // namespace larder::host
