#pragma once

#include "content/source.hpp"

struct larder_source {
    std::shared_ptr<const larder::host::Source> source;
};
