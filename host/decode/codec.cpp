#include "decode/codec.hpp"

#include <lz4hc.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <memory>

namespace larder::host {
namespace {

// Higher levels take much longer to cook, and save little.
constexpr int lz4_level = 6;
constexpr int lz4_level_when_huge = 3; // or one file would hold up a whole cook
constexpr std::size_t huge = std::size_t{32} << 20U;
constexpr int zstd_level = 9;

// A lack of memory must not pass for data that does not shrink, or that is damaged.
std::size_t unless_out_of_memory(std::size_t zstd_result) {
    return ZSTD_getErrorCode(zstd_result) != ZSTD_error_memory_allocation ? zstd_result
                                                                          : throw std::bad_alloc();
}

} // namespace

std::optional<std::string> compress(larder_codec codec, std::string_view plain) {
    if (codec == LARDER_CODEC_NONE || plain.empty()) {
        return std::nullopt;
    }
    // LZ4 is chosen for speed. Unless it saves a third, reading what it saves is quicker than unpacking.
    std::string stored(codec == LARDER_CODEC_LZ4 ? plain.size() / 3 * 2 : plain.size() - 1, '\0');
    std::size_t size = 0;
    if (codec == LARDER_CODEC_ZSTD) {
        size = unless_out_of_memory(
            ZSTD_compress(stored.data(), stored.size(), plain.data(), plain.size(), zstd_level));
        size = ZSTD_isError(size) != 0 ? 0 : size;
    } else if (plain.size() <= LZ4_MAX_INPUT_SIZE) {
        const auto state =
            std::make_unique_for_overwrite<char[]>(static_cast<std::size_t>(LZ4_sizeofStateHC()));
        size = static_cast<std::size_t>(LZ4_compress_HC_extStateHC(
            state.get(), plain.data(), stored.data(), static_cast<int>(plain.size()),
            static_cast<int>(stored.size()), plain.size() < huge ? lz4_level : lz4_level_when_huge));
    }
    stored.resize(size);
    return size > 0 ? std::optional(std::move(stored)) : std::nullopt;
}

bool decompress(larder_codec codec, std::string_view stored, std::span<std::uint8_t> plain) {
    switch (codec) {
    case LARDER_CODEC_LZ4:
        return std::max(stored.size(), plain.size()) <= LZ4_MAX_INPUT_SIZE &&
               LZ4_decompress_safe(stored.data(), reinterpret_cast<char*>(plain.data()),
                                   static_cast<int>(stored.size()),
                                   static_cast<int>(plain.size())) == std::ssize(plain);
    case LARDER_CODEC_ZSTD:
        return unless_out_of_memory(
                   ZSTD_decompress(plain.data(), plain.size(), stored.data(), stored.size())) == plain.size();
    default:
        if (stored.size() == plain.size()) {
            std::copy_n(stored.data(), stored.size(), reinterpret_cast<char*>(plain.data()));
        }
        return stored.size() == plain.size();
    }
}

} // namespace larder::host
