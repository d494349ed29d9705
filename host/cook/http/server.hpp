#pragma once

#include "cook/http/module.hpp"

namespace larder::cook::http {

/// Where requests go, and what they may carry there.
struct Server {
    /// Throws std::invalid_argument, which repeats neither the token nor the address.
    explicit Server(const Remote& remote);

    std::string url_of(std::string_view key) const;

    std::string base; ///< ends with a slash
    bool is_loopback = false;
    std::string authorization; ///< the header, if there is a token
};

} // namespace larder::cook::http
