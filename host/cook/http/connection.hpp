#pragma once

#include "cook/http/server.hpp"

#include <curl/curl.h>

#include <array>
#include <functional>

namespace larder::cook::http {

/// The most that is sent or taken as one entry.
inline constexpr std::size_t largest_entry = std::size_t{256} << 20U;

struct Reply {
    long status = 0;
    std::string body;    ///< only of a 200, and cut short where it does not start with the key
    std::string failure; ///< why there is no whole reply
};

/// One connection, kept open from request to request. It follows no redirect. For one thread at a time.
class Connection {
public:
    /// Asked at least once a second, with the bytes that have moved, whether to go on.
    using Watch = std::function<bool(std::size_t moved)>;

    Connection(const Server& server, const Remote& remote);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// A PUT if there is an `entry`, and otherwise a GET.
    Reply exchange(std::string_view key, std::optional<std::string_view> entry, const Watch& watch);

private:
    struct Transfer;

    void set(CURLoption option, auto value);
    void add_header(const char* header);

    const Server& server_;
    std::array<char, CURL_ERROR_SIZE> error_{};
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, curl_slist_free_all};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{curl_easy_init(), curl_easy_cleanup};
};

} // namespace larder::cook::http
