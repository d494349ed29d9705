#include "support/files.hpp"

#include <zip.h>

#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace larder::test {

namespace fs = std::filesystem;

namespace {

// On Windows a path would read a plain string in some code page.
fs::path named(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

} // namespace

std::string read_file(const fs::path& path) {
    std::string content(fs::file_size(path), '\0');
    if (!std::ifstream(path, std::ios::binary).read(content.data(), std::ssize(content))) {
        throw std::runtime_error("cannot read " + path.string());
    }
    return content;
}

Files read_folder(const fs::path& folder) {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files.emplace_back(entry.path().lexically_relative(folder).generic_string(), read_file(entry));
        }
    }
    return files;
}

void write_file(const fs::path& path, std::string_view content) {
    fs::create_directories(path.parent_path());
    if (!(std::ofstream(path, std::ios::binary) << content << std::flush)) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

void write_zip(const fs::path& path, const Files& files) {
    zip_t* zip = zip_open(path.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    bool written = zip != nullptr;
    for (const auto& [name, content] : files) {
        written = written &&
                  zip_file_add(zip, name.c_str(), zip_source_buffer(zip, content.data(), content.size(), 0),
                               ZIP_FL_ENC_UTF_8) >= 0;
    }
    if (!written || zip_close(zip) != 0) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

std::vector<std::vector<std::string>> read_table(const fs::path& path) {
    std::vector<std::vector<std::string>> rows;
    std::istringstream lines(read_file(path));
    std::string line;
    for (std::getline(lines, line); std::getline(lines, line);) {
        std::istringstream cells(line + '\t');
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, '\t');) {
            rows.back().push_back(cell);
        }
    }
    return rows;
}

TempFolder::TempFolder() {
    do {
        path_ = fs::temp_directory_path() / ("larder-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempFolder::file(const std::string& name, std::string_view content) const {
    write_file(path_ / named(name), content);
    return path_ / named(name);
}

fs::path TempFolder::folder(const std::string& name, const Files& files) const {
    fs::create_directories(path_ / named(name));
    for (const auto& [path, content] : files) {
        write_file(path_ / named(name) / named(path), content);
    }
    return path_ / named(name);
}

fs::path TempFolder::zip(const std::string& name, const Files& files) const {
    write_zip(path_ / named(name), files);
    return path_ / named(name);
}

} // namespace larder::test
