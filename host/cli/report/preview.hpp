// What the page shows of one file. It is made on any thread, and keeps nothing of the asset.
#pragma once

#include "json.hpp"
#include "report/uses.hpp"

#include <larder/kinds.hpp>

#include <chrono>

namespace larder::cli::report {

/// How much of the page one file may take.
struct Allowance {
    std::uint32_t side = 0; ///< of a picture, in pixels
    std::size_t text = 0;   ///< in bytes
};

struct Subject {
    const Content& content;
    std::string_view path;
    Allowance allowance;
    std::size_t shared_lines = 0; ///< with its rivals, so not worth the room
    Asset<> asset;                ///< once it has been decoded
};

struct Preview {
    std::string kind;
    std::string format;
    std::uint64_t memory = 0;
    std::chrono::steady_clock::duration time{};

    std::string caption;
    std::vector<std::pair<std::string, std::string>> facts;
    JsonText::Members drawing; ///< for previews.js
    std::string note;          ///< why something is not shown
    std::set<Use> uses;
};

/// Decodes the topmost version of a file, which `check` took for `kind`. Without a kind, it is tried as text.
Preview preview(Subject subject, std::string_view kind);

/// The longest start of `text`, of at most `size` bytes, that does not end within a character.
std::string_view first_bytes(std::string_view text, std::size_t size);

// The rest is shared by the files that draw each kind.

/// Adds what the asset is and holds.
void record(const Asset<>& asset, Preview& preview);
/// Empty, with a note, if it cannot be loaded or drawn.
Asset<Image> page_image(const Subject& subject, const larder_page& page, Preview& preview);
JsonText picture(const Image& image, std::uint32_t side, JsonText::Members more = {});

void draw(const Subject& subject, const Font& font, Preview& preview);
void draw(const Subject& subject, const Model& model, Preview& preview);
void draw(const Subject& subject, const Sound& sound, Preview& preview);
/// Plays a long sound through, as a game would, rather than hold all of it. False if it is not one.
bool draw_as_music(const Subject& subject, Preview& preview);

} // namespace larder::cli::report
