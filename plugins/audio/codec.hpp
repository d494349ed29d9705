#pragma once

#include "input.hpp"

#include <larder/kinds/audio.h>

#include <memory>
#include <vector>

namespace larder::audio {

/// "NAME=value"
using Tags = std::vector<std::string>;

/// A decoder, open on a file. Opening throws if the file is not sound.
class Codec {
public:
    Codec() = default;
    Codec(const Codec&) = delete;
    virtual ~Codec() = default;

    /// Gives samples in `format`, and fewer frames only if it can decode no more.
    virtual std::uint64_t read(void* out, std::uint64_t count) = 0;
    virtual bool seek(std::uint64_t frame) = 0;
    virtual Tags tags() { return {}; }

    std::uint32_t rate = 0;
    std::uint32_t channels = 0;
    std::uint64_t frames = 0;
    larder_sample_format format = LARDER_SAMPLE_F32;
};

/// Where a file has mono or stereo samples of 8 bits, or of 16 in the machine's byte order.
struct PlainPcm {
    std::uint32_t rate = 0;
    std::uint32_t channels = 0;
    std::uint32_t bits = 0;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;

    std::uint32_t frame_size() const { return channels * bits / 8; }
};

std::unique_ptr<Codec> open_pcm(Input& input, const PlainPcm& stored);
std::unique_ptr<Codec> open_with_sndfile(Input& input);
std::unique_ptr<Codec> open_vorbis(Input& input);
std::unique_ptr<Codec> open_mp3(Input& input);

} // namespace larder::audio
