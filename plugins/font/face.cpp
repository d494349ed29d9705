#include "face.hpp"

#include <ft2build.h>

#include <freetype/freetype.h>
#include <freetype/ftmodapi.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace larder::font {
namespace {

// Distributions build FreeType without its messages, but its header lists them.
const char* message_of(FT_Error error) {
#undef FTERRORS_H_
#define FT_ERROR_START_LIST switch (error) {
#define FT_ERRORDEF(name, value, message) \
    case value: return message;
#define FT_ERROR_END_LIST            \
    default: return "unknown error"; \
        }
#include <freetype/fterrors.h>
}

[[noreturn]] void fail(FT_Error error, const std::string& what) {
    if (error == FT_Err_Out_Of_Memory) {
        throw std::bad_alloc();
    }
    throw sdk::Error("parse", what + ": " + message_of(error));
}

void expect(FT_Error error, const char* what) {
    if (error != 0) {
        fail(error, what);
    }
}

// FT_Init_FreeType would let the environment variable FREETYPE_PROPERTIES change what is baked.
FT_Library new_library() {
    static FT_MemoryRec_ heap{
        .alloc = [](FT_Memory, long size) { return std::malloc(static_cast<std::size_t>(size)); },
        .free = [](FT_Memory, void* block) { std::free(block); },
        .realloc = [](FT_Memory, long, long size,
                      void* block) { return std::realloc(block, static_cast<std::size_t>(size)); }};
    FT_Library library = nullptr;
    expect(FT_New_Library(&heap, &library), "FreeType did not start");
    FT_Add_Default_Modules(library);
    return library;
}

FT_Int32 load_flags(larder_font_rendering rendering) {
    // The light hinter keeps a font's shapes and runs none of its code; a distance field is for any size.
    return FT_LOAD_NO_BITMAP | (rendering == LARDER_FONT_RENDER_SDF          ? FT_LOAD_NO_HINTING
                                : rendering == LARDER_FONT_RENDER_MONOCHROME ? FT_LOAD_TARGET_MONO
                                                                             : FT_LOAD_TARGET_LIGHT);
}

Bytes copy_pixels(const DecodeCx& cx, const FT_Bitmap& bitmap) {
    const auto pixels = cx.scratch<std::uint8_t>(std::uint64_t{bitmap.width} * bitmap.rows);
    for (std::size_t y = 0; y < bitmap.rows; ++y) {
        const std::uint8_t* row = bitmap.buffer + static_cast<std::ptrdiff_t>(y) * bitmap.pitch;
        std::uint8_t* out = pixels.data() + y * bitmap.width;
        if (bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
            std::copy_n(row, bitmap.width, out);
            continue;
        }
        for (std::size_t x = 0; x < bitmap.width; ++x) {
            out[x] = (row[x / 8] & 0x80U >> x % 8) != 0 ? 255 : 0;
        }
    }
    return pixels;
}

} // namespace

std::string name_of(std::uint32_t code_point) {
    char name[16];
    std::snprintf(name, sizeof name, "U+%04X", code_point);
    return code_point == LARDER_MISSING_GLYPH ? "the missing glyph" : name;
}

Face::Face(const DecodeCx& cx, const Settings& settings) : cx_(cx), settings_(settings) {
    FT_Library library = new_library();
    library_.reset(library, FT_Done_Library);
    const auto spread = static_cast<FT_Int>(settings.spread);
    expect(FT_Property_Set(library, "bsdf", "spread", &spread), "FreeType cannot make distance fields");

    expect(FT_New_Memory_Face(library, cx.bytes().data(), static_cast<FT_Long>(cx.bytes().size()), 0, &face_),
           "it cannot be opened as a font");
    if (!FT_IS_SCALABLE(face_)) {
        throw sdk::Error("unsupported", "the font has no outlines: it is cut short, or holds only pictures");
    }
    if (face_->charmap == nullptr) {
        expect(FT_Select_Charmap(face_, FT_ENCODING_MS_SYMBOL), "it maps no Unicode characters");
    }
    expect(FT_Set_Char_Size(face_, 0, std::lround(settings.size * 64), 72, 72), "it cannot be scaled");
    if (FT_HAS_COLOR(face_)) {
        cx.warn("unsupported", "the font's colours are left out");
    }
    if (face_->num_faces > 1) {
        cx.warn("unsupported", "only the first of its " + std::to_string(face_->num_faces) + " fonts is baked");
    }
}

