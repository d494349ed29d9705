#pragma once

#include "command.hpp"
#include "output.hpp"

#include <larder/content.hpp>

namespace larder::cli {

/// A text file with its lines ended by \n alone. It is read as a stream, so that it can be a pipe.
std::string read_list(const Host& host, const std::string& path, Output& output);

struct NamedLayer {
    Layer id = 0;
    std::string name;
};

struct Stack {
    Content content;
    std::vector<NamedLayer> layers;           ///< bottom first; the first has no id if it could not be mounted
    std::vector<std::filesystem::path> paths; ///< of every source, mounted or not
};

/// Mounts the sources that were named, bottom first. One that cannot be is reported and left out.
Stack mount_sources(const Host& host, const Arguments& arguments, Output& output);

} // namespace larder::cli
