#include "builder.hpp"

#include <pages.hpp>

#include <numeric>

namespace larder::atlas {
namespace {

using sdk::view;

std::string_view last_part(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

// Some tools write where the picture was on the artist's machine.
std::string_view without_machine_path(std::string_view name) {
    return name.find(':') == 1 ? last_part(name) : name;
}

} // namespace

std::uint32_t Builder::add_picture(std::string_view name, sdk::Place place) {
    std::string found(without_machine_path(name));
    if (found.empty() || !cx_.exists(found)) {
        const std::string_view own = last_part(cx_.path());
        const std::string namesake = std::string(own.substr(0, own.rfind('.'))) + ".png";
        if (found.empty()) {
            found = namesake;
        } else if (pages_.empty() && cx_.exists(namesake)) { // the pair has been renamed
            cx_.warn("missing-file", "there is no picture '" + found + "', so '" + namesake + "' is used",
                     place);
            found = namesake;
        }
    }
    pages_.push_back(sheets::measure_page(cx_, found, place.line));
    return static_cast<std::uint32_t>(pages_.size() - 1);
}

void Builder::add_frame(std::string_view name, Frame frame, sdk::Place place) {
    const auto complain = [&](const std::string& complaint) {
        cx_.error("parse", "the frame '" + std::string(name) + "' " + complaint, place);
    };
    if (frame.width == 0 || frame.height == 0 || frame.source_width == 0 || frame.source_height == 0) {
        complain("has a size of zero");
    } else if (!lies_on(pages_[frame.page], frame)) {
        complain("lies outside " + sheets::describe(pages_[frame.page]));
    }
    frame.name = cx_.keep(name);
    frames_.push_back(frame);
    lines_.push_back(place.line);
}

void Builder::keep_in(Atlas& atlas) const {
    if (frames_.empty()) {
        throw sdk::Error("parse", "the atlas has no frames");
    }
    const auto name_of = [&](std::uint32_t index) { return view(frames_[index].name); };
    const auto by_name = cx_.allocate<std::uint32_t>(frames_.size());
    std::iota(by_name.begin(), by_name.end(), 0U);
    std::ranges::sort(by_name, {}, [&](std::uint32_t index) { return std::pair(name_of(index), index); });
    for (std::size_t i = 1; i < by_name.size(); ++i) {
        if (name_of(by_name[i - 1]) == name_of(by_name[i])) {
            cx_.error("duplicate", "two frames are named '" + std::string(name_of(by_name[i])) + "'",
                      {lines_[by_name[i]]});
        }
    }
    atlas.pages = cx_.keep(pages_);
    atlas.frames = cx_.keep(frames_);
    atlas.by_name = {by_name.data(), by_name.size()};
    atlas.scale = 1;
}

} // namespace larder::atlas
