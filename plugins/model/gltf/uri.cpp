#include "gltf/uri.hpp"

#include <larder/sdk/lines.hpp>

namespace larder::model::gltf {
namespace {

constexpr std::uint32_t not_a_digit = 1U << 24U; // in any of a group's four places

// For each place in a group of four, what each character adds to the group's 24 bits.
constexpr auto base64_bits = [] {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::array<std::uint32_t, 256>, 4> bits{};
    for (std::uint32_t place = 0; place < bits.size(); ++place) {
        bits[place].fill(not_a_digit);
        for (std::uint32_t value = 0; value < digits.size(); ++value) {
            bits[place][static_cast<std::uint8_t>(digits[value])] = value << (18 - (6 * place));
        }
    }
    return bits;
}();

std::optional<sdk::Bytes> from_base64(const sdk::DecodeCx& cx, std::string_view text) {
    const sdk::Bytes digits = sdk::as_bytes(text.substr(0, text.find_last_not_of('=') + 1));
    const auto bytes = cx.scratch<std::uint8_t>((digits.size() / 4 * 3) + 3);
    std::uint8_t* out = bytes.data();
    std::uint32_t seen = 0;
    const auto convert = [&](const std::uint8_t* in) {
        const std::uint32_t group =
            base64_bits[0][in[0]] | base64_bits[1][in[1]] | base64_bits[2][in[2]] | base64_bits[3][in[3]];
        seen |= group;
        *out++ = static_cast<std::uint8_t>(group >> 16U);
        *out++ = static_cast<std::uint8_t>(group >> 8U);
        *out++ = static_cast<std::uint8_t>(group);
    };
    const std::size_t whole = digits.size() / 4 * 4;
    for (std::size_t i = 0; i < whole; i += 4) {
        convert(&digits[i]);
    }
    std::array<std::uint8_t, 4> last = {'A', 'A', 'A', 'A'};
    std::ranges::copy(digits.last(digits.size() % 4), last.begin());
    convert(last.data());
    return seen < not_a_digit ? std::optional(bytes.first(digits.size() * 3 / 4)) : std::nullopt;
}

// A % that begins no escape stands for itself, since exporters often leave names as they are.
std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::uint8_t byte = 0;
        const char* const digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            decoded += static_cast<char>(byte);
            i += 2;
        } else {
            decoded += text[i];
        }
    }
    return decoded;
}

} // namespace

std::optional<sdk::Bytes> embedded_data(const sdk::DecodeCx& cx, const Json& uri) {
    const auto text = uri.as<std::string_view>();
    if (!sdk::equal_ignoring_case(text.substr(0, 5), "data:")) {
        return std::nullopt;
    }
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos || !text.substr(0, comma).ends_with(";base64")) {
        uri.fail("is a data URI that is not in base64");
    }
    const auto bytes = from_base64(cx, text.substr(comma + 1));
    if (!bytes) {
        uri.fail("has a character that does not belong in base64");
    }
    return bytes;
}

std::string side_file(const Json& uri) {
    const auto text = uri.as<std::string_view>();
    if (text.empty()) {
        uri.fail("is empty");
    }
    if (text.size() > longest_name) {
        throw sdk::Error("too-big", "a URI is longer than " + std::to_string(longest_name) + " bytes",
                         uri.place());
    }
    if (text.starts_with("//") || text.find(':') < text.find('/')) {
        throw sdk::Error("outside-root",
                         "the URI '" + std::string(text) +
                             "' is not followed; use a path relative to the model",
                         uri.place());
    }
    return percent_decoded(text);
}

} // namespace larder::model::gltf
