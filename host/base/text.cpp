#include "base/text.hpp"

#include "shared/printable.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <array>
#include <numeric>

namespace larder::host {
namespace {

std::size_t skip_ascii(std::string_view text, std::size_t at) {
    for (std::uint64_t word = 0; at + sizeof word <= text.size(); at += sizeof word) {
        std::memcpy(&word, text.data() + at, sizeof word);
        if ((word & 0x8080808080808080U) != 0) {
            break;
        }
    }
    while (at < text.size() && static_cast<unsigned char>(text[at]) < 0x80) {
        ++at;
    }
    return at;
}

// Counts insertions, deletions, changes and swaps of neighbours, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = ascii_lower(a[i - 1]) == ascii_lower(b[j - 1]) ? 0 : 1;
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::size_t valid_utf8_length(std::string_view text) {
    std::size_t at = skip_ascii(text, 0);
    while (at < text.size()) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + at),
                                             std::ssize(text.substr(at)), &code);
        if (length <= 0) {
            break;
        }
        at = skip_ascii(text, at + static_cast<std::size_t>(length));
    }
    return at;
}

void normalise_text(Buffer& text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string_view rest = text.text();
    if (rest.starts_with(byte_order_mark)) {
        rest.remove_prefix(byte_order_mark.size());
    }
    if (const std::size_t bad = std::min(valid_utf8_length(rest), rest.find('\0')); bad < rest.size()) {
        const std::string message =
            fmt::format("byte 0x{:02X} does not belong in UTF-8 text; if this is text in another encoding, "
                        "such as UTF-16 or Latin-1, save it as UTF-8",
                        static_cast<unsigned char>(rest[bad]));
        throw Failure({located({"not-text", {}, message}, rest, bad)});
    }

    const std::span<std::uint8_t> out = text.bytes();
    std::size_t size = 0;
    while (!rest.empty()) {
        const std::size_t run = std::min(rest.find('\r'), rest.size());
        std::memmove(out.data() + size, rest.data(), run);
        size += run;
        rest.remove_prefix(run);
        if (!rest.empty()) {
            rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
            out[size++] = '\n';
        }
    }
    text.shrink(size);
}

Problem located(Problem problem, std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    problem.line = static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1);
    problem.column = static_cast<std::uint32_t>(before.size() - (before.rfind('\n') + 1) + 1);
    return problem;
}

std::string printable(std::string_view text) {
    return os::printable(text);
}

std::optional<std::size_t> nearest(std::string_view typed, std::span<const std::string_view> known) {
    std::optional<std::size_t> best;
    std::size_t best_distance = std::clamp<std::size_t>(typed.size() / 3, 1, 3) + 1;
    for (std::size_t i = 0; i < known.size(); ++i) {
        const std::string_view name = known[i];
        std::size_t distance = std::max(name.size(), typed.size()) - std::min(name.size(), typed.size());
        if (name.size() > typed.size() && name.ends_with(typed) && name[distance - 1] == '.') {
            distance = 1; // "image" for "larder.image"
        } else if (distance < best_distance) {
            distance = edit_distance(typed, name);
        }
        if (distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}

std::uint64_t nearest_index(larder_str typed, larder_strs known) {
    std::vector<std::string_view> names;
    for (const larder_str name : view(known)) {
        names.push_back(view(name));
    }
    return nearest(view(typed), names).value_or(names.size());
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> known) {
    constexpr std::size_t most_listed = 20;
    if (const auto index = nearest(typed, known)) {
        return fmt::format("; did you mean '{}'?", known[*index]);
    }
    return known.empty() || known.size() > most_listed ? "" : "; known: " + joined(known);
}

std::string size_text(std::uint64_t bytes) {
    constexpr std::array units = {"bytes", "KiB", "MiB", "GiB", "TiB"};
    std::size_t unit = 0;
    for (; bytes != 0 && bytes % 1024 == 0 && unit + 1 < units.size(); ++unit) {
        bytes /= 1024;
    }
    return fmt::format("{} {}", bytes, units[unit]);
}

} // namespace larder::host
