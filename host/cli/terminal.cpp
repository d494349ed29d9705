#include "terminal.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace larder::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto redraw_after = std::chrono::milliseconds(100);

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool takes_escapes(std::FILE* stream) {
    return is_terminal(stream) && environment("TERM") != "dumb";
}

} // namespace

std::string painted(std::FILE* stream, Colour colour, std::string_view text) {
    return takes_escapes(stream) && environment("NO_COLOR").empty()
               ? fmt::format("\x1B[{}m{}\x1B[0m", static_cast<int>(colour), text)
               : std::string(text);
}

ProgressBar::ProgressBar() : wanted_(takes_escapes(stderr)), next_draw_(Clock::now() + redraw_after) {}

ProgressBar::~ProgressBar() {
    if (drawn_) {
        std::fputs("\r\x1B[K", stderr);
    }
}

void ProgressBar::show(std::size_t done, std::size_t total) {
    constexpr std::size_t width = 30;
    if (wanted_ && Clock::now() >= next_draw_) {
        const std::string bar(width * done / total, '=');
        std::fputs(fmt::format("\r[{:<{}}] {}/{}", bar, width, done, total).c_str(), stderr);
        drawn_ = true;
        next_draw_ = Clock::now() + redraw_after;
    }
}

void ProgressBar::advance(std::size_t total) {
    const std::scoped_lock lock(advancing_);
    show(++done_, total);
}

} // namespace larder::cli
