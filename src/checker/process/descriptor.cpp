#include "process/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace ttt {
namespace {

Pipe makePipe(std::size_t ourEnd) {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "cannot make a pipe");
    Pipe pipe{Descriptor(ends[ourEnd]), Descriptor(ends[1 - ourEnd])};
    checked(fcntl(pipe.ours.get(), F_SETFL, O_NONBLOCK), "cannot set up a pipe");
    return pipe;
}

} // namespace

void Descriptor::close() {
    if (isOpen()) {
        ::close(std::exchange(number, -1));
    }
}

bool Descriptor::drainInto(std::string& text, std::size_t limit) {
    const std::size_t before = text.size();
    std::array<char, 16384> buffer;
    while (isOpen() && text.size() <= limit) {
        const ssize_t count = read(number, buffer.data(), buffer.size());
        if (count > 0) {
            text.append(buffer.data(), static_cast<std::size_t>(count));
        } else if (count < 0 && errno == EAGAIN) {
            break;
        } else if (count == 0 || errno != EINTR) {
            close();
        }
    }
    return text.size() != before;
}

int checked(int result, const char* action) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), action);
    }
    return result;
}

Pipe Pipe::toChild() {
    return makePipe(1);
}

Pipe Pipe::fromChild() {
    return makePipe(0);
}

} // namespace ttt
