// Archive types whose files lie in them uncompressed, as in a WAD or a PAK. The kit checks what the type lists,
// and serves the streams. <larder/plugin.h> has the contracts.
#pragma once

#include <larder/sdk/plugin.hpp>

#include <cstring>

namespace larder::sdk {

/// Where a file lies in its archive.
struct Member {
    std::string path;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

class ArchiveReader : public Reporter {
public:
    ArchiveReader(const larder_stream& file, const larder_limits& limits, larder_reporter* reporter)
        : Reporter(reporter), file_(file), limits_(limits) {}

    std::uint64_t size() const { return file_.size; }

    /// Refuses a range that is not in the file before spending memory on it. `what` names it: "the header".
    std::vector<std::uint8_t> read(std::string_view what, std::uint64_t offset, std::uint64_t count) const {
        require_within(what, offset, count);
        std::vector<std::uint8_t> bytes(static_cast<std::size_t>(count));
        if (count > 0) {
            stop_unless_ok(file_.read(file_.self, offset, bytes.data(), count, reporter()));
        }
        return bytes;
    }

    /// The same for `count` records, a number that the host limits too.
    std::vector<std::uint8_t> read_directory(std::uint64_t offset, std::uint32_t count,
                                             std::uint32_t record_size) const {
        const std::string what = "the directory of " + std::to_string(count) + " entries";
        const std::uint64_t bytes = std::uint64_t{count} * record_size;
        require_within(what, offset, bytes);
        if (count > limits_.max_archive_entries) {
            throw Error("too-big", what + " is over the limit (max_archive_entries) of " +
                                       std::to_string(limits_.max_archive_entries));
        }
        return read(what, offset, bytes);
    }

    bool holds(std::uint64_t offset, std::uint64_t count) const {
        return offset <= size() && count <= size() - offset;
    }

    void require_within(std::string_view what, std::uint64_t offset, std::uint64_t count) const {
        if (!holds(offset, count)) {
            throw Error("bad-archive", std::string(what) + " takes " + std::to_string(count) +
                                           " bytes at offset " + std::to_string(offset) +
                                           ", but the file ends at " + std::to_string(size()));
        }
    }

private:
    const larder_stream& file_;
    const larder_limits& limits_;
};

class ArchiveWriter : public Reporter {
public:
    ArchiveWriter(const larder_file_list& files, larder_archive_output& output)
        : Reporter(output.reporter), files_(files), output_(output) {}

    std::size_t file_count() const { return static_cast<std::size_t>(files_.file_count); }
    const larder_listed_file& file(std::size_t index) const {
        // They are as far apart as the caller's version of the struct is long.
        const auto* first = reinterpret_cast<const char*>(files_.files);
        return *reinterpret_cast<const larder_listed_file*>(first + (index * files_.files->struct_size));
    }

    /// The bytes written so far.
    std::uint64_t size() const { return size_; }

    void append(Bytes bytes) { write_at(size_, bytes); }
    /// For a header that can only be completed at the end.
    void write_at(std::uint64_t offset, Bytes bytes) {
        stop_unless_ok(output_.write(&output_, offset, {bytes.data(), bytes.size()}));
        size_ = std::max<std::uint64_t>(size_, offset + bytes.size());
    }

    /// Appends a file's contents, a piece at a time.
    void append_file(std::size_t index) {
        larder_stream opened{sizeof opened};
        stop_unless_ok(files_.open(files_.self, index, file(index).path, &opened, reporter()));
        Stream stream(opened);
        for (std::uint64_t done = 0; done < stream.size(); done += piece_.size()) {
            append(stream.read(done, piece_, *this));
        }
    }

private:
    const larder_file_list& files_;
    larder_archive_output& output_;
    std::uint64_t size_ = 0;
    std::vector<std::uint8_t> piece_ = std::vector<std::uint8_t>(std::size_t{256} * 1024);
};

struct ArchiveType {
    std::string_view name;
    std::function<bool(Bytes)> sniff;
    std::function<std::vector<Member>(const ArchiveReader&)> list;
    /// Both or neither.
    std::vector<std::string_view> extensions;
    std::function<void(ArchiveWriter&)> write;
};

namespace detail {

class OpenArchive {
public:
    OpenArchive(const larder_stream& file, const ArchiveReader& reader, std::vector<Member> members)
        : members_(std::move(members)) {
        for (const Member& member : members_) {
            if (!reader.holds(member.offset, member.size)) {
                reader.require_within("the entry '" + member.path + "'", member.offset, member.size);
            }
            listed_.push_back({sizeof(larder_listed_file), str(member.path), member.size});
            windows_.push_back({&file, member.offset});
        }
    }

    /// The list owns the archive.
    static larder_file_list to_list(OpenArchive* archive) {
        const auto close = [](void* self) { delete static_cast<OpenArchive*>(self); };
        return {
            sizeof(larder_file_list), archive->listed_.data(), archive->listed_.size(), archive, open, close};
    }

private:
    struct Window {
        const larder_stream* file;
        std::uint64_t start;
    };

    static larder_status LARDER_CALL open(void* self, std::uint64_t index, larder_str /*path*/,
                                          larder_stream* out, larder_reporter* /*reporter*/) {
        auto& archive = *static_cast<OpenArchive*>(self);
        out->size = archive.members_[static_cast<std::size_t>(index)].size;
        out->self = &archive.windows_[static_cast<std::size_t>(index)];
        out->read = read;
        return LARDER_OK;
    }

    static larder_status LARDER_CALL read(void* self, std::uint64_t offset, void* out, std::uint64_t count,
                                          larder_reporter* reporter) {
        const auto& [file, start] = *static_cast<const Window*>(self);
        return file->read(file->self, start + offset, out, count, reporter);
    }

    std::vector<Member> members_;
    std::vector<larder_listed_file> listed_;
    std::vector<Window> windows_;
};

} // namespace detail

inline void add_archive_type(Registrar& registrar, ArchiveType described,
                             larder_verb verb = LARDER_VERB_REGISTER) {
    const auto sniff = [](void* self, larder_bytes prefix) -> larder_bool {
        bool accepted = false;
        guard(nullptr, [&] { accepted = static_cast<ArchiveType*>(self)->sniff(view(prefix)); });
        return accepted;
    };
    const auto open = [](void* self, const larder_stream* file, const larder_limits* limits,
                         larder_file_list* out, larder_reporter* reporter) {
        return guard(reporter, [&] {
            const ArchiveReader reader(*file, *limits, reporter);
            const larder_file_list list = detail::OpenArchive::to_list(
                new detail::OpenArchive(*file, reader, static_cast<ArchiveType*>(self)->list(reader)));
            std::memcpy(out, &list, std::min<std::size_t>(out->struct_size, sizeof list));
        });
    };
    const auto write = [](void* self, const larder_file_list* files, larder_archive_output* output) {
        return guard(output->reporter, [&] {
            ArchiveWriter writer(*files, *output);
            static_cast<ArchiveType*>(self)->write(writer);
        });
    };
    auto& self = registrar.own(std::move(described));
    const auto extensions = detail::strs(self.extensions);
    const larder_archive_type raw{.struct_size = sizeof raw,
                                  .name = str(self.name),
                                  .self = &self,
                                  .sniff = self.sniff ? +sniff : nullptr,
                                  .open = self.list ? +open : nullptr,
                                  .extensions = {extensions.data(), extensions.size()},
                                  .write = self.write ? +write : nullptr};
    stop_unless_ok(registrar.raw()->add_archive_type(registrar.raw(), verb, &raw));
}

} // namespace larder::sdk
