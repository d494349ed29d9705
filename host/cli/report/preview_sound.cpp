#include "report/preview.hpp"
#include "report/texels.hpp"

#include <larder/music.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace larder::cli::report {
namespace {

constexpr std::uint64_t longest_whole_sound = 30; // seconds

// The peak and the mean power of each stretch of a sound, over all its channels.
class Waveform {
public:
    explicit Waveform(std::uint64_t samples)
        : per_bar_(samples / most_bars + 1), stride_(per_bar_ / enough_per_bar | 1U) {}

    /// Takes the next `count` samples, of which `sample(i)` gives any.
    void add(std::uint64_t count, const auto& sample) {
        for (; next_ < taken_ + count && next_ / per_bar_ < most_bars; next_ += stride_) {
            const float size = std::abs(sample(next_ - taken_));
            const float level = size < 1 ? size : 1; // also if it is not a number
            Bar& bar = bars_[next_ / per_bar_];
            bar = {std::max(bar.peak, level), bar.energy + level * level, bar.samples + 1};
        }
        taken_ += count;
    }

    void draw(Preview& preview) const {
        const auto percent = [](float level) { return static_cast<unsigned>(std::ceil(level * 100)); };
        std::vector<JsonText> peaks;
        std::vector<JsonText> means;
        for (const Bar& bar : bars_) {
            if (bar.samples > 0) {
                peaks.emplace_back(percent(bar.peak));
                means.emplace_back(percent(std::sqrt(bar.energy / bar.samples)));
            }
        }
        preview.drawing.insert(preview.drawing.end(), {{"peaks", peaks}, {"means", means}});
    }

private:
    static constexpr std::size_t most_bars = 96;
    static constexpr std::uint64_t enough_per_bar = 1 << 15;

    struct Bar {
        float peak = 0;
        float energy = 0;
        float samples = 0;
    };

    std::array<Bar, most_bars> bars_{};
    std::uint64_t per_bar_;
    std::uint64_t stride_; // odd, so that it meets both channels
    std::uint64_t next_ = 0;
    std::uint64_t taken_ = 0;
};

void describe(const auto& audio, Preview& preview) {
    const std::uint64_t seconds = audio.frames / audio.rate;
    preview.caption = seconds < 60 ? fmt::format("{:.2f} s", static_cast<double>(audio.frames) / audio.rate)
                                   : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    preview.facts = {{"Length", preview.caption},
                     {"Rate", fmt::format("{} Hz", audio.rate)},
                     {"Channels", std::to_string(audio.channels)}};
    if (audio.loops.count > 0) {
        preview.facts.emplace_back(
            "Loop", fmt::format("frames {} to {}", audio.loops.data->start, audio.loops.data->end));
    }
}

} // namespace

void draw(const Subject& /*subject*/, const Sound& sound, Preview& preview) {
    const std::uint64_t count = sound.frames * sound.channels;
    Waveform waveform(count);
    waveform.add(count, [&](std::uint64_t index) {
        const std::uint8_t* sample = sound.samples.data + index * larder_sample_size(sound.format);
        switch (sound.format) {
        case LARDER_SAMPLE_S16: return static_cast<float>(load<std::int16_t>(sample)) * 0x1p-15F;
        case LARDER_SAMPLE_S32: return static_cast<float>(load<std::int32_t>(sample)) * 0x1p-31F;
        default: return load<float>(sample);
        }
    });
    describe(sound, preview);
    waveform.draw(preview);
}

bool draw_as_music(const Subject& subject, Preview& preview) {
    const auto start = std::chrono::steady_clock::now();
    const auto music = decode<Music>(subject.content, subject.path);
    if (!music || music->frames / music->rate < longest_whole_sound) {
        return false;
    }
    auto player = Player<float>::open(*music);
    Waveform waveform(music->frames * music->channels);
    std::vector<float> buffer(1 << 16);
    while (player) {
        const auto samples = player->read(buffer);
        if (!samples) {
            break;
        }
        if (samples->empty()) {
            preview.time = std::chrono::steady_clock::now() - start;
            record(Asset<>::share((*music).raw()), preview);
            describe(**music, preview);
            waveform.draw(preview);
            return true;
        }
        waveform.add(samples->size(), [&](std::uint64_t index) { return buffer[index]; });
    }
    return false;
}

} // namespace larder::cli::report
