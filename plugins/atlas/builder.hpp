#pragma once

#include "atlas.hpp"

#include <vector>

namespace larder::atlas {

/// Gathers pages and frames, and reports what is wrong with each where the file has it.
class Builder {
public:
    explicit Builder(const DecodeCx& cx) : cx_(cx) {}

    /// Finds the picture that the file names, or failing that the one named like the file. Returns its index.
    std::uint32_t add_picture(std::string_view name, sdk::Place place);
    void add_page(const larder_page& page) { pages_.push_back(page); }
    void add_frame(std::string_view name, Frame frame, sdk::Place place);

    /// Sets the pages, the frames and their order by name.
    void keep_in(Atlas& atlas) const;

private:
    const DecodeCx& cx_;
    std::vector<larder_page> pages_;
    std::vector<Frame> frames_;
    std::vector<std::uint32_t> lines_;
};

} // namespace larder::atlas
