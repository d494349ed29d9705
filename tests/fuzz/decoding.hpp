// The way into a format: one of a few files is the fuzzer's, and one of them is decoded.
#pragma once

#include "fuzz/target.hpp"

namespace larder::fuzz {

struct Decoding {
    std::string path; ///< of the fuzzer's file
    std::string seed = sample(path);
    std::string kind; ///< by default, chosen from the extension
    test::Files beside;
    std::string asked = path;
    /// Makes the file from the fuzzer's bytes, which would otherwise rarely get past a checksum.
    std::string (*seal)(std::string_view bytes) = nullptr;
    /// The asset must come back the same when it is encoded and decoded again.
    bool round_trip = false;
};

Way decoding(Decoding how);

test::Files samples(std::initializer_list<const char*> paths);

} // namespace larder::fuzz
