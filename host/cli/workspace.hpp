#pragma once

#include "command.hpp"
#include "output.hpp"
#include "sources.hpp"

#include <larder/decode.hpp>

namespace larder::cli {

/// What a command works with: a host set up as the arguments say.
class Workspace {
public:
    /// A plugin that cannot be loaded is reported and left out.
    Workspace(const Arguments& typed, Output& destination);

    DecodeOptions decode_options() const { return {arguments.kind, arguments.label, arguments.settings}; }

    /// The sources, for a command that surveys them: it goes on without a plugin or a source that failed.
    Stack mount_what_works() const;
    /// The sources, for one that would then give the wrong file.
    Content mount_all() const;

    /// Decodes a file of the sources or, if there are none, of the disk.
    Asset<> decode(const std::string& path) const;

    /// Throws Stop if any error has been reported.
    void stop_if_failed() const;

    const Arguments& arguments;
    Output& output;
    const Host host;
};

} // namespace larder::cli
