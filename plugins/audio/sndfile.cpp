#include "codec.hpp"

#include <sndfile.h>

#include <shared_mutex>

namespace larder::audio {
namespace {

using Handle = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

Handle try_to_open(Input& input, SF_INFO& info) {
    SF_VIRTUAL_IO io{
        .get_filelen = [](void* self) { return static_cast<sf_count_t>(static_cast<Input*>(self)->size()); },
        .seek = [](sf_count_t offset, int whence, void* self) -> sf_count_t {
            return static_cast<Input*>(self)->seek(offset, whence);
        },
        .read = [](void* out, sf_count_t count, void* self) -> sf_count_t {
            return static_cast<Input*>(self)->read(out, count);
        },
        .tell = [](void* self) -> sf_count_t { return static_cast<Input*>(self)->seek(0, SEEK_CUR); }};
    info = {};
    input.seek(0, SEEK_SET);
    Handle handle(sf_open_virtual(&io, SFM_READ, &info, &input), sf_close);
    input.rethrow();
    return handle;
}

// The library keeps why an open failed in a global, which every open overwrites. So a file that fails is
// opened again, alone.
Handle open(Input& input, SF_INFO& info) {
    static std::shared_mutex last_error;
    if (const std::shared_lock among_others(last_error); Handle handle = try_to_open(input, info)) {
        return handle;
    }
    const std::scoped_lock alone(last_error);
    if (Handle handle = try_to_open(input, info)) { // it was only short of memory
        return handle;
    }
    std::string_view why = sf_strerror(nullptr);
    why.remove_suffix(why.ends_with('.') ? 1 : 0);
    throw sdk::Error("parse", "it cannot be decoded: " + std::string(why));
}

larder_sample_format lossless_format(int encoding) {
    switch (encoding) {
    case SF_FORMAT_PCM_24:
    case SF_FORMAT_PCM_32: return LARDER_SAMPLE_S32;
    case SF_FORMAT_FLOAT:
    case SF_FORMAT_DOUBLE:
    case SF_FORMAT_OPUS:
    case SF_FORMAT_MPEG_LAYER_III: return LARDER_SAMPLE_F32;
    default: return LARDER_SAMPLE_S16;
    }
}

Handle open_at_true_rate(Input& input, SF_INFO& info) {
    Handle handle = open(input, info);
    // Opus counts its loops at this rate, whatever it was made from.
    if (int rate = 48000; (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS && info.samplerate != rate) {
        sf_command(handle.get(), SFC_SET_ORIGINAL_SAMPLERATE, &rate, sizeof rate);
        sf_command(handle.get(), SFC_GET_CURRENT_SF_INFO, &info, sizeof info);
    }
    return handle;
}

class Sndfile final : public Codec {
public:
    explicit Sndfile(Input& input) : handle_(open_at_true_rate(input, info_)) {
        rate = static_cast<std::uint32_t>(info_.samplerate);
        channels = static_cast<std::uint32_t>(info_.channels);
        format = lossless_format(info_.format & SF_FORMAT_SUBMASK);
        frames = static_cast<std::uint64_t>(info_.frames);
        if (info_.frames == SF_COUNT_MAX) { // written through a pipe
            frames = count_frames();
            handle_ = open_at_true_rate(input, info_);
        }
    }

    std::uint64_t read(void* out, std::uint64_t count) override {
        const auto wanted = static_cast<sf_count_t>(count);
        const sf_count_t done =
            format == LARDER_SAMPLE_S16   ? sf_readf_short(handle_.get(), static_cast<short*>(out), wanted)
            : format == LARDER_SAMPLE_S32 ? sf_readf_int(handle_.get(), static_cast<int*>(out), wanted)
                                          : sf_readf_float(handle_.get(), static_cast<float*>(out), wanted);
        // libFLAC puts silence in place of a damaged block.
        return sf_error(handle_.get()) == SF_ERR_NO_ERROR ? static_cast<std::uint64_t>(done) : 0;
    }

    bool seek(std::uint64_t frame) override {
        return sf_seek(handle_.get(), static_cast<sf_count_t>(frame), SEEK_SET) ==
               static_cast<sf_count_t>(frame);
    }

private:
    std::uint64_t count_frames() {
        constexpr sf_count_t step = 1024;
        std::vector<float> unwanted(step * channels);
        std::uint64_t count = 0;
        for (sf_count_t done = step; done == step; count += static_cast<std::uint64_t>(done)) {
            done = sf_readf_float(handle_.get(), unwanted.data(), step);
            if (sf_error(handle_.get()) != SF_ERR_NO_ERROR) {
                throw sdk::Error("parse", "it is damaged after " + std::to_string(count) + " frames");
            }
        }
        return count;
    }

    SF_INFO info_{};
    Handle handle_;
};

} // namespace

std::unique_ptr<Codec> open_with_sndfile(Input& input) {
    return std::make_unique<Sndfile>(input);
}

} // namespace larder::audio
