#pragma once

#include <cstdint>
#include <set>
#include <string>

namespace larder::host {

/// A question that a decode asked of the content. A cooked asset holds as long as each has the same answer.
struct Question {
    enum class Type : std::uint8_t { settings, exists, bytes, folder, tree, asset };

    Type type;
    std::string path; ///< empty for settings, which are the file's own
    std::string name; ///< of the section, or of the asset's kind

    auto operator<=>(const Question&) const = default;
};

/// What the decode of a file that is being cooked asks. The decodes of other files that it starts count by
/// their results alone, so that a mod may repaint a texture whose size an atlas has asked for.
struct Inquiry {
    std::string_view path;
    std::set<Question> questions;
    std::set<std::string> named_from_root; ///< paths that stay where they are if the file moves
    std::set<std::string> named_from_folder;
};

} // namespace larder::host
