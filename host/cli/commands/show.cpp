#include "options.hpp"
#include "text.hpp"
#include "workspace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstring>

namespace larder::cli {
namespace {

constexpr std::uint64_t longest_span_shown = 16;

struct Typed {
    const larder_type* type;
    const std::uint8_t* data;
};

std::span<const larder_field> fields(const larder_type& type) {
    return {type.fields, type.tag == LARDER_TYPE_STRUCT ? static_cast<std::size_t>(type.count) : 0};
}

bool is_sequence(const larder_type& type) {
    return type.tag == LARDER_TYPE_SPAN || type.tag == LARDER_TYPE_ARRAY;
}

bool holds_pointers(const larder_type& type) {
    return type.tag == LARDER_TYPE_STRING || type.tag == LARDER_TYPE_SPAN || type.tag == LARDER_TYPE_REF ||
           type.tag == LARDER_TYPE_OPAQUE || (type.tag == LARDER_TYPE_ARRAY && holds_pointers(*type.element)) ||
           std::ranges::any_of(fields(type),
                               [](const larder_field& field) { return holds_pointers(*field.type); });
}

// What a string or a span points to; any other value's own bytes.
Bytes content(Typed value) {
    larder_bytes bytes{value.data, value.type->size};
    if (value.type->tag == LARDER_TYPE_STRING || value.type->tag == LARDER_TYPE_SPAN) {
        std::memcpy(&bytes, value.data, sizeof bytes);
        bytes.count *= value.type->tag == LARDER_TYPE_SPAN ? value.type->element->size : 1;
    }
    return view(bytes);
}

Typed element(Typed sequence, std::string_view step) {
    const larder_type* type = sequence.type->element;
    const std::uint64_t count = content(sequence).size() / type->size;
    std::uint64_t index = count;
    if (std::from_chars(step.data(), step.data() + step.size(), index).ptr != step.data() + step.size() ||
        index >= count) {
        throw UsageError(fmt::format("--raw: '{}' is not an index below {}", step, count));
    }
    return {type, content(sequence).data() + index * type->size};
}

Typed member(Typed parent, std::string_view step) {
    std::vector<std::string> names;
    for (const larder_field& field : fields(*parent.type)) {
        if (view(field.name) == step) {
            return {field.type, parent.data + field.offset};
        }
        names.emplace_back(view(field.name));
    }
    throw UsageError(names.empty() ? fmt::format("--raw: what comes before '{}' has no fields", step)
                                   : "--raw: " + unknown("field", step, names));
}

Bytes raw_field(const Asset<>& asset, std::string_view path) {
    Typed value{asset.info().layout, static_cast<const std::uint8_t*>(asset.get())};
    for (std::size_t start = 0, end = 0; start <= path.size(); start = end + 1) {
        end = std::min(path.find('.', start), path.size());
        value = (is_sequence(*value.type) ? element : member)(value, path.substr(start, end - start));
    }
    const larder_type& type = *value.type;
    if (type.tag != LARDER_TYPE_STRING && holds_pointers(is_sequence(type) ? *type.element : type)) {
        throw UsageError(
            fmt::format("--raw: '{0}' is not plain bytes; name something inside it, as in {0}.{1}FIELD", path,
                        is_sequence(type) ? "0." : ""));
    }
    return content(value);
}

void run_show(Workspace& workspace) {
    Output& output = workspace.output;
    const Arguments& arguments = workspace.arguments;
    if (arguments.raw && output.json()) {
        throw UsageError("--raw writes bytes, so it cannot be used with --json");
    }

    const Asset<> asset = workspace.decode(arguments.operands[0]);
    if (arguments.raw) {
        output.write(raw_field(asset, *arguments.raw));
        return;
    }
    const larder_asset_info info = asset.info();
    const JsonText value = JsonText::verbatim(output.need(asset.json(longest_span_shown)).text());
    output.set("file", info.file);
    output.set("kind", info.layout->name);
    output.set("format", info.format);
    output.set("bytes", info.bytes);
    output.set("asset", value);
    output.print(printable(fmt::format("{}: {}{}{}", view(info.file), view(info.layout->name),
                                       info.format.size > 0 ? ", read by " : "", view(info.format))));
    output.print('\n' + value.indented() + '\n');
}

} // namespace

Command show_command() {
    const Option raw = {"--raw", "FIELD", "Write one field's bytes, such as pixels or lines.0.text",
                        [](Arguments& arguments, const std::string& field) { arguments.raw = field; }};
    return {.name = "show",
            .operands = {"PATH"},
            .summary = "Print a decoded asset; without -m, PATH is a file on disk",
            .examples =
                "  larder show hero.png\n"
                "  larder show sprites/hero --kind larder.image -m game.zip -m mods/winter\n"
                "  larder show hero.png --settings '{\"image\": {\"flip\": true}}' --raw pixels > hero.rgba\n",
            .options = {options::mount, options::mods, options::kind, options::label, options::settings, raw,
                        options::ignore_case, options::follow_links},
            .run = run_show};
}

} // namespace larder::cli
