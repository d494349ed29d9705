// An atlas packed from a folder of images, as a small JSON file asks.
#include "builder.hpp"

#include <larder/sdk/json.hpp>
#include <larder/sdk/skim.hpp>
#include <pack.hpp>
#include <pages.hpp>

#include <bit>
#include <cstring>
#include <set>

namespace larder::atlas {
namespace {

using namespace sdk;
using std::uint32_t;

struct Recipe {
    std::string_view folder;
    sheets::PackOptions pack{.max_size = 4096, .padding = 2};
    uint32_t extrude = 0;
    bool trim = false;
};

uint32_t number_within(const Json& value, uint32_t least, uint32_t most) {
    if (value.as<double>() < least || value.as<double>() > most) {
        value.fail("must be from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return value.as<uint32_t>();
}

Recipe read_recipe(const DecodeCx& cx) {
    constexpr uint32_t widest_margin = 64;
    const Json root = Json::of(cx);
    Recipe recipe;
    for (const Json& option : root.object()) {
        if (option.key() == "max_size") {
            recipe.pack.max_size = number_within(option, widest_margin, sheets::largest_page);
        } else if (option.key() == "padding") {
            recipe.pack.padding = number_within(option, 0, widest_margin);
        } else if (option.key() == "power_of_two") {
            recipe.pack.power_of_two = option.as<bool>();
        } else if (option.key() == "extrude") {
            recipe.extrude = number_within(option, 0, widest_margin);
        } else if (option.key() == "trim") {
            recipe.trim = option.as<bool>();
        } else if (option.key() != "folder") {
            cx.error("unknown-name",
                     "there is no option '" + std::string(option.key()) +
                         "'; there are folder, max_size, padding, extrude, trim and power_of_two",
                     option.place());
        }
    }
    recipe.folder = root["folder"].as<std::string_view>();
    if (recipe.pack.power_of_two) {
        recipe.pack.max_size = std::bit_floor(recipe.pack.max_size);
    }
    return recipe;
}

struct Sprite {
    std::string_view id; ///< its path from the root, with a slash first and no extension
    const larder_image* image;
    sheets::Box kept; ///< the part of the image

    const std::uint8_t* at(std::size_t x, std::size_t y) const {
        return image->pixels.data +
               ((image->bottom_up != 0 ? image->height - 1 - y : y) * image->width + x) * 4;
    }
};

// A sprite with nothing to see keeps one pixel.
sheets::Box visible_part(const Sprite& sprite) {
    uint32_t left = UINT32_MAX;
    uint32_t top = UINT32_MAX;
    uint32_t right = 0;
    uint32_t bottom = 0;
    for (uint32_t y = 0; y < sprite.image->height; ++y) {
        const std::uint8_t* row = sprite.at(0, y);
        uint32_t from = 0;
        uint32_t to = sprite.image->width;
        for (; from < to && row[std::size_t{from} * 4 + 3] == 0; ++from) {
        }
        for (; from < to && row[std::size_t{to} * 4 - 1] == 0; --to) {
        }
        if (from < to) {
            left = std::min(left, from);
            right = std::max(right, to);
            top = std::min(top, y);
            bottom = y + 1;
        }
    }
    return bottom == 0 ? sheets::Box{1, 1}
                       : sheets::Box{.width = right - left, .height = bottom - top, .x = left, .y = top};
}

Sprite load_sprite(const DecodeCx& cx, std::string_view id, const Recipe& recipe) {
    const auto& image = cx.decode<larder_image>(id);
    const std::string name = sheets::in_quotes(id.substr(1));
    if (image.format != LARDER_PIXEL_RGBA8 || image.layers != 1) {
        throw Error("unsupported",
                    name + " cannot be packed: after its import settings it is not one RGBA8 picture");
    }
    Sprite sprite{id, &image, {image.width, image.height}};
    sprite.kept = recipe.trim ? visible_part(sprite) : sprite.kept;
    if (const uint32_t side = std::max(sprite.kept.width, sprite.kept.height) + 2 * recipe.extrude;
        side > recipe.pack.max_size) {
        throw Error("too-big", name + " needs " + std::to_string(side) + " pixels, but max_size is " +
                                   std::to_string(recipe.pack.max_size));
    }
    return sprite;
}

std::vector<Sprite> load_sprites(const DecodeCx& cx, const Recipe& recipe) {
    std::set<std::string_view> ids; // so that a mod's "hero.tga" takes the place of "hero.png"
    for (const larder_str file : cx.list(recipe.folder, true)) {
        if (const std::string_view path = view(file); cx.claims<larder_image>(path)) {
            ids.insert(path.substr(0, path.rfind('.')));
        }
    }
    std::vector<Sprite> sprites;
    for (const std::string_view id : ids) {
        const larder_image& image = *sprites.emplace_back(load_sprite(cx, id, recipe)).image;
        const Sprite& first = sprites.front();
        if (image.premultiplied != first.image->premultiplied ||
            image.colour_space != first.image->colour_space) {
            throw Error("unsupported", sheets::in_quotes(id.substr(1)) + " and " +
                                           sheets::in_quotes(first.id.substr(1)) +
                                           " cannot share a page: they differ in colour_space or premultiply");
        }
    }
    if (sprites.empty()) {
        throw Error("missing-file", "there are no images in the folder '" + std::string(recipe.folder) + "'");
    }
    return sprites;
}

// The sprite's edges are repeated outwards to fill its box.
void draw(const Sprite& sprite, const sheets::Box& box, uint32_t extrude, const sheets::Canvas& canvas) {
    const sheets::Box& kept = sprite.kept;
    for (uint32_t y = 0; y < box.height; ++y) {
        const std::uint8_t* row =
            sprite.at(kept.x, kept.y + std::clamp(y, extrude, extrude + kept.height - 1) - extrude);
        std::memcpy(canvas.at(box.x + extrude, box.y + y), row, std::size_t{kept.width} * 4);
        for (uint32_t x = 0; x < extrude; ++x) {
            std::memcpy(canvas.at(box.x + x, box.y + y), row, 4);
            std::memcpy(canvas.at(box.x + box.width - 1 - x, box.y + y), row + std::size_t{kept.width - 1} * 4,
                        4);
        }
    }
    canvas.image->premultiplied = sprite.image->premultiplied;
    canvas.image->colour_space = sprite.image->colour_space;
}

// How much of an id is its folder. Counted by slashes, since the two may be spelled differently.
std::size_t folder_size(const DecodeCx& cx, std::string_view folder, std::string_view id) {
    const larder_ref inside = cx.refer<larder_image>(std::string(folder.empty() ? "." : folder) + "/any");
    std::size_t size = 1;
    for (auto depth = std::ranges::count(view(inside.path), '/'); depth > 0; --depth) {
        size = id.find('/', size) + 1;
    }
    return size;
}

} // namespace

// Spine and libGDX use this extension for a format of their own, which is not JSON.
bool sniff_folder(Bytes prefix) {
    std::size_t deepest = 0;
    skim_json(prefix, [&](JsonPath path, std::string_view) { deepest = std::max(deepest, path.size()); });
    return deepest == 1;
}

void decode_folder(DecodeCx& cx, Atlas& atlas) {
    const Recipe recipe = read_recipe(cx);
    const std::vector<Sprite> sprites = load_sprites(cx, recipe);
    std::vector<sheets::Box> boxes(sprites.size());
    std::ranges::transform(sprites, boxes.begin(), [&](const Sprite& sprite) {
        return sheets::Box{sprite.kept.width + 2 * recipe.extrude, sprite.kept.height + 2 * recipe.extrude};
    });
    const sheets::Packed packed = sheets::pack(cx, boxes, recipe.pack);

    Builder builder(cx);
    for (const larder_page& page : view(packed.pages)) {
        builder.add_page(page);
    }
    const std::size_t prefix = folder_size(cx, recipe.folder, sprites.front().id);
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        const Sprite& sprite = sprites[i];
        draw(sprite, boxes[i], recipe.extrude, packed.canvases[boxes[i].page]);
        Frame frame = default_frame;
        frame.page = boxes[i].page;
        frame.x = boxes[i].x + recipe.extrude;
        frame.y = boxes[i].y + recipe.extrude;
        frame.width = sprite.kept.width;
        frame.height = sprite.kept.height;
        frame.offset_x = static_cast<float>(sprite.kept.x);
        frame.offset_y = static_cast<float>(sprite.kept.y);
        frame.source_width = sprite.image->width;
        frame.source_height = sprite.image->height;
        builder.add_frame(sprite.id.substr(std::min(prefix, sprite.id.size())), frame, {});
    }
    builder.keep_in(atlas);
}

} // namespace larder::atlas
