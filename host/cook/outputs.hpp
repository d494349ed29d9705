#pragma once

#include "cook/places.hpp"
#include "cook/product.hpp"

#include <set>

namespace larder::cook {

/// The output folder. A file arrives whole or not at all, and one that the cook did not write is left alone.
/// For any thread, but each path for one at a time.
class Outputs {
public:
    Outputs(const Options& options, const Places& places, Journal& journal);
    Outputs(const Outputs&) = delete;
    Outputs& operator=(const Outputs&) = delete;
    ~Outputs();

    std::string shown(std::string_view path) const { return os::join_path(shown_root_, path); }

    /// Why the file is not as the journal says; empty if it is.
    std::string_view fault_of(std::string_view path, const KnownOutput& known);

    /// Clears away what a killed cook was writing. Call it before any of the following.
    void begin_changes();
    std::string scratch_folder();
    void publish(std::string_view path, const wire::Digest& steps, const Product& product, Inputs& inputs);
    /// If it is the cook's own. Never while anything is being published, since empty folders go too.
    void remove(std::string_view path, Problems& warnings);

private:
    std::string on_disk(std::string_view path) const { return os::join_path(places_.output, path); }
    std::string staging() const;
    void make_folder_of(std::string_view path);
    bool arrive(std::string_view path, KnownOutput& output, const Product& product, Inputs& inputs);

    std::string shown_root_;
    const Places& places_;
    Journal& journal_;

    bool changing_ = false;
    std::atomic<bool> staging_inside_ = false; // the output is a file system of its own
    std::atomic<std::uint64_t> staged_ = 0;
    std::mutex mutex_;
    std::set<std::string, std::less<>> folders_;
};

} // namespace larder::cook