float Face::pixels_per_unit() const {
    return settings_.size / static_cast<float>(face_->units_per_EM);
}

float Face::baseline() const {
    return std::ceil(static_cast<float>(face_->ascender) * pixels_per_unit());
}

void Face::describe(Font& font) const {
    font.name = cx_.keep(face_->family_name != nullptr ? face_->family_name : "");
    font.size = settings_.size;
    font.baseline = baseline();
    font.line_height = std::ceil(static_cast<float>(face_->height) * pixels_per_unit());
    font.bold = (face_->style_flags & FT_STYLE_FLAG_BOLD) != 0;
    font.italic = (face_->style_flags & FT_STYLE_FLAG_ITALIC) != 0;
}

std::vector<Character> Face::characters() const {
    std::vector<Character> found;
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face_, &glyph); glyph != 0 && code <= last_code_point;
         code = FT_Get_Next_Char(face_, code, &glyph)) {
        found.push_back({static_cast<std::uint32_t>(code), glyph});
    }
    return found;
}

Drawing Face::draw(const Character& character) const {
    const auto check = [&](FT_Error error) {
        if (error != 0) {
            fail(error, name_of(character.code_point) + " cannot be drawn");
        }
    };
    const bool field = settings_.rendering == LARDER_FONT_RENDER_SDF;
    check(FT_Load_Glyph(face_, character.glyph, load_flags(settings_.rendering)));
    FT_GlyphSlot slot = face_->glyph;
    Drawing drawing{{.advance = field ? static_cast<float>(slot->linearHoriAdvance) / 65536
                                      : static_cast<float>(slot->advance.x) / 64,
                     .channels = all_channels}};
    if (slot->bitmap.width == 0 || slot->bitmap.rows == 0 || slot->outline.n_points == 0) {
        return drawing;
    }

    // Loading has worked out the size. Drawing costs by area, which a stranger's outline must not choose.
    const std::uint32_t side = std::max(slot->bitmap.width, slot->bitmap.rows);
    if (static_cast<float>(side) > 16 * settings_.size + 2) {
        throw sdk::Error("too-big", name_of(character.code_point) + " is more than 16 times the font's size");
    }
    if (const std::uint32_t needed = side + (field ? 2 * settings_.spread : 0);
        needed > settings_.max_page_size) {
        throw sdk::Error("too-big", name_of(character.code_point) + " needs " + std::to_string(needed) +
                                        " pixels; raise max_page_size");
    }
    check(FT_Render_Glyph(slot, settings_.rendering == LARDER_FONT_RENDER_MONOCHROME ? FT_RENDER_MODE_MONO
                                                                                     : FT_RENDER_MODE_NORMAL));
    if (field) { // from the bitmap: many times as quick as from the outline, and right where contours overlap
        check(FT_Render_Glyph(slot, FT_RENDER_MODE_SDF));
    }
    drawing.glyph.width = slot->bitmap.width;
    drawing.glyph.height = slot->bitmap.rows;
    drawing.glyph.offset_x = static_cast<float>(slot->bitmap_left);
    drawing.glyph.offset_y = baseline() - static_cast<float>(slot->bitmap_top);
    drawing.pixels = copy_pixels(cx_, slot->bitmap);
    return drawing;
}

Bytes Face::table(std::string_view tag) const {
    const FT_ULong code = FT_MAKE_TAG(tag[0], tag[1], tag[2], tag[3]);
    FT_ULong size = 0;
    if (FT_Load_Sfnt_Table(face_, code, 0, nullptr, &size) != 0) {
        return {};
    }
    const auto bytes = cx_.scratch<std::uint8_t>(size);
    expect(FT_Load_Sfnt_Table(face_, code, 0, bytes.data(), &size), "a table cannot be read");
    return bytes;
}

} // namespace larder::font
