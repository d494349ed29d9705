// Doom's WAD as an archive type, read and written. A lump is a file whose name has at most eight characters.
#include <larder/sdk.hpp>

namespace {

using namespace larder::sdk;

constexpr std::uint32_t header_size = 12; // the magic, the number of lumps, where the directory starts
constexpr std::uint32_t record_size = 16; // a lump's offset, size and name
constexpr std::uint32_t name_size = 8;

std::uint32_t u32_at(Bytes bytes, std::size_t at) {
    return bytes[at] | bytes[at + 1] << 8U | bytes[at + 2] << 16U | std::uint32_t{bytes[at + 3]} << 24U;
}

std::string u32(std::uint64_t value) {
    if (value > UINT32_MAX) {
        throw Error("too-big", "a WAD ends at 4 GiB");
    }
    return {char(value), char(value >> 8U), char(value >> 16U), char(value >> 24U)};
}

bool sniff(Bytes prefix) {
    return as_text(prefix).starts_with("IWAD") || as_text(prefix).starts_with("PWAD");
}

std::vector<Member> list(const ArchiveReader& wad) {
    const auto header = wad.read("the header", 0, header_size);
    const auto directory = wad.read_directory(u32_at(header, 8), u32_at(header, 4), record_size);
    std::vector<Member> lumps;
    for (std::size_t at = 0; at < directory.size(); at += record_size) {
        const std::string_view name = as_text(directory).substr(at + 8, name_size);
        lumps.push_back(
            {std::string(name.substr(0, name.find('\0'))), u32_at(directory, at), u32_at(directory, at + 4)});
    }
    return lumps;
}

void write(ArchiveWriter& wad) {
    wad.append(as_bytes("PWAD" + u32(wad.file_count()) + u32(0)));
    std::string directory;
    for (std::size_t i = 0; i < wad.file_count(); ++i) {
        const std::string name(view(wad.file(i).path));
        if (name.size() > name_size) {
            throw Error("bad-path", "the name '" + name + "' is longer than a lump's eight characters");
        }
        directory +=
            u32(wad.size()) + u32(wad.file(i).size) + name + std::string(name_size - name.size(), '\0');
        wad.append_file(i);
    }
    wad.write_at(8, as_bytes(u32(wad.size())));
    wad.append(as_bytes(directory));
}

void start(Registrar& registrar) {
    add_archive_type(registrar,
                     {.name = "acme.wad", .sniff = sniff, .list = list, .extensions = {"wad"}, .write = write});
}

} // namespace

LARDER_PLUGIN("acme.wad", "1.0", start)
