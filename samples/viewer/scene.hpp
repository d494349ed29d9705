// What the viewer loads and draws. It keeps only handles, so whatever has reloaded shows in the next frame.
#pragma once

#include "texture.hpp"

#include <array>

inline constexpr int tile = 16;
inline constexpr SDL_Point screen = {10 * tile, 6 * tile};

class Scene {
public:
    explicit Scene(const larder::Store& store) : scope_(store.scope("level 1")), batch_(scope_.batch()) {
        for (const char* path : pictures) {
            batch_.add<Texture>(path);
        }
        batch_.add<larder::Json>("levels/1");
    }

    const larder::Batch& loading() const { return batch_; }

    void draw(SDL_Renderer* renderer) const {
        SDL_SetRenderDrawColor(renderer, 43, 37, 56, 255);
        SDL_RenderClear(renderer);
        if (const larder::Progress progress = batch_.progress(); !progress.done()) {
            draw_progress(renderer, progress.fraction());
            return;
        }
        draw_map(renderer);
        draw(renderer, hero, {tile, 3 * tile, tile, tile});
        draw(renderer, miller, {5 * tile, 3 * tile, tile, tile});
        draw(renderer, slime, {8 * tile, 4 * tile, tile, tile});
        for (int i = 0; i < 3; ++i) {
            draw(renderer, heart, {4 + (i * 11), 4, 9, 8});
        }
    }

private:
    enum Item : std::uint8_t { tiles, hero, miller, slime, heart, map };
    static constexpr std::array pictures = {"tiles/meadow", "sprites/hero", "sprites/miller", "sprites/slime",
                                            "ui/heart"};

    static void draw_progress(SDL_Renderer* renderer, float fraction) {
        const SDL_Rect frame = {tile, (screen.y / 2) - 4, screen.x - (2 * tile), 8};
        const SDL_Rect bar = {frame.x + 2, frame.y + 2,
                              static_cast<int>(fraction * static_cast<float>(frame.w - 4)), frame.h - 4};
        SDL_SetRenderDrawColor(renderer, 250, 220, 120, 255);
        SDL_RenderDrawRect(renderer, &frame);
        SDL_RenderFillRect(renderer, &bar);
    }

    void draw(SDL_Renderer* renderer, Item item, SDL_Rect to, const SDL_Rect* from = nullptr) const {
        if (const auto texture = batch_.result<Texture>(item)) {
            SDL_RenderCopy(renderer, texture->gpu.get(), from, &to);
        }
    }

    void draw_map(SDL_Renderer* renderer) const {
        const larder::Json* level = batch_.result<larder::Json>(map).value_or({}).get();
        const larder_json_node* rows =
            level != nullptr ? larder_json_member(level, level->nodes.data, larder::str("rows")) : nullptr;
        for (std::uint32_t y = 0; rows != nullptr && y < rows->count; ++y) {
            SDL_Rect to = {0, static_cast<int>(y + 1) * tile, tile, tile};
            for (const char cell : larder::view(level->nodes.data[rows->first + y].string)) {
                const std::size_t column = std::string_view(".=~T").find(cell);
                const SDL_Rect from = {column != std::string_view::npos ? static_cast<int>(column) * tile : 0,
                                       0, tile, tile};
                draw(renderer, tiles, to, &from);
                to.x += tile;
            }
        }
    }

    larder::Scope scope_;
    larder::Batch batch_;
};
