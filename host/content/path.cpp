#include "content/path.hpp"

#include "base/text.hpp"

#include <boost/container/small_vector.hpp>
#include <fmt/core.h>
#include <utf8proc.h>

#include <array>
#include <optional>

namespace larder::host {
namespace {

// Room for the longest name that a file system allows: 255 characters, of up to four code points each. There
// has to be a limit, because putting a run of accents in order takes quadratic time.
using Scratch = std::array<utf8proc_int32_t, 1024>;

// One segment in NFC, or nothing if it is not UTF-8 or is too long.
std::optional<std::string_view> composed(std::string_view segment, Scratch& scratch, int more_options = 0) {
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | more_options);
    const utf8proc_ssize_t count =
        utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(segment.data()), std::ssize(segment),
                           scratch.data(), std::ssize(scratch), options);
    if (count < 0 || count >= std::ssize(scratch)) {
        return std::nullopt;
    }
    const auto length = static_cast<std::size_t>(utf8proc_reencode(scratch.data(), count, options));
    return std::string_view(reinterpret_cast<const char*>(scratch.data()), length);
}

// True of nearly every real path, and written so that the compiler checks many bytes at once.
bool is_plainly_normal(std::string_view path) {
    const auto flag = [](bool condition) { return static_cast<std::uint8_t>(condition); };
    const auto doubtful = [&](char before, char c) {
        return flag(static_cast<signed char>(c) <= 0) | flag(c == '\\') |
               (flag(before == '/') & (flag(c == '/') | flag(c == '.')));
    };
    if (path.empty()) {
        return true;
    }
    auto doubt = static_cast<std::uint8_t>(doubtful('/', path.front()));
    for (std::size_t i = 1; i < path.size(); ++i) {
        doubt |= static_cast<std::uint8_t>(doubtful(path[i - 1], path[i]));
    }
    return doubt == 0 && path.back() != '/';
}

} // namespace

bool is_normal_path(std::string_view path) {
    if (is_plainly_normal(path)) {
        return true;
    }
    if (path.ends_with('/') || path.find('\\') != std::string_view::npos ||
        path.find('\0') != std::string_view::npos) {
        return false;
    }
    Scratch scratch;
    while (!path.empty()) {
        const std::string_view segment = take_segment(path);
        if (segment.empty() || segment == "." || segment == ".." ||
            (!is_ascii(segment) && composed(segment, scratch) != segment)) {
            return false;
        }
    }
    return true;
}

std::string normal_path(std::string_view path) {
    std::string slashed(path);
    if (is_plainly_normal(path)) {
        return slashed;
    }
    if (!is_utf8(path) || path.find('\0') != std::string_view::npos) {
        throw Failure("bad-path", {}, fmt::format("the path '{}' is not UTF-8 text", printable(path)));
    }
    std::ranges::replace(slashed, '\\', '/');

    std::string normal;
    Scratch scratch;
    for (std::string_view rest = slashed; !rest.empty();) {
        const std::string_view segment = take_segment(rest);
        if (segment == "..") {
            if (normal.empty()) {
                throw Failure("outside-root", {}, fmt::format("the path '{}' leads out of the root", path));
            }
            normal.resize(folder_of(normal).size());
        } else if (!segment.empty() && segment != ".") {
            const auto name = is_ascii(segment) ? segment : composed(segment, scratch);
            if (!name) {
                throw Failure("bad-path", {}, "a name in the path is longer than any file system allows");
            }
            normal.append(normal.empty() ? "" : "/").append(*name);
        }
    }
    return normal;
}

std::string resolve_path(std::string_view folder, std::string_view name) {
    return normal_path(name.starts_with('/') || name.starts_with('\\') ? std::string(name)
                                                                       : join_path(folder, name));
}

void fold_path(std::string_view path, PathBuffer& folded) {
    if (is_ascii(path)) {
        folded.resize(path.size(), boost::container::default_init);
        std::ranges::transform(path, folded.data(), [](char c) { return ascii_lower(c); });
        return;
    }
    Scratch scratch;
    while (!path.empty()) {
        const std::string_view segment = take_segment(path);
        const std::string_view name = composed(segment, scratch, UTF8PROC_CASEFOLD).value_or(segment);
        std::ranges::copy(name, std::back_inserter(folded));
        if (!path.empty()) {
            folded.push_back('/');
        }
    }
}

std::string folded_path(std::string_view path) {
    PathBuffer folded;
    fold_path(path, folded);
    return {folded.data(), folded.size()};
}

bool is_hidden_path(std::string_view path) {
    using namespace std::string_view_literals;
    constexpr std::array litter = {"__MACOSX"sv, ".DS_Store"sv, "Thumbs.db"sv, ".git"sv,
                                   ".hg"sv,      ".svn"sv,      ".bzr"sv,      ".jj"sv};
    while (!path.empty()) {
        const std::string_view segment = take_segment(path);
        if (std::ranges::any_of(litter, [&](std::string_view name) {
                return name.size() == segment.size() && equal_ignoring_ascii_case(name, segment);
            })) {
            return true;
        }
    }
    return false;
}

} // namespace larder::host
