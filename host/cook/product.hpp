// Running one step, or fetching what it would give.
#pragma once

#include "cook/crew.hpp"
#include "cook/inputs.hpp"

namespace larder::cook {

class Shelf;

enum class Origin : std::uint8_t { made, local_cache, shared_cache };

struct Product {
    std::string bytes;
    const TreeFile* copy_of = nullptr; ///< in place of `bytes`
    wire::Digest digest;
    std::string lookups;
    Origin origin = Origin::made;
};

/// Gives an empty folder, which is gone by the end of the run.
using ScratchFolder = std::function<std::string()>;

/// What the steps of one run share.
struct Kitchen {
    Inputs& inputs;
    std::vector<Shelf*> shelves; ///< the nearest first
    ScratchFolder scratch;
    Crew cooks;
};

/// Nothing if the step fails. Either way its problems are added.
std::optional<Product> produce(const Step& step, Kitchen& kitchen, Problems& problems);

} // namespace larder::cook
