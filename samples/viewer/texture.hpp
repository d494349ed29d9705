// Images as SDL textures: an opaque kind, decoded on any thread and uploaded on the renderer's.
#pragma once

#include <larder/larder.hpp>

#include <SDL.h>

#include <memory>

struct Texture {
    const larder::Image* image = nullptr; // from one step to the next
    std::shared_ptr<SDL_Texture> gpu;
    std::uint64_t gpu_bytes = 0;
};
LARDER_OPAQUE_TYPE(texture_type, Texture, "viewer.texture")

inline void upload(Texture& texture, SDL_Renderer* renderer, const larder::Step& step) {
    const larder::Image& image = *std::exchange(texture.image, nullptr);
    if (image.format != LARDER_PIXEL_RGBA8) {
        step.fail("unsupported", "the viewer draws only 8-bit RGBA");
        return;
    }
    const auto width = static_cast<int>(image.width);
    SDL_Texture* gpu = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                                         static_cast<int>(image.height));
    if (gpu == nullptr) {
        step.fail("gpu", SDL_GetError());
        return;
    }
    texture.gpu = {gpu, SDL_DestroyTexture};
    texture.gpu_bytes = std::uint64_t{4} * image.width * image.height;
    SDL_UpdateTexture(gpu, nullptr, image.pixels.data, width * 4);
    const SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
        SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    if (!image.premultiplied || SDL_SetTextureBlendMode(gpu, premultiplied) != 0) { // not every renderer can
        SDL_SetTextureBlendMode(gpu, SDL_BLENDMODE_BLEND);
    }
}

inline larder::Result<> add_texture_loader(const larder::Host& host, SDL_Renderer* renderer) {
    const auto prepare = [](Texture& texture, const larder::Loading& loading) {
        texture.image = loading.decode<larder::Image>();
    };
    const auto finish = [renderer](Texture& texture, const larder::Step& step) {
        upload(texture, renderer, step);
    };
    const auto outside_bytes = [](const Texture& texture) { return texture.gpu_bytes; };
    return larder::add_loader<Texture, larder::Image>(host, {prepare, finish, outside_bytes});
}
