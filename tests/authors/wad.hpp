// WADs as flat lists of lumps, made and read without the plugin.
#pragma once

#include "support/support.hpp"

#include <cstring>

namespace larder::test {

struct WadRecord {
    std::uint32_t offset;
    std::uint32_t size;
    char name[8];
};

inline std::string pwad_of(const Files& lumps) {
    const auto bytes = [](const auto& value) {
        return std::string(reinterpret_cast<const char*>(&value), sizeof value);
    };
    std::string contents;
    std::string directory;
    for (const auto& [name, content] : lumps) {
        // Tools leave anything in a marker's offset.
        WadRecord record{content.empty() ? 0xDEADBEEF : std::uint32_t(12 + contents.size()),
                         std::uint32_t(content.size())};
        name.copy(record.name, sizeof record.name);
        directory += bytes(record);
        contents += content;
    }
    return "PWAD" + bytes(std::uint32_t(lumps.size())) + bytes(std::uint32_t(12 + contents.size())) + contents +
           directory;
}

inline Files lumps_of(const std::string& wad) {
    std::uint32_t header[3];
    std::memcpy(header, wad.data(), sizeof header);
    std::vector<WadRecord> records(header[1]);
    wad.copy(reinterpret_cast<char*>(records.data()), records.size() * sizeof(WadRecord), header[2]);
    Files lumps;
    for (const WadRecord& record : records) {
        lumps.emplace_back(std::string(record.name, std::ranges::find(record.name, '\0')),
                           wad.substr(record.offset, record.size));
    }
    return lumps;
}

inline Host host_with_wads() {
    const Host host = Host::create().value();
    host.load_plugin(LARDER_BINARY_DIR "/samples/wad" LARDER_MODULE_SUFFIX).value();
    return host;
}

/// Those that are not empty, in order.
inline Files filled_files(const Content& content) {
    Files files;
    for (const Listing listing = content.list().value(); const FileInfo& file : listing) {
        if (file.size > 0) {
            files.emplace_back(view(file.path), content.read(view(file.path))->text());
        }
    }
    return files;
}

} // namespace larder::test
