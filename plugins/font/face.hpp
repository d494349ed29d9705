#pragma once

#include "settings.hpp"

#include <memory>

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace larder::font {

struct Character {
    std::uint32_t code_point;
    std::uint32_t glyph; ///< its index in the font
};

/// One glyph's coverage or distances, a byte to a pixel, and its measures.
struct Drawing {
    Glyph glyph; ///< without a code point or a place
    Bytes pixels;
};

/// The outline font being decoded, opened by FreeType at the size that the settings give.
class Face {
public:
    Face(const DecodeCx& cx, const Settings& settings);

    /// Sets the font's name, style and line measures.
    void describe(Font& font) const;
    /// Everything that it maps, in rising order.
    std::vector<Character> characters() const;
    Drawing draw(const Character& character) const;

    /// As scratch; empty if the font has none.
    Bytes table(std::string_view tag) const;
    float pixels_per_unit() const;

private:
    float baseline() const;

    const DecodeCx& cx_;
    const Settings& settings_;
    std::shared_ptr<FT_LibraryRec_> library_; // which closes the face
    FT_FaceRec_* face_ = nullptr;
};

/// "U+0041"
std::string name_of(std::uint32_t code_point);

} // namespace larder::font
