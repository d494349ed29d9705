#include "formats/texture.hpp"

namespace larder::image {
namespace {

// Zero where an API has no such format.
struct Numbers {
    std::uint32_t linear = 0;
    std::uint32_t srgb = 0;
};

struct Known {
    Numbers dxgi;
    Numbers vulkan;
    larder_pixel_format format;
    Packing packing;
};

constexpr Known known[] = {
    {{28, 29}, {37, 43}, LARDER_PIXEL_RGBA8},
    {{11}, {91}, LARDER_PIXEL_RGBA16},
    {{10}, {97}, LARDER_PIXEL_RGBA16F},
    {{2}, {109}, LARDER_PIXEL_RGBA32F},
    {{61}, {9, 15}, LARDER_PIXEL_R8},
    {{49}, {16, 22}, LARDER_PIXEL_RG8},
    {{71, 72}, {133, 134}, LARDER_PIXEL_BC1},
    {{}, {131, 132}, LARDER_PIXEL_BC1},
    {{74, 75}, {135, 136}, LARDER_PIXEL_BC2},
    {{77, 78}, {137, 138}, LARDER_PIXEL_BC3},
    {{80}, {139}, LARDER_PIXEL_BC4},
    {{83}, {141}, LARDER_PIXEL_BC5},
    {{95}, {143}, LARDER_PIXEL_BC6H},
    {{98, 99}, {145, 146}, LARDER_PIXEL_BC7},
    // Typeless in DXGI, which some exporters write.
    {{27}, {}, LARDER_PIXEL_RGBA8},
    {{70}, {}, LARDER_PIXEL_BC1},
    {{73}, {}, LARDER_PIXEL_BC2},
    {{76}, {}, LARDER_PIXEL_BC3},
    {{79}, {}, LARDER_PIXEL_BC4},
    {{82}, {}, LARDER_PIXEL_BC5},
    {{97}, {}, LARDER_PIXEL_BC7},
    {{87, 91}, {44, 50}, LARDER_PIXEL_RGBA8, {4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}},
    {{88, 93}, {}, LARDER_PIXEL_RGBA8, {4, {0xFF0000, 0xFF00, 0xFF}}},
    {{}, {23, 29}, LARDER_PIXEL_RGBA8, {3, {0xFF, 0xFF00, 0xFF0000}}},
    {{}, {30, 36}, LARDER_PIXEL_RGBA8, {3, {0xFF0000, 0xFF00, 0xFF}}},
    {{85}, {4}, LARDER_PIXEL_RGBA8, {2, {0xF800, 0x7E0, 0x1F}}},
    {{86}, {8}, LARDER_PIXEL_RGBA8, {2, {0x7C00, 0x3E0, 0x1F, 0x8000}}},
};

Encoding find_encoding(Numbers Known::* api, const std::string& api_name, std::uint32_t number) {
    for (const Known& row : known) {
        if (number != 0 && (number == (row.*api).linear || number == (row.*api).srgb)) {
            return {row.format, number == (row.*api).srgb ? LARDER_COLOUR_SRGB : LARDER_COLOUR_LINEAR,
                    row.packing};
        }
    }
    unsupported(api_name + " format " + std::to_string(number) +
                " is not supported; export the texture as unsigned BC1 to BC7, or as RGBA");
}

// One channel of a packed pixel, scaled to 8 bits by a multiplication, which compilers can vectorise.
class Channel {
public:
    Channel(std::uint32_t mask, std::uint32_t if_absent)
        : shift_(std::countr_zero(mask) % 32),
          most_(mask >> shift_),
          factor_(mask != 0 ? (0xFF0000 + most_ / 2) / most_ : 0),
          bias_(mask != 0 ? 0x8000 : if_absent << 16U) {}

