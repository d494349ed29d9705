#include "codec.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <cerrno>
#include <cstdio>

namespace larder::audio {
namespace {

constexpr ov_callbacks callbacks{
    .read_func =
        [](void* out, std::size_t size, std::size_t count, void* self) {
            errno = 0; // by which the library tells the end from a failure
            return static_cast<std::size_t>(
                       static_cast<Input*>(self)->read(out, static_cast<std::int64_t>(size * count))) /
                   size;
        },
    .seek_func = [](void* self, ogg_int64_t offset,
                    int whence) { return static_cast<Input*>(self)->seek(offset, whence) < 0 ? -1 : 0; },
    .tell_func = [](void* self) { return static_cast<long>(static_cast<Input*>(self)->seek(0, SEEK_CUR)); }};

class Vorbis final : public Codec {
public:
    explicit Vorbis(Input& input) {
        if (ov_open_callbacks(&input, &file_, nullptr, 0, callbacks) == 0) {
            open_.reset(&file_);
        }
        input.rethrow();
        if (!open_ || !std::in_range<std::uint32_t>(file_.vi->rate)) {
            throw sdk::Error("parse", "its Vorbis headers are damaged or cut short");
        }
        if (ov_streams(&file_) != 1) {
            throw sdk::Error("unsupported", "it holds several Ogg streams; save it as one");
        }
        rate = static_cast<std::uint32_t>(file_.vi->rate);
        channels = static_cast<std::uint32_t>(file_.vi->channels);
        frames = static_cast<std::uint64_t>(ov_pcm_total(&file_, 0));
    }

    std::uint64_t read(void* out, std::uint64_t count) override {
        std::uint64_t done = 0;
        while (done < count) {
            float** planes = nullptr;
            const long got = ov_read_float(
                &file_, &planes, static_cast<int>(std::min<std::uint64_t>(count - done, 8192)), nullptr);
            if (got <= 0) {
                break;
            }
            interleave(planes, static_cast<std::size_t>(got), static_cast<float*>(out) + done * channels);
            done += static_cast<std::uint64_t>(got);
        }
        return done;
    }

    bool seek(std::uint64_t frame) override {
        return ov_pcm_seek(&file_, static_cast<ogg_int64_t>(frame)) == 0;
    }

private:
    void interleave(const float* const* planes, std::size_t count, float* out) const {
        const std::size_t stride = channels;
        for (std::size_t channel = 0; channel < stride; ++channel) {
            for (std::size_t i = 0; i < count; ++i) {
                out[i * stride + channel] = planes[channel][i];
            }
        }
    }

    OggVorbis_File file_{};
    std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> open_{nullptr, ov_clear};
};

} // namespace

std::unique_ptr<Codec> open_vorbis(Input& input) {
    return std::make_unique<Vorbis>(input);
}

} // namespace larder::audio
