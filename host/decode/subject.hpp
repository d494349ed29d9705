#pragma once

#include "content/snapshot.hpp"

#include <optional>

namespace larder::host {

/// What is being decoded: a file, bytes in memory or, for a loader, only a name. It is read when first needed.
class Subject {
public:
    explicit Subject(const File& file)
        : path_(file.path), shown_(file.shown()), file_(&file), size_(file.size) {}
    explicit Subject(std::string_view name) : path_(name), shown_(name), only_a_name_(true) {}
    /// `shown` ends with `path`. `name` is what formats' extensions are matched against. All must outlive this.
    Subject(std::string_view path, std::string shown, std::string_view name, Bytes bytes)
        : path_(path), name_(name), shown_(std::move(shown)), memory_(bytes), size_(bytes.size()) {}

    /// The same thing, to be read separately.
    Subject again() const {
        return file_ != nullptr ? Subject(*file_) : Subject(path_, shown_, name(), memory_);
    }

    bool is_only_a_name() const { return only_a_name_; }
    std::string_view path() const { return path_; }
    std::string_view name() const { return name_.value_or(path_); }
    const std::string& shown() const { return shown_; }
    std::uint64_t size() const { return size_; }

    /// What a sniff sees. A file of up to `read_whole_up_to` bytes is read whole, to save reading it twice.
    Bytes prefix(std::uint64_t read_whole_up_to);
    /// Followed by a zero byte, and valid until the next call. `cap` stops a file that has grown since it was
    /// listed.
    Bytes whole(bool as_text, std::uint64_t cap);
    std::unique_ptr<Stream> open() const;

private:
    std::string_view path_;
    std::optional<std::string_view> name_;
    std::string shown_;
    const File* file_ = nullptr;
    Bytes memory_;
    std::uint64_t size_ = 0;
    bool only_a_name_ = false;

    std::optional<Buffer> prefix_;
    std::optional<Buffer> whole_;
    bool normalised_ = false;
};

} // namespace larder::host
