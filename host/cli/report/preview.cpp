#include "report/preview.hpp"

#include "report/picture.hpp"
#include "text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace larder::cli::report {
namespace {

std::string_view name_of(const larder_type& enumeration, std::uint32_t value) {
    const std::span values(enumeration.enumerators, enumeration.count);
    const auto found = std::ranges::find(values, value, &larder_enumerator::value);
    return found != values.end() ? view(found->name) : "unknown";
}

std::string why_not(const Problems& problems) {
    for (const Problem& problem : problems) {
        if (problem.severity == LARDER_SEVERITY_ERROR) {
            return fmt::format("It cannot be shown: {}.", view(problem.message));
        }
    }
    return "It cannot be shown.";
}

bool can_draw(const Image& image, Preview& preview) {
    if (!has_texels(image.format)) {
        preview.note = fmt::format("There is no picture, because the report cannot unpack {}.",
                                   upper_case(name_of(larder_pixel_format_type, image.format)));
    }
    return has_texels(image.format);
}

void draw(const Subject& subject, const Image& image, Preview& preview) {
    preview.caption = fmt::format("{} × {}", image.width, image.height);
    preview.facts = {{"Size", preview.caption},
                     {"Pixels", fmt::format("{}, {}{}", name_of(larder_pixel_format_type, image.format),
                                            name_of(larder_colour_space_type, image.colour_space),
                                            image.premultiplied != 0 ? ", premultiplied" : "")}};
    if (image.levels > 1) {
        preview.facts.emplace_back("Mip levels", std::to_string(image.levels));
    }
    if (image.layers > 1) {
        preview.facts.emplace_back(image.cube != 0 ? "Cube faces" : "Layers",
                                   fmt::format("{}; the first is shown", image.layers));
    }
    if (can_draw(image, preview)) {
        preview.drawing.emplace_back("pictures", std::vector{picture(image, subject.allowance.side)});
    }
}

// x, y, width and height, as each lies on the page.
std::vector<JsonText> frames_on(const Atlas& atlas, std::size_t page) {
    std::vector<JsonText> numbers;
    for (const larder_atlas_frame& frame : view(atlas.frames)) {
        if (frame.page == page) {
            const bool turned = frame.rotated != 0;
            numbers.insert(numbers.end(), {frame.x, frame.y, turned ? frame.height : frame.width,
                                           turned ? frame.width : frame.height});
        }
    }
    return numbers;
}

std::string names_of(const auto& items, const Subject& subject) {
    std::string names;
    for (const auto& item : items) {
        if (names.size() + item.name.size > subject.allowance.text) {
            return names + " …";
        }
        names.append(names.empty() ? "" : ", ").append(view(item.name));
    }
    return names;
}

void draw(const Subject& subject, const Atlas& atlas, Preview& preview) {
    constexpr std::uint64_t most_pages = 4;
    preview.caption = counted(atlas.frames.count, "frame");
    preview.facts = {{"Pages", std::to_string(atlas.pages.count)},
                     {"Frames", names_of(view(atlas.frames), subject)},
                     {"Tags", names_of(view(atlas.tags), subject)},
                     {"Animations", names_of(view(atlas.animations), subject)}};
    if (atlas.pages.count > most_pages) {
        preview.note = fmt::format("Only the first {} pages are shown.", most_pages);
    }
    std::vector<JsonText> pictures;
    for (std::size_t i = 0; i < std::min(atlas.pages.count, most_pages); ++i) {
        const larder_page& page = atlas.pages.data[i];
        if (const Asset<Image> image = page_image(subject, page, preview)) {
            pictures.push_back(picture(
                *image, subject.allowance.side,
                {{"page", std::vector<JsonText>{page.width, page.height}}, {"frames", frames_on(atlas, i)}}));
        }
    }
    preview.drawing.emplace_back("pictures", pictures);
}

JsonText css_colour(unsigned red, unsigned green, unsigned blue, unsigned alpha) {
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", red, green, blue, alpha);
}

void draw(const Subject& /*subject*/, const Palette& palette, Preview& preview) {
    constexpr std::uint64_t most_colours = 1024;
    preview.caption = counted(palette.colours.count, "colour");
    preview.facts = {{"Name", std::string(view(palette.name))}};
    if (palette.colours.count > most_colours) {
        preview.note = fmt::format("Only the first {} colours are shown.", most_colours);
    }
    std::vector<JsonText> swatches;
    for (std::size_t i = 0; i < std::min(palette.colours.count, most_colours); ++i) {
        const auto [red, green, blue, alpha] = palette.colours.data[i];
        swatches.emplace_back(
            std::vector<JsonText>{css_colour(red, green, blue, alpha), palette.names.data[i]});
    }
    preview.drawing.emplace_back("swatches", swatches);
}

// Its textures are among the files that it uses, so the page has their pictures already.
void draw(const Subject& /*subject*/, const Material& material, Preview& preview) {
    preview.caption = counted(material.textures.count, "texture");
    preview.facts = {{"Name", std::string(view(material.name))},
                     {"Metallic", fmt::format("{:g}", material.metallic)},
                     {"Roughness", fmt::format("{:g}", material.roughness)},
                     {"Alpha", std::string(name_of(larder_alpha_mode_type, material.alpha_mode))}};
    for (const larder_material_texture& texture : view(material.textures)) {
        const auto role =
            texture.name.size > 0 ? view(texture.name) : name_of(larder_texture_role_type, texture.role);
        preview.facts.emplace_back(fmt::format("Texture: {}", role),
                                   view(material.images.data[texture.image].name));
    }
    const auto byte = [&](std::size_t channel) {
        return static_cast<unsigned>(std::lround(std::clamp(material.base_colour[channel], 0.0F, 1.0F) * 255));
    };
    preview.drawing.emplace_back("material", css_colour(byte(0), byte(1), byte(2), byte(3)));
}

void draw(const Subject& subject, const Text& whole, Preview& preview) {
    const std::string_view text = view(whole.text);
    constexpr std::size_t context = 8;
    const std::size_t skipped = subject.shared_lines - std::min(subject.shared_lines, context);
    std::string_view rest = text;
    for (std::size_t line = 0; line < skipped; ++line) {
        rest.remove_prefix(rest.find('\n') + 1);
    }
    const std::string_view shown = first_bytes(rest, subject.allowance.text);
    const auto lines = std::ranges::count(text, '\n') + (text.empty() || text.ends_with('\n') ? 0 : 1);
    preview.caption = counted(static_cast<std::uint64_t>(lines), "line");
    preview.drawing.emplace_back("text", shown);
    if (shown.size() < rest.size()) {
        preview.drawing.emplace_back("cut", JsonText::boolean(true));
    }
    if (skipped > 0) {
        preview.note = fmt::format("It is shown from line {}, near the first difference.", skipped + 1);
    } else if (shown.size() < text.size()) {
        preview.note = fmt::format("Only the first {} is shown.", size_text(subject.allowance.text));
    }
}

void draw_fields(const Subject& subject, Preview& preview) {
    for (const std::uint64_t longest_span : {16, 4, 1}) {
        const Result<Blob> json = subject.asset.json(longest_span);
        if (!json) {
            preview.note = why_not(json.problems());
            return;
        }
        if (json->text().size() <= 4 * subject.allowance.text) {
            preview.drawing.emplace_back("fields", json->text());
            return;
        }
    }
    preview.note = "Its fields are too long for this page; `larder show` prints them.";
}

// People know a document by its text, not by its nodes. A cooked one has only those.
bool draw_as_text(const Subject& subject, Preview& preview) {
    const auto text = decode<Text>(subject.content, subject.path);
    if (text) {
        draw(subject, **text, preview);
    }
    return static_cast<bool>(text);
}

template <class... Kinds>
bool draw_as_one_of(const Subject& subject, Preview& preview) {
    const auto drawn = [&](const auto& typed) { return typed && (draw(subject, *typed, preview), true); };
    return (drawn(subject.asset.as<Kinds>()) || ...);
}

} // namespace

