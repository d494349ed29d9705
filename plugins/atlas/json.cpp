// TexturePacker's and Aseprite's JSON, with the additions that PixiJS and Phaser read.
#include "builder.hpp"

#include <larder/sdk/json.hpp>
#include <larder/sdk/skim.hpp>

#include <cmath>
#include <unordered_set>

namespace larder::atlas {
namespace {

using namespace sdk;
using std::uint32_t;

std::string_view text_of(const Json& object, std::string_view key) {
    return object.get<std::string_view>(key, {});
}

// Some tools write a number between quotes.
template <class Number>
Number loose_number(const Json& value) {
    return value.tag() == LARDER_JSON_STRING
               ? Line(value.as<std::string_view>(), value.place().line).number<Number>()
               : value.as<Number>();
}

larder_atlas_rect read_rect(const std::optional<Json>& rect) {
    if (!rect) {
        return {};
    }
    return {(*rect)["x"].as<std::int32_t>(), (*rect)["y"].as<std::int32_t>(), (*rect)["w"].as<uint32_t>(),
            (*rect)["h"].as<uint32_t>()};
}

template <class Pivoted>
void read_pivot(const std::optional<Json>& pivot, Pivoted& owner) {
    if (pivot) {
        owner.pivot_x = (*pivot)["x"].template as<float>();
        owner.pivot_y = (*pivot)["y"].template as<float>();
        owner.has_pivot = 1;
    }
}

larder_atlas_rect within_borders(const Json& borders, const Frame& frame) {
    const auto side = [&](std::string_view name) -> uint32_t { return borders[name].as<std::uint16_t>(); };
    const uint32_t left = side("left");
    const uint32_t top = side("top");
    if (left + side("right") > frame.source_width || top + side("bottom") > frame.source_height) {
        borders.fail("are wider than the frame");
    }
    return {static_cast<std::int32_t>(left), static_cast<std::int32_t>(top),
            frame.source_width - left - side("right"), frame.source_height - top - side("bottom")};
}

Frame read_frame(const Json& entry, uint32_t page) {
    const Json place = entry["frame"];
    Frame frame = default_frame;
    frame.page = page;
    frame.x = place["x"].as<uint32_t>();
    frame.y = place["y"].as<uint32_t>();
    frame.source_width = frame.width = place["w"].as<uint32_t>();
    frame.source_height = frame.height = place["h"].as<uint32_t>();
    frame.rotated = entry.get("rotated", false);
    frame.duration = entry.get("duration", frame.duration);
    if (const auto kept = entry.find("spriteSourceSize")) {
        frame.offset_x = (*kept)["x"].as<float>();
        frame.offset_y = (*kept)["y"].as<float>();
    }
    if (const auto source = entry.find("sourceSize")) {
        frame.source_width = (*source)["w"].as<uint32_t>();
        frame.source_height = (*source)["h"].as<uint32_t>();
    }
    read_pivot(entry.find("anchor"), frame);
    read_pivot(entry.find("pivot"), frame);
    const auto borders = entry.find("borders");
    frame.centre = borders ? within_borders(*borders, frame) : read_rect(entry.find("scale9Borders"));
    return frame;
}

// `sheet` has the frames, and `meta` the name of their picture.
void read_sheet(const DecodeCx& cx, const Json& sheet, const std::optional<Json>& meta, Builder& builder) {
    const Json frames = sheet["frames"];
    const auto image = meta ? meta->find("image") : std::nullopt;
    const uint32_t page = image ? builder.add_picture(image->as<std::string_view>(), image->place())
                                : builder.add_picture({}, {});
    const bool keyed = frames.tag() == LARDER_JSON_OBJECT;
    const std::vector<Json> entries = keyed ? frames.object() : frames.array();
    for (const Json& entry : entries) {
        builder.add_frame(keyed ? entry.key() : entry["filename"].as<std::string_view>(),
                          read_frame(entry, page), entry.place());
    }
    if (!entries.empty() && entries.front().find("triangles")) {
        cx.warn(
            "unsupported",
            "the sprites' polygons are left out, and their rectangles may overlap; export them as rectangles",
            entries.front().place());
    }
}

// A document keeps only the last of two equal keys, so look at the text.
void refuse_repeated_frames(const DecodeCx& cx) {
    std::unordered_set<std::string_view> seen;
    skim_json(cx.bytes(), [&](JsonPath path, std::string_view) {
        if (matches(path, {"frames", "*"}) && !seen.insert(path[1]).second) {
            const auto line =
                std::ranges::count(cx.text().substr(0, path[1].data() - cx.text().data()), '\n') + 1;
            throw Error("duplicate", "two frames are named '" + std::string(path[1]) + "'",
                        {static_cast<uint32_t>(line)});
        }
    });
}

larder_atlas_direction read_direction(const Json& name) {
    const std::span known = larder_atlas_direction_type_values;
    const auto found =
        std::ranges::find(known, name.as<std::string_view>(), [](const auto& one) { return view(one.name); });
    if (found == known.end()) {
        name.fail("must be forward, reverse, pingpong or pingpong_reverse");
    }
    return found->value;
}

larder_atlas_tag read_tag(const DecodeCx& cx, const Json& entry, const Atlas& atlas) {
    const auto direction = entry.find("direction");
    const auto repeat = entry.find("repeat");
    const larder_atlas_tag tag{cx.keep(entry["name"].as<std::string_view>()),
                               cx.keep(text_of(entry, "data")),
                               entry["from"].as<uint32_t>(),
                               entry["to"].as<uint32_t>(),
                               direction ? read_direction(*direction) : larder_atlas_direction{},
                               repeat ? loose_number<uint32_t>(*repeat) : 0};
    if (tag.from > tag.to || tag.to >= atlas.frames.count) {
        cx.error("parse",
                 "the tag '" + std::string(view(tag.name)) + "' runs from " + std::to_string(tag.from) +
                     " to " + std::to_string(tag.to) + ", but the frames from 0 to " +
                     std::to_string(atlas.frames.count - 1),
                 entry.place());
    }
    return tag;
}

// Keeps what `read` makes of each entry.
template <class Read>
auto keep_each(const DecodeCx& cx, const std::vector<Json>& entries, const Read& read) {
    return cx.keep(entries | std::views::transform(read));
}

std::vector<Json> list_of(const Json& object, std::string_view key) {
    const auto list = object.find(key);
    return list ? list->array() : std::vector<Json>();
}

larder_atlas_slice read_slice(const DecodeCx& cx, const Json& entry) {
    const auto read_key = [](const Json& json) {
        larder_atlas_slice_key key{json.get("frame", 0U), read_rect(json["bounds"]),
                                   read_rect(json.find("center"))};
        read_pivot(json.find("pivot"), key);
        return key;
    };
    return {cx.keep(entry["name"].as<std::string_view>()), cx.keep(text_of(entry, "data")),
            keep_each(cx, entry["keys"].array(), read_key)};
}

void read_meta(const DecodeCx& cx, const Json& meta, Atlas& atlas) {
    atlas.tags =
        keep_each(cx, list_of(meta, "frameTags"), [&](const Json& tag) { return read_tag(cx, tag, atlas); });
    atlas.slices =
        keep_each(cx, list_of(meta, "slices"), [&](const Json& slice) { return read_slice(cx, slice); });
    if (const auto scale = meta.find("scale")) {
        atlas.scale = loose_number<float>(*scale);
        if (!std::isfinite(atlas.scale) || atlas.scale <= 0) {
            scale->fail("must be above zero");
        }
    }
}

void read_animations(const DecodeCx& cx, const Json& animations, bool one_of_several, Atlas& atlas) {
    std::vector<larder_atlas_animation> found;
    for (const Json& animation : animations.object()) {
        std::vector<uint32_t> indices;
        const std::vector<Json> names = animation.array();
        for (const Json& name : names) {
            if (const Frame* frame = larder_atlas_find(&atlas, str(name.as<std::string_view>()))) {
                indices.push_back(static_cast<uint32_t>(frame - atlas.frames.data));
                continue;
            }
            const std::string lack = "the animation '" + std::string(animation.key()) + "' needs the frame '" +
                                     name.as<std::string>() + "', which this file does not have";
            one_of_several ? cx.warn("unknown-name", lack + "; the animation is left out", name.place())
                           : cx.error("unknown-name", lack, name.place());
            break;
        }
        if (indices.size() == names.size()) {
            found.push_back({cx.keep(animation.key()), cx.keep(indices)});
        }
    }
    atlas.animations = cx.keep(found);
}

} // namespace

bool sniff_json(Bytes prefix) {
    const auto has = [&](std::initializer_list<std::string_view> path) { return json_has(prefix, path); };
    return has({"frames", "*", "frame", "w"}) || has({"textures", "*", "frames", "*", "frame"}) ||
           has({"meta", "frameTags"}) ||
           (has({"meta", "image"}) && (has({"frames"}) || has({"meta", "size", "w"})));
}

void decode_json(DecodeCx& cx, Atlas& atlas) {
    const Json root = Json::of(cx);
    const auto meta = root.find("meta");
    Builder builder(cx);
    if (const auto textures = root.find("textures"); textures && !root.find("frames")) {
        for (const Json& texture : textures->array()) {
            read_sheet(cx, texture, texture, builder);
        }
    } else {
        if (root["frames"].tag() == LARDER_JSON_OBJECT) {
            refuse_repeated_frames(cx);
        }
        read_sheet(cx, root, meta, builder);
    }
    builder.keep_in(atlas);
    if (meta) {
        read_meta(cx, *meta, atlas);
    }
    if (const auto animations = root.find("animations")) {
        read_animations(cx, *animations, meta && meta->find("related_multi_packs"), atlas);
    }
}

} // namespace larder::atlas
