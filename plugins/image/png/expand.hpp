// From a row of samples, as any type of PNG stores them, to RGBA.
#pragma once

#include "png/chunks.hpp"

namespace larder::image::png {

class Expander {
public:
    /// `wide` asks for RGBA16, from a file of 16 bits.
    Expander(const File& file, bool wide);

    void operator()(const std::uint8_t* row, std::size_t pixels, std::uint8_t* out) {
        (this->*expand_)(row, pixels, out);
    }

    /// Whether some pixel so far lay beyond the palette. Those are black.
    bool left_palette() const { return highest_index_ >= colours_; }

private:
    void fill_table(const File& file);

    template <unsigned Depth>
    void look_up(const std::uint8_t* row, std::size_t pixels, std::uint8_t* out);
    template <unsigned Samples>
    void widen(const std::uint8_t* row, std::size_t pixels, std::uint8_t* out);
    template <unsigned Samples, class In, class Out>
    void convert(const std::uint8_t* row, std::size_t pixels, std::uint8_t* out);

    using Expand = void (Expander::*)(const std::uint8_t*, std::size_t, std::uint8_t*);
    template <class Out>
    static Expand from_16_bits(unsigned samples);

    Expand expand_;
    std::array<std::uint32_t, 256> table_; // for palettes, and for grey of up to 8 bits
    std::size_t colours_ = 256;
    std::uint8_t highest_index_ = 0;
    std::array<std::int32_t, 3> transparent_ = {-1, -1, -1};
};

} // namespace larder::image::png
