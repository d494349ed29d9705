#pragma once

#include "registry/maker.hpp"

#include <larder/asset.h>

#include <boost/smart_ptr/intrusive_ptr.hpp>

struct larder_asset {};

namespace larder::host {

class Asset;
using AssetPtr = boost::intrusive_ptr<Asset>;

/// Something that a decode looked up.
struct Input {
    larder_input_type type;
    std::string path;
    std::string kind; ///< that an id was looked up for, if any

    void show_to(larder_input_fn visit, void* user) const {
        const larder_input shown{sizeof shown, type, str(path)};
        visit(user, &shown);
    }

    auto operator<=>(const Input&) const = default;
};

/// What a decode looked up. Most look only at their own file and its settings, which takes no strings to say.
struct Inputs {
    std::uint16_t settings_steps = 0; ///< along the search order of the asset's own file
    std::vector<Input> others;

    /// All of them, for a decode of the file at `path`.
    std::vector<Input> spelled_out(std::string_view path) const;
};

struct Part {
    std::string label;
    AssetPtr separate; ///< if it was decoded from embedded bytes; otherwise it lies in the asset's own memory:
    std::shared_ptr<const Maker> maker;
    void* data = nullptr;
};

/// What few assets have, kept out of line so that the others stay small.
struct Extras {
    bool empty() const {
        return warnings.empty() && inputs.empty() && parts.empty() && references.empty() && borrowed.empty() &&
               outside_bytes == 0;
    }

    Problems warnings;
    std::vector<Input> inputs;
    std::vector<Part> parts;
    std::vector<larder_ref> references; ///< of an opaque asset, which cannot be walked
    std::vector<AssetPtr> borrowed;     ///< what a part lies in, or what a finish step will read
    std::uint64_t outside_bytes = 0;    ///< of an opaque asset
};

/// Immutable once sealed. It lives at the start of its own arena, followed by its name.
class Asset : public larder_asset {
public:
    Asset(const Asset&) = delete;
    Asset& operator=(const Asset&) = delete;

    const void* data() const { return data_; }
    const Maker& maker() const { return *maker_; }
    const Layout& layout() const { return *maker_->layout; }
    std::string_view file() const { return {reinterpret_cast<const char*>(this + 1), file_size_}; }
    std::string_view path() const { return file().substr(path_start_); }
    std::uint64_t bytes() const { return total_size(blocks_) + (extras_ ? extras_->outside_bytes : 0); }

    std::span<const Problem> warnings() const;
    std::vector<Input> inputs() const;
    /// Those that are neither its own file nor that file's settings.
    std::span<const Input> other_inputs() const;
    std::vector<const larder_ref*> references() const;

    /// Sorted by label.
    std::span<const Part> parts() const;
    std::vector<std::string_view> labels() const;
    /// Throws `unknown-name`, with the labels that there are.
    AssetPtr part(std::string_view label);

    /// Runs an opaque kind's finish step, before anyone else sees the asset.
    void finish();
    /// Lets go of what that step would have read.
    void drop_borrowed();

    bool has_one_holder() const { return holders_.load(std::memory_order_acquire) == 1; }

    friend void intrusive_ptr_add_ref(Asset* asset) { asset->holders_.fetch_add(1, std::memory_order_relaxed); }
    friend void intrusive_ptr_release(Asset* asset) {
        if (asset->holders_.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            asset->destroy();
        }
    }

private:
    friend class Draft;

    Asset() = default;
    ~Asset() = default;
    Extras& extras();
    void destroy();

    std::atomic<std::uint32_t> holders_ = 0;
    std::uint16_t settings_steps_ = 0;
    std::uint32_t file_size_ = 0;
    std::uint32_t path_start_ = 0;
    void* data_ = nullptr;
    Block* blocks_ = nullptr;
    std::shared_ptr<const Maker> maker_;
    std::unique_ptr<Extras> extras_;
};

/// An asset that is being decoded. Unless it is sealed, all that it took is given back.
class Draft {
public:
    /// `file` is the shown name, which ends with `path`. Without `data`, the asset gets a zeroed struct.
    Draft(std::shared_ptr<const Maker> maker, std::string_view file, std::string_view path, Budget& budget,
          void* data = nullptr);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    const Maker& maker() const { return *maker_; }
    void* data() const { return data_; }
    Arena& arena() { return arena_; }

    /// From now on an opaque object's destructor must run.
    void mark_constructed() { constructed_ = true; }
    bool needs_destroying() const { return constructed_ && maker_->destroy; }
    AssetPtr seal(Inputs inputs);

    Extras extras;

private:
    std::shared_ptr<const Maker> maker_;
    Arena arena_;
    std::string_view file_;
    std::size_t path_start_;
    void* header_;
    void* data_;
    bool constructed_ = false;
};

} // namespace larder::host
