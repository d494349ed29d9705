#include "containers.hpp"
#include "kinds.hpp"

#include <larder/sdk/plugin.hpp>

namespace larder::audio {
namespace {

void start(sdk::Registrar& registrar) {
    registrar.section<larder_sound_settings>();
    registrar.kind<Sound>({.validate = validate_sound});
    registrar.kind<Music>({.flags = LARDER_KIND_BY_NAME_ONLY, .validate = validate_music});

    // Only the host's own cap applies: these are read a piece at a time.
    const auto add = [&](std::string_view id, const std::vector<std::string_view>& extensions,
                         Container container) {
        const auto sniff = [=](sdk::Bytes prefix) {
            return sniff_container(sdk::as_text(prefix)) == container;
        };
        registrar.format<Sound>({.id = id,
                                 .extensions = extensions,
                                 .flags = LARDER_FORMAT_STREAMED,
                                 .max_file_size = UINT64_MAX,
                                 .sniff = sniff,
                                 .decode = decode_sound,
                                 .check = check_sound});
        registrar.format<Music>({.id = id,
                                 .extensions = extensions,
                                 .flags = LARDER_FORMAT_STREAMED,
                                 .max_file_size = UINT64_MAX,
                                 .sniff = sniff,
                                 .decode = decode_music});
    };
    add("larder.wav", {"wav"}, Container::wav);
    add("larder.ogg", {"ogg", "oga", "opus"}, Container::ogg);
    add("larder.flac", {"flac"}, Container::flac);
    add("larder.mp3", {"mp3"}, Container::mp3);
}

} // namespace
} // namespace larder::audio

LARDER_PLUGIN("larder.audio", LARDER_RELEASE, larder::audio::start)
