#pragma once

#include "containers.hpp"

namespace larder::audio {

/// A file's frames, in any sample format and in WAV's order of channels. Everything throws on failure.
class Track {
public:
    Track(Input& input, const Survey& survey);

    Codec& codec() const { return *codec_; }
    std::uint32_t speakers() const { return speakers_; }

    /// Gives fewer frames only at the end.
    std::uint64_t read(larder_sample_format format, void* out, std::uint64_t count);
    void seek(std::uint64_t frame);

private:
    void decode(void* out, std::uint64_t count);

    Input& input_;
    std::unique_ptr<Codec> codec_;
    std::uint32_t speakers_ = 0;
    std::span<const std::uint8_t> order_; ///< the decoded channel to take for each; empty if they stay
    std::vector<std::byte> staging_;
    std::uint64_t position_ = 0;
    bool lost_ = false; ///< the codec is not at `position_`
};

} // namespace larder::audio
