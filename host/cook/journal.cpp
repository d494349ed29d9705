#include "cook/journal.hpp"

namespace larder::cook {
namespace {

// An entry is a string and its checksum. The string starts with one of these, which a new layout renumbers.
enum class Tag : std::uint8_t { input = 1, output = 2, removal = 3, end_of_run = 4 };

wire::Writer entry(Tag tag, std::string_view path) {
    wire::Writer out;
    out.fixed(tag).string(path);
    return out;
}

wire::Writer entry(std::string_view path, const KnownInput& input) {
    return std::move(entry(Tag::input, path).fixed(input));
}

wire::Writer entry(std::string_view path, const KnownOutput& output) {
    wire::Writer out = entry(Tag::output, path);
    out.fixed(output.steps)
        .fixed(output.stamp)
        .fixed(output.digest)
        .fixed(output.replaced)
        .string(output.lookups);
    return out;
}

} // namespace

Journal::Journal(std::string path) : path_(std::move(path)) {
    if (const auto file = disk::File::find(path_)) {
        bytes_ = file->read_all(file->stamp().size);
    }
    try {
        for (wire::Reader in{bytes_}; !in.rest.empty(); end_ = bytes_.size() - in.rest.size(), ++entries_) {
            const std::string_view bytes = in.string();
            wire::expect(in.fixed<std::uint64_t>() == wire::checksum(bytes), "an entry is damaged");
            take({bytes});
        }
    } catch (const wire::Malformed&) { // NOLINT(bugprone-empty-catch): the next entry goes in its place
    }
}

void Journal::take(wire::Reader entry) {
    const auto tag = entry.fixed<Tag>();
    const std::string_view path = entry.string();
    if (tag == Tag::input) {
        inputs_.insert_or_assign(path, entry.fixed<KnownInput>());
        return;
    }
    if (tag == Tag::output) {
        outputs_.insert_or_assign(path, KnownOutput{entry.fixed<wire::Digest>(), entry.fixed<Stamp>(),
                                                    entry.fixed<wire::Digest>(), entry.fixed<wire::Digest>(),
                                                    entry.string()});
    } else if (tag == Tag::removal) {
        outputs_.erase(path);
    } else if (tag == Tag::end_of_run) {
        for (plugins_.clear(); !entry.rest.empty();) {
            plugins_.emplace_back(entry.string());
        }
    }
    interrupted_ = tag != Tag::end_of_run;
}

void Journal::queue(const wire::Writer& entry) {
    queued_.string(entry.written).fixed(wire::checksum(entry.written));
    ++entries_;
}

void Journal::flush() {
    const std::string bytes = std::exchange(queued_.written, {});
    (file_ ? *file_ : file_.emplace(path_, disk::File::Mode::update)).write(end_, bytes);
    end_ += bytes.size();
}

void Journal::note(std::string_view path, const KnownInput& input) {
    const std::scoped_lock lock(mutex_);
    queue(entry(path, input));
}

void Journal::note(std::string_view path, const KnownOutput& output) {
    const std::scoped_lock lock(mutex_);
    queue(entry(path, output));
    flush();
}

void Journal::forget(std::string_view output) {
    const std::scoped_lock lock(mutex_);
    queue(entry(Tag::removal, output));
    flush();
}

void Journal::close(const Tree& tree, const std::vector<std::string>& plugins) {
    if (!file_ && !interrupted_ && queued_.written.empty()) {
        return;
    }
    wire::Writer end_of_run = entry(Tag::end_of_run, {});
    for (const std::string& id : plugins) {
        end_of_run.string(id);
    }
    queue(end_of_run);
    flush();
    file_.reset();

    constexpr std::size_t live_per_file = 2; // as an input, and as an output
    if (entries_ <= 2 * live_per_file * (tree.files.size() + 16)) {
        return;
    }
    const Journal now(path_);
    for (const TreeFile& file : tree.files) {
        if (const auto known = now.inputs_.find(file.path); known != now.inputs_.end()) {
            queue(entry(file.path, known->second));
        }
    }
    for (const auto& [path, output] : now.outputs_) {
        queue(entry(path, output));
    }
    queue(end_of_run);
    disk::replace(path_, queued_.written);
}

} // namespace larder::cook
