#include "bmfont.hpp"

#include <larder/kinds/image.h>
#include <pages.hpp>

#include <cmath>

namespace larder::font {
namespace {

using sheets::Record;
using std::uint32_t;
using Text = std::string_view;

uint32_t code_point(const Record& record, Text name) {
    const auto id = record.get<double>(name);
    if (id == -1 || id == LARDER_MISSING_GLYPH) {
        return LARDER_MISSING_GLYPH;
    }
    if (id > last_code_point) {
        record.fail("needs a Unicode code point for " + std::string(name));
    }
    return record.get<uint32_t>(name);
}

// BMFont counts from blue. Some of its imitators write zero for all.
uint32_t channels_of(const Record& record) {
    const uint32_t bits = record.get("chnl", 0U) & all_channels;
    return bits == 0 ? all_channels : (bits & 0b1010U) | (bits & 1U) << 2U | (bits & 4U) >> 2U;
}

// Sorts, and keeps the last of each run with one key. `clash` hears of two neighbours that share one.
template <class Value>
void keep_last(std::vector<Value>& values, auto key, auto clash) {
    std::vector<std::pair<std::uint64_t, const Value*>> order;
    order.reserve(values.size());
    for (const Value& value : values) {
        order.emplace_back(key(value), &value);
    }
    std::ranges::sort(order);
    std::vector<Value> kept;
    kept.reserve(values.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (i + 1 < order.size() && order[i].first == order[i + 1].first) {
            clash(*order[i].second, *order[i + 1].second);
        } else {
            kept.push_back(*order[i].second);
        }
    }
    values = std::move(kept);
}

} // namespace

void BmFont::add(const Record& record) {
    const Text tag = record.tag;
    if (tag == "char") {
        read_glyph(record);
    } else if (tag == "kerning") {
        kerning_.push_back(
            {code_point(record, "first"), code_point(record, "second"), record.get<float>("amount")});
    } else if (tag == "info") {
        read_info(record);
    } else if (tag == "common") {
        read_common(record);
    } else if (tag == "distanceField") {
        read_distance_field(record);
    } else if (tag == "page") {
        read_page(record);
    } else if (tag == "chars" || tag == "kernings") {
        (tag == "chars" ? declared_glyphs_ : declared_pairs_) =
            static_cast<uint32_t>(std::max(0, record.get("count", 0)));
    } else if (tag != "font" && tag != "pages" && tag != "metrics") {
        cx_.warn("unknown-name", sheets::in_quotes(tag) + " is no part of a BMFont, and is left out",
                 record.place);
    }
}

void BmFont::read_info(const Record& info) {
    font_.name = cx_.keep(info.get<Text>("face", {}));
    font_.size = std::abs(info.get("size", 0.0F)); // the sign tells how the tool measured it
    font_.bold = info.get("bold", false);
    font_.italic = info.get("italic", false);
    font_.outline = info.get("outline", 0.0F);
    const Text charset = info.get<Text>("charset", {});
    code_page_ = info.get("unicode", true) || charset == "ANSI" ? "" : charset;
}

void BmFont::read_common(const Record& common) {
    font_.line_height = common.get<float>("lineHeight");
    font_.baseline = common.get("base", font_.line_height);
    declared_page_ = {.width = common.get("scaleW", 0U), .height = common.get("scaleH", 0U)};
    declared_pages_ = common.get("pages", 0U);
    const auto channel = [&](Text name) {
        const uint32_t content = common.get(name, 0U);
        if (content > LARDER_FONT_CHANNEL_ONE) {
            common.fail("needs 0 to 4 for " + std::string(name));
        }
        return content;
    };
    font_.red = channel("redChnl");
    font_.green = channel("greenChnl");
    font_.blue = channel("blueChnl");
    font_.alpha = channel("alphaChnl");
}

void BmFont::read_distance_field(const Record& field) {
    const Text type = field.get<Text>("fieldType");
    if (type == "none") {
        return;
    }
    if (type != "sdf" && type != "psdf" && type != "msdf" && type != "mtsdf") {
        field.fail("needs sdf, psdf, msdf or mtsdf for fieldType");
    }
    font_.style = type == "msdf" ? LARDER_FONT_MSDF : type == "mtsdf" ? LARDER_FONT_MTSDF : LARDER_FONT_SDF;
    font_.distance_range = field.get<float>("distanceRange");
    if (font_.distance_range <= 0) {
        field.fail("needs a distanceRange above zero");
    }
}

void BmFont::read_page(const Record& page) {
    const auto id = page.get<uint32_t>("id");
    if (!page_files_.emplace(id, PageFile{std::string(page.get<Text>("file")), page.place.line}).second) {
        cx_.error("duplicate", "two pages have the id " + std::to_string(id), page.place);
    }
}

void BmFont::read_glyph(const Record& record) {
    Glyph glyph{.code_point = code_point(record, "id"),
                .page = record.get("page", 0U),
                .offset_x = record.get<float>("xoffset"),
                .offset_y = record.get<float>("yoffset"),
                .advance = record.get<float>("xadvance"),
                .channels = channels_of(record)};
    const auto width = record.get<uint32_t>("width");
    if (const auto height = record.get<uint32_t>("height"); width > 0 && height > 0) {
        glyph.x = record.get<uint32_t>("x");
        glyph.y = record.get<uint32_t>("y");
        glyph.width = width;
        glyph.height = height;
    }
    glyphs_.push_back({glyph, record.place.line});
}

void BmFont::finish() {
    if (!declared_page_ || page_files_.empty() || glyphs_.empty()) {
        throw sdk::Error("parse", std::string("it is not a whole BMFont: it has no ") +
                                      (!declared_page_       ? "'common'"
                                       : page_files_.empty() ? "pages"
                                                             : "glyphs"));
    }
    expect_count(page_files_.size(), declared_pages_, "pages");
    expect_count(glyphs_.size(), declared_glyphs_, "glyphs");
    expect_count(kerning_.size(), declared_pairs_, "kerning pairs");
    finish_pages();
    finish_glyphs();
    finish_kerning();
}

// Tools miscount both ways, so this cannot be an error.
void BmFont::expect_count(std::size_t found, uint32_t declared, const char* what) const {
    if (found < declared) {
        cx_.warn("cut-short",
                 "it declares " + std::to_string(declared) + ' ' + what + " but has " + std::to_string(found));
    }
}

// A missing picture fails the reference to it, and until then the font can still measure text.
void BmFont::finish_pages() {
    std::vector<larder_page> pages;
    for (const auto& [id, file] : page_files_) {
        if (id != pages.size()) {
            throw sdk::Error("parse", "it has a page " + std::to_string(id) + " but no page " +
                                          std::to_string(pages.size()));
        }
        const auto [none, width, height] = *declared_page_;
        pages.push_back(
            cx_.exists(file.name) || width == 0 || height == 0
                ? sheets::measure_page(cx_, file.name, file.line)
                : larder_page{cx_.refer<larder_image>(file.name, {.line = file.line}), width, height});
    }
    font_.pages = cx_.keep(pages);
}

void BmFont::finish_glyphs() {
    const auto name = [](const Glyph& glyph) {
        return "the glyph " + std::to_string(static_cast<std::int32_t>(glyph.code_point));
    };
    keep_last(
        glyphs_, [](const PlacedGlyph& placed) { return placed.glyph.code_point; },
        [&](const PlacedGlyph& /*earlier*/, const PlacedGlyph& later) {
            cx_.warn("duplicate", name(later.glyph) + " is given twice; the last one counts", {later.line});
        });
    for (const auto& [glyph, line] : glyphs_) {
        if (glyph.page >= font_.pages.count) {
            cx_.error("parse",
                      name(glyph) + " is on page " + std::to_string(glyph.page) +
                          ", which the font does not have",
                      {line});
        } else if (const larder_page& page = font_.pages.data[glyph.page];
                   !sheets::lies_on(page, glyph.x, glyph.y, glyph.width, glyph.height)) {
            cx_.error("parse", name(glyph) + " lies outside " + sheets::describe(page), {line});
        }
    }
    const auto beyond_ascii = [](const PlacedGlyph& placed) {
        return placed.glyph.code_point > 127 && placed.glyph.code_point < 256;
    };
    if (!code_page_.empty() && std::ranges::any_of(glyphs_, beyond_ascii)) {
        cx_.warn("unsupported",
                 "its ids are those of the charset " + code_page_ + ", not code points; export it as Unicode");
    }
    font_.glyphs = cx_.keep(glyphs_ | std::views::transform(&PlacedGlyph::glyph));
}

void BmFont::finish_kerning() {
    keep_last(kerning_, order_of, [&](const KerningPair& earlier, const KerningPair& later) {
        if (earlier.amount != later.amount) {
            cx_.warn("duplicate", "the kerning of " + std::to_string(later.first) + " and " +
                                      std::to_string(later.second) + " is given twice; the last one counts");
        }
    });
    font_.kerning = cx_.keep(kerning_);
}

} // namespace larder::font
