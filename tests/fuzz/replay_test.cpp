// Runs each target on its seeds, and on the inputs in findings/ that once broke it. This needs no fuzzer.
#include "fuzz/target.hpp"

#include <gtest/gtest.h>

namespace larder::fuzz {
namespace {

const std::filesystem::path findings = LARDER_SOURCE_DIR "/tests/fuzz/findings";

TEST(Fuzzing, EverySeedIsAccepted) {
    for (const auto& [name, make] : targets()) {
        const Target target = make();
        for (const std::string& seed : seeds(target)) {
            EXPECT_TRUE(run(target, seed)) << name << ' ' << static_cast<int>(seed[0]);
        }
    }
}

TEST(Fuzzing, NoFindingReturns) {
    for (const auto& folder : std::filesystem::directory_iterator(findings)) {
        if (folder.is_directory()) {
            const Target target = targets().at(folder.path().filename().string())();
            for (const auto& [name, input] : test::read_folder(folder)) {
                EXPECT_NO_THROW(run(target, input)) << name;
            }
        }
    }
}

} // namespace
} // namespace larder::fuzz
