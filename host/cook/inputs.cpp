#include "cook/inputs.hpp"

#include "cook/fault.hpp"

#include <utf8proc.h>

#include <thread>

namespace larder::cook {
namespace {

// Paths that differ only in case, in Unicode's normal form or in their slashes give the same.
const std::string& folded(std::string_view path) {
    thread_local std::string text;
    text = path;
    unsigned bits = 0;
    for (char& letter : text) {
        bits |= static_cast<unsigned char>(letter);
        letter =
            letter == '\\' ? '/' : static_cast<char>(letter + (letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0));
    }
    utf8proc_uint8_t* mapped = nullptr;
    if (bits >= 0x80 &&
        utf8proc_map(wire::bytes(text).data(), std::ssize(text), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD)) >= 0) {
        text = reinterpret_cast<const char*>(detail::Owned<utf8proc_uint8_t, std::free>(mapped).get());
    }
    return text;
}

// The order in which files are added does not matter.
void add_file(wire::Digest& sum, std::string_view path, wire::Digest content) {
    const XXH128_hash_t hash = XXH3_128bits_withSeed(path.data(), path.size(), content.low);
    sum = {sum.low + hash.low64, sum.high + (hash.high64 ^ content.high)};
}

// A file's times tick slowly, so a second write may follow one that is recent without changing its stamp.
void let_settle(const Stamp& stamp) {
    using namespace std::chrono;
    const nanoseconds changed(stamp.changed);
    const nanoseconds tick =
        changed % milliseconds(10) == nanoseconds(0) ? milliseconds(2000) : milliseconds(16);
    if (const nanoseconds age = system_clock::now().time_since_epoch() - changed; abs(age) < tick) {
        std::this_thread::sleep_for(tick - age);
    }
}

larder_status reporting(larder_reporter* reporter, const auto& work) noexcept {
    Problems problems;
    attempt(problems, {}, work);
    if (!problems.empty() && reporter != nullptr) {
        reporter->report(reporter, &problems[0]);
    }
    return problems.empty() ? LARDER_OK : LARDER_FAILED;
}

} // namespace

Inputs::Inputs(const Host& host, const Options& options, const Tree& tree, Journal& journal)
    : host_(host),
      ignore_case_(options.ignore_case),
      tree_(tree),
      root_(disk::text_of(tree.root)),
      journal_(journal),
      slots_(tree.files.size()) {
    by_folded_path_.reserve(slots_.size());
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
        const TreeFile& file = tree.files[index];
        Slot& slot = slots_[index];
        slot.next_alike = std::exchange(by_folded_path_[wire::checksum(folded(file.path))], index + 1);
        const auto known = journal.inputs().find(file.path);
        if (known != journal.inputs().end() && known->second.stamp == file.stamp) {
            slot.digest = known->second.digest;
            slot.known.store(true, std::memory_order_relaxed);
        }
    }
}

const TreeFile* Inputs::find(std::string_view path) const {
    const auto found = std::ranges::lower_bound(tree_.files, path, {}, &TreeFile::path);
    return found != tree_.files.end() && found->path == path ? &*found : nullptr;
}

disk::File Inputs::open(const TreeFile& file) const {
    if (file.stamp == Stamp{}) {
        throw Fault("not-a-file", shown(file.path),
                    "it is a link that leads nowhere, a pipe, a socket or a device");
    }
    let_settle(file.stamp);
    return {shown(file.path), disk::File::Mode::read};
}

void Inputs::confirm(const TreeFile& file, const disk::File& opened) const {
    if (opened.stamp() != file.stamp) {
        throw Fault("changed", shown(file.path), "it changed during the cook; cook again");
    }
}

wire::Digest Inputs::learn(const TreeFile& file, wire::Digest digest) {
    Slot& slot = slots_[static_cast<std::size_t>(&file - tree_.files.data())];
    const std::scoped_lock lock(learning_);
    if (!slot.known) {
        slot.digest = digest;
        slot.known = true;
        journal_.note(file.path, {file.stamp, digest});
    }
    return digest;
}

std::string Inputs::read(const TreeFile& file) {
    const disk::File opened = open(file);
    std::string bytes = opened.read_all(file.stamp.size);
    confirm(file, opened);
    learn(file, wire::digest(bytes));
    return bytes;
}

std::optional<std::string> Inputs::read_afresh(std::string_view path, wire::Digest& found) {
    const disk::Status status = disk::status(shown(path), disk::Links::follow);
    if (status.type != disk::Type::file) {
        return std::nullopt;
    }
    const TreeFile file{std::string(path), status.stamp};
    const disk::File opened = open(file);
    std::string bytes = opened.read_all(file.stamp.size);
    confirm(file, opened);
    const KnownInput known{file.stamp, wire::digest(bytes)};
    journal_.note(path, known);
    add_file(found, path, known.digest);
    return bytes;
}

