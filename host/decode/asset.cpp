#include "decode/asset.hpp"

#include "base/text.hpp"
#include "decode/settings_paths.hpp"
#include "kinds/values.hpp"

#include <fmt/core.h>

namespace larder::host {

std::vector<Input> Inputs::spelled_out(std::string_view path) const {
    std::vector<Input> all = {{LARDER_INPUT_FILE, std::string(path)}};
    SettingsPaths search(path);
    for (std::uint16_t step = 0; step < settings_steps && search.next(); ++step) {
        all.push_back({LARDER_INPUT_FILE, search.path()});
    }
    all.insert(all.end(), others.begin(), others.end());
    return all;
}

std::span<const Problem> Asset::warnings() const {
    return extras_ ? std::span<const Problem>(extras_->warnings) : std::span<const Problem>();
}

std::span<const Input> Asset::other_inputs() const {
    return extras_ ? std::span<const Input>(extras_->inputs) : std::span<const Input>();
}

std::vector<Input> Asset::inputs() const {
    return Inputs{settings_steps_, {other_inputs().begin(), other_inputs().end()}}.spelled_out(path());
}

std::vector<const larder_ref*> Asset::references() const {
    std::vector<const larder_ref*> found = references_in(layout().root(), data_);
    if (extras_) {
        for (const larder_ref& reference : extras_->references) {
            found.push_back(&reference);
        }
    }
    return found;
}

std::span<const Part> Asset::parts() const {
    return extras_ ? std::span<const Part>(extras_->parts) : std::span<const Part>();
}

std::vector<std::string_view> Asset::labels() const {
    std::vector<std::string_view> found(parts().size());
    std::ranges::transform(parts(), found.begin(), &Part::label);
    return found;
}

AssetPtr Asset::part(std::string_view label) {
    const auto found = std::ranges::lower_bound(parts(), label, {}, &Part::label);
    if (found == parts().end() || found->label != label) {
        throw Failure("unknown-name", std::string(file()),
                      fmt::format("it has no part '{}'{}", label,
                                  parts().empty() ? ", nor any other" : suggestion(label, labels())),
                      LARDER_NOT_FOUND);
    }
    if (found->separate) {
        return found->separate;
    }
    Budget budget(UINT32_MAX);
    Draft draft(found->maker, file(), path(), budget, found->data);
    draft.extras.borrowed.emplace_back(this);
    return draft.seal({});
}

Extras& Asset::extras() {
    if (!extras_) {
        extras_ = std::make_unique<Extras>();
    }
    return *extras_;
}

void Asset::finish() {
    if (!maker_->finish) {
        return;
    }
    Reporter reporter(file());
    reporter.conclude(maker_->finish(data_, &reporter), fmt::format("the finish step of {}", layout().name()));
    drop_borrowed();
    if (maker_->outside_bytes) {
        const std::uint64_t before = std::exchange(extras().outside_bytes, maker_->outside_bytes(data_));
        maker_->ledger->bytes.fetch_add(extras_->outside_bytes - before, std::memory_order_relaxed);
    }
    if (!reporter.problems.empty()) {
        append(extras().warnings, std::move(reporter.problems));
    }
}

void Asset::drop_borrowed() {
    if (extras_) {
        extras_->borrowed.clear();
    }
}

void Asset::destroy() {
    const std::shared_ptr<const Maker> maker = std::move(maker_);
    if (maker->destroy) {
        maker->destroy(data_);
    }
    maker->ledger->assets.fetch_sub(1, std::memory_order_relaxed);
    maker->ledger->bytes.fetch_sub(bytes(), std::memory_order_relaxed);
    Block* const blocks = blocks_;
    this->~Asset();
    free_blocks(blocks, maker->allocator);
}

Draft::Draft(std::shared_ptr<const Maker> maker, std::string_view file, std::string_view path, Budget& budget,
             void* data)
    : maker_(std::move(maker)),
      arena_(maker_->allocator, budget),
      file_(file),
      path_start_(file.size() - path.size()),
      data_(data) {
    // One block for the header, the name and the struct: for a small asset, blocks are much of the cost.
    const Type& root = maker_->layout->root();
    const std::uint64_t root_at =
        (sizeof(Asset) + file.size() + root.alignment - 1) / root.alignment * root.alignment;
    header_ = arena_.allocate_zeroed(1, root_at + (data == nullptr ? root.size : 0),
                                     std::max<std::uint64_t>(root.alignment, alignof(Asset)));
    if (data == nullptr) {
        data_ = static_cast<std::byte*>(header_) + root_at;
    }
}

Draft::~Draft() {
    if (needs_destroying()) {
        maker_->destroy(data_);
    }
}

AssetPtr Draft::seal(Inputs inputs) {
    extras.inputs = std::move(inputs.others);
    extras.outside_bytes = maker_->outside_bytes ? maker_->outside_bytes(data_) : 0;
    std::unique_ptr<Extras> kept;
    if (!extras.empty()) {
        kept = std::make_unique<Extras>(std::move(extras));
    }

    auto* asset = ::new (header_) Asset();
    std::ranges::copy(file_, reinterpret_cast<char*>(asset + 1));
    asset->settings_steps_ = inputs.settings_steps;
    asset->file_size_ = static_cast<std::uint32_t>(file_.size());
    asset->path_start_ = static_cast<std::uint32_t>(path_start_);
    asset->data_ = data_;
    asset->blocks_ = arena_.release();
    asset->extras_ = std::move(kept);
    asset->maker_ = std::move(maker_);
    constructed_ = false;

    Ledger& ledger = *asset->maker_->ledger;
    ledger.ever_loaded.store(true, std::memory_order_relaxed);
    ledger.assets.fetch_add(1, std::memory_order_relaxed);
    ledger.bytes.fetch_add(asset->bytes(), std::memory_order_relaxed);
    return asset;
}

} // namespace larder::host
