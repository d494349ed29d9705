#include "containers.hpp"

#include <ogg/ogg.h>

#include <bit>

namespace larder::audio {
namespace {

using std::uint32_t;
using std::uint64_t;

constexpr uint64_t most_tag_bytes = 16 << 20; // cover art lies among them
constexpr uint64_t most_loops = 1024;

// Bytes past the end count as zero.
uint64_t number(std::string_view bytes, std::size_t offset, std::size_t size,
                std::endian order = std::endian::little) {
    uint64_t value = 0;
    for (std::size_t i = 0; i < size; ++i) {
        const std::size_t at = offset + (order == std::endian::big ? i : size - 1 - i);
        value = value << 8U | (at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0U);
    }
    return value;
}

void read_sampler_loops(std::string_view chunk, std::endian order, Survey& found) {
    const auto field = [&](std::size_t offset) { return number(chunk, offset, 4, order); };
    for (std::size_t i = 0, at = 36; i < field(28) && at + 24 <= chunk.size(); ++i, at += 24) {
        const uint64_t type = field(at + 4); // beyond the three of ours, a maker's own
        found.loops.push_back({field(at + 8), field(at + 12) + 1,
                               static_cast<uint32_t>(type <= LARDER_LOOP_REVERSE ? type : 0),
                               static_cast<uint32_t>(field(at + 20))});
    }
}

std::optional<PlainPcm> plain_pcm(std::string_view format) {
    constexpr uint64_t integers = 1;
    const auto field = [&](std::size_t offset, std::size_t size) {
        return static_cast<uint32_t>(number(format, offset, size));
    };
    const PlainPcm pcm{.rate = field(4, 4), .channels = field(2, 2), .bits = field(14, 2)};
    const bool plain = std::endian::native == std::endian::little && field(0, 2) == integers && pcm.rate > 0 &&
                       pcm.rate <= INT32_MAX && (pcm.channels == 1 || pcm.channels == 2) &&
                       (pcm.bits == 8 || pcm.bits == 16) && field(12, 2) == pcm.frame_size();
    return plain ? std::optional(pcm) : std::nullopt;
}

void survey_wav(Input& input, Survey& found) {
    constexpr uint64_t unknown_size = 0x7FFF0000; // and up, from tools that write through a pipe
    constexpr uint64_t extensible = 0xFFFE;
    const std::endian order = input.peek(0, 4) == "RIFX" ? std::endian::big : std::endian::little;
    found.most_usual_channels = 2;
    std::optional<uint64_t> wide_data_size;
    std::optional<PlainPcm> pcm; // until its samples are found
    for (uint64_t at = 12; at + 8 <= input.size();) {
        const std::string header = input.peek(at, 8);
        uint64_t size = number(header, 4, 4, order);
        at += 8;
        if (header.starts_with("data")) {
            size = wide_data_size.value_or(size < unknown_size ? size : input.size() - at);
            if (size > input.size() - at) {
                throw sdk::Error("parse", "it is cut short: it has " + std::to_string(input.size() - at) +
                                              " of its " + std::to_string(size) + " bytes of samples");
            }
            if (pcm && size > 0) { // an unfinished recording claims none
                pcm->offset = at;
                pcm->size = size;
                found.pcm = pcm;
            }
            pcm.reset();
        } else if (header.starts_with("ds64")) {
            wide_data_size = number(input.peek(at, 16), 8, 8);
        } else if (header.starts_with("fmt ") && size >= 24 &&
                   number(input.peek(at, 2), 0, 2, order) == extensible) {
            found.speakers = static_cast<uint32_t>(number(input.peek(at, 24), 20, 4, order));
        } else if (header.starts_with("fmt ") && size >= 16 && at == 20 && order == std::endian::little) {
            pcm = plain_pcm(input.peek(at, 16));
        } else if (header.starts_with("smpl") && found.loops.empty()) {
            if (size > input.size() - at) {
                input.reporter().warn("cut-short", "its loop points are cut short");
            }
            read_sampler_loops(input.peek(at, std::min(size, 36 + 24 * most_loops)), order, found);
        }
        at += size + size % 2;
    }
}

// A maker's name, a count and the tags; each string follows its length.
Tags read_vorbis_comments(std::string_view block) {
    const auto skip = [&](uint64_t count) {
        const std::string_view skipped = block.substr(0, static_cast<std::size_t>(count));
        block.remove_prefix(skipped.size());
        return skipped;
    };
    const auto next_number = [&] { return number(skip(4), 0, 4); };
    skip(next_number());
    Tags tags;
    for (uint64_t count = std::min<uint64_t>(next_number(), 65536); count > 0 && !block.empty(); --count) {
        tags.emplace_back(skip(next_number()).substr(0, 128));
    }
    return tags;
}

void survey_flac(Input& input, Survey& found) {
    constexpr uint64_t comment_block = 4;
    for (uint64_t at = 4, type = 0; type < 0x80 && at < input.size();) { // the top bit marks the last
        const std::string header = input.peek(at, 4);
        const uint64_t size = number(header, 1, 3, std::endian::big);
        type = number(header, 0, 1);
        if ((type & 0x7FU) == comment_block) {
            found.tags = read_vorbis_comments(input.peek(at + 4, size));
        }
        at += 4 + size;
    }
}

struct OggPage {
    static constexpr std::size_t fixed_size = 27;
    static constexpr std::size_t largest = fixed_size + 255 + 255 * 255;
    static constexpr std::string_view magic{"OggS\0", 5};

