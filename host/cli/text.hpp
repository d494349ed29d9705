#pragma once

#include "shared/letter_case.hpp"
#include "shared/system_path.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace larder::cli {

/// With control characters, other than those in `allowed`, and broken UTF-8 spelled as `\xNN`, so that a
/// stranger's text cannot drive a terminal.
std::string printable(std::string_view text, std::string_view allowed = {});
/// The same for the text of a JSON document, whose escape is `\uNNNN`.
std::string printable_json(std::string_view json, std::string_view allowed = {});

std::string upper_case(std::string_view text);

/// "unknown kind 'imgae'; did you mean 'image'?"
std::string unknown(std::string_view what, std::string_view typed, const std::vector<std::string>& known);

/// "1 file", "2 files"
std::string counted(std::uint64_t count, std::string_view noun);
/// "512 B", "1.5 MiB"
std::string size_text(std::uint64_t bytes);

/// Rows of cells, set out in columns. `alignment` has a `<` or a `>` for each.
std::string table(std::string_view alignment, std::vector<std::vector<std::string>> rows);

using os::os_path;
using os::utf8;

} // namespace larder::cli
