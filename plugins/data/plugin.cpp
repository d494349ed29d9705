#include "json.hpp"

#include <larder/sdk.hpp>

namespace larder::data {
namespace {

using namespace sdk;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::uint64_t mebibyte = 1 << 20;
// Text and JSON carry other kinds' files, and those kinds know them better.
constexpr std::int32_t last_resort = -100;

bool anything(Bytes /*prefix*/) {
    return true;
}

std::string_view without_byte_order_marks(std::string_view text) {
    while (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    return text;
}

void decode_bytes(DecodeCx& cx, larder_binary& binary) {
    Stream file = cx.open();
    const Bytes bytes =
        file.read(0, cx.allocate<std::uint8_t>(file.size(), LARDER_MEMORY_UNINITIALISED, 16), cx);
    binary.bytes = {bytes.data(), bytes.size()};
}

void decode_text(DecodeCx& cx, larder_text& text) {
    text.text = cx.keep(without_byte_order_marks(cx.text()));
}

void validate_text(const larder_text& asset, const Reporter& reporter) {
    const std::string_view text = view(asset.text);
    if (text.starts_with(byte_order_mark) || text.find('\r') != std::string_view::npos ||
        text.find('\0') != std::string_view::npos) {
        reporter.error("invalid-asset", "the text has a byte order mark, a carriage return or a zero byte");
    }
}

void validate_json(const larder_json& json, const Reporter& reporter) {
    if (json.nodes.count == 0) {
        reporter.error("invalid-asset", "JSON node 0 is missing");
    }
    require_tree(json);
}

bool sniff_json(Bytes prefix) {
    const std::string_view text = trim(without_byte_order_marks(as_text(prefix)));
    return text.starts_with('{') || text.starts_with('[') || text.starts_with("//") || text.starts_with("/*");
}

void start(Registrar& registrar) {
    registrar.kind<larder_binary>({.flags = LARDER_KIND_BY_NAME_ONLY});
    registrar.format<larder_binary>({
        .id = "larder.bytes",
        .extensions = {"bin"},
        .flags = LARDER_FORMAT_STREAMED | LARDER_FORMAT_UNCOOKED,
        .max_file_size = UINT64_MAX,
        .sniff = anything,
        .decode = decode_bytes,
        .encode = [](EncodeCx& cx, const larder_binary& binary) { cx.write(view(binary.bytes)); },
    });

    registrar.kind<larder_text>({.validate = validate_text});
    registrar.format<larder_text>({
        .id = "larder.text",
        .extensions = {"txt", "md", "csv", "tsv"},
        .flags = LARDER_FORMAT_TEXT | LARDER_FORMAT_UNCOOKED,
        .priority = last_resort,
        .max_file_size = 256 * mebibyte,
        .sniff = anything, // the host tells, by line and column, where a file stops being text
        .decode = decode_text,
        .encode = [](EncodeCx& cx, const larder_text& text) { cx.write(view(text.text)); },
    });

    registrar.kind<larder_json>({.validate = validate_json});
    registrar.format<larder_json>({
        .id = "larder.json",
        .extensions = {"json", "jsonc"},
        .flags = LARDER_FORMAT_TEXT | LARDER_FORMAT_UNCOOKED,
        .priority = last_resort,
        .max_file_size = 256 * mebibyte,
        .sniff = sniff_json,
        .decode = decode_json,
        .encode = encode_json,
    });
}

} // namespace
} // namespace larder::data

LARDER_PLUGIN("larder.data", LARDER_RELEASE, larder::data::start)
