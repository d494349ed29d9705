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

/// A file that a request by id gets in place of a lower layer's, which has another extension.
struct Replacement {
    struct File {
        std::string path;
        std::string layer;
    };
    std::string id;
    File winner;
    File loser;
};

struct Stack {
    Content content;
    std::vector<NamedLayer> layers;           ///< bottom first; the first has no id if it could not be mounted
    std::vector<std::filesystem::path> paths; ///< of every source, mounted or not
    std::vector<Replacement> replacements;    ///< once `check_ids` has run
};

/// Mounts the sources that were named, bottom first. One that cannot be is reported and left out.
Stack mount_sources(const Host& host, const Arguments& arguments, Output& output);

} // namespace larder::cli
