// What the module `larder-http` gives the command. libcurl and its thirty libraries take longer to load than
// most commands take to run, so they come only with a cook that has work to share. The two are built together.
#pragma once

#include "cook/cache.hpp"

#include <chrono>

namespace larder::cook {

/// A cache that a team shares.
struct Remote {
    std::string url; ///< empty for none
    std::string token;
    std::string ca_file; ///< in place of the system's authorities
    bool read_only = false;
    std::chrono::seconds timeout{5};
};

namespace http {

/// Each has a thread, beside those that cook.
inline constexpr unsigned requests_in_flight = 16;

class Sha256 {
public:
    virtual ~Sha256() = default;

    virtual void add(std::string_view bytes) = 0;
    virtual std::string finish() = 0;
};

struct Module {
    std::unique_ptr<Sha256> (*sha256)();
    /// Sends nothing yet. Throws std::invalid_argument, which repeats no secret, if it cannot be used as it is.
    std::unique_ptr<Cache> (*open)(const Remote& remote);
};

/// The name of the Module that the module exports.
inline constexpr const char* module_symbol = "larder_http_module";

} // namespace http
} // namespace larder::cook
