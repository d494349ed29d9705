#include "codec.hpp"

#include <mpg123.h>

#include <cstdio>

namespace larder::audio {
namespace {

class Mp3 final : public Codec {
public:
    explicit Mp3(Input& input) : handle_(mpg123_new(nullptr, nullptr), mpg123_delete) {
        mpg123_handle* const mp3 = handle_.get();
        if (mp3 == nullptr) {
            throw std::bad_alloc();
        }
        if (mpg123_param(mp3, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_FLOAT, 0) !=
            MPG123_OK) {
            throw sdk::Error("unsupported",
                             std::string("this build of libmpg123 cannot be used: ") + mpg123_strerror(mp3));
        }
        mpg123_param(mp3, MPG123_REMOVE_FLAGS, MPG123_AUTO_RESAMPLE, 0);
        mpg123_param(mp3, MPG123_PREFRAMES, 32, 0); // at low rates a frame's bits start many frames earlier
        mpg123_replace_reader_handle(
            mp3,
            [](void* self, void* out, std::size_t count) {
                return static_cast<mpg123_ssize_t>(
                    static_cast<Input*>(self)->read(out, static_cast<std::int64_t>(count)));
            },
            [](void* self, off_t offset, int whence) {
                return static_cast<off_t>(static_cast<Input*>(self)->seek(offset, whence));
            },
            nullptr);

        long found_rate = 0;
        int found_channels = 0;
        long delay = -1;
        const bool opened = mpg123_open_handle(mp3, &input) == MPG123_OK &&
                            mpg123_getformat(mp3, &found_rate, &found_channels, nullptr) == MPG123_OK;
        // Only an encoder's own header, which also gives its delay, makes the length more than a guess.
        mpg123_getstate(mp3, MPG123_ENC_DELAY, &delay, nullptr);
        const off_t declared = opened && delay >= 0 ? mpg123_length(mp3) : 0;
        const bool scanned = opened && mpg123_scan(mp3) == MPG123_OK;
        input.rethrow();
        if (!scanned) {
            throw sdk::Error("parse", "it is not WAV, Ogg or FLAC, and no MP3 frames can be read from it");
        }
        const off_t length = std::max<off_t>(mpg123_length(mp3), 0);
        if (length < declared) {
            throw sdk::Error("parse", "it is cut short or damaged: it has " + std::to_string(length) +
                                          " of its " + std::to_string(declared) + " frames");
        }
        rate = static_cast<std::uint32_t>(found_rate);
        channels = static_cast<std::uint32_t>(found_channels);
        frames = static_cast<std::uint64_t>(length);
        // Joined files may differ. This keeps the channels as they are; to forbid other rates too would make
        // the library write to stderr.
        mpg123_format_none(mp3);
        mpg123_format2(mp3, 0, found_channels, MPG123_ENC_FLOAT_32);
    }

    std::uint64_t read(void* out, std::uint64_t count) override {
        const std::size_t frame_size = channels * sizeof(float);
        const std::size_t size = static_cast<std::size_t>(count) * frame_size;
        std::size_t done = 0;
        for (int status = MPG123_NEW_FORMAT; status == MPG123_NEW_FORMAT;) {
            std::size_t step = 0;
            status = mpg123_read(handle_.get(), static_cast<char*>(out) + done, size - done, &step);
            done += step;
            if (long now = 0; mpg123_getformat(handle_.get(), &now, nullptr, nullptr) == MPG123_OK &&
                              std::cmp_not_equal(now, rate)) {
                throw sdk::Error("unsupported", "its sample rate changes from " + std::to_string(rate) +
                                                    " to " + std::to_string(now) + " Hz; save it at one");
            }
        }
        return done / frame_size;
    }

    bool seek(std::uint64_t frame) override {
        return mpg123_seek(handle_.get(), static_cast<off_t>(frame), SEEK_SET) == static_cast<off_t>(frame);
    }

    Tags tags() override {
        Tags found;
        mpg123_id3v2* id3 = nullptr;
        if (mpg123_id3(handle_.get(), nullptr, &id3) == MPG123_OK && id3 != nullptr) {
            for (const mpg123_text& extra : std::span(id3->extra, id3->extras)) {
                if (extra.description.fill > 0 && extra.text.fill > 0) {
                    found.push_back(std::string(extra.description.p) + '=' + extra.text.p);
                }
            }
        }
        return found;
    }

private:
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> handle_;
};

} // namespace

std::unique_ptr<Codec> open_mp3(Input& input) {
    return std::make_unique<Mp3>(input);
}

} // namespace larder::audio
