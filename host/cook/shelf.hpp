#pragma once

#include "cook/cache.hpp"
#include "cook/fingerprints.hpp"
#include "cook/product.hpp"

namespace larder::cook {

/// Steps' results as the entries of a cache, which docs/cache-format.md describes. For any thread.
class Shelf {
public:
    Shelf(Origin origin, Cache& cache, Fingerprints& fingerprints, Inputs& inputs)
        : origin_(origin), cache_(cache), fingerprints_(fingerprints), inputs_(inputs) {}

    bool is_open() const { return cache_.access() != Cache::Access::none; }
    /// On a miss, `key` is left where the result goes.
    std::optional<Product> fetch(const Step& step, std::string& key, Problems& warnings);
    void keep(std::string_view key, const Product& product, const Problems& warnings);

private:
    struct Entry;

    std::optional<Entry> verified(std::string_view key, std::string_view bytes);
    std::string answers_to(const std::vector<Lookup>& questions);
    Product product_of(const Step& step, const Entry& entry);

    Origin origin_;
    Cache& cache_;
    Fingerprints& fingerprints_;
    Inputs& inputs_;
};

} // namespace larder::cook