wire::Digest Inputs::copy(const TreeFile& file, const disk::File& to) {
    const disk::File opened = open(file);
    const wire::Digest digest = opened.scan(file.stamp.size, std::bind_front(&disk::File::write, &to));
    confirm(file, opened);
    return learn(file, digest);
}

wire::Digest Inputs::digest(const TreeFile& file) {
    if (const Slot& slot = slots_[static_cast<std::size_t>(&file - tree_.files.data())]; slot.known) {
        return slot.digest;
    }
    const disk::File opened = open(file);
    const wire::Digest digest = opened.scan(file.stamp.size, {});
    confirm(file, opened);
    return learn(file, digest);
}

wire::Digest Inputs::look_up(larder_input_type type, std::string_view path) {
    const std::string& key = folded(path);
    if (type != LARDER_INPUT_FILE) {
        return names_after(type == LARDER_INPUT_ID ? key + '.' : disk::join(key, ""),
                           type == LARDER_INPUT_TREE);
    }
    wire::Digest found;
    const auto first = by_folded_path_.find(wire::checksum(key));
    for (std::uint32_t number = first != by_folded_path_.end() ? first->second : 0; number != 0;
         number = slots_[number - 1].next_alike) {
        const TreeFile& file = tree_.files[number - 1];
        add_file(found, file.path, file.stamp == Stamp{} ? wire::Digest{} : digest(file));
    }
    return found;
}

wire::Digest Inputs::names_after(const std::string& prefix, bool recursive) {
    std::call_once(sorted_, [&] {
        for (const TreeFile& file : tree_.files) {
            in_folded_order_.emplace_back(folded(file.path), &file);
        }
        std::ranges::sort(in_folded_order_);
    });
    wire::Digest found;
    auto at =
        std::ranges::lower_bound(in_folded_order_, prefix, {}, &decltype(in_folded_order_)::value_type::first);
    for (; at != in_folded_order_.end() && at->first.starts_with(prefix); ++at) {
        if (recursive || at->first.find('/', prefix.size()) == std::string::npos) {
            add_file(found, at->second->path, {});
        }
    }
    return found;
}

std::optional<Lookup> Inputs::first_change(std::string_view lookups) {
    for (wire::Reader in{lookups}; !in.rest.empty();) {
        if (const Lookup lookup = Lookup::read(in); look_up(lookup.type, lookup.path) != lookup.found) {
            return lookup;
        }
    }
    return std::nullopt;
}

const Content& Inputs::content() {
    const std::scoped_lock lock(mounting_);
    return content_ ? *content_ : content_.emplace(mount());
}

// Decoders read through here as well, and so see the same version of each file.
Content Inputs::mount() {
    struct Opened {
        const Inputs& inputs;
        const TreeFile& file;
        disk::File handle;

        static larder_status LARDER_CALL read(void* self, std::uint64_t offset, void* out, std::uint64_t count,
                                              larder_reporter* reporter) {
            return reporting(reporter, [&, &opened = *static_cast<Opened*>(self)] {
                opened.handle.read(offset, {static_cast<char*>(out), static_cast<std::size_t>(count)});
                opened.inputs.confirm(opened.file, opened.handle);
            });
        }
        static void LARDER_CALL close(void* self) { delete static_cast<Opened*>(self); }

        static larder_status LARDER_CALL open(void* self, std::uint64_t index, larder_str /*path*/,
                                              larder_stream* out, larder_reporter* reporter) {
            return reporting(reporter, [&, &all = *static_cast<Inputs*>(self)] {
                const TreeFile& wanted = all.tree_.files[static_cast<std::size_t>(index)];
                *out = {sizeof *out, wanted.stamp.size, new Opened{all, wanted, all.open(wanted)}, read, close};
            });
        }
    };

    std::vector<larder_listed_file> listed;
    listed.reserve(tree_.files.size());
    for (const TreeFile& file : tree_.files) {
        listed.push_back({sizeof(larder_listed_file), str(file.path), file.stamp.size});
    }
    const auto need = []<class T>(Result<T> result) {
        return result ? std::move(result).value() : throw std::runtime_error(result.problems().text());
    };
    Content content = need(Content::create(host_, {.ignore_case = ignore_case_}));
    const larder_file_list list{sizeof list, listed.data(), listed.size(), this, Opened::open};
    need(content.mount(need(Source::from_list(host_, list, {.name = layer_name}))));
    return content;
}

} // namespace larder::cook
