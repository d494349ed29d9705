// The other standard formats, and settings files.
#include "audio/ogg_pages.hpp"
#include "fuzz/decoding.hpp"

namespace larder::fuzz {
namespace {

Target each_of(std::initializer_list<const char*> paths, const char* kind, const test::Files& beside = {}) {
    Target target;
    for (const char* path : paths) {
        target.push_back(decoding({.path = path, .kind = kind, .beside = beside}));
    }
    return target;
}

Target settings() {
    return {
        decoding({.path = "ui/heart.png.meta", .beside = samples({"ui/heart.png"}), .asked = "ui/heart.png"}),
        decoding(
            {.path = "ui/_folder.meta",
             .seed =
                 R"({"image": {"max_size": 4, "mipmaps": true, "compress": "bc3"}, "sound": {"format": "f32"}})",
             .beside = samples({"ui/panel.png"}),
             .asked = "ui/panel.png"}),
        decoding({.path = "fonts/blocks.ttf.meta",
                  .beside = samples({"fonts/blocks.ttf"}),
                  .asked = "fonts/blocks.ttf"})};
}

Target json() {
    return {decoding({.path = "levels/1.json", .kind = "larder.json", .round_trip = true})};
}

Target fmat() {
    return {decoding({.path = "materials/water.fmat", .round_trip = true})};
}

Target atlas() {
    return each_of({"atlas.json", "atlas.xml", "tiles/tileset.json", "./cast.atlas"}, "larder.atlas",
                   samples({"page.png", "tiles/meadow.png", "sprites/hero.png", "sprites/slime.png"}));
}

Target bmfont() {
    return each_of({"text.fnt", "binary.fnt", "font.xml", "font.json"}, "larder.font", samples({"page.png"}));
}

// FreeType reads the outlines, but the kerning tables are read by us.
Target truetype() {
    return each_of({"fonts/blocks.ttf", "blocks.otf", "old_kerning.ttf"}, "larder.font",
                   {{"_folder.meta", R"({"font": {"size": 6, "ranges": ["30-31", "41-41", "56-56"]}})"}});
}

Target palette() {
    return each_of({"palettes/meadow.gpl", "a.pal", "a.hex", "colours.json"}, "larder.palette");
}

// Libraries read the samples, but we walk the containers for their sizes, tags and loops.
Target audio() {
    Target target = each_of(
        {"loop.wav", "rf64.wav", "adpcm.wav", "a.flac", "a.opus", "a.mp3", "audio/meadow.ogg"}, "larder.sound");
    for (const char* path : {"a.opus", "audio/meadow.ogg"}) {
        target.push_back(decoding({.path = path, .seal = test::with_right_ogg_checksums}));
    }
    return target;
}

Target gltf() {
    Target target = each_of({"models/mill.gltf", "models/slime.glb"}, "larder.model",
                            samples({"models/mill.bin", "tiles/meadow.png"}));
    target.push_back(decoding(
        {.path = "models/mill.bin", .beside = samples({"models/mill.gltf"}), .asked = "models/mill.gltf"}));
    return target;
}

Target obj() {
    return {decoding({.path = "models/signpost.obj", .beside = samples({"models/signpost.mtl"})}),
            decoding({.path = "models/signpost.mtl",
                      .beside = samples({"models/signpost.obj", "ui/panel.png"}),
                      .asked = "models/signpost.obj"})};
}

const Register registered[] = {
    {"settings", settings}, {"json", json},       {"fmat", fmat},   {"atlas", atlas}, {"bmfont", bmfont},
    {"truetype", truetype}, {"palette", palette}, {"audio", audio}, {"gltf", gltf},   {"obj", obj}};

} // namespace
} // namespace larder::fuzz
