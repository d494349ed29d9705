#pragma once

#include <larder/sdk/context.hpp>
#include <larder/sdk/music.hpp>

#include <bit>

namespace larder::audio {

using Sound = larder_sound;
using sdk::DecodeCx;
using sdk::Music;

void decode_sound(DecodeCx& cx, Sound& sound);
/// Decodes all of it, and keeps none.
void check_sound(DecodeCx& cx);
void validate_sound(const Sound& sound, const sdk::Reporter& reporter);

void decode_music(DecodeCx& cx, Music& music);
void validate_music(const Music& music, const sdk::Reporter& reporter);

/// The fields that the two kinds share.
template <class Audio>
bool is_playable(const Audio& audio) {
    return audio.rate > 0 && audio.channels > 0 && audio.channels <= LARDER_AUDIO_MAX_CHANNELS &&
           (audio.speakers == 0 || std::cmp_equal(std::popcount(audio.speakers), audio.channels)) &&
           std::ranges::all_of(sdk::view(audio.loops), [&](const larder_audio_loop& loop) {
               return loop.start < loop.end && loop.end <= audio.frames;
           });
}

inline constexpr const char* unplayable =
    "audio must have a rate, channels that match its speakers, and loops within its frames";

} // namespace larder::audio
