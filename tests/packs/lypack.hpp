// LYPACK files made by hand, so that they can lie.
#pragma once

#include "support/support.hpp"

namespace larder::test {

inline std::string little_endian(std::uint64_t value, std::size_t size) {
    std::string bytes;
    for (; bytes.size() < size; value >>= 8U) {
        bytes.push_back(static_cast<char>(value));
    }
    return bytes;
}

inline std::string pack_header(std::uint32_t count, std::uint32_t version = 1) {
    return "LYPACK" + little_endian(version, 4) + little_endian(count, 4);
}

inline std::string pack_record(std::string path, std::uint64_t offset, std::uint64_t size) {
    path.resize(256);
    return path + little_endian(offset, 8) + little_endian(size, 8);
}

inline std::string pack_of(const Files& files) {
    std::string directory = pack_header(static_cast<std::uint32_t>(files.size()));
    std::string contents;
    for (const auto& [path, content] : files) {
        directory += pack_record(path, 14 + (272 * files.size()) + contents.size(), content.size());
        contents += content;
    }
    return directory + contents;
}

/// Every file of a source, sorted by path.
inline Files files_in(const Content& content) {
    Files files;
    for (const auto listing = content.list().value(); const auto& file : listing) {
        files.emplace_back(view(file.path), content.read(view(file.path)).value().text());
    }
    return files;
}

} // namespace larder::test
