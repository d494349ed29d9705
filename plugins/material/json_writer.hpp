#pragma once

#include <larder/kinds/data.h>

#include <string>
#include <string_view>
#include <vector>

namespace larder::material {

/// Writes JSON as .fmat lays it out: a member or an item to a line. Inside a list, keys are ignored.
class JsonWriter {
public:
    void open_object(std::string_view key) { open(key, '{', '}'); }
    void open_list(std::string_view key) { open(key, '[', ']'); }
    void close();
    /// Removes what is open, with all that has been written in it.
    void take_back();
    void close_unless_empty() { count() > 0 ? close() : take_back(); }
    /// The members or items so far of what is open.
    std::size_t count() const { return open_.back().count; }

    void literal(std::string_view key, std::string_view spelling);
    void string(std::string_view key, std::string_view value);
    /// The shortest decimal that reads back as the same value, with ".0" if it is whole.
    void number(std::string_view key, double value);
    void number(std::string_view key, float value);
    /// The members of a document's root object.
    void members(const larder_json& json);

    const std::string& text() const { return text_; }

private:
    struct Open {
        char closer;
        std::size_t start; ///< of its comma or key, in the text
        std::size_t count = 0;
    };

    void open(std::string_view key, char opener, char closer);
    void value_of(const larder_json_node& node);
    void new_line();

    std::string text_;
    std::vector<Open> open_;
};

} // namespace larder::material
