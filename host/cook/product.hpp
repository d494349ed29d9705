// Running one step, or fetching what it would give.
#pragma once

#include "cook/cache.hpp"
#include "cook/inputs.hpp"

namespace larder::cook {

struct Product {
    std::string bytes;
    const TreeFile* copy_of = nullptr; ///< in place of `bytes`
    wire::Digest digest;
    std::string lookups;
    bool fetched = false;
};

/// Gives an empty folder, which is gone by the end of the run.
using ScratchFolder = std::function<std::string()>;

/// Nothing if the step fails. Either way its problems are added.
std::optional<Product> produce(const Step& step, Inputs& inputs, Cache& cache, const ScratchFolder& scratch,
                               Problems& problems);

} // namespace larder::cook
