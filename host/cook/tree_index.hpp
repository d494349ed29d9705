#pragma once

#include "cook/plan.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <mutex>

namespace larder::cook {

/// Which of a tree's files a look-up concerns. For any thread.
class TreeIndex {
public:
    explicit TreeIndex(const Tree& tree);

    /// Spelled exactly so.
    const TreeFile* find(std::string_view path) const;
    std::size_t number_of(const TreeFile& file) const {
        return static_cast<std::size_t>(&file - files_.data());
    }

    /// Every file that any content could take for the path, whatever its case. Equal trees give the same order.
    template <class Visit>
    void each_found(larder_input_type type, std::string_view path, const Visit& visit) {
        if (type != LARDER_INPUT_FILE) {
            for (const TreeFile* file : listed(type, path)) {
                visit(*file);
            }
            return;
        }
        for (std::uint32_t number = first_alike(path); number != 0; number = next_alike_[number - 1]) {
            visit(files_[number - 1]);
        }
    }

private:
    std::uint32_t first_alike(std::string_view path) const;
    std::vector<const TreeFile*> listed(larder_input_type type, std::string_view path);

    const std::vector<TreeFile>& files_;
    // Chains of the files with the same folded path, which are numbered from 1.
    boost::unordered_flat_map<std::uint64_t, std::uint32_t> by_folded_path_;
    std::vector<std::uint32_t> next_alike_;

    std::once_flag sorted_;
    std::vector<std::pair<std::string, const TreeFile*>> in_folded_order_;
};

} // namespace larder::cook
