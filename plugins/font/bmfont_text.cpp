// BMFont's records as lines, as XML and as JSON.
#include "bmfont.hpp"

#include <larder/sdk/json.hpp>
#include <larder/sdk/skim.hpp>
#include <xml.hpp>

namespace larder::font {
namespace {

using namespace sdk;
using sheets::Record;

bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

// Nothing is escaped, so a quote closes a value only before a blank: letter=""" is a quote.
std::size_t value_size(std::string_view text, const Record& record) {
    const bool quoted = text.starts_with('"');
    std::size_t size = quoted ? 2 : 0;
    while (size < text.size() && (!is_blank(text[size]) || (quoted && text[size - 1] != '"'))) {
        ++size;
    }
    if (quoted && (size > text.size() || text[size - 1] != '"')) {
        record.fail("has a quote that is not closed");
    }
    return size;
}

void read_line(Line& line, Record& record) {
    record.place = {line.place().line};
    record.tag = line.word();
    record.attributes.clear();
    for (std::string_view rest = line.rest(); !rest.empty();) {
        const auto name_end = std::ranges::find_if(rest, [](char c) { return c == '=' || is_blank(c); });
        const std::string_view name(rest.begin(), name_end);
        rest.remove_prefix(name.size());
        if (rest.starts_with('=')) {
            const std::string_view value = rest.substr(1, value_size(rest.substr(1), record));
            rest.remove_prefix(1 + value.size());
            record.attributes.push_back(
                {name, value.starts_with('"') ? value.substr(1, value.size() - 2) : value});
        } else if (!record.attributes.empty()) { // more of a value that has blanks but no quotes
            std::string_view& value = record.attributes.back().text;
            value = {std::to_address(value.begin()), std::to_address(name.end())};
        }
        rest = {std::ranges::find_if_not(rest, is_blank), rest.end()};
    }
}

void read_object(std::string_view tag, const Json& object, Record& record) {
    record.tag = tag;
    record.place = object.place();
    record.attributes.clear();
    for (const Json& member : object.object()) {
        switch (member.tag()) {
        case LARDER_JSON_STRING:
            record.attributes.push_back({member.key(), member.as<std::string_view>()});
            break;
        case LARDER_JSON_BOOL:
            record.attributes.push_back({member.key(), {}, member.as<bool>() ? 1 : 0});
            break;
        case LARDER_JSON_INTEGER:
        case LARDER_JSON_NUMBER: record.attributes.push_back({member.key(), {}, member.as<double>()}); break;
        default: break;
        }
    }
}

} // namespace

bool sniff_text(Bytes prefix) {
    const std::string_view tag = Line(start_of_text(prefix), 1).word();
    return tag == "info" || tag == "common";
}

void decode_text(DecodeCx& cx, Font& font) {
    if (!sniff_text(cx.bytes())) {
        throw Error("parse", "it is not a BMFont: it does not start with 'info', '<font>' or 'BMF'");
    }
    BmFont builder(cx, font);
    Record record;
    for_each_line(cx.text(), [&](Line& line) {
        read_line(line, record);
        builder.add(record);
    });
    builder.finish();
}

bool sniff_xml(Bytes prefix) {
    const std::string_view text = as_text(prefix);
    return sheets::xml_root(prefix) == "font" &&
           (text.find("<common") != std::string_view::npos || text.find("<info") != std::string_view::npos);
}

void decode_xml(DecodeCx& cx, Font& font) {
    BmFont builder(cx, font);
    sheets::for_each_element(cx, "font", [&](const Record& element) { builder.add(element); });
    builder.finish();
}

bool sniff_json(Bytes prefix) {
    return json_has(prefix, {"chars", "*", "xadvance"}) || json_has(prefix, {"common", "scaleW"}) ||
           json_has(prefix, {"info", "stretchH"});
}

void decode_json(DecodeCx& cx, Font& font) {
    BmFont builder(cx, font);
    Record record;
    const auto add = [&](std::string_view tag, const Json& object) {
        read_object(tag, object, record);
        builder.add(record);
    };
    for (const Json& member : Json::of(cx).object()) {
        const std::string_view key = member.key();
        if (key == "pages") {
            double id = 0;
            for (const Json& name : member.array()) {
                builder.add({"page", name.place(), {{"id", {}, id++}, {"file", name.as<std::string_view>()}}});
            }
        } else if (key == "chars" || key == "kernings") {
            for (const Json& element : member.array()) {
                add(key.substr(0, key.size() - 1), element);
            }
        } else if (member.tag() == LARDER_JSON_OBJECT) {
            add(key, member);
        } else {
            builder.add({key, member.place()});
        }
    }
    builder.finish();
}

} // namespace larder::font
