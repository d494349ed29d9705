#include "text.hpp"

#include "shared/printable.hpp"

#include <larder/host.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace larder::cli {
namespace {

std::size_t width(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

} // namespace

std::string printable(std::string_view text, std::string_view allowed) {
    return os::printable(text, allowed);
}

std::string printable_json(std::string_view json, std::string_view allowed) {
    return os::escaped(json, allowed,
                       [](std::string_view /*bytes*/, auto code) { return fmt::format("\\u{:04x}", code); });
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(),
                           [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    return upper;
}

std::string unknown(std::string_view what, std::string_view typed, const std::vector<std::string>& known) {
    const std::string_view meant = nearest_name(typed, known);
    return meant.empty() ? fmt::format("unknown {} '{}'; known: {}", what, typed, fmt::join(known, ", "))
                         : fmt::format("unknown {} '{}'; did you mean '{}'?", what, typed, meant);
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string size_text(std::uint64_t bytes) {
    constexpr std::array units = {"B", "KiB", "MiB", "GiB", "TiB"};
    auto size = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; size >= 1024 && unit + 1 < units.size(); ++unit) {
        size /= 1024;
    }
    return fmt::format("{:.{}f} {}", size, unit > 0 ? 1 : 0, units[unit]);
}

std::string table(std::string_view alignment, std::vector<std::vector<std::string>> rows) {
    constexpr std::size_t widest = 72; // one long name should not push every row out
    std::vector<std::size_t> widths(alignment.size());
    for (auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = printable(row[i]);
            widths[i] = std::clamp(width(row[i]), widths[i], widest);
        }
    }

    std::string text;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - std::min(width(row[i]), widths[i]), ' ');
            text.append(alignment[i] == '>' ? padding + row[i] : row[i] + padding).append("  ");
        }
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    }
    return text;
}

} // namespace larder::cli
