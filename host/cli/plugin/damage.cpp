#include "plugin/damage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace larder::cli {
namespace {

// Headers and directories are where readers go wrong, so places favour the two ends.
std::size_t pick_place(std::size_t size, std::mt19937& random) {
    const auto region = random() % 6;
    const std::size_t distance = random() % (region < 3 ? std::min<std::size_t>(size, 160) : size);
    return region == 0 ? size - 1 - distance : distance;
}

void replace(Damaged& file, std::size_t at, std::size_t count, std::string_view with) {
    count = std::min(count, file.bytes.size() - at);
    file.bytes.replace(at, count, with);
    file.how += file.how.empty() ? "with " : ", then ";
    file.how += count == 1 ? fmt::format("byte {}", at) : fmt::format("bytes {} to {}", at, at + count - 1);
    file.how += " replaced by";
    for (const char byte : with) {
        file.how += fmt::format(" {:02X}", static_cast<unsigned char>(byte));
    }
}

} // namespace

std::vector<std::uint64_t> steps_below(std::uint64_t end) {
    std::vector<std::uint64_t> steps;
    for (std::uint64_t step = 0; step < end; step += 1 + step / 64) {
        steps.push_back(step);
    }
    return steps;
}

std::vector<std::uint64_t> cut_lengths(std::uint64_t size) {
    std::vector<std::uint64_t> lengths = steps_below(size - (size / 2));
    for (const std::uint64_t step : steps_below(size / 2)) {
        lengths.push_back(size - 1 - step);
    }
    std::ranges::sort(lengths);
    return lengths;
}

Damaged altered(std::string file, std::uint32_t seed) {
    constexpr std::string_view awkward[] = {
        "\xFF", "\x7F", "\x80", {"\0", 1}, "\xFF\xFF\xFF\xFF", {"\0\0\0\0", 4}, "\xFF\xFF\xFF\x7F"};
    constexpr std::string_view numbers[] = {"0",          "1",          "7",    "-1", "65536",
                                            "2147483648", "4294967295", "1e39", "0.5"};
    const bool is_text = file.find('\0') == std::string::npos;
    std::mt19937 random(seed);
    Damaged damaged{std::move(file)};
    for (auto count = 1 + random() % 3; count > 0; --count) {
        const std::size_t at = pick_place(damaged.bytes.size(), random);
        const std::size_t digit = is_text ? damaged.bytes.find_first_of("0123456789", at) : std::string::npos;
        if (const auto how = random() % 4; how < 2 && digit != std::string::npos) {
            replace(damaged, digit, 1, numbers[random() % std::size(numbers)]);
        } else if (how == 2) {
            const std::string_view bytes = awkward[random() % std::size(awkward)];
            replace(damaged, at, bytes.size(), bytes);
        } else if (how == 1) { // one of the file's own bytes, which its reader is likelier to take
            replace(damaged, at, 1, damaged.bytes.substr(random() % damaged.bytes.size(), 1));
        } else {
            replace(damaged, at, 1, std::string(1, static_cast<char>(random() % (how == 3 ? 256 : 128))));
        }
    }
    return damaged;
}

std::string fault_in_plugin(const Problems& problems) {
    // Not `invalid-asset`: a decoder may leave it to the kind to find an index that is out of range.
    constexpr std::string_view codes[] = {"plugin",  "bad-asset", "invalid-argument", "out-of-memory",
                                          "crashed", "timed-out", "bad-reply"};
    for (std::size_t i = 0; i < problems.size(); ++i) {
        if (std::ranges::count(codes, view(problems[i].code)) > 0) {
            return std::string(problems.line(i));
        }
    }
    return {};
}

Result<Source> source_of(const Host& host, const std::string& path, const std::string& bytes) {
    const larder_listed_file file{sizeof file, str(path), bytes.size()};
    const auto open = [](void* self, std::uint64_t, larder_str, larder_stream* out,
                         larder_reporter*) -> larder_status {
        const auto read = [](void* text, std::uint64_t offset, void* into, std::uint64_t count,
                             larder_reporter*) -> larder_status {
            static_cast<const std::string*>(text)->copy(static_cast<char*>(into), count, offset);
            return LARDER_OK;
        };
        *out = {sizeof *out, static_cast<const std::string*>(self)->size(), self, read};
        return LARDER_OK;
    };
    return Source::from_list(host, {sizeof(larder_file_list), &file, 1, const_cast<std::string*>(&bytes), open},
                             {.name = "samples"});
}

} // namespace larder::cli
