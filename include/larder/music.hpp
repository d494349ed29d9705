#pragma once

#include <larder/asset.hpp>
#include <larder/kinds/audio.h>

#include <concepts>

namespace larder {

/// One position in a piece of music, which it keeps alive. For one thread at a time.
template <class Sample = float>
    requires std::same_as<Sample, float> || std::same_as<Sample, std::int16_t> ||
             std::same_as<Sample, std::int32_t>
class Player {
public:
    static Result<Player> open(const Asset<larder_music>& music) {
        constexpr larder_sample_format format = std::same_as<Sample, float> ? LARDER_SAMPLE_F32
                                                : sizeof(Sample) == 2       ? LARDER_SAMPLE_S16
                                                                            : LARDER_SAMPLE_S32;
        auto state = std::make_unique<State>(music);
        Result<> outcome = report(music->open, music->self, format, &state->raw);
        return {std::move(outcome), Player(std::move(state))};
    }

    /// Fills `out` with whole frames and gives the part that it filled, which is empty at the end.
    Result<std::span<Sample>> read(std::span<Sample> out) {
        const std::size_t channels = state_->music->channels;
        std::uint64_t frames = 0;
        Result<> outcome =
            report(state_->raw.read, state_->raw.self, out.data(), out.size() / channels, &frames);
        return {std::move(outcome), out.first(static_cast<std::size_t>(frames) * channels)};
    }

    Result<> seek(std::uint64_t frame) { return report(state_->raw.seek, state_->raw.self, frame); }

private:
    struct State {
        explicit State(Asset<larder_music> playing) : music(std::move(playing)) {}
        State(const State&) = delete;
        ~State() {
            if (raw.close != nullptr) {
                raw.close(raw.self);
            }
        }

        Asset<larder_music> music;
        larder_music_player raw{sizeof raw};
    };

    explicit Player(std::unique_ptr<State> state) : state_(std::move(state)) {}

    static Result<> report(auto function, auto... arguments) {
        detail::Collector collector;
        const larder_status status = function(arguments..., &collector);
        return {status, std::move(collector.problems)};
    }

    std::unique_ptr<State> state_;
};

} // namespace larder
