// Shows the sample game. M turns the mod on and off, L loads the level again, and a saved file shows at once.
#include "scene.hpp"

#include <cstdio>
#include <optional>

namespace {

class Viewer {
public:
    Viewer(SDL_Renderer* renderer, const char* game, const char* mod) : renderer_(renderer), mod_path_(mod) {
        add_texture_loader(host_, renderer).value();
        content_.mount(game).value();
        print(content_.watch().problems());
    }

    void run() {
        while (handle_input()) {
            for (const larder::Event& event : store_.update().events) {
                std::printf("%s %s\n", event.type == LARDER_EVENT_RELOAD_FAILED ? "kept the old" : "reloaded",
                            event.path.c_str());
                print(event.problems);
            }
            if (!scene_) {
                scene_.emplace(store_);
                loading_ = true;
            }
            if (loading_ && scene_->loading().progress().done()) {
                print(scene_->loading().wait().problems());
                std::printf("loaded %zu assets\n", static_cast<std::size_t>(store_.usage().front().assets));
                loading_ = false;
            }
            std::fflush(stdout);
            scene_->draw(renderer_);
            SDL_RenderPresent(renderer_);
            SDL_Delay(10);
        }
    }

private:
    static void print(const larder::Problems& problems) { std::fputs(problems.text().c_str(), stderr); }

    bool handle_input() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE) {
                return false;
            }
            if (key == SDLK_m) {
                toggle_mod();
            } else if (key == SDLK_l) {
                scene_.reset();
            }
        }
        return true;
    }

    void toggle_mod() {
        if (mod_ != 0) {
            print(content_.unmount(std::exchange(mod_, 0)).problems());
            return;
        }
        auto mounted = content_.mount(mod_path_);
        print(mounted.problems());
        mod_ = std::move(mounted).value_or(0);
    }

    SDL_Renderer* renderer_;
    const char* mod_path_;
    larder::Host host_ = larder::Host::create().value();
    larder::Content content_ = larder::Content::create(host_).value();
    larder::Store store_ = larder::Store::create(content_).value();
    larder::Layer mod_ = 0;
    std::optional<Scene> scene_;
    bool loading_ = false;
};

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::fputs("usage: viewer GAME MOD\n", stderr);
        return 2;
    }
    constexpr int zoom = 5;
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(screen.x * zoom, screen.y * zoom, SDL_WINDOW_RESIZABLE, &window,
                                    &renderer) != 0) {
        std::fprintf(stderr, "viewer: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Larder viewer: M toggles the mod, L loads again");
    SDL_RenderSetLogicalSize(renderer, screen.x, screen.y);

    Viewer(renderer, argv[1], argv[2]).run(); // its textures are gone before the renderer is

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "viewer: %s\n", error.what());
    return 1;
}
