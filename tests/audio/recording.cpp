#include "audio/recording.hpp"

#include "audio/ogg_pages.hpp"
#include "support/files.hpp"

#include <cmath>
#include <stdexcept>

namespace larder::test {

std::string id3_tag(const std::string& frames) {
    std::string header("ID3\3\0\0", 6);
    for (const unsigned shift : {21, 14, 7, 0}) {
        header += static_cast<char>(frames.size() >> shift & 0x7FU);
    }
    return header + frames;
}

std::string words(const std::vector<std::uint32_t>& values) {
    std::string bytes;
    for (const std::uint32_t value : values) {
        bytes += {static_cast<char>(value), static_cast<char>(value >> 8U), static_cast<char>(value >> 16U),
                  static_cast<char>(value >> 24U)};
    }
    return bytes;
}

std::vector<float> Recording::samples() const {
    std::vector<float> made;
    for (int frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < channels; ++channel) {
            const double phase = frame * (0.04 + 0.01 * channel + 1e-7 * frame);
            made.push_back(static_cast<float>(peak * (1 - 0.1 * channel) * std::sin(phase)));
        }
    }
    return made;
}

std::string Recording::file() const {
    const TempFolder temp;
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* out = sf_open((temp / "made").string().c_str(), SFM_WRITE, &info);
    if (out == nullptr) {
        throw std::runtime_error(sf_strerror(nullptr));
    }
    // The library writes only tags that it knows, so a title and a genre hold the places of ours.
    const auto filler = [&](std::size_t i) { return std::string(tags[i].size() - 6, i == 0 ? '~' : '^'); };
    for (std::size_t i = 0; i < tags.size(); ++i) {
        sf_set_string(out, i == 0 ? SF_STR_TITLE : SF_STR_GENRE, filler(i).c_str());
    }
    sf_writef_float(out, samples().data(), frames);
    sf_close(out);

    std::string bytes = read_file(temp / "made");
    for (std::size_t i = 0; i < tags.size(); ++i) {
        const std::size_t at = bytes.find(filler(i).insert(0, 1, '=')) - 5;
        bytes.replace(at, tags[i].size(), tags[i]);
    }
    return with_right_ogg_checksums(bytes);
}

} // namespace larder::test
