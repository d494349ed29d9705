// Doom's WAD as an archive type, read and written. A WAD is a flat list of lumps whose names repeat, and whose
// places give them their meaning. Here that becomes paths, so that a PWAD overrides an IWAD as a mod does:
//
//     PLAYPAL              a lump outside any section
//     sprites/TROOA1       one between S_START and S_END; likewise flats/, patches/ and the others below
//     maps/MAP01/THINGS    one of a map's. What the map lacks is an empty file, so that no lower map shows
//     through.
//
// Names are in upper case, and %5C stands for a character that a path cannot hold, such as the \ of VILE\1.
#include <larder/sdk.hpp>

#include <map>
#include <optional>

namespace {

using namespace larder::sdk;

constexpr std::uint32_t header_size = 12; // the magic, the number of lumps, where the directory starts
constexpr std::uint32_t record_size = 16; // a lump's offset, size and name
constexpr std::uint32_t name_size = 8;

struct Section {
    std::string_view folder;
    std::string_view mark; // before _START and _END
};
constexpr Section sections[] = {{"sprites/", "S"},   {"flats/", "F"},     {"patches/", "P"},
                                {"colormaps/", "C"}, {"textures/", "TX"}, {"hires/", "HI"}};

// In the order in which they follow a map's name. Doom's own are the first ten, and Hexen adds the next two. A
// map in text instead has TEXTMAP, and then any lumps up to ENDMAP.
constexpr std::string_view map_lumps[] = {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",     "SSECTORS",
                                          "NODES",  "SECTORS",  "REJECT",   "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};
constexpr std::size_t doom_map_lumps = 10;

bool is_map_lump(std::string_view name) {
    return std::ranges::count(map_lumps, name) > 0;
}

std::uint32_t u32_at(Bytes bytes, std::size_t at) {
    return bytes[at] | bytes[at + 1] << 8U | bytes[at + 2] << 16U | std::uint32_t{bytes[at + 3]} << 24U;
}

std::string file_name(std::string_view lump) {
    std::string name;
    for (const unsigned char c : lump.substr(0, lump.find('\0'))) {
        if (c <= ' ' || c > '~' || std::string_view(R"(%./\:*?"<>|)").find(char(c)) != std::string_view::npos) {
            name += {'%', "0123456789ABCDEF"[c >> 4U], "0123456789ABCDEF"[c & 15U]};
        } else {
            name += char(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
        }
    }
    return name;
}

std::vector<Member> read_lumps(const ArchiveReader& wad) {
    const auto header = wad.read("the header", 0, header_size);
    const auto directory = wad.read_directory(u32_at(header, 8), u32_at(header, 4), record_size);
    std::vector<Member> lumps;
    for (std::size_t at = 0; at < directory.size(); at += record_size) {
        const std::uint32_t size = u32_at(directory, at + 4);
        const std::uint32_t offset = size > 0 ? u32_at(directory, at) : 0; // an empty lump's means nothing
        lumps.push_back({file_name(as_text(directory).substr(at + 8, name_size)), offset, size});
    }
    return lumps;
}

// The section that a marker such as S_START or SS_START, or one within it such as P1_END, belongs to.
const Section* section_of(std::string_view name) {
    const std::string_view mark = name.substr(0, name.find('_'));
    const std::string_view rest = name.substr(mark.size());
    for (const Section& section : sections) {
        const bool is_variant = mark.size() == 2 && mark.substr(0, 1) == section.mark &&
                                (mark[1] == mark[0] || (mark[1] >= '1' && mark[1] <= '9'));
        if ((mark == section.mark || is_variant) && (rest == "_START" || rest == "_END")) {
            return &section;
        }
    }
    return nullptr;
}

// Takes a map off the front of `lumps`, and gives its files. The first lump has its name.
std::vector<Member> take_map(std::span<const Member>& lumps, const ArchiveReader& wad) {
    const std::string name = lumps[0].path;
    const bool is_text = lumps[1].path == "TEXTMAP";
    const auto end = std::find_if(lumps.begin() + 1, lumps.end(), [&](const Member& lump) {
        return is_text ? lump.path == "ENDMAP" : !is_map_lump(lump.path);
    });
    if (is_text && end == lumps.end()) {
        throw Error("bad-archive", "the map " + name + " has no ENDMAP");
    }

    std::map<std::string, Member> parts = {{"HEADER", lumps[0]}}; // which some games keep a script in
    for (const Member& lump : std::span(lumps.begin() + 1, end)) {
        if (!parts.emplace(lump.path, lump).second) {
            wad.warn("duplicate-name", "the map " + name + " has " + lump.path + " twice; the first is used");
        }
    }
    parts.try_emplace("TEXTMAP");
    parts.try_emplace("ZNODES");
    std::ranges::for_each(map_lumps, [&](std::string_view lump) { parts.try_emplace(std::string(lump)); });
    lumps = {end + (is_text ? 1 : 0), lumps.end()};

    const std::string folder = "maps/" + name + '/';
    std::vector<Member> files;
    files.reserve(parts.size());
    for (const auto& [part, lump] : parts) {
        files.push_back({folder + part, lump.offset, lump.size});
    }
    return files;
}

std::vector<Member> list(const ArchiveReader& wad) {
    std::map<std::string, std::vector<Member>> found; // by the path of a lump, or of a map
    const auto add = [&](const std::string& path, std::vector<Member> files) {
        if (!found.insert_or_assign(path, std::move(files)).second) {
            wad.warn("duplicate-name", "there is more than one " + path + "; the last is used, as in Doom");
        }
    };

    const std::vector<Member> lumps = read_lumps(wad);
    std::string folder;
    for (std::span rest(lumps); !rest.empty();) {
        const Member& lump = rest.front();
        if (const Section* section = section_of(lump.path)) {
            const bool is_inner = lump.path[1] >= '1' && lump.path[1] <= '9';
            folder = is_inner ? folder : std::string(lump.path.ends_with("_START") ? section->folder : "");
        } else if (folder.empty() && rest.size() > 1 &&
                   (rest[1].path == "THINGS" || rest[1].path == "TEXTMAP")) {
            add("maps/" + lump.path, take_map(rest, wad));
            continue;
        } else {
            add(folder + lump.path, {{folder + lump.path, lump.offset, lump.size}});
        }
        rest = rest.subspan(1);
    }

    std::vector<Member> files;
    for (const auto& [path, members] : found) {
        files.insert(files.end(), members.begin(), members.end());
    }
    return files;
}

std::string u32(std::uint64_t value) {
    if (value > INT32_MAX) {
        throw Error("too-big", "a WAD ends at 2 GiB");
    }
    return {char(value), char(value >> 8U), char(value >> 16U), char(value >> 24U)};
}

class Writer {
public:
    explicit Writer(ArchiveWriter& wad) : wad_(wad) {}

    void run() {
        std::map<std::string, Files> folders;
        for (std::size_t i = 0; i < wad_.file_count(); ++i) {
            const std::string path(view(wad_.file(i).path));
            const std::size_t start = path.rfind('/') + 1;
            folders[path.substr(0, start)][path.substr(start)] = i;
        }
        wad_.append(as_bytes("PWAD" + u32(0) + u32(0)));
        for (const auto& [folder, files] : folders) {
            add_folder(folder, files);
        }
        wad_.write_at(4, as_bytes(u32(directory_.size() / record_size) + u32(wad_.size())));
        wad_.append(as_bytes(directory_));
    }

private:
    using Files = std::map<std::string, std::size_t>; // from a name to its index

    void add_folder(const std::string& folder, const Files& files) {
        const Section* section = std::ranges::find(sections, folder, &Section::folder);
        if (folder.starts_with("maps/") && std::ranges::count(folder, '/') == 2) {
            add_map(folder.substr(5, folder.size() - 6), files);
        } else if (section != std::end(sections)) {
            add(std::string(section->mark) + "_START");
            add_all(files);
            add(std::string(section->mark) + "_END");
        } else if (folder.empty()) {
            add_all(files);
        } else {
            throw Error("bad-path", "a WAD has no place for the folder '" + folder + "'");
        }
    }

    void add_all(const Files& files) {
        for (const auto& [name, index] : files) {
            if (section_of(name) != nullptr || is_map_lump(name) || name == "TEXTMAP") {
                throw Error("bad-path",
                            "the name '" + name + "' would be read as a marker or as part of a map");
            }
            add(name, index);
        }
    }

    void add_map(const std::string& name, Files files) {
        std::erase_if(files, [&](const auto& file) { return wad_.file(file.second).size == 0; });
        const auto take = [&](const std::string& file, const std::string& lump) {
            const auto taken = files.extract(file);
            taken ? add(lump, taken.mapped()) : add(lump);
        };
        take("HEADER", name);
        if (files.contains("TEXTMAP")) {
            take("TEXTMAP", "TEXTMAP");
            std::ranges::for_each(files, [&](const auto& file) { add(file.first, file.second); });
            return add("ENDMAP");
        }
        for (std::size_t i = 0; i < std::size(map_lumps); ++i) {
            if (const std::string lump(map_lumps[i]); i < doom_map_lumps || files.contains(lump)) {
                take(lump, lump);
            }
        }
        if (!files.empty()) {
            throw Error("bad-path", "a map has no lump called '" + files.begin()->first + "'");
        }
    }

    // Without the index of a file, the lump is empty.
    void add(const std::string& name, std::optional<std::size_t> index = {}) {
        std::string lump;
        for (std::size_t at = 0; at < name.size(); ++at) {
            std::uint8_t code = 0;
            const bool is_escape = name[at] == '%' && parse_all(name.substr(at + 1, 2), code, 16);
            lump += is_escape ? char(code) : name[at];
            at += is_escape ? 2 : 0;
        }
        if (lump.size() > name_size || file_name(lump) != name) {
            throw Error("bad-path",
                        "the name '" + name + "' is not a lump's: up to eight characters, in upper case");
        }
        lump.resize(name_size);
        const std::uint64_t start = wad_.size();
        if (index) {
            wad_.append_file(*index);
        }
        directory_ += u32(start) + u32(wad_.size() - start) + lump;
    }

    ArchiveWriter& wad_;
    std::string directory_;
};

bool sniff(Bytes prefix) {
    return as_text(prefix).starts_with("IWAD") || as_text(prefix).starts_with("PWAD");
}

void write(ArchiveWriter& wad) {
    Writer(wad).run();
}

void start(Registrar& registrar) {
    add_archive_type(registrar,
                     {.name = "acme.wad", .sniff = sniff, .list = list, .extensions = {"wad"}, .write = write});
}

} // namespace

LARDER_PLUGIN("acme.wad", "1.0", start)
