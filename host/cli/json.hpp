// JSON is put together as text, so that an asset's, which the host writes, goes in unchanged.
#pragma once

#include <larder/base.h>

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace larder::cli {

/// One value.
class JsonText {
public:
    using Members = std::vector<std::pair<std::string_view, JsonText>>;

    JsonText(std::string_view string);
    JsonText(const std::string& string) : JsonText(std::string_view(string)) {}
    JsonText(larder_str string);
    JsonText(larder_strs strings);
    JsonText(std::unsigned_integral auto number) : text_(std::to_string(number)) {}
    JsonText(const std::vector<JsonText>& elements);

    static JsonText object(const Members& members);
    static JsonText boolean(bool truth) { return verbatim(truth ? "true" : "false"); }
    /// `json` must be valid.
    static JsonText verbatim(std::string_view json);

    const std::string& text() const { return text_; }
    /// For people to read: a value to a line, but what is short stays on one.
    std::string indented() const;

private:
    JsonText() = default;

    std::string text_;
};

} // namespace larder::cli