    std::uint32_t operator()(std::uint32_t pixel) const {
        return ((pixel >> shift_ & most_) * factor_ + bias_) >> 16U;
    }

private:
    int shift_;
    std::uint32_t most_, factor_, bias_;
};

template <std::size_t Size>
void unpack_pixels(Bytes stored, const Packing& packing, std::uint8_t* out) {
    const Channel red(packing.masks[0], 0);
    const Channel green(packing.masks[1], 0);
    const Channel blue(packing.masks[2], 0);
    const Channel alpha(packing.masks[3], 0xFF);
    // In two steps, so that the second is alike for every size and runs on vectors.
    std::array<std::uint32_t, 64> words{};
    for (std::size_t left = stored.size() / Size; left > 0;) {
        const std::size_t count = std::min(left, words.size());
        const std::uint8_t* from = stored.last(left * Size).data();
        for (std::size_t i = 0; i < count; ++i) {
            std::memcpy(&words[i], from + i * Size, Size);
        }
        for (std::size_t i = 0; i < count; ++i, out += 4) {
            store(out, rgba(red(words[i]), green(words[i]), blue(words[i]), alpha(words[i])));
        }
        left -= count;
    }
}

} // namespace

Encoding dxgi_encoding(std::uint32_t number) {
    return find_encoding(&Known::dxgi, "DXGI", number);
}

Encoding vulkan_encoding(std::uint32_t number) {
    return find_encoding(&Known::vulkan, "Vulkan", number);
}

std::uint32_t dxgi_number(larder_pixel_format format, larder_colour_space colour_space) {
    const Numbers numbers = std::ranges::find(known, format, &Known::format)->dxgi;
    return colour_space == LARDER_COLOUR_SRGB && numbers.srgb != 0 ? numbers.srgb : numbers.linear;
}

void refuse_volume(bool is_volume) {
    if (is_volume) {
        unsupported("volume textures are not supported; export the slices as an array");
    }
}

Texture::Texture(const Encoding& encoding, std::uint32_t width, std::uint32_t height, std::uint32_t levels,
                 std::uint32_t count, bool cubes)
    : image(flat_image(width, height, encoding.format)), packing(encoding.packing) {
    constexpr std::uint32_t max_count = 65536; // GPUs stop at 2048
    if (count > max_count) {
        throw sdk::Error("too-big", "the file has " + std::to_string(count) + " layers; the most is " +
                                        std::to_string(max_count));
    }
    for (const std::uint32_t mask : packing.masks) {
        if (mask != 0 && mask >> std::countr_zero(mask) > 0xFF) {
            unsupported("packed channels of more than 8 bits are not supported; export the texture as RGBA");
        }
    }
    image.levels = std::max(levels, 1U);
    image.layers = std::max(count, 1U) * (cubes ? 6 : 1);
    image.cube = cubes;
    image.colour_space = encoding.colour_space;
}

std::uint64_t Texture::stored_size(std::uint32_t level) const {
    const std::uint64_t size = layer_size(image, level);
    return packing.size != 0 ? size / 4 * packing.size : size;
}

void Texture::unpack(Bytes stored, std::uint8_t* out) const {
    switch (packing.size) {
    case 0: std::ranges::copy(stored, out); break;
    case 1: unpack_pixels<1>(stored, packing, out); break;
    case 2: unpack_pixels<2>(stored, packing, out); break;
    case 3: unpack_pixels<3>(stored, packing, out); break;
    default: unpack_pixels<4>(stored, packing, out); break;
    }
}

Info Texture::info() const {
    const auto with = [&](std::uint32_t channels, std::uint32_t bits) {
        return Info{image.width, image.height, image.levels, image.layers, channels, bits};
    };
    if (const auto& [red, green, blue, alpha] = packing.masks; packing.size != 0) {
        return with((red == green ? 1 : 3) + (alpha != 0 ? 1 : 0), std::popcount(red != 0 ? red : alpha));
    }
    switch (image.format) {
    case LARDER_PIXEL_R8:
    case LARDER_PIXEL_BC4: return with(1, 8);
    case LARDER_PIXEL_RG8:
    case LARDER_PIXEL_BC5: return with(2, 8);
    case LARDER_PIXEL_BC6H: return with(3, 16);
    case LARDER_PIXEL_RGBA16:
    case LARDER_PIXEL_RGBA16F: return with(4, 16);
    case LARDER_PIXEL_RGBA32F: return with(4, 32);
    default: return with(4, 8);
    }
}

} // namespace larder::image
