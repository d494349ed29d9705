#include "loops.hpp"

#include <larder/sdk/lines.hpp>

#include <cmath>

namespace larder::audio {
namespace {

// "Loop_Start" and "LOOP-START" are both "loopstart".
std::string plain_name(std::string_view name) {
    std::string plain;
    for (const char c : name) {
        if (c != '_' && c != '-' && c != ' ') {
            plain.push_back(sdk::lower_case(c));
        }
    }
    return plain;
}

// A number of frames, or a time as "[[hours:]minutes:]seconds.fraction".
std::optional<std::uint64_t> parse_position(std::string_view text, std::uint32_t rate) {
    const bool is_time = text.find_first_of(":.") != std::string_view::npos;
    const char* const end = text.data() + text.size();
    double total = 0;
    for (const char* at = text.data();; ++at) {
        double part = 0;
        const auto [stop, error] = std::from_chars(at, end, part, std::chars_format::fixed);
        total = total * 60 + part;
        const bool in_range = part >= 0 && total * rate < 0x1p62;
        if (error != std::errc() || !in_range || (stop != end && *stop != ':')) {
            return std::nullopt;
        }
        if (at = stop; at == end) {
            return static_cast<std::uint64_t>(std::llround(is_time ? total * rate : total));
        }
    }
}

std::optional<larder_audio_loop> tagged_loop(const Tags& tags, const Codec& codec,
                                             const sdk::Reporter& reporter) {
    std::optional<std::uint64_t> start;
    std::optional<std::uint64_t> length;
    std::optional<std::uint64_t> end;
    for (const std::string_view tag : tags) {
        const std::size_t equals = tag.find('=');
        const std::string name = plain_name(tag.substr(0, equals));
        auto* const position = name == "loopstart"    ? &start
                               : name == "looplength" ? &length
                               : name == "loopend"    ? &end
                                                      : nullptr;
        if (position != nullptr) {
            *position = parse_position(sdk::trim(tag.substr(equals + 1)), codec.rate);
            if (!*position) {
                reporter.warn("bad-loop", "its tag " + std::string(tag.substr(0, equals)) +
                                              " is neither frames nor a time, so it has no loop");
                return std::nullopt;
            }
        }
    }
    if (!start && !length && !end) {
        return std::nullopt;
    }
    const std::uint64_t from = start.value_or(0); // for the other two, zero also means the file's end
    return larder_audio_loop{from, length > 0U ? from + *length : end > 0U ? *end : codec.frames};
}

} // namespace

std::vector<larder_audio_loop> find_loops(const Survey& survey, Codec& codec, const sdk::Reporter& reporter) {
    std::vector<larder_audio_loop> given = survey.loops;
    if (const auto loop = tagged_loop(survey.tags.empty() ? codec.tags() : survey.tags, codec, reporter)) {
        given.push_back(*loop);
    }
    std::vector<larder_audio_loop> loops;
    for (larder_audio_loop loop : given) {
        const auto warn = [&](const char* fate) {
            reporter.warn("bad-loop", "it has " + std::to_string(codec.frames) + " frames, so its loop from " +
                                          std::to_string(loop.start) + " to " + std::to_string(loop.end) +
                                          fate);
        };
        if (loop.start >= std::min(loop.end, codec.frames)) {
            warn(" is left out");
            continue;
        }
        if (loop.end > codec.frames + 1) { // tools disagree on whether a loop includes its end
            warn(" is shortened");
        }
        loop.end = std::min(loop.end, codec.frames);
        loops.push_back(loop);
    }
    return loops;
}

} // namespace larder::audio
