// Audio files made for the tests.
#pragma once

#include <sndfile.h>

#include <cstdint>
#include <string>
#include <vector>

namespace larder::test {

/// A rising tone in each channel: higher, and quieter, in each than in the one before.
struct Recording {
    int format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    int channels = 2;
    int rate = 48000;
    int frames = 24000;
    float peak = 0.5F;
    std::vector<std::string> tags; ///< for Ogg and FLAC: at most two

    std::vector<float> samples() const;
    std::string file() const;
};

std::string id3_tag(const std::string& frames);

/// Little-endian 32-bit fields.
std::string words(const std::vector<std::uint32_t>& values);

} // namespace larder::test
