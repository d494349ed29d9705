#pragma once

#include "cli/fixture.hpp"

#include <algorithm>
#include <random>

namespace larder::test {

using namespace std::string_literals;

inline std::string bytes(std::initializer_list<int> values) {
    return {values.begin(), values.end()};
}

inline std::string big_endian(std::size_t value, unsigned size) {
    std::string field;
    while (size-- > 0) {
        field.push_back(static_cast<char>(value >> (8 * size)));
    }
    return field;
}

/// The heatshrink container, by trying every distance at every position.
inline std::string shrunk(const std::string& plain) {
    const std::string text = std::string(256, '\0') + plain;
    std::string container = big_endian(plain.size(), 4);
    std::size_t bits = 0;
    const auto put = [&](std::size_t value, unsigned count) {
        for (; count-- > 0; ++bits) {
            container.append(bits % 8 == 0 ? 1 : 0, '\0');
            container.back() = static_cast<char>(container.back() | (value >> count & 1U) << (7 - bits % 8));
        }
    };
    const char* const end = text.data() + text.size();
    for (const char* at = text.data() + 256; at < end;) {
        std::size_t longest = 1;
        std::size_t nearest = 0;
        for (std::size_t distance = 1; distance <= 256 && longest < 16; ++distance) {
            std::size_t length = 0;
            while (length < 16 && at + length < end && at[length] == (at - distance)[length]) {
                ++length;
            }
            nearest = length > longest ? distance : nearest;
            longest = length > longest ? length : longest;
        }
        longest > 1 ? put((nearest - 1) << 4U | (longest - 1), 13)
                    : put(0x100U | static_cast<std::uint8_t>(*at), 9);
        at += longest;
    }
    return container;
}

inline Files files_under(const std::filesystem::path& folder) {
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (!entry.is_directory()) {
            files.emplace_back(entry.path().lexically_relative(folder).generic_string(), read_file(entry));
        }
    }
    std::ranges::sort(files);
    return files;
}

/// Cooks `in` to `out` by the rules in `conf`.
class Rules : public Command {
protected:
    void given(std::string_view config, const Files& inputs) const {
        temp.file("conf", config);
        temp.folder("in", inputs);
    }

    Files outputs() const { return files_under(temp / "out"); }

    /// The outputs of a cook that must go without a problem.
    Files cooked(const std::string& options = {}) const {
        out(cook + options);
        return outputs();
    }

    struct Made {
        std::optional<std::string> output;
        std::string problems;
    };

    /// What one function makes of one file.
    Made process(const std::string& function, const std::string& input, const std::string& options = {}) const {
        given("[x]\noutExt = y\nfunc = " + function, {{"a.x", input}, {"a.opts", options}});
        const Exit exit = sh(cook);
        const bool made = exists(temp / "out/a.y");
        EXPECT_EQ(exit.status, made ? 0 : 1);
        return {made ? std::optional(read_file(temp / "out/a.y")) : std::nullopt, exit.err};
    }

    /// The output, or else the problems.
    std::string made(const std::string& function, const std::string& input,
                     const std::string& options = {}) const {
        const auto [output, problems] = process(function, input, options);
        return problems.empty() ? output.value_or("nothing") : problems;
    }

    /// The errors.
    std::string refused(const std::string& function, const std::string& input) const {
        const auto [output, problems] = process(function, input);
        return output ? "it was accepted" : problems;
    }

    const std::string cook = "larder cook -c conf -i in -o out ";
    std::mt19937 random{1};
};

} // namespace larder::test
