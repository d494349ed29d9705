// Every call that content makes to the file system. Paths are UTF-8, and failures name no file.
#pragma once

#include "content/stream.hpp"

#include <optional>

namespace larder::host {

/// What a file on disk is, and which version of it.
struct Stamp {
    enum class Type : std::uint64_t { file, folder, link, other };

    Type type;
    std::uint64_t size;
    std::uint64_t device;
    std::uint64_t inode;
    std::int64_t seconds; ///< of the last write
    std::int64_t nanoseconds;

    std::uint64_t fingerprint() const;
    bool operator==(const Stamp&) const = default;
};

enum class Links : bool { keep, follow };

/// Nothing if there is no such file, or only a link that leads nowhere.
std::optional<Stamp> stamp_of(const std::string& os_path, Links links);
/// Absolute, with `/` and without links. Nothing as for `stamp_of`.
std::optional<std::string> real_path(const std::string& os_path);
std::vector<std::string> names_in(const std::string& os_folder);

/// A regular file, for many threads at once. Once it has been written to, reads fail.
class OsFile final : public Stream {
public:
    explicit OsFile(const std::string& os_path);

    const Stamp& stamp() const { return stamp_; }
    std::uint64_t size() const override { return stamp_.size; }
    void read(std::uint64_t offset, std::span<std::uint8_t> out) override;
    void read_unverified(std::uint64_t offset, std::span<std::uint8_t> out) override;

private:
    struct Descriptor {
        explicit Descriptor(const std::string& os_path);
        Descriptor(const Descriptor&) = delete;
        ~Descriptor();

        Stamp stamp() const;

        int number;
    };

    Descriptor descriptor_;
    Stamp stamp_;
};

[[noreturn]] void fail_as_changed();

} // namespace larder::host
