#include "io/stream.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace ttt {
namespace {

/// A parent may hand us a non-blocking pipe; that is no reason to fail.
bool readyToRetry(int descriptor, short event) {
    if (errno == EAGAIN) {
        pollfd wanted{descriptor, event, 0};
        poll(&wanted, 1, -1);
        return true;
    }
    return errno == EINTR;
}

} // namespace

std::runtime_error systemError(const std::string& subject) {
    const int number = errno;
    return std::runtime_error(subject + ": " + std::generic_category().message(number));
}

Source descriptorSource(int descriptor, std::string name) {
    return [descriptor, name = std::move(name)](std::span<char> buffer) {
        while (true) {
            const ssize_t count = read(descriptor, buffer.data(), buffer.size());
            if (count >= 0) {
                return static_cast<std::size_t>(count);
            }
            if (!readyToRetry(descriptor, POLLIN)) {
                throw systemError(name);
            }
        }
    };
}

Sink descriptorSink(int descriptor, std::string name) {
    return [descriptor, name = std::move(name)](std::string_view bytes) {
        while (!bytes.empty()) {
            const ssize_t count = write(descriptor, bytes.data(), bytes.size());
            if (count >= 0) {
                bytes.remove_prefix(static_cast<std::size_t>(count));
            } else if (errno == EPIPE || errno == ECONNRESET) {
                throw ReaderGone();
            } else if (!readyToRetry(descriptor, POLLOUT)) {
                throw systemError("cannot write to " + name);
            }
        }
    };
}

Source stringSource(std::string_view bytes) {
    return [bytes](std::span<char> buffer) mutable {
        const std::size_t count = bytes.copy(buffer.data(), buffer.size());
        bytes.remove_prefix(count);
        return count;
    };
}

bool isReadable(int descriptor) {
    pollfd wanted{descriptor, POLLIN, 0};
    return poll(&wanted, 1, 0) > 0;
}

std::string messageOf(const std::exception& error) {
    if (const auto* failure = dynamic_cast<const std::filesystem::filesystem_error*>(&error)) {
        const std::string path = failure->path1();
        return (path.empty() ? "a folder cannot be read" : path) + ": " + failure->code().message();
    }
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what();
}

} // namespace ttt
