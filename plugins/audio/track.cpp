#include "track.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace larder::audio {
namespace {

constexpr std::size_t staged_samples = 8192;

// By the number of channels, as Vorbis, Opus and FLAC all assign them.
constexpr std::array<std::uint32_t, 9> usual_speakers = {0, 0x4, 0x3, 0x7, 0x33, 0x37, 0x3F, 0x70F, 0x63F};
constexpr std::uint8_t from_vorbis_order[9][8] = {{},
                                                  {},
                                                  {},
                                                  {0, 2, 1},
                                                  {0, 1, 2, 3},
                                                  {0, 2, 1, 3, 4},
                                                  {0, 2, 1, 5, 3, 4},
                                                  {0, 2, 1, 6, 5, 3, 4},
                                                  {0, 2, 1, 7, 5, 6, 3, 4}};

template <class Sample>
constexpr double full_scale =
    std::floating_point<Sample> ? 1 : static_cast<double>(std::numeric_limits<Sample>::max()) + 1;

template <class To, class From>
To convert(From sample) {
    const double scaled = sample * (full_scale<To> / full_scale<From>);
    if constexpr (std::floating_point<To>) {
        return static_cast<To>(scaled);
    } else { // lossy formats overshoot, and wrapping round would be a click
        const double clamped = scaled < full_scale<To> - 1 ? std::max(scaled, -full_scale<To>)
                               : scaled > 0                ? full_scale<To> - 1
                                                           : 0;
        return static_cast<To>(clamped + std::copysign(0.5, clamped));
    }
}

void with_samples(larder_sample_format format, void* memory, const auto& use) {
    format == LARDER_SAMPLE_S16   ? use(static_cast<std::int16_t*>(memory))
    : format == LARDER_SAMPLE_S32 ? use(static_cast<std::int32_t*>(memory))
                                  : use(static_cast<float*>(memory));
}

template <class To, class From>
void convert_samples(const From* in, To* out, std::size_t count, std::span<const std::uint8_t> order) {
    if (order.empty()) {
        std::transform(in, in + count, out, convert<To, From>);
        return;
    }
    for (const From* const end = in + count; in != end; in += order.size()) {
        for (const std::uint8_t channel : order) {
            *out++ = convert<To>(in[channel]);
        }
    }
}

std::unique_ptr<Codec> open_codec(Input& input, const Survey& survey) {
    input.start_at(survey.start);
    return survey.pcm ? open_pcm(input, *survey.pcm) : survey.open(input);
}

} // namespace

Track::Track(Input& input, const Survey& survey) : input_(input), codec_(open_codec(input, survey)) {
    const std::uint32_t channels = codec_->channels;
    const bool usual = channels <= survey.most_usual_channels;
    speakers_ = survey.speakers.value_or(usual ? usual_speakers[channels] : 0);
    speakers_ = std::cmp_equal(std::popcount(speakers_), channels) ? speakers_ : 0;
    if (survey.vorbis_order && usual && channels > 2) {
        order_ = {from_vorbis_order[channels], channels};
    }
}

void Track::decode(void* out, std::uint64_t count) {
    const bool was_lost = std::exchange(lost_, true);
    const std::uint64_t done = !was_lost || codec_->seek(position_) ? codec_->read(out, count) : 0;
    input_.rethrow();
    if (done < count) {
        throw sdk::Error("parse", "it is cut short or damaged: only " + std::to_string(position_ + done) +
                                      " of its " + std::to_string(codec_->frames) + " frames can be decoded");
    }
    position_ += count;
    lost_ = false;
}

std::uint64_t Track::read(larder_sample_format format, void* out, std::uint64_t count) {
    count = std::min(count, codec_->frames - position_);
    if (count > 0 && format == codec_->format && order_.empty()) {
        decode(out, count);
        return count;
    }
    staging_.resize(staged_samples * sizeof(float));
    const std::size_t channels = codec_->channels;
    for (std::uint64_t done = 0; done < count;) {
        const auto step =
            static_cast<std::size_t>(std::min<std::uint64_t>(count - done, staged_samples / channels));
        decode(staging_.data(), step);
        with_samples(codec_->format, staging_.data(), [&](const auto* from) {
            with_samples(format, out, [&](auto* to) {
                convert_samples(from, to + done * channels, step * channels, order_);
            });
        });
        done += step;
    }
    return count;
}

// The codec follows at the next read, since not all of them can seek to the very end.
void Track::seek(std::uint64_t frame) {
    lost_ = lost_ || frame != position_;
    position_ = frame;
}

} // namespace larder::audio
