#include "cook/inputs.hpp"

#include "cook/fault.hpp"

#include <thread>

namespace larder::cook {
namespace {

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

Fault changed_meanwhile(const std::string& path) {
    return {"changed", path, "it changed during the cook; cook again"};
}

} // namespace

void confirm_unchanged(const std::string& path, const Stamp& stamp) {
    if (disk::status(path, disk::Links::follow).stamp != stamp) {
        throw changed_meanwhile(path);
    }
}

Inputs::Inputs(const Host& host, const Options& options, const Tree& tree, Journal& journal)
    : host_(host),
      ignore_case_(options.ignore_case),
      tree_(tree),
      root_(os::utf8(tree.root)),
      journal_(journal),
      index_(tree),
      slots_(tree.files.size()) {
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
        const TreeFile& file = tree.files[index];
        Slot& slot = slots_[index];
        const auto known = journal.inputs().find(file.path);
        if (known != journal.inputs().end() && known->second.stamp == file.stamp) {
            slot.digest = known->second.digest;
            slot.known.store(true, std::memory_order_relaxed);
        }
    }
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
        throw changed_meanwhile(shown(file.path));
    }
}

wire::Digest Inputs::learn(const TreeFile& file, wire::Digest digest) {
    Slot& slot = slots_[index_.number_of(file)];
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

wire::Digest Inputs::scan(const TreeFile& file, const disk::TakePiece& each) {
    const disk::File opened = open(file);
    const wire::Digest digest = opened.scan(file.stamp.size, each);
    confirm(file, opened);
    return learn(file, digest);
}

wire::Digest Inputs::digest(const TreeFile& file) {
    const Slot& slot = slots_[index_.number_of(file)];
    return slot.known ? slot.digest : scan(file, {});
}

wire::Digest Inputs::look_up(larder_input_type type, std::string_view path) {
    wire::Digest found;
    index_.each_found(type, path, [&](const TreeFile& file) {
        add_file(found, file.path,
                 type != LARDER_INPUT_FILE || file.stamp == Stamp{} ? wire::Digest{} : digest(file));
    });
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