std::string_view first_bytes(std::string_view text, std::size_t size) {
    while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) {
        --size;
    }
    return text.substr(0, size);
}

void record(const Asset<>& asset, Preview& preview) {
    const larder_asset_info info = asset.info();
    preview.kind = view(info.layout->name);
    preview.format = view(info.format);
    preview.memory = info.bytes;
}

Asset<Image> page_image(const Subject& subject, const larder_page& page, Preview& preview) {
    const std::string_view path = view(page.image.path);
    const std::string_view label = view(page.image.label);
    const Result<Asset<>> image =
        path == subject.path && !label.empty()
            ? subject.asset.part(label)
            : decode(subject.content, path, {.kind = view(layout<Image>->name), .label = label});
    if (!image) {
        preview.note = why_not(image.problems());
    }
    const Asset<Image> typed = image ? (*image).as<Image>() : Asset<Image>();
    return typed && can_draw(*typed, preview) ? typed : Asset<Image>();
}

JsonText picture(const Image& image, std::uint32_t side, JsonText::Members more) {
    more.insert(more.end(), {{"width", image.width}, {"height", image.height}, {"side", side}});
    more.emplace_back("url", thumbnail(image, side));
    return JsonText::object(more);
}

Preview preview(Subject subject, std::string_view kind) {
    Preview made{.kind = std::string(kind)};
    if (kind.empty()) {
        draw_as_text(subject, made);
        return made;
    }
    if (kind == view(layout<Sound>->name) && draw_as_music(subject, made)) {
        return made;
    }

    const auto start = std::chrono::steady_clock::now();
    const Result<Asset<>> asset = decode(subject.content, subject.path);
    made.time = std::chrono::steady_clock::now() - start;
    if (!asset) {
        made.note = why_not(asset.problems());
        return made;
    }
    subject.asset = *asset;
    record(*asset, made);
    if (!draw_as_one_of<Image, Atlas, Font, Palette, Sound, Material, Model, Text>(subject, made) &&
        !((*asset).as<Json>() && draw_as_text(subject, made))) {
        draw_fields(subject, made);
    }
    made.uses = uses_of(*asset);
    return made;
}

} // namespace larder::cli::report
