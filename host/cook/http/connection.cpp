#include "cook/http/connection.hpp"

#include <stdexcept>

namespace larder::cook::http {
namespace {

constexpr std::size_t largest_error_page = std::size_t{1} << 20U;

} // namespace

// What libcurl calls during one request.
struct Connection::Transfer {
    CURL* curl;
    std::string_view key;
    std::optional<std::string_view> entry;
    const Watch& watch;
    Reply reply;
    std::size_t sent = 0;
    std::size_t received = 0;
    bool is_foreign = false;

    bool take(std::string_view piece) {
        curl_off_t announced = 0;
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
        curl_easy_getinfo(curl, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &announced);
        const bool wanted = !entry && reply.status == 200;
        received += piece.size();
        const auto size = std::max(received, static_cast<std::size_t>(std::max<curl_off_t>(announced, 0)));
        if (size > (wanted ? largest_entry : largest_error_page)) {
            reply.failure = "it sent a reply of absurd size";
            return false;
        }
        if (wanted) {
            reply.body.reserve(size);
            reply.body += piece;
            is_foreign = reply.body.size() >= key.size() && !reply.body.starts_with(key);
        }
        return !is_foreign;
    }

    static std::size_t on_write(char* data, std::size_t /*one*/, std::size_t count, void* self) noexcept try {
        return static_cast<Transfer*>(self)->take({data, count}) ? count : 0;
    } catch (const std::bad_alloc&) {
        return 0;
    }

    static std::size_t on_read(char* out, std::size_t /*one*/, std::size_t room, void* self) noexcept {
        auto& transfer = *static_cast<Transfer*>(self);
        const std::size_t count = transfer.entry->copy(out, room, transfer.sent);
        transfer.sent += count;
        return count;
    }

    // libcurl starts again if it finds that the server had closed the connection.
    static int on_seek(void* self, curl_off_t offset, int /*from_the_start*/) noexcept {
        static_cast<Transfer*>(self)->sent = static_cast<std::size_t>(offset);
        return CURL_SEEKFUNC_OK;
    }

    static int on_progress(void* self, curl_off_t /*to_get*/, curl_off_t got, curl_off_t /*to_put*/,
                           curl_off_t put) noexcept {
        return static_cast<Transfer*>(self)->watch(static_cast<std::size_t>(got + put)) ? 0 : 1;
    }
};

void Connection::set(CURLoption option, auto value) {
    if (const CURLcode code = curl_easy_setopt(curl_.get(), option, value); code != CURLE_OK) {
        throw std::runtime_error(curl_easy_strerror(code));
    }
}

void Connection::add_header(const char* header) {
    curl_slist* longer = curl_slist_append(headers_.get(), header);
    if (longer == nullptr) {
        throw std::bad_alloc();
    }
    if (!headers_) {
        headers_.reset(longer);
    }
}

Connection::Connection(const Server& server, const Remote& remote) : server_(server) {
    add_header("Expect:"); // which would cost each PUT a round trip
    if (!server.authorization.empty()) {
        add_header(server.authorization.c_str());
    }
    set(CURLOPT_HTTPHEADER, headers_.get());
    if (server.is_loopback) {
        set(CURLOPT_PROXY, ""); // whatever the environment says: a proxy would see the token
    }
    if (!remote.ca_file.empty()) {
        set(CURLOPT_CAINFO, remote.ca_file.c_str());
        set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
    }
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_QUICK_EXIT, 1L); // do not wait for a resolver that hangs
    set(CURLOPT_BUFFERSIZE, 256L * 1024);
    set(CURLOPT_ERRORBUFFER, error_.data());
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_WRITEFUNCTION, Transfer::on_write);
    set(CURLOPT_READFUNCTION, Transfer::on_read);
    set(CURLOPT_SEEKFUNCTION, Transfer::on_seek);
    set(CURLOPT_XFERINFOFUNCTION, Transfer::on_progress);
}

Reply Connection::exchange(std::string_view key, std::optional<std::string_view> entry, const Watch& watch) {
    Transfer transfer{curl_.get(), key, entry, watch};
    for (const CURLoption option :
         {CURLOPT_WRITEDATA, CURLOPT_READDATA, CURLOPT_SEEKDATA, CURLOPT_XFERINFODATA}) {
        set(option, &transfer);
    }
    set(CURLOPT_URL, server_.url_of(key).c_str());
    set(CURLOPT_UPLOAD, entry ? 1L : 0L);
    set(CURLOPT_INFILESIZE_LARGE, entry ? static_cast<curl_off_t>(entry->size()) : curl_off_t{-1});

    const CURLcode code = curl_easy_perform(curl_.get());
    Reply& reply = transfer.reply;
    curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &reply.status);
    if (code != CURLE_OK && reply.failure.empty() && !transfer.is_foreign) {
        reply.failure = code == CURLE_ABORTED_BY_CALLBACK ? "it is too slow"
                        : error_.front() != '\0'          ? error_.data()
                                                          : curl_easy_strerror(code);
    }
    return std::move(reply);
}

} // namespace larder::cook::http
