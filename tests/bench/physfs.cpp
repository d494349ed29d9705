#include "bench/physfs.hpp"

#include <physfs.h>

#include <stdexcept>

namespace larder::bench {
namespace {

void check(bool ok) {
    if (!ok) {
        throw std::runtime_error(std::string("PhysicsFS: ") + PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
    }
}

PHYSFS_EnumerateCallbackResult collect(void* files, const char* folder, const char* name) {
    std::string path = *folder != '\0' ? std::string(folder) + '/' + name : name;
    PHYSFS_Stat stat{};
    if (PHYSFS_stat(path.c_str(), &stat) == 0) {
        return PHYSFS_ENUM_ERROR;
    }
    if (stat.filetype == PHYSFS_FILETYPE_DIRECTORY) {
        return PHYSFS_enumerate(path.c_str(), collect, files) != 0 ? PHYSFS_ENUM_OK : PHYSFS_ENUM_ERROR;
    }
    static_cast<std::vector<std::string>*>(files)->push_back(std::move(path));
    return PHYSFS_ENUM_OK;
}

} // namespace

PhysicsFs::PhysicsFs(const std::vector<std::filesystem::path>& sources) {
    check(PHYSFS_init(nullptr) != 0);
    for (const auto& source : sources) {
        check(PHYSFS_mount(source.string().c_str(), nullptr, 0) != 0);
    }
}

PhysicsFs::~PhysicsFs() {
    PHYSFS_deinit();
}

std::vector<std::string> PhysicsFs::all_files() {
    std::vector<std::string> files;
    check(PHYSFS_enumerate("", collect, &files) != 0);
    return files;
}

PhysicsFs::File PhysicsFs::read(const std::string& path) {
    const std::unique_ptr<PHYSFS_File, decltype(&PHYSFS_close)> file(PHYSFS_openRead(path.c_str()),
                                                                     PHYSFS_close);
    check(file != nullptr);
    const PHYSFS_sint64 length = PHYSFS_fileLength(file.get());
    const auto size = static_cast<std::size_t>(length);
    File whole{std::make_unique_for_overwrite<std::uint8_t[]>(size), size};
    check(PHYSFS_readBytes(file.get(), whole.data.get(), size) == length);
    return whole;
}

} // namespace larder::bench
