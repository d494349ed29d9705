#include "isolate/linux/lender.hpp"

#include <elf.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <climits>
#include <fstream>

namespace larder::host::isolate {
namespace {

constexpr std::string_view loader_cache = "/etc/ld.so.cache";

// "libz.so" or "libz.so.1"
bool is_named_as_library(const std::string& path) {
    const std::string name = std::filesystem::path(path).filename();
    return path.starts_with('/') && (name.ends_with(".so") || name.find(".so.") != std::string::npos);
}

Fd open_to_read(const std::string& path) {
    return Fd(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
}

Fd open_library(const std::string& path) {
    Elf64_Ehdr header{}; // these fields lie the same way in a 32-bit file
    struct stat status{};
    // Merely to open a device, or to read a file of /proc, can have effects.
    if (!is_named_as_library(path) || stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) ||
        std::cmp_less(status.st_size, sizeof header)) {
        return {};
    }
    Fd file = open_to_read(path);
    const bool is_library = pread(file.get(), &header, sizeof header, 0) > 0 &&
                            std::memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && header.e_type == ET_DYN;
    return is_library ? std::move(file) : Fd();
}

} // namespace

Lender::Lender(std::filesystem::path plugin)
    : plugin_(std::move(plugin)), code_(std::filesystem::file_size(plugin_), '\0') {
    if (!std::ifstream(plugin_, std::ios::binary).read(code_.data(), std::ssize(code_))) {
        throw std::system_error(errno, std::generic_category(), "the plugin cannot be read");
    }
}

bool Lender::serve(int socket, bool& has_plugin) const {
    std::array<char, PATH_MAX> path{};
    const ssize_t size = recv(socket, path.data(), path.size() - 1, MSG_DONTWAIT);
    if (size > 0) {
        FdMessage().send(socket, open(path.data(), has_plugin));
    }
    return size > 0 || (size < 0 && errno == EAGAIN);
}

Fd Lender::open(const std::string& path, bool& has_plugin) const {
    if (path == plugin_.native()) {
        return std::exchange(has_plugin, true) ? Fd() : memory_file("larder-plugin", code_, code_.size());
    }
    return path == loader_cache ? open_to_read(path) : open_library(path);
}

Fd memory_file(const char* name, std::string_view start, std::size_t size) {
    Fd file(checked(memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create"));
    checked(ftruncate(file.get(), static_cast<off_t>(size)), "ftruncate");
    for (off_t at = 0; at < std::ssize(start);) {
        at += checked(pwrite(file.get(), start.data() + at, start.size() - at, at), "pwrite");
    }
    checked(fcntl(file.get(), F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL), "fcntl");
    return file;
}

} // namespace larder::host::isolate
