#include "decode/job.hpp"

#include "decode/settings.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

class NoFiles final : public Snapshot {
    const File* find(std::string_view /*path*/) const override { return nullptr; }
    std::vector<const File*> with_stem(std::string_view /*id*/) const override { return {}; }
    std::vector<const File*> list(std::string_view /*folder*/, bool /*recursive*/) const override { return {}; }
    Near nearest_to(std::string_view /*path*/) const override { return {}; }
    std::string hint(std::string_view /*path*/) const override {
        return "; these bytes were decoded without any content";
    }
};

} // namespace

Request::Request(const Host& owner, std::shared_ptr<const Snapshot> snapshot, const larder_request& asked)
    : host(owner),
      registry(owner.registry()),
      has_files(snapshot != nullptr),
      files(snapshot ? std::move(snapshot) : std::make_shared<NoFiles>()),
      abi(asked) {
    if (abi.layout != nullptr) {
        kind = &registry->kind(abi.layout);
        require(abi.kind.size == 0 || view(abi.kind) == kind->id(),
                "a request's kind is not that of its layout");
    } else if (abi.kind.size > 0) {
        kind = &registry->kind(view(abi.kind));
    }
    if (abi.settings.size > 0) {
        settings = parse_request_settings(view(abi.settings), *registry, owner.limits());
    }
}

void Job::stop_if_cancelled() const {
    if (request.cancelled()) {
        throw Failure("cancelled", {}, "cancelled", LARDER_CANCELLED);
    }
}

const File* Job::find(const std::string& path) {
    record(LARDER_INPUT_FILE, path);
    return files().find(path);
}

void Job::record_settings(std::string_view file, std::size_t step, const std::function<std::string()>& path) {
    if (inquiry == nullptr && !open_.empty() && file == open_.front().path && step <= UINT16_MAX) {
        inputs_.settings_steps = std::max(inputs_.settings_steps, static_cast<std::uint16_t>(step));
    } else {
        record(LARDER_INPUT_FILE, path());
    }
}

Inputs Job::inputs() const {
    Inputs distinct = inputs_;
    std::ranges::sort(distinct.others);
    distinct.others.erase(std::ranges::unique(distinct.others).begin(), distinct.others.end());
    std::erase_if(distinct.others, [&](const Input& input) {
        return input.type == LARDER_INPUT_FILE && !open_.empty() && input.path == open_.front().path;
    });
    distinct.others.shrink_to_fit();
    return distinct;
}

Job::Nesting::Nesting(Job& job, const Kind& kind, std::string_view path, std::string_view name) : job_(job) {
    auto& open = job.open_;
    const auto again = std::ranges::find_if(open, [&](const Open& outer) {
        return outer.kind == &kind && outer.path == path && outer.name == name;
    });
    if (again != open.end()) {
        std::string chain;
        std::for_each(again, open.end(),
                      [&](const Open& outer) { chain += fmt::format("{} -> ", outer.path); });
        throw Failure("cycle", {}, fmt::format("these files need each other: {}{}", chain, path));
    }
    if (const std::uint32_t most = job.limits().max_depth; open.size() >= most) {
        throw Failure(
            "too-big", {},
            fmt::format("side files nest more than {} deep, at '{}'; raise the host's max_depth (--max-depth)",
                        most, path));
    }
    if (!open.empty()) {
        job.record(LARDER_INPUT_KIND, std::string(kind.id()));
    }
    open.push_back({&kind, path, name});
}

} // namespace larder::host
