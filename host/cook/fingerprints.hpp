#pragma once

#include "cook/inputs.hpp"

#include <unordered_map>

namespace larder::cook {

/// Hashes of all that decides a result, from which a cache's keys are made. None depends on where the tree lies
/// or when it was written. For any thread.
class Fingerprints {
public:
    virtual ~Fingerprints() = default;

    virtual std::string of_bytes(std::string_view bytes) = 0;
    /// Of what a look-up finds, be it nothing.
    virtual std::string of_lookup(larder_input_type type, std::string_view path) = 0;
    std::string of_recipe(const Recipe& recipe);

protected:
    /// What counts for every recipe.
    std::string setup_;

private:
    std::mutex mutex_;
    std::unordered_map<const Recipe*, std::string> recipes_;
};

/// Those of the options that can change a result.
std::string setup_of(const Options& options);

/// For one machine: they tell accidents apart, and the journal spares them most reading.
class QuickFingerprints final : public Fingerprints {
public:
    QuickFingerprints(const Options& options, Inputs& inputs) : inputs_(inputs) { setup_ = setup_of(options); }

    std::string of_bytes(std::string_view bytes) override;
    std::string of_lookup(larder_input_type type, std::string_view path) override;

private:
    Inputs& inputs_;
};

} // namespace larder::cook
