#include "terminal.hpp"

#include <unistd.h>

#include <algorithm>

namespace larder::cli {

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void use_binary_output() {}

std::vector<std::string> typed_words(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

} // namespace larder::cli
