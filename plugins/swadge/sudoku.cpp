#include "processors.hpp"

namespace larder::swadge {
namespace {

constexpr std::size_t side = 9;
constexpr std::uint8_t locked = 1;

struct Given {
    std::uint8_t position = 0; // the row, then the column, in four bits each
    std::uint8_t digit = 0;    // less one
};

std::vector<Given> read_givens(std::string_view text) {
    std::vector<Given> givens;
    std::size_t cells = 0;
    char first_of_line = '\n';
    for (const char c : text) {
        first_of_line = first_of_line == '\n' || c == '\n' ? c : first_of_line;
        if (first_of_line == '#') {
            continue;
        }
        if (c >= '1' && c <= '9') {
            givens.push_back({static_cast<std::uint8_t>((cells / side * 16) + (cells % side)),
                              static_cast<std::uint8_t>(c - '1')});
        }
        cells += (c >= '0' && c <= '9') || c == '.' || c == 'X' ? 1 : 0;
    }
    if (cells != side * side) {
        throw sdk::Error("parse", "the puzzle has " + std::to_string(cells) +
                                      " cells and needs 81; a cell is 1 to 9, or one of . 0 X if it is empty");
    }
    return givens;
}

} // namespace

void process_sudoku(ProcessCx& cx) {
    const std::vector<Given> givens = read_givens(loose_lines(cx));
    const auto count = static_cast<std::uint8_t>(givens.size());

    Buffer out = {0, 0, side, side, 0, 0, 0, 0, count}; // version, mode, size, base and four format codes first
    for (std::size_t i = 0; i < count; i += 2) {
        const Given second = i + 1 < count ? givens[i + 1] : Given{};
        out.push_back(givens[i].position);
        out.push_back(second.position);
        out.push_back(static_cast<std::uint8_t>((givens[i].digit * 16) + second.digit));
    }
    out.push_back(0); // no notes
    out.push_back(count);
    for (const Given& given : givens) {
        out.push_back(given.position);
        out.push_back(locked);
    }
    cx.write(out);
}

} // namespace larder::swadge
