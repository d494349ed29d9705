// The libFuzzer program. libFuzzer leaves alone the arguments that begin with two dashes:
//
//     larder_fuzz --list
//     larder_fuzz --target=png [--seed=FOLDER] [libFuzzer's arguments]
#include "fuzz/target.hpp"

#include <ctime>
#include <iostream>

namespace {

larder::fuzz::Target target;

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    using namespace larder;
    for (const std::string_view argument : std::span(*arguments, *count)) {
        const std::string value(argument.substr(argument.find('=') + 1));
        if (argument.starts_with("--target=") && fuzz::targets().contains(value)) {
            fuzz::host(); // so that libFuzzer starts with the plugins' counters in place
            target = fuzz::targets().at(value)();
        } else if (argument.starts_with("--seed=")) {
            for (const std::string& seed : fuzz::seeds(target)) {
                test::write_file(std::filesystem::path(value) / ("seed-" + std::to_string(seed[0])), seed);
            }
        }
    }
    if (target.empty()) {
        for (const auto& [name, make] : fuzz::targets()) {
            std::cout << name << '\n';
        }
        std::exit(*count == 2 && (*arguments)[1] == std::string_view("--list") ? 0 : 2);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // The processor's time, since libFuzzer's own clock runs on while a busy machine does other things.
    const std::clock_t start = std::clock();
    larder::fuzz::run(target, {reinterpret_cast<const char*>(data), size});
    larder::fuzz::expect(std::clock() - start < 5 * CLOCKS_PER_SEC, "a small input takes little time");
    return 0;
}
