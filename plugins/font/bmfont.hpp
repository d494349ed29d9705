#pragma once

#include "font.hpp"

#include <record.hpp>

#include <map>

namespace larder::font {

/// Builds a font from BMFont's records, which are the same in each of its four encodings.
class BmFont {
public:
    BmFont(const DecodeCx& cx, Font& font) : cx_(cx), font_(font) {}

    void add(const sheets::Record& record);
    void finish();

private:
    struct PageFile {
        std::string name;
        std::uint32_t line;
    };
    struct PlacedGlyph {
        Glyph glyph;
        std::uint32_t line;
    };

    void read_info(const sheets::Record& info);
    void read_common(const sheets::Record& common);
    void read_distance_field(const sheets::Record& field);
    void read_page(const sheets::Record& page);
    void read_glyph(const sheets::Record& record);

    void finish_pages();
    void finish_glyphs();
    void finish_kerning();
    void expect_count(std::size_t found, std::uint32_t declared, const char* what) const;

    const DecodeCx& cx_;
    Font& font_;
    std::optional<larder_page> declared_page_;
    std::string code_page_; ///< empty if the ids are Unicode's
    std::map<std::uint32_t, PageFile> page_files_;
    std::vector<PlacedGlyph> glyphs_;
    std::vector<KerningPair> kerning_;
    std::uint32_t declared_pages_ = 0;
    std::uint32_t declared_glyphs_ = 0;
    std::uint32_t declared_pairs_ = 0;
};

} // namespace larder::font
