// Loading from cooked files.
#pragma once

#include "decode/cooked_file.hpp"

namespace larder::host {

/// The file's asset of a kind. Throws `needs-source` if it holds none, or if that is not what decoding the
/// source would give now.
AssetPtr load_cooked(Job& job, const Kind& kind, Subject& subject, CookedFile& cooked);

/// For whoever wants a file's own bytes: nothing if it is not cooked, and otherwise its source or
/// `needs-source`.
std::optional<Buffer> source_if_cooked(Subject& subject, const larder_limits& limits,
                                       std::uint64_t read_whole_up_to = 0);

} // namespace larder::host
