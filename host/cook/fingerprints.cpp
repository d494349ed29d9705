#include "cook/fingerprints.hpp"

namespace larder::cook {

std::string setup_of(const Options& options) {
    return wire::Writer().fixed(options.limits).number(options.ignore_case ? 1 : 0).written;
}

std::string Fingerprints::of_recipe(const Recipe& recipe) {
    const std::scoped_lock lock(mutex_);
    std::string& known = recipes_[&recipe];
    if (known.empty()) {
        known = of_bytes(wire::Writer().string(setup_).string(recipe.key).written);
    }
    return known;
}

std::string QuickFingerprints::of_bytes(std::string_view bytes) {
    return wire::Writer().fixed(wire::digest(bytes)).written;
}

std::string QuickFingerprints::of_lookup(larder_input_type type, std::string_view path) {
    return wire::Writer().fixed(inputs_.look_up(type, path)).written;
}

} // namespace larder::cook
