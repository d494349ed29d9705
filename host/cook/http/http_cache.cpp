#include "cook/http/http_cache.hpp"

#include "cook/http/connection.hpp"
#include "cook/http/patience.hpp"

#include <atomic>
#include <vector>

namespace larder::cook::http {
namespace {

bool is_refusal(long status) {
    return status == 401 || status == 403;
}

class HttpCache final : public Cache {
public:
    explicit HttpCache(const Remote& remote)
        : remote_(remote),
          server_(remote),
          patience_(remote.timeout, requests_in_flight),
          access_(remote.read_only ? Access::read : Access::write) {}

    Access access() const override { return access_; }

    std::optional<std::string> get(std::string_view key) override {
        std::optional<Reply> reply = ask(key, std::nullopt);
        if (reply && reply->status == 200) {
            return std::move(reply->body);
        }
        if (reply && reply->status != 404) {
            fall_to(Access::none, answered("GET", reply->status) +
                                      (is_refusal(reply->status) ? "; check LARDER_CACHE_TOKEN" : ""));
        }
        return std::nullopt;
    }

    void put(std::string_view key, std::string_view entry) override {
        const std::optional<Reply> reply = entry.size() <= largest_entry ? ask(key, entry) : std::nullopt;
        if (reply && reply->status / 100 != 2) {
            fall_to(Access::read,
                    answered("PUT", reply->status) +
                        (is_refusal(reply->status) ? "; check LARDER_CACHE_TOKEN, or pass --remote-read-only"
                                                   : ""));
        }
    }

    void note_damage(std::string_view key) override {
        const std::scoped_lock lock(mutex_);
        if (trouble_.empty()) {
            trouble_ = "the shared cache gave a damaged entry, which was not used: " + in_hex(key);
        }
    }

    std::string close() override {
        idle_.clear();
        return trouble_;
    }

private:
    static std::string answered(const std::string& method, long status) {
        return "it answered a " + method + " with status " + std::to_string(status) +
               (status / 100 == 3 ? ", and no redirect is followed" : "");
    }

    // Nothing if the server has been given up.
    std::optional<Reply> ask(std::string_view key, std::optional<std::string_view> entry) try {
        if (access_ == Access::none) {
            return std::nullopt;
        }
        std::unique_ptr<Connection> connection = take_connection();
        const auto start = std::chrono::steady_clock::now();
        Patience::Seconds late{0};
        auto last_moved = std::pair(std::size_t{0}, start);
        Reply reply = connection->exchange(key, entry, [&](std::size_t moved) {
            const auto now = std::chrono::steady_clock::now();
            last_moved = moved != last_moved.first ? std::pair(moved, now) : last_moved;
            // What a server has moved already earns it no time to be silent.
            late = std::max(Patience::lateness(now - start, moved),
                            Patience::lateness(now - last_moved.second, 0));
            return access_ != Access::none && patience_.bears(late);
        });
        patience_.charge(late);
        if (!reply.failure.empty()) {
            fall_to(Access::none, reply.failure);
            return std::nullopt;
        }
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(connection));
        return reply;
    } catch (const std::exception& error) {
        fall_to(Access::none, error.what());
        return std::nullopt;
    }

    std::unique_ptr<Connection> take_connection() {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) {
            return std::make_unique<Connection>(server_, remote_);
        }
        std::unique_ptr<Connection> connection = std::move(idle_.back());
        idle_.pop_back();
        return connection;
    }

    void fall_to(Access less, const std::string& why) {
        const std::scoped_lock lock(mutex_);
        if (less < access_) {
            access_ = less;
            trouble_ = (less == Access::none ? "the shared cache was given up: "
                                             : "nothing more was written to the shared cache: ") +
                       why;
        }
    }

    const Remote remote_;
    const Server server_;
    Patience patience_;
    std::atomic<Access> access_;

    std::mutex mutex_;
    std::vector<std::unique_ptr<Connection>> idle_;
    std::string trouble_;
};

} // namespace

std::unique_ptr<Cache> http_cache(const Remote& remote) {
    [[maybe_unused]] static const CURLcode started =
        curl_global_init(CURL_GLOBAL_DEFAULT); // or no request will
    return std::make_unique<HttpCache>(remote);
}

} // namespace larder::cook::http
