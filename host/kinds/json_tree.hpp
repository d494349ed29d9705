// JSON as people write settings: with comments and trailing commas, and with mistakes to be pointed at.
#pragma once

#include "base/buffer.hpp"
#include "base/problem.hpp"

namespace larder::host {

struct JsonNode {
    enum class Tag : std::uint8_t { null, boolean, number, string, array, object };

    Tag tag = Tag::null;
    std::size_t offset = 0; ///< of its key or, in an array, of the nearest key above it
    std::string key;
    std::string text;               ///< a string's value, or a number or a boolean as it was written
    std::vector<JsonNode> children; ///< in the file's order, repeated keys included

    const JsonNode* member(std::string_view name) const;
};

class JsonDocument {
public:
    /// `text` has been normalised. Throws `parse`.
    JsonDocument(Buffer text, std::string file, std::uint32_t max_nesting);

    const JsonNode& root() const { return root_; }
    Problem problem_at(const JsonNode& node, std::string code, std::string message) const;
    /// Appends a `duplicate` for each key of `object` that came before.
    void report_repeats(const JsonNode& object, std::string_view what, Problems& problems) const;

private:
    Buffer text_;
    std::string file_;
    JsonNode root_;
};

/// UTF-8 text as a JSON string.
std::string json_quoted(std::string_view text);

} // namespace larder::host
