#include "settings.hpp"

#include <larder/sdk/lines.hpp>
#include <pack.hpp>

#include <bit>

namespace larder::font {
namespace {

std::uint32_t parse_code_point(std::string_view text, std::string_view range) {
    text.remove_prefix(text.starts_with("U+") ? 2 : 0);
    std::uint32_t value = 0;
    if (!sdk::parse_all(text, value, 16) || value > last_code_point) {
        throw sdk::Error("bad-value", "the range '" + std::string(range) +
                                          "' is not of code points in hexadecimal, such as '20-7E'");
    }
    return value;
}

} // namespace

void validate_settings(const Settings& settings, const sdk::Reporter& reporter) {
    const auto within = [&](const char* name, double value, std::uint32_t least, std::uint32_t most) {
        if (value < least || value > most) {
            reporter.error("bad-value", std::string(name) + " must be from " + std::to_string(least) + " to " +
                                            std::to_string(most));
        }
    };
    within("size", settings.size, 1, 1024);
    within("spread", settings.spread, 2, 32);
    within("max_page_size", settings.max_page_size, 16, sheets::largest_page);
    wanted_ranges(settings);
}

std::vector<CodeRange> wanted_ranges(const Settings& settings) {
    std::vector<CodeRange> ranges;
    for (const larder_str raw : sdk::view(settings.ranges)) {
        const std::string_view text = sdk::view(raw);
        const std::size_t dash = text.find('-'); // without one, both ends are the whole text
        ranges.push_back(
            {parse_code_point(text.substr(0, dash), text), parse_code_point(text.substr(dash + 1), text)});
        if (ranges.back().first > ranges.back().last) {
            throw sdk::Error("bad-value", "the range '" + std::string(text) + "' ends before it starts");
        }
    }
    return ranges;
}

std::vector<std::uint32_t> wanted_characters(const Settings& settings) {
    std::vector<std::uint32_t> wanted;
    for (const std::uint8_t byte :
         sdk::as_bytes(sdk::view(settings.characters))) { // the host has proved it UTF-8
        if (const int ones = std::countl_one(byte); ones == 1) {
            wanted.back() = wanted.back() << 6U | (byte & 0x3FU);
        } else if (byte >= ' ') {
            wanted.push_back(byte & 0x7FU >> ones);
        }
    }
    std::ranges::sort(wanted);
    wanted.erase(std::ranges::unique(wanted).begin(), wanted.end());
    return wanted;
}

} // namespace larder::font