    OggPage(Input& input, uint64_t start) : header(input.peek(start, fixed_size)) {
        segments = input.peek(start + fixed_size, number(header, 26, 1));
        end = body = start + fixed_size + number(header, 26, 1);
        for (const unsigned char size : segments) {
            end += size;
        }
    }

    bool ends_stream() const { return (number(header, 5, 1) & 4U) != 0; }
    uint64_t serial() const { return number(header, 14, 4); }

    std::string header;
    std::string segments;
    uint64_t body;
    uint64_t end;
};

std::string ogg_packet(Input& input, uint64_t start) {
    std::string packet;
    for (OggPage page(input, start); page.header.starts_with(OggPage::magic) && packet.size() < most_tag_bytes;
         page = {input, page.end}) {
        for (const unsigned char size : page.segments) {
            packet += input.peek(std::exchange(page.body, page.body + size), size);
            if (size < 255) {
                return packet;
            }
        }
    }
    return packet;
}

void check_ogg_end(Input& input, const OggPage& first) {
    const uint64_t tail = input.size() - std::min<uint64_t>(input.size(), 2 * OggPage::largest);
    const std::size_t found = input.peek(tail, UINT64_MAX).rfind(OggPage::magic);
    if (found == std::string::npos) {
        throw sdk::Error("parse", "it is damaged: it does not end with an Ogg page");
    }
    const OggPage last(input, tail + found);
    if (last.end > input.size() || (!last.ends_stream() && last.end < input.size())) {
        throw sdk::Error("parse", "it is cut short in the middle of an Ogg page");
    }
    if (last.serial() != first.serial()) {
        throw sdk::Error("unsupported", "it holds several Ogg streams; save it as one");
    }
    if (!last.ends_stream()) { // as some encoders leave it
        input.reporter().warn("cut-short", "its Ogg stream has no end mark, and may be cut short");
    }
}

bool has_right_checksum(Input& input, const OggPage& first) {
    const std::string stored = input.peek(0, first.end);
    std::string bytes = stored;
    bytes.resize(first.end);
    auto* const data = reinterpret_cast<unsigned char*>(bytes.data());
    ogg_page page{data, static_cast<long>(first.body), data + first.body,
                  static_cast<long>(first.end - first.body)};
    ogg_page_checksum_set(&page);
    return bytes == stored;
}

void survey_ogg(Input& input, Survey& found) {
    const OggPage first(input, 0);
    // The libraries would skip it and go by a later page. If that is broken Vorbis, libsndfile leaks.
    if (!has_right_checksum(input, first)) {
        throw sdk::Error("parse", "its first Ogg page is damaged or cut short");
    }
    const std::string identity = input.peek(first.body, 19);
    const bool opus = identity.starts_with("OpusHead");
    if (!opus && !identity.starts_with("\1vorbis")) {
        throw sdk::Error("unsupported", "its Ogg stream is neither Vorbis nor Opus");
    }
    found.open = opus ? open_with_sndfile : open_vorbis;
    found.vorbis_order = !opus || number(identity, 18, 1) <= 1; // its other mappings name no speakers
    found.most_usual_channels = found.vorbis_order ? 8 : 0;
    const std::string comments = ogg_packet(input, first.end);
    found.tags = read_vorbis_comments(
        std::string_view(comments).substr(std::min<std::size_t>(comments.size(), opus ? 8 : 7)));
    check_ogg_end(input, first);
}

uint64_t id3_size(std::string_view header) {
    uint64_t size = 0;
    for (std::size_t i = 6; i < 10; ++i) {
        size = size << 7U | (number(header, i, 1) & 0x7FU);
    }
    return header.starts_with("ID3") ? 10 + size : 0;
}

} // namespace

std::optional<Container> sniff_container(std::string_view start) {
    if ((start.starts_with("RIFF") || start.starts_with("RIFX") || start.starts_with("RF64")) &&
        start.size() >= 12 && start.substr(8, 4) == "WAVE") {
        return Container::wav;
    }
    if (start.starts_with("OggS")) {
        return Container::ogg;
    }
    if (start.starts_with("fLaC")) {
        return Container::flac;
    }
    const bool layer_3_frame = (number(start, 0, 2, std::endian::big) & 0xFFE6U) == 0xFFE2;
    return start.starts_with("ID3") || layer_3_frame ? std::optional(Container::mp3) : std::nullopt;
}

bool is_plain_wav(std::string_view header, uint64_t file_size) {
    constexpr uint64_t most_waste = 192; // room for a loop
    const uint64_t end = plain_wav_header_size + number(header, 40, 4);
    if (header.size() != plain_wav_header_size || !header.starts_with("RIFF") ||
        header.substr(8, 8) != "WAVEfmt " || number(header, 16, 4) != 16 || header.substr(36, 4) != "data") {
        return false;
    }
    const std::optional<PlainPcm> pcm = plain_pcm(header.substr(20, 16));
    return pcm && pcm->bits == 16 && end <= file_size && file_size - end <= most_waste;
}

Survey survey(Input& input) {
    const uint64_t tag_size = id3_size(input.peek(0, 10)); // taggers put one before any kind of file
    const Container container = sniff_container(input.peek(tag_size, 12)).value_or(Container::mp3);
    // Only libmpg123 has a use for the tag. The others would search it for their own signatures.
    Survey found{.start = container == Container::mp3 ? 0 : tag_size};
    input.start_at(found.start);
    switch (container) {
    case Container::wav: survey_wav(input, found); break;
    case Container::ogg: survey_ogg(input, found); break;
    case Container::flac: survey_flac(input, found); break;
    case Container::mp3: found.open = open_mp3; break;
    }
    return found;
}

} // namespace larder::audio
