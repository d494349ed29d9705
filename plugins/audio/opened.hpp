#pragma once

#include "loops.hpp"
#include "track.hpp"

#include <larder/sdk/context.hpp>

namespace larder::audio {

/// The file being decoded, ready to give its first frame.
struct Opened {
    Opened(const sdk::DecodeCx& cx, SharedFile& file, std::span<std::uint8_t> buffer)
        : input(file, buffer, cx), surveyed(survey(input)), track(input, surveyed) {}
    Opened(const sdk::DecodeCx& cx, SharedFile& file, std::uint64_t buffer_size)
        : Opened(cx, file, cx.scratch<std::uint8_t>(std::min(buffer_size, cx.size()))) {}

    /// Sets the fields that sound and music share.
    template <class Audio>
    void describe(const sdk::DecodeCx& cx, Audio& audio) const {
        Codec& codec = track.codec();
        if (codec.frames == 0) {
            cx.warn("empty", "it has no samples");
        }
        audio.rate = codec.rate;
        audio.channels = codec.channels;
        audio.speakers = track.speakers();
        audio.frames = codec.frames;
        audio.loops = cx.keep(find_loops(surveyed, codec, cx));
    }

    Input input;
    Survey surveyed;
    Track track;
};

} // namespace larder::audio
