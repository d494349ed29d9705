// Real files and archives to test with.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace larder::test {

/// Paths and contents.
using Files = std::vector<std::pair<std::string, std::string>>;

std::string read_file(const std::filesystem::path& path);
/// Everything in and below it.
Files read_folder(const std::filesystem::path& folder);
/// Makes the folders on the way.
void write_file(const std::filesystem::path& path, std::string_view content);
/// Deflates every entry, and stores the names exactly as given.
void write_zip(const std::filesystem::path& path, const Files& files);

/// The rows of a tab-separated table, without its heading.
std::vector<std::vector<std::string>> read_table(const std::filesystem::path& path);

inline std::span<const std::uint8_t> bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}
inline std::string text_of(std::span<const std::uint8_t> bytes) {
    return {bytes.begin(), bytes.end()};
}

/// A new folder, removed with all that is in it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

    /// Each makes something under this folder and returns its path.
    std::filesystem::path file(const std::string& name, std::string_view content) const;
    std::filesystem::path folder(const std::string& name, const Files& files) const;
    std::filesystem::path zip(const std::string& name, const Files& files) const;

private:
    std::filesystem::path path_;
};

} // namespace larder::test
