#include "formats.hpp"

#include <larder/sdk/json.hpp>
#include <larder/sdk/skim.hpp>

namespace larder::palette {
namespace {

using namespace sdk;
using Colour = larder_palette_colour;

constexpr std::uint8_t opaque = 255;
constexpr std::string_view gpl_magic = "GIMP Palette";
constexpr std::string_view jasc_magic = "JASC-PAL";

class Swatches {
public:
    explicit Swatches(const DecodeCx& cx) : cx_(cx) {}

    std::size_t size() const { return colours_.size(); }

    void add(Colour colour, std::string_view name = {}) {
        colours_.push_back(colour);
        names_.push_back(name.empty() ? larder_str{} : cx_.keep(name));
    }

    void keep_in(Palette& palette) const {
        if (colours_.empty()) {
            throw Error("parse", "the palette has no colours");
        }
        palette.colours = cx_.keep(colours_);
        palette.names = cx_.keep(names_);
    }

private:
    const DecodeCx& cx_;
    std::vector<Colour> colours_;
    std::vector<larder_str> names_;
};

// RGB, RGBA, RRGGBB or RRGGBBAA, with or without a '#'.
std::optional<Colour> parse_hex(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t value = 0;
    const std::size_t size = text.size();
    if ((size != 3 && size != 4 && size != 6 && size != 8) || !parse_all(text, value, 16)) {
        return std::nullopt;
    }
    const bool brief = size < 6;
    const std::size_t channels = brief ? size : size / 2;
    const auto channel = [&](std::size_t index) {
        const std::size_t after = channels - 1 - index;
        return static_cast<std::uint8_t>(brief ? (value >> (after * 4) & 0xFU) * 0x11 : value >> (after * 8));
    };
    return Colour{channel(0), channel(1), channel(2), channels == 4 ? channel(3) : opaque};
}

Colour read_decimal(Line& line) {
    return {line.number<std::uint8_t>(), line.number<std::uint8_t>(), line.number<std::uint8_t>(), opaque};
}

void expect_start(const DecodeCx& cx, std::string_view magic) {
    if (!trim(cx.text()).starts_with(magic)) {
        throw Error("parse", "it does not start with '" + std::string(magic) + "'", {1});
    }
}

// What follows `key` on a line that starts with it.
std::optional<std::string_view> heading(Line line, std::string_view key) {
    return line.rest().starts_with(key) ? std::optional(trim(line.rest().substr(key.size()))) : std::nullopt;
}

Colour json_colour(const Json& value) {
    if (value.tag() == LARDER_JSON_ARRAY) {
        if (const auto parts = value.array(); parts.size() == 3 || parts.size() == 4) {
            return {parts[0].as<std::uint8_t>(), parts[1].as<std::uint8_t>(), parts[2].as<std::uint8_t>(),
                    parts.size() == 4 ? parts[3].as<std::uint8_t>() : opaque};
        }
    } else if (value.tag() == LARDER_JSON_STRING) {
        if (const auto colour = parse_hex(value.as<std::string_view>())) {
            return *colour;
        }
    }
    value.fail(R"(must be a colour: "#RRGGBB", "#RRGGBBAA" or [red, green, blue])");
}

} // namespace

bool sniff_gpl(Bytes prefix) {
    return start_of_text(prefix).starts_with(gpl_magic);
}

void decode_gpl(DecodeCx& cx, Palette& palette) {
    expect_start(cx, gpl_magic);
    Swatches swatches(cx);
    bool has_alpha = false; // Aseprite's extension
    for_each_line(cx.text(), [&](Line& line) {
        if (const auto name = heading(line, "Name:")) {
            palette.name = cx.keep(*name);
        } else if (const auto columns = heading(line, "Columns:")) {
            palette.columns = Line(*columns, line.place().line).number<std::uint32_t>();
        } else if (const auto channels = heading(line, "Channels:")) {
            has_alpha = *channels == "RGBA";
        } else if (!heading(line, "#") && !heading(line, gpl_magic)) {
            Colour colour = read_decimal(line);
            colour.alpha = has_alpha ? line.number<std::uint8_t>() : opaque;
            swatches.add(colour, line.rest());
        }
    });
    swatches.keep_in(palette);
}

bool sniff_jasc(Bytes prefix) {
    return start_of_text(prefix).starts_with(jasc_magic);
}

void decode_jasc(DecodeCx& cx, Palette& palette) {
    expect_start(cx, jasc_magic);
    Swatches swatches(cx);
    std::size_t lines = 0;
    std::uint32_t declared = 0;
    for_each_line(cx.text(), [&](Line& line) {
        if (++lines == 3) { // after the magic and a version
            declared = line.number<std::uint32_t>();
        } else if (lines > 3) {
            Colour colour = read_decimal(line);
            colour.alpha = line.rest().empty() ? opaque : line.number<std::uint8_t>();
            swatches.add(colour);
        }
        if (lines >= 3 && !line.rest().empty()) {
            throw Error("parse", "unexpected '" + std::string(line.rest()) + "'", line.place());
        }
    });
    if (swatches.size() != declared) {
        throw Error("parse", "it declares " + std::to_string(declared) + " colours but has " +
                                 std::to_string(swatches.size()));
    }
    swatches.keep_in(palette);
}

bool sniff_hex(Bytes prefix) {
    const std::string_view first = Line(start_of_text(prefix), 1).word();
    return first.size() >= 6 && parse_hex(first);
}

void decode_hex(DecodeCx& cx, Palette& palette) {
    Swatches swatches(cx);
    for_each_line(cx.text(), [&](const Line& line) {
        const auto colour = parse_hex(line.rest());
        // Three or four digits are more likely a line cut short than a brief colour.
        if (!colour || line.rest().size() < 6) {
            throw Error("parse", "expected RRGGBB or RRGGBBAA, found '" + std::string(line.rest()) + "'",
                        line.place());
        }
        swatches.add(*colour);
    });
    swatches.keep_in(palette);
}

// Every value looks meant as a colour, and one is. So a mistyped colour is an error, not plain JSON.
bool sniff_json(Bytes prefix) {
    bool all_meant = true;
    bool any_colour = false;
    if (as_text(prefix).find("\"#") != std::string_view::npos) {
        skim_json(prefix, [&](JsonPath path, std::string_view value) {
            all_meant = all_meant && value.starts_with(path.empty() ? "{" : "\"#");
            any_colour = any_colour || (value.size() > 2 && parse_hex(value.substr(1, value.size() - 2)));
        });
    }
    return all_meant && any_colour;
}

void decode_json(DecodeCx& cx, Palette& palette) {
    Swatches swatches(cx);
    for (const Json& member : Json::of(cx).object()) {
        swatches.add(json_colour(member), member.key());
    }
    swatches.keep_in(palette);
}

} // namespace larder::palette
