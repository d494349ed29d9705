#include "cook/tree_index.hpp"

#include "cook/disk.hpp"
#include "shared/letter_case.hpp"
#include "shared/wire.hpp"

#include <algorithm>

namespace larder::cook {
namespace {

// Paths that differ only in case, in Unicode's normal form or in their slashes give the same.
std::string folded(std::string_view path) {
    std::string text = folded_case(path);
    std::ranges::replace(text, '\\', '/');
    return text;
}

} // namespace

TreeIndex::TreeIndex(const Tree& tree) : files_(tree.files), next_alike_(files_.size()) {
    by_folded_path_.reserve(files_.size());
    for (std::uint32_t index = 0; index < files_.size(); ++index) {
        next_alike_[index] =
            std::exchange(by_folded_path_[wire::checksum(folded(files_[index].path))], index + 1);
    }
}

const TreeFile* TreeIndex::find(std::string_view path) const {
    const auto found = std::ranges::lower_bound(files_, path, {}, &TreeFile::path);
    return found != files_.end() && found->path == path ? &*found : nullptr;
}

std::uint32_t TreeIndex::first_alike(std::string_view path) const {
    const auto first = by_folded_path_.find(wire::checksum(folded(path)));
    return first != by_folded_path_.end() ? first->second : 0;
}

// No content lists a hidden file, and no two checkouts agree on them.
std::vector<const TreeFile*> TreeIndex::listed(larder_input_type type, std::string_view path) {
    std::call_once(sorted_, [&] {
        for (const TreeFile& file : files_) {
            if (larder_path_is_hidden(str(file.path)) == 0) {
                in_folded_order_.emplace_back(folded(file.path), &file);
            }
        }
        std::ranges::sort(in_folded_order_);
    });
    const std::string prefix = type == LARDER_INPUT_ID ? folded(path) + '.' : os::with_slash(folded(path));
    std::vector<const TreeFile*> found;
    auto at =
        std::ranges::lower_bound(in_folded_order_, prefix, {}, &decltype(in_folded_order_)::value_type::first);
    for (; at != in_folded_order_.end() && at->first.starts_with(prefix); ++at) {
        if (type == LARDER_INPUT_TREE || at->first.find('/', prefix.size()) == std::string::npos) {
            found.push_back(at->second);
        }
    }
    return found;
}

} // namespace larder::cook
