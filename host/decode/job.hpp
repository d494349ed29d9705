#pragma once

#include "content/snapshot.hpp"
#include "decode/asset.hpp"
#include "decode/inquiry.hpp"
#include "kinds/json_tree.hpp"
#include "registry/host.hpp"

namespace larder::host {

/// A caller's request, checked and bound to one registry and one snapshot. Threads may share it.
struct Request {
    /// Without `snapshot` there are no files.
    Request(const Host& owner, std::shared_ptr<const Snapshot> snapshot, const larder_request& asked);

    std::string_view kind_id() const { return kind != nullptr ? kind->id() : std::string_view(); }
    bool cancelled() const { return abi.cancelled != nullptr && abi.cancelled(abi.user) != 0; }

    const Host& host;
    std::shared_ptr<const Registry> registry;
    bool has_files;
    std::shared_ptr<const Snapshot> files;
    larder_request abi;
    const Kind* kind = nullptr; ///< none if it is to be chosen from the file
    std::optional<JsonDocument> settings;
};

/// The work on one file of a request, with the decodes nested in it.
class Job {
public:
    explicit Job(const Request& asked) : request(asked), budget(asked.host.limits().max_decode_memory) {}

    const Registry& registry() const { return *request.registry; }
    const Snapshot& files() const { return *request.files; }
    const larder_limits& limits() const { return request.host.limits(); }

    void stop_if_cancelled() const;

    /// Looks a file up, and records that.
    const File* find(const std::string& path);
    void record(larder_input_type type, std::string path, std::string_view kind = {}) {
        inputs_.others.push_back({type, std::move(path), std::string(kind)});
    }
    /// Records that the search for the settings of `file` got to `path`, its place number `step` from 1.
    void record_settings(std::string_view file, std::size_t step, const std::function<std::string()>& path);

    /// Each thing looked up, once, apart from the outermost file itself.
    Inputs inputs() const;
    /// As they were recorded. While there is an inquiry, that is all of them.
    const std::vector<Input>& recorded() const { return inputs_.others; }
    bool outermost() const { return open_.size() == 1; }

    /// Marks a decode as under way. Throws if it already is, or if decodes nest too deeply.
    class Nesting {
    public:
        /// `name` tells an embedded part from the file that it is in.
        Nesting(Job& job, const Kind& kind, std::string_view path, std::string_view name);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { job_.open_.pop_back(); }

    private:
        Job& job_;
    };

    const Request& request;
    Budget budget;
    /// Opaque objects whose decode failed, kept for a caller who must destroy them on another thread.
    std::vector<AssetPtr> failed_objects;
    Inquiry* inquiry = nullptr; ///< while a file is being cooked
    std::uint64_t spent_on_answers = 0;

private:
    struct Open {
        const Kind* kind;
        std::string_view path;
        std::string_view name;
    };

    std::vector<Open> open_;
    Inputs inputs_;
};

} // namespace larder::host
