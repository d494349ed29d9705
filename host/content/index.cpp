#include "content/index.hpp"

#include "base/text.hpp"
#include "content/hint.hpp"
#include "content/path.hpp"

#include <boost/container/small_vector.hpp>
#include <xxhash.h>

#include <chrono>
#include <limits>

namespace larder::host {
namespace {

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

std::uint64_t unforeseeable() {
    return static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
}

} // namespace

std::size_t Index::Hash::operator()(std::string_view key) const {
    return static_cast<std::size_t>(XXH3_64bits_withSeed(key.data(), key.size(), seed));
}

Index::Index(Layers layers, bool ignore_case)
    : layers_(std::move(layers)),
      ignore_case_(ignore_case),
      topmost_(0, Hash{unforeseeable()}),
      stems_(0, topmost_.hash_function()) {
    std::size_t count = 0;
    for (const auto& layer : layers_) {
        count += layer->items().size();
    }
    versions_.reserve(count);
    topmost_.reserve(count);

    for (std::uint32_t height = 0; const auto& layer : layers_) {
        const auto items = layer->items();
        for (const Layer::Item& item : items) {
            versions_.push_back(
                {item.path, item.entry->size, layer->source().get(), item.entry, layer->mount().id, height});
        }
        // Backwards, so that of names that clash within a layer the first ends on top.
        const std::span<File> files = std::span(versions_).last(items.size());
        for (std::size_t i = items.size(); i-- > 0;) {
            files[i].hides = std::exchange(topmost_[items[i].key], &files[i]);
        }
        ++height;
    }
}

const File* Index::find_key(std::string_view key) const {
    const auto found = topmost_.find(key);
    return found == topmost_.end() ? nullptr : found->second;
}

const File* Index::find(std::string_view path) const {
    if (!ignore_case_) {
        return find_key(path);
    }
    PathBuffer folded;
    fold_path(path, folded);
    return find_key({folded.data(), folded.size()});
}

const File* Index::find_as_typed(std::string_view path) const {
    // Every key is normal, so a hit needs no check.
    if (const File* file = find_key(path)) {
        return file;
    }
    if (!is_normal_path(path)) {
        return find(normal_path(path));
    }
    return ignore_case_ ? find(path) : nullptr;
}

std::string Index::key(std::string_view path) const {
    return ignore_case_ ? folded_path(path) : std::string(path);
}

Index::Range Index::sorted() const {
    std::call_once(sorted_once_, [&] {
        // Each layer is in order already, so they only need merging, in pairs.
        std::vector<Keyed> files;
        files.reserve(topmost_.size());
        std::vector<bool> hidden(versions_.size());
        for (const File& file : versions_) {
            if (file.hides != nullptr) {
                hidden[static_cast<std::size_t>(file.hides - versions_.data())] = true;
            }
        }
        std::vector<std::ptrdiff_t> starts = {0};
        for (std::size_t at = 0; const auto& layer : layers_) {
            for (const Layer::Item& item : layer->items()) {
                if (!hidden[at]) {
                    files.push_back({item.key, &versions_[at]});
                }
                ++at;
            }
            starts.push_back(std::ssize(files));
        }
        const auto start = [&](std::size_t layer) {
            return files.begin() + starts[std::min(layer, layers_.size())];
        };
        for (std::size_t width = 1; width < layers_.size(); width *= 2) {
            for (std::size_t first = 0; first + width < layers_.size(); first += 2 * width) {
                std::ranges::inplace_merge(start(first), start(first + width), start(first + (2 * width)), {},
                                           &Keyed::key);
            }
        }
        sorted_ = std::move(files);
    });
    return sorted_;
}

Index::Range Index::sorted_blind() const {
    std::call_once(blind_once_, [&] {
        std::vector<Keyed> files(sorted().begin(), sorted().end());
        blind_keys_.resize(files.size());
        for (std::size_t i = 0; i < files.size(); ++i) {
            files[i].key = blind_keys_[i] = folded_path(files[i].key);
        }
        std::ranges::stable_sort(files, {}, &Keyed::key);
        blind_ = std::move(files);
    });
    return blind_;
}

Index::Range Index::starting_with(Range sorted, std::string_view start) {
    return std::ranges::equal_range(sorted, start, {},
                                    [&](const Keyed& file) { return file.key.substr(0, start.size()); });
}

// Leaves out those with a slash after `name_start`, stepping over each subfolder at once.
std::vector<const File*> Index::files_in(Range range, std::size_t name_start, std::size_t most) const {
    std::vector<const File*> files;
    while (!range.empty() && files.size() < most) {
        const auto& [key, file] = range.front();
        const std::size_t slash = key.find('/', name_start);
        if (slash == std::string_view::npos) {
            files.push_back(file);
        }
        range = range.subspan(
            slash == std::string_view::npos ? 1 : starting_with(range, key.substr(0, slash + 1)).size());
    }
    if (ignore_case_) {
        std::ranges::sort(files, {}, &File::path);
    }
    return files;
}

std::vector<const File*> Index::with_stem(std::string_view id) const {
    const std::string stem = key(id) + '.';
    return files_in(starting_with(sorted(), stem), stem.size(), unlimited);
}

bool Index::may_have_stem(std::string_view id) const {
    std::call_once(stems_once_, [&] {
        stems_.reserve(topmost_.size());
        for (const auto& layer : layers_) {
            for (const Layer::Item& item : layer->items()) {
                stems_.insert(item.key.substr(0, item.key.rfind('.')));
            }
        }
    });
    return ignore_case_ ? stems_.contains(key(id)) : stems_.contains(id);
}

std::vector<const File*> Index::list(std::string_view folder, bool recursive) const {
    const std::string start = os::with_slash(key(folder));
    return files_in(starting_with(sorted(), start), recursive ? unlimited : start.size(), unlimited);
}

bool Index::has_folder(std::string_view folder) const {
    return !starting_with(sorted(), os::with_slash(key(folder))).empty();
}

Near Index::nearest_to(std::string_view path) const {
    if (!ignore_case_) {
        const std::string folded = folded_path(path);
        const Range like = starting_with(sorted_blind(), folded);
        if (!like.empty() && like.front().key == folded && like.front().file->path != path) {
            return {std::string(like.front().file->path), true};
        }
        for (const File* file : files_in(starting_with(like, folded + '.'), folded.size(), 1)) {
            if (!file->path.starts_with(path)) {
                return {std::string(file->path), true};
            }
        }
        if (const Range under = starting_with(like, folded + '/'); !under.empty() && !has_folder(path)) {
            std::string_view real = under.front().file->path;
            while (std::ranges::count(real, '/') > std::ranges::count(path, '/')) {
                real = folder_of(real);
            }
            return {std::string(real), true};
        }
    }
    // A bound keeps many misses in a huge folder from taking quadratic time.
    constexpr std::size_t most_compared = 1000;
    const std::string start = os::with_slash(key(folder_of(path)));
    return nearest_among(path, files_in(starting_with(sorted(), start), start.size(), most_compared));
}

} // namespace larder::host
