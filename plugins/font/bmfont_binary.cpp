// BMFont's records in version 3 of its binary form: typed blocks of little-endian fields.
#include "bmfont.hpp"

namespace larder::font {
namespace {

using sheets::Record;

constexpr std::string_view binary_magic = "BMF";

struct Field {
    std::string_view name; ///< empty for bytes to pass over
    unsigned size;
    bool is_signed = false;
};

constexpr Field info_fields[] = {{"size", 2, true}, {"flags", 1}, {"charSet", 1}, {"", 9}, {"outline", 1}};
constexpr Field common_fields[] = {{"lineHeight", 2}, {"base", 2},    {"scaleW", 2},    {"scaleH", 2},
                                   {"pages", 2},      {"", 1},        {"alphaChnl", 1}, {"redChnl", 1},
                                   {"greenChnl", 1},  {"blueChnl", 1}};
constexpr Field char_fields[] = {{"id", 4},
                                 {"x", 2},
                                 {"y", 2},
                                 {"width", 2},
                                 {"height", 2},
                                 {"xoffset", 2, true},
                                 {"yoffset", 2, true},
                                 {"xadvance", 2, true},
                                 {"page", 1},
                                 {"chnl", 1}};
constexpr Field kerning_fields[] = {{"first", 4}, {"second", 4}, {"amount", 2, true}};

Bytes take(Bytes& rest, std::size_t count) {
    if (count > rest.size()) {
        throw sdk::Error("parse", "the file, or a block of it, is cut short");
    }
    return std::exchange(rest, rest.subspan(count)).first(count);
}

std::uint32_t take_number(Bytes& rest, unsigned size) {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : take(rest, size) | std::views::reverse) {
        value = value << 8U | byte;
    }
    return value;
}

std::string_view take_string(Bytes& rest) {
    const auto size = static_cast<std::size_t>(std::ranges::find(rest, 0) - rest.begin());
    return sdk::as_text(take(rest, size + 1).first(size));
}

const Record& take_record(Bytes& rest, std::string_view tag, std::span<const Field> fields, Record& record) {
    record.tag = tag;
    record.attributes.clear();
    for (const Field& field : fields) {
        const std::uint32_t bits = take_number(rest, field.size);
        record.attributes.push_back(
            {field.name, {}, field.is_signed ? static_cast<double>(static_cast<std::int16_t>(bits)) : bits});
    }
    return record;
}

// The tool writes names in its machine's code page, which the file does not record.
std::string as_ascii(std::string_view name) {
    std::string ascii(name);
    std::ranges::replace_if(ascii, [](unsigned char c) { return c > 127; }, '?');
    return ascii;
}

void read_info(Bytes block, BmFont& builder) {
    Record info;
    const auto flags = take_record(block, "info", info_fields, info).get<unsigned>("flags");
    const auto charset_id = info.get<unsigned>("charSet");
    const std::string charset = charset_id == 0 ? "ANSI" : std::to_string(charset_id);
    const std::string face = as_ascii(take_string(block));
    const auto bit = [&](unsigned index) { return static_cast<double>(flags >> index & 1U); };
    info.attributes.insert(info.attributes.end(), {{"face", face},
                                                   {"charset", charset},
                                                   {"unicode", {}, bit(6)},
                                                   {"italic", {}, bit(5)},
                                                   {"bold", {}, bit(4)}});
    builder.add(info);
}

void read_block(std::uint32_t type, Bytes block, BmFont& builder) {
    Record record;
    switch (type) {
    case 1: read_info(block, builder); break;
    case 2: builder.add(take_record(block, "common", common_fields, record)); break;
    case 3:
        for (std::uint32_t id = 0; !block.empty(); ++id) {
            builder.add({"page", {}, {{"id", {}, id}, {"file", take_string(block)}}});
        }
        break;
    case 4:
    case 5:
        while (!block.empty()) {
            builder.add(type == 4 ? take_record(block, "char", char_fields, record)
                                  : take_record(block, "kerning", kerning_fields, record));
        }
        break;
    default: throw sdk::Error("parse", "it has a block of the unknown type " + std::to_string(type));
    }
}

} // namespace

bool sniff_binary(Bytes prefix) {
    return sdk::as_text(prefix).starts_with(binary_magic);
}

void decode_binary(DecodeCx& cx, Font& font) {
    Bytes rest = cx.bytes();
    take(rest, binary_magic.size());
    if (const std::uint32_t version = take_number(rest, 1); version != 3) {
        throw sdk::Error("unsupported",
                         "it is version " + std::to_string(version) + " of binary BMFont; only 3 is read");
    }
    BmFont builder(cx, font);
    while (!rest.empty()) {
        const std::uint32_t type = take_number(rest, 1);
        const std::uint32_t size = take_number(rest, 4);
        read_block(type, take(rest, size), builder);
    }
    builder.finish();
}

} // namespace larder::font
