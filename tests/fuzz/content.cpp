// Archives and paths.
#include "content/raw_zip.hpp"
#include "fuzz/target.hpp"
#include "packs/lypack.hpp"
#include "support/listed.hpp"

#include <ranges>

namespace larder::fuzz {
namespace {

void expect_within_root(std::string_view path) {
    const std::string framed = '/' + std::string(path) + '/';
    for (const std::string_view never :
         std::initializer_list<std::string_view>{"//", "/./", "/../", "\\", {"\0", 1}}) {
        expect(framed.find(never) == std::string::npos, "a listed path is normalised");
    }
}

// Reads each file whole, and then from the middle as a stream.
bool read_everything(const Content& content) {
    bool all = accepted(content.check_layers());
    for (const Listing listing = content.list().value(); const FileInfo& file : listing) {
        expect_within_root(view(file.path));
        expect(content.exists(view(file.path)), "a listed file can be found");
        const Result<Blob> whole = content.read(view(file.path));
        expect(!whole || whole->text().size() == file.size, "a file has its listed size");
        all = accepted(whole) && all;
        if (auto stream = content.open(view(file.path)); accepted(stream) && file.size < 1U << 20U) {
            std::vector<std::uint8_t> tail(file.size / 2);
            const bool read = accepted(stream->read(file.size - tail.size(), tail));
            // It may refuse: zlib is stricter than libdeflate about codes that no deflater writes.
            expect(!whole || !read || whole->text().ends_with(test::text_of(tail)),
                   "a stream gives no other bytes");
            all = read && all;
        }
    }
    return all;
}

bool mount_archive(std::string_view bytes) {
    const Content content = Content::create(host()).value();
    const Result<Source> source = Source::from_memory(host(), test::bytes_of(bytes), {.name = "mod"});
    return accepted(source) && accepted(content.mount(*source)) && read_everything(content);
}

Target zip() {
    const std::vector entries{test::stored("a.txt", "hello"),
                              test::deflated("dir/b\xC3\xA9.txt", std::string(300, 'b'))};
    const std::string stub = "#!/bin/sh\n";
    return {{test::raw_zip(entries), mount_archive},
            {stub + test::raw_zip(entries, stub.size()), mount_archive},
            {stub + test::raw_zip(entries) + "trailing", mount_archive}};
}

Target lypack() {
    return {{test::pack_of({{"a.txt", "hello"}, {"dir\\b.txt", "bb"}}), mount_archive}};
}

// Each line names a file; the first two are also the subfolder and the prefix of a second mount.
bool mount_names(std::string_view lines, bool ignore_case) {
    test::Files files;
    for (const auto line : lines | std::views::split('\n')) {
        files.emplace_back(std::string(line.begin(), line.end()), "x");
    }
    const Result<Content> content = content_of(files, {.ignore_case = ignore_case});
    if (!accepted(content) || files.size() < 2) {
        return false;
    }
    const Source again = test::listed_source(host(), files).value();
    std::ignore = content->mount(again, {.subfolder = files[0].first, .prefix = files[1].first});
    for (const auto& [path, bytes] : files) {
        expect(content->exists(path) == static_cast<bool>(content->read(path)), "what exists can be read");
        std::ignore = content->list(path, Depth::folder);
        std::ignore = decode<Text>(content.value(), path);
    }
    return read_everything(content.value());
}

Target paths() {
    const std::string names = "Art\nmods/../x\nArt\\Hero.TXT\n/art/./caf\xC3\xA9.txt\ncafe\xCC\x81/a.txt";
    return {{names, [](std::string_view lines) { return mount_names(lines, false); }},
            {names, [](std::string_view lines) { return mount_names(lines, true); }}};
}

const Register registered[] = {{"zip", zip}, {"lypack", lypack}, {"paths", paths}};

} // namespace
} // namespace larder::fuzz
