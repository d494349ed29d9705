#include "atlas.hpp"

#include <pages.hpp>

#include <cmath>

namespace larder::atlas {
namespace {

using sdk::view;
using sheets::require;

void validate_frames(const Atlas& atlas) {
    const auto frames = view(atlas.frames);
    require(!frames.empty(), "an atlas must have a frame");
    for (const Frame& frame : frames) {
        require(frame.width > 0 && frame.height > 0 && frame.source_width > 0 && frame.source_height > 0,
                "a frame must have a size");
        require(frame.page < atlas.pages.count && lies_on(atlas.pages.data[frame.page], frame),
                "a frame must lie on a page");
        require(std::isfinite(frame.offset_x) && std::isfinite(frame.offset_y) &&
                    std::isfinite(frame.pivot_x) && std::isfinite(frame.pivot_y),
                "a frame's offset and pivot must be finite");
    }

    // As many indices as frames, with names that only rise, are each frame once.
    const auto by_name = view(atlas.by_name);
    const auto name_of = [&](std::uint32_t index) { return view(frames[index].name); };
    require(by_name.size() == frames.size() && std::ranges::max(by_name) < frames.size() &&
                std::ranges::adjacent_find(by_name, std::greater_equal(), name_of) == by_name.end(),
            "by_name must list each frame once, in order of name");
}

} // namespace

bool lies_on(const larder_page& page, const Frame& frame) {
    return frame.rotated != 0 ? sheets::lies_on(page, frame.x, frame.y, frame.height, frame.width)
                              : sheets::lies_on(page, frame.x, frame.y, frame.width, frame.height);
}

void validate(const Atlas& atlas, const sdk::Reporter& /*reporter*/) {
    sheets::validate_pages(atlas.pages);
    validate_frames(atlas);
    require(std::isfinite(atlas.scale) && atlas.scale > 0, "the scale must be above zero");
    for (const larder_atlas_tag& tag : view(atlas.tags)) {
        require(tag.from <= tag.to && tag.to < atlas.frames.count, "a tag must span frames that exist");
    }
    for (const larder_atlas_animation& animation : view(atlas.animations)) {
        for (const std::uint32_t frame : view(animation.frames)) {
            require(frame < atlas.frames.count, "an animation must list frames that exist");
        }
    }
    for (const larder_atlas_slice& slice : view(atlas.slices)) {
        for (const larder_atlas_slice_key& key : view(slice.keys)) {
            require(std::isfinite(key.pivot_x) && std::isfinite(key.pivot_y), "a slice's pivot must be finite");
        }
    }
}

} // namespace larder::atlas
