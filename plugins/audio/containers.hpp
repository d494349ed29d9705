// What the codecs do not tell of a file: its tags, its speakers, and whether all of it is there.
#pragma once

#include "codec.hpp"

#include <optional>

namespace larder::audio {

enum class Container : std::uint8_t { wav, ogg, flac, mp3 };

/// By a file's first bytes. An ID3 tag counts as MP3.
std::optional<Container> sniff_container(std::string_view start);

inline constexpr std::size_t plain_wav_header_size = 44;

/// Whether a file is this header, then 16-bit samples in the machine's byte order, and next to nothing else.
bool is_plain_wav(std::string_view header, std::uint64_t file_size);

struct Survey {
    std::uint64_t start = 0; ///< of what the codec is shown
    std::unique_ptr<Codec> (*open)(Input&) = open_with_sndfile;
    std::optional<PlainPcm> pcm; ///< if set, `open` is not needed
    Tags tags;
    std::vector<larder_audio_loop> loops; ///< as the file gives them
    std::optional<std::uint32_t> speakers;
    std::uint32_t most_usual_channels = 8; ///< that have the usual speakers if the file names none
    bool vorbis_order = false;             ///< of the channels
};

/// Throws if the file is cut short. One without a signature is taken for MP3, which needs none.
Survey survey(Input& input);

} // namespace larder::audio
