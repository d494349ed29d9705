#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

namespace larder::host::isolate {

/// All that a worker inherits, apart from the null device as its standard output and error.
enum Inherited : int {
    lifeline_fd = 0, ///< a pipe whose other end closes only with the host or the link
    bell_fd = 3,     ///< a socket on which a byte ends the other side's sleep
    lender_fd = 4,   ///< a socket on which a path is answered with a library, while the plugin loads
    memory_fd = 5,
    first_unused_fd = 6,
};

/// Throws if a system call has failed.
template <class Result>
Result checked(Result result, const char* call) {
    if (result == Result(-1)) { // NOLINT(performance-no-int-to-ptr): which is how mmap fails
        throw std::system_error(errno, std::generic_category(), call);
    }
    return result;
}

class Fd {
public:
    Fd() = default;
    explicit Fd(long fd) : fd_(static_cast<int>(fd)) {}
    Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Fd& operator=(Fd other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Fd() {
        if (fd_ >= 0) {
            close(fd_);
        }
    }

    int get() const { return fd_; }
    explicit operator bool() const { return fd_ >= 0; }

private:
    int fd_ = -1;
};

/// A message of one byte, with room for a descriptor.
class FdMessage {
public:
    FdMessage() = default;
    FdMessage(const FdMessage&) = delete;
    FdMessage& operator=(const FdMessage&) = delete;

    void send(int socket, const Fd& file) {
        if (const int fd = file.get(); file) {
            cmsghdr* const control = CMSG_FIRSTHDR(&header_);
            *control = {.cmsg_len = CMSG_LEN(sizeof fd), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
            std::memcpy(CMSG_DATA(control), &fd, sizeof fd);
        } else {
            header_.msg_controllen = 0;
        }
        sendmsg(socket, &header_, MSG_NOSIGNAL | MSG_DONTWAIT);
    }

    /// -1 if none came.
    int receive(int socket) {
        int fd = -1;
        if (recvmsg(socket, &header_, 0) > 0 && header_.msg_controllen > 0) {
            std::memcpy(&fd, CMSG_DATA(CMSG_FIRSTHDR(&header_)), sizeof fd);
        }
        return fd;
    }

private:
    char byte_ = 0;
    iovec data_{&byte_, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control_{};
    msghdr header_{
        .msg_iov = &data_, .msg_iovlen = 1, .msg_control = control_.data(), .msg_controllen = control_.size()};
};

} // namespace larder::host::isolate
