#pragma once

#include "containers.hpp"

namespace larder::audio {

/// The loops that a file's chunks or tags give, within its frames. Warns of any that it changes or drops.
std::vector<larder_audio_loop> find_loops(const Survey& survey, Codec& codec, const sdk::Reporter& reporter);

} // namespace larder::audio
