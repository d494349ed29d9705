// LYPACK version 1, the Lysa engine's resource pack: a header, a directory, then the files as they are.
#include <larder/sdk/archive.hpp>

#include <boost/endian/buffers.hpp>

namespace larder::lypack {
namespace {

using namespace sdk;
using U32 = boost::endian::little_uint32_buf_t;
using U64 = boost::endian::little_uint64_buf_t;

constexpr std::string_view magic = "LYPACK";
constexpr std::uint32_t version = 1;

struct Header {
    std::array<char, magic.size()> signature;
    U32 version;
    U32 count;
};

struct Record {
    std::array<char, 256> path; // ends at its first zero byte
    U64 offset;
    U64 size;
};

static_assert(sizeof(Header) == 14 && sizeof(Record) == 272);

template <class T>
T load(Bytes bytes, std::size_t index = 0) {
    T value;
    std::memcpy(&value, &bytes[index * sizeof value], sizeof value);
    return value;
}

template <class T>
Bytes stored(const T& value) {
    return {reinterpret_cast<const std::uint8_t*>(&value), sizeof value};
}

std::uint64_t start_of_contents(std::uint64_t count) {
    return sizeof(Header) + (count * sizeof(Record));
}

std::vector<Member> list(const ArchiveReader& pack) {
    const auto header = load<Header>(pack.read("the header", 0, sizeof(Header)));
    if (header.version.value() != version) {
        throw Error("unsupported", "this is version " + std::to_string(header.version.value()) +
                                       " of LYPACK, and only version 1 can be read");
    }
    const std::uint32_t count = header.count.value();
    const std::vector<std::uint8_t> directory = pack.read_directory(sizeof(Header), count, sizeof(Record));

    std::vector<Member> members;
    members.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const auto record = load<Record>(directory, i);
        std::string path(record.path.begin(), std::ranges::find(record.path, '\0'));
        if (path.empty() || path.size() == record.path.size()) {
            throw Error("bad-archive", "the path of entry " + std::to_string(i + 1) +
                                           (path.empty() ? " is empty" : " has no zero byte to end it"));
        }
        if (record.offset.value() < start_of_contents(count)) {
            throw Error("bad-archive", "the entry '" + path + "' starts at offset " +
                                           std::to_string(record.offset.value()) +
                                           ", inside the header or the directory");
        }
        members.push_back({std::move(path), record.offset.value(), record.size.value()});
    }
    return members;
}

void write(ArchiveWriter& pack) {
    Header header{.version = U32(version), .count = U32(static_cast<std::uint32_t>(pack.file_count()))};
    std::ranges::copy(magic, header.signature.begin());
    pack.append(stored(header));

    std::uint64_t offset = start_of_contents(pack.file_count());
    for (std::size_t i = 0; i < pack.file_count(); ++i) {
        const std::string_view path = view(pack.file(i).path);
        Record record{.offset = U64(offset), .size = U64(pack.file(i).size)};
        if (path.size() >= record.path.size()) {
            throw Error("bad-path", "the path '" + std::string(path) + "' has " + std::to_string(path.size()) +
                                        " bytes, and LYPACK has room for 255");
        }
        std::ranges::copy(path, record.path.begin());
        pack.append(stored(record));
        offset += pack.file(i).size;
    }
    for (std::size_t i = 0; i < pack.file_count(); ++i) {
        pack.append_file(i);
    }
}

void start(Registrar& registrar) {
    add_archive_type(registrar, {.name = "larder.lypack",
                                 .sniff = [](Bytes prefix) { return as_text(prefix).starts_with(magic); },
                                 .list = list,
                                 .extensions = {"pack", "rpack"},
                                 .write = write});
}

} // namespace
} // namespace larder::lypack

LARDER_PLUGIN("larder.lypack", LARDER_RELEASE, larder::lypack::start)
