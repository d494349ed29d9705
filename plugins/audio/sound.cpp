#include "kinds.hpp"
#include "opened.hpp"

#include <array>

namespace larder::audio {
namespace {

// Nearly every file is read once, whole, which suits archives; none takes more memory than this.
constexpr std::uint64_t sound_buffer_size = 32 << 20;
constexpr std::uint64_t samples_in_a_step = 1 << 16;

std::uint64_t frame_size(const Sound& sound) {
    return std::uint64_t{sound.channels} * larder_sample_size(sound.format);
}

// Reads every frame into `out`, going round it if it holds only one step.
void read_all(const DecodeCx& cx, Track& track, const Sound& sound, std::span<std::uint8_t> out) {
    const std::uint64_t step = samples_in_a_step / sound.channels;
    for (std::uint64_t done = 0; done < sound.frames;) {
        cx.stop_if_cancelled();
        done += track.read(sound.format, &out[done * frame_size(sound) % out.size()], step);
    }
}

larder_sample_format chosen_format(const DecodeCx& cx, const Track& track) {
    switch (cx.settings<larder_sound_settings>().format) {
    case LARDER_SAMPLE_AS_S16: return LARDER_SAMPLE_S16;
    case LARDER_SAMPLE_AS_S32: return LARDER_SAMPLE_S32;
    case LARDER_SAMPLE_AS_F32: return LARDER_SAMPLE_F32;
    default: return track.codec().format;
    }
}

std::span<std::uint8_t> allocate_frames(const DecodeCx& cx, const Sound& sound, std::uint64_t frames) {
    if (frames > cx.limits().max_decode_memory / frame_size(sound)) {
        throw sdk::Error("too-big", "its " + std::to_string(frames / sound.rate) +
                                        " seconds are too long to decode whole; load it as larder.music, or "
                                        "raise the host's max_decode_memory");
    }
    return cx.allocate<std::uint8_t>(frames * frame_size(sound), LARDER_MEMORY_UNINITIALISED, 16);
}

// The commonest file of all already holds the asset's samples, so they stay where they are read.
bool keep_plain_wav(const DecodeCx& cx, SharedFile& file, Sound& sound) {
    std::array<std::uint8_t, plain_wav_header_size> header{};
    if (cx.settings<larder_sound_settings>().format > LARDER_SAMPLE_AS_S16 ||
        cx.size() > cx.limits().max_decode_memory / 2 ||
        !is_plain_wav(sdk::as_text(file.stream.read(0, header, cx)), cx.size())) {
        return false;
    }
    constexpr std::size_t lead = 4; // puts the samples on a multiple of 16
    const auto whole =
        cx.allocate<std::uint8_t>(lead + cx.size(), LARDER_MEMORY_UNINITIALISED, 16).subspan(lead);
    const Opened opened(cx, file, whole);
    opened.describe(cx, sound);
    sound.format = LARDER_SAMPLE_S16;
    sound.samples = {whole.data() + header.size(), sound.frames * frame_size(sound)};
    // Only the first chunks were looked at, and the samples must lie within what was read.
    if (opened.track.codec().format != sound.format || sound.samples.count > whole.size() - header.size()) {
        throw sdk::Error("parse", "its chunks contradict each other");
    }
    return true;
}

} // namespace

void decode_sound(DecodeCx& cx, Sound& sound) {
    SharedFile file{cx.open()};
    if (keep_plain_wav(cx, file, sound)) {
        return;
    }
    Opened opened(cx, file, sound_buffer_size);
    opened.describe(cx, sound);
    sound.format = chosen_format(cx, opened.track);
    const auto samples = allocate_frames(cx, sound, sound.frames);
    read_all(cx, opened.track, sound, samples);
    sound.samples = {samples.data(), samples.size()};
}

void check_sound(DecodeCx& cx) {
    SharedFile file{cx.open()};
    Opened opened(cx, file, sound_buffer_size);
    Sound sound{.format = chosen_format(cx, opened.track)};
    opened.describe(cx, sound);
    read_all(cx, opened.track, sound, allocate_frames(cx, sound, samples_in_a_step / sound.channels));
}

void validate_sound(const Sound& sound, const sdk::Reporter& reporter) {
    if (larder_sample_size(sound.format) == 0) {
        reporter.error("unsupported", "its sample format is newer than this version of Larder");
    } else if (!is_playable(sound)) {
        reporter.error("invalid-asset", unplayable);
    } else if (sound.samples.count % frame_size(sound) != 0 ||
               sound.samples.count / frame_size(sound) != sound.frames) {
        reporter.error("invalid-asset", "the samples must be exactly those of its frames");
    } else if (reinterpret_cast<std::uintptr_t>(sound.samples.data) % larder_sample_size(sound.format) != 0) {
        reporter.error("invalid-asset", "the samples must be aligned for their format");
    }
}

} // namespace larder::audio
