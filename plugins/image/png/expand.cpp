#include "png/expand.hpp"

#include "reader.hpp"

#include <limits>

namespace larder::image::png {

Expander::Expander(const File& file, bool wide) {
    const Header& header = file.header;
    if (header.colour != Colour::palette && !file.transparency.empty()) {
        for (unsigned channel = 0; channel < 3; ++channel) {
            const std::uint32_t sample = Reader(file.transparency).skip(channel % header.samples() * 2).be16();
            transparent_[channel] = static_cast<std::int32_t>(sample & ((1U << header.depth) - 1));
        }
    }

    if (header.depth == 16) {
        expand_ =
            wide ? from_16_bits<std::uint16_t>(header.samples()) : from_16_bits<std::uint8_t>(header.samples());
    } else if (header.samples() == 1) {
        fill_table(file);
        expand_ = std::array{&Expander::look_up<1>, &Expander::look_up<2>, &Expander::look_up<4>,
                             &Expander::look_up<8>}[std::countr_zero(header.depth)];
    } else if (!file.transparency.empty()) {
        expand_ = &Expander::convert<3, std::uint8_t, std::uint8_t>;
    } else {
        expand_ =
            std::array{&Expander::widen<2>, &Expander::widen<3>, &Expander::widen<4>}[header.samples() - 2];
    }
}

template <class Out>
Expander::Expand Expander::from_16_bits(unsigned samples) {
    using In = std::uint16_t;
    return std::array{&Expander::convert<1, In, Out>, &Expander::convert<2, In, Out>,
                      &Expander::convert<3, In, Out>, &Expander::convert<4, In, Out>}[samples - 1];
}

void Expander::fill_table(const File& file) {
    if (file.header.colour == Colour::grey) {
        const int white = (1 << file.header.depth) - 1;
        for (int level = 0; level <= white; ++level) {
            const auto grey = static_cast<std::uint32_t>(level * (0xFF / white));
            table_[level] = rgba(grey, grey, grey, level == transparent_[0] ? 0 : 0xFF);
        }
        return;
    }
    table_.fill(rgba(0, 0, 0, 0xFF));
    colours_ = file.palette.size() / 3;
    for (std::size_t i = 0; i < colours_; ++i) {
        const Bytes colour = file.palette.subspan(3 * i);
        table_[i] =
            rgba(colour[0], colour[1], colour[2], i < file.transparency.size() ? file.transparency[i] : 0xFF);
    }
}

template <unsigned Depth>
void Expander::look_up(const std::uint8_t* row, std::size_t pixels, std::uint8_t* out) {
    constexpr std::size_t per_byte = 8 / Depth;
    const auto for_each_index = [=](auto visit) {
        const auto unpack = [&](std::size_t byte, std::size_t count) {
            const unsigned packed = row[byte];
            for (std::size_t i = 0; i < count; ++i) {
                visit(byte * per_byte + i,
                      static_cast<std::uint8_t>(packed >> (8 - Depth * (i + 1)) & ((1U << Depth) - 1)));
            }
        };
        for (std::size_t byte = 0; byte < pixels / per_byte; ++byte) {
            unpack(byte, per_byte);
        }
        if (pixels % per_byte != 0) {
            unpack(pixels / per_byte, pixels % per_byte);
        }
    };

    for_each_index([&](std::size_t x, std::uint8_t index) { store(out + 4 * x, table_[index]); });
    if (colours_ < 1U << Depth) {
        std::uint8_t highest = highest_index_;
        for_each_index([&](std::size_t /*x*/, std::uint8_t index) { highest = std::max(highest, index); });
        highest_index_ = highest;
    }
}

// The common types: 8 bits, and no transparent colour.
template <unsigned Samples>
void Expander::widen(const std::uint8_t* row, std::size_t pixels, std::uint8_t* out) {
    if constexpr (Samples == 4) {
        std::memcpy(out, row, pixels * 4);
    } else if constexpr (Samples == 3) {
        for (std::size_t x = 0; x < pixels; ++x) { // the last load reaches into the row's margin
            store(out + 4 * x, load<std::uint32_t>(row + 3 * x) | rgba(0, 0, 0, 0xFF));
        }
    } else {
        for (std::size_t x = 0; x < pixels; ++x) {
            const std::uint32_t grey_and_alpha = load<std::uint16_t>(row + 2 * x);
            const std::uint32_t grey = grey_and_alpha & 0xFFU;
            store(out + 4 * x, grey | grey << 8U | grey_and_alpha << 16U);
        }
    }
}

template <unsigned Samples, class In, class Out>
void Expander::convert(const std::uint8_t* row, std::size_t pixels, std::uint8_t* out) {
    const auto transparent = transparent_;
    const auto narrow = [](std::int32_t sample) {
        return static_cast<Out>(sample >> 8 * (sizeof(In) - sizeof(Out)));
    };
    for (std::size_t x = 0; x < pixels; ++x) {
        const auto sample = [&](std::size_t channel) -> std::int32_t {
            const std::uint8_t* bytes = row + (x * Samples + channel) * sizeof(In);
            return sizeof(In) == 2 ? bytes[0] << 8U | bytes[1] : bytes[0];
        };
        const std::int32_t red = sample(0);
        const std::int32_t green = sample(Samples >= 3 ? 1 : 0);
        const std::int32_t blue = sample(Samples >= 3 ? 2 : 0);
        const bool hidden = red == transparent[0] && green == transparent[1] && blue == transparent[2];
        const std::int32_t implied = hidden ? 0 : std::numeric_limits<In>::max();
        const std::array pixel = {narrow(red), narrow(green), narrow(blue),
                                  narrow(Samples % 2 == 0 ? sample(Samples - 1) : implied)};
        store(out + x * sizeof pixel, pixel);
    }
}

} // namespace larder::image::png
