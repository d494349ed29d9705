#pragma once

#include <chrono>
#include <cstdio>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace larder::cli {

bool is_terminal(std::FILE* stream);
/// Makes the standard streams pass bytes unchanged, and a terminal take them as UTF-8.
void use_binary_output();
/// The program's arguments after its name, in UTF-8.
std::vector<std::string> typed_words(int argc, char** argv);

enum class Colour { red = 31, green = 32, yellow = 33 };

/// In colour if it is going to a terminal that wants it.
std::string painted(std::FILE* stream, Colour colour, std::string_view text);

/// Appears on standard error if that is a terminal and the work takes a while, and is gone afterwards.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::size_t done, std::size_t total);
    /// Counts one more as done. [many threads at once]
    void advance(std::size_t total);

private:
    std::mutex advancing_;
    std::size_t done_ = 0;
    bool wanted_;
    bool drawn_ = false;
    std::chrono::steady_clock::time_point next_draw_;
};

} // namespace larder::cli
