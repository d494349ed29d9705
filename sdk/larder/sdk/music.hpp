// For formats of larder.music.
#pragma once

#include <larder/kinds/audio.h>

namespace larder::sdk {

/// The C struct, with the destructor that the kind needs. Set `close` together with `self`.
struct Music : larder_music {
    Music() : larder_music{} {}
    Music(const Music&) = delete;
    Music& operator=(const Music&) = delete;
    ~Music() {
        if (close != nullptr) {
            close(self);
        }
    }
};

} // namespace larder::sdk
