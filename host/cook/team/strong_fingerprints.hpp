#pragma once

#include "cook/fingerprints.hpp"

#include <map>

namespace larder::cook::team {

/// For a team: SHA-256 all the way down, so that nobody can make one input pass for another.
class StrongFingerprints : public Fingerprints {
public:
    /// Fingerprints by name. A look-up of names alone finds empty ones.
    using Named = std::map<std::string, std::string>;

    StrongFingerprints(const Host& host, const Options& options, Inputs& inputs);

    std::string of_bytes(std::string_view bytes) override;
    std::string of_lookup(larder_input_type type, std::string_view path) override;
    /// Empty for what cannot be read, such as a dangling link.
    std::string of_file(const TreeFile& file);
    /// By id. Larder itself is among them.
    const Named& of_plugins() const { return plugins_; }

protected:
    virtual Named found_by(larder_input_type type, std::string_view path);

private:
    std::string of_plugin(const larder_plugin_info& plugin);

    const http::Module& module_;
    Inputs& inputs_;
    Named plugins_;
    std::mutex mutex_;
    std::vector<std::string> files_;
};

} // namespace larder::cook::team
