#include "cook/http/server.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <stdexcept>

namespace larder::cook::http {
namespace {

void refuse_if(bool wrong, const char* complaint) {
    if (wrong) {
        throw std::invalid_argument(complaint);
    }
}

// As libcurl will read it, so that what is checked is what is used.
class Url {
public:
    explicit Url(const std::string& text) { curl_url_set(url_.get(), CURLUPART_URL, text.c_str(), 0); }

    std::optional<std::string> operator[](CURLUPart part) const {
        char* text = nullptr;
        if (curl_url_get(url_.get(), part, &text, 0) != CURLUE_OK) {
            return std::nullopt;
        }
        return std::unique_ptr<char, decltype(&curl_free)>(text, curl_free).get();
    }

private:
    std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url_{curl_url(), curl_url_cleanup};
};

// libcurl never asks a resolver for `localhost`, and has put any spelling of an address into the usual one.
bool names_loopback(const std::string& host) {
    return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

} // namespace

Server::Server(const Remote& remote) {
    const Url url(remote.url);
    const bool secure = url[CURLUPART_SCHEME] == "https";
    base = url[CURLUPART_URL].value_or("");
    refuse_if(base.empty() || !(secure || url[CURLUPART_SCHEME] == "http"),
              "the shared cache's address must be a URL that starts with https:// or http://");
    refuse_if(url[CURLUPART_USER] || url[CURLUPART_PASSWORD] || base.find_first_of("?#") != std::string::npos,
              "the shared cache's address may have no user, password, query or fragment; "
              "put the token in LARDER_CACHE_TOKEN");
    base += base.ends_with('/') ? "" : "/";
    is_loopback = names_loopback(url[CURLUPART_HOST].value_or(""));

    if (const std::string_view token = trimmed(remote.token); !token.empty()) {
        refuse_if(std::ranges::any_of(token, [](char letter) { return letter <= ' ' || letter > '~'; }),
                  "LARDER_CACHE_TOKEN must be printable ASCII without blanks");
        refuse_if(!secure && !is_loopback,
                  "LARDER_CACHE_TOKEN would cross the network in clear; use https://, or unset it");
        authorization = std::string("Authorization: Bearer ").append(token);
    }
}

std::string Server::url_of(std::string_view key) const {
    return base + in_hex(key.substr(0, 1)) + '/' + in_hex(key);
}

} // namespace larder::cook::http
