// The samples of the commonest WAV files need no decoding, and a short effect is read in less time than
// libsndfile takes to open it.
#include "codec.hpp"

#include <array>
#include <cstdio>

namespace larder::audio {
namespace {

class Pcm final : public Codec {
public:
    Pcm(Input& input, const PlainPcm& stored) : input_(input), stored_(stored) {
        rate = stored.rate;
        channels = stored.channels;
        frames = stored.size / stored.frame_size();
        format = LARDER_SAMPLE_S16;
        seek(0);
    }

    std::uint64_t read(void* out, std::uint64_t count) override {
        const std::uint64_t size = count * stored_.frame_size();
        return (stored_.bits == 16 ? take(out, size) : widen(static_cast<std::int16_t*>(out), size)) /
               stored_.frame_size();
    }

    bool seek(std::uint64_t frame) override {
        return input_.seek(static_cast<std::int64_t>(stored_.offset + (frame * stored_.frame_size())),
                           SEEK_SET) >= 0;
    }

private:
    std::uint64_t take(void* out, std::uint64_t size) {
        return static_cast<std::uint64_t>(input_.read(out, static_cast<std::int64_t>(size)));
    }

    // Samples of 8 bits are unsigned.
    std::uint64_t widen(std::int16_t* out, std::uint64_t count) {
        std::array<std::uint8_t, 4096> narrow{};
        std::uint64_t done = 0;
        while (const std::uint64_t got =
                   take(narrow.data(), std::min<std::uint64_t>(count - done, narrow.size()))) {
            std::transform(narrow.data(), narrow.data() + got, out + done,
                           [](int sample) { return static_cast<std::int16_t>((sample - 128) * 256); });
            done += got;
        }
        return done;
    }

    Input& input_;
    PlainPcm stored_;
};

} // namespace

std::unique_ptr<Codec> open_pcm(Input& input, const PlainPcm& stored) {
    return std::make_unique<Pcm>(input, stored);
}

} // namespace larder::audio
