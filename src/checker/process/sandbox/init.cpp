#include "process/sandbox/init.hpp"

#include "process/left_files.hpp"
#include "process/supervisor.hpp"

#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>
#include <sstream>

namespace ttt {
namespace {

constexpr std::size_t MAX_REQUEST_BYTES = 1 << 17;

/// A message with up to three descriptors attached.
struct Parcel {
    explicit Parcel(std::span<char> bytes) : data{bytes.data(), bytes.size()} {}

    unsigned char* streams() { return CMSG_DATA(reinterpret_cast<cmsghdr*>(control.data())); }

    template <typename Descriptors>
    void attach(const Descriptors& descriptors) {
        header.msg_controllen = CMSG_SPACE(sizeof descriptors);
        cmsghdr* attachment = CMSG_FIRSTHDR(&header);
        attachment->cmsg_len = CMSG_LEN(sizeof descriptors);
        attachment->cmsg_level = SOL_SOCKET;
        attachment->cmsg_type = SCM_RIGHTS;
        std::memcpy(streams(), &descriptors, sizeof descriptors);
    }

    iovec data;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(StandardStreams))> control{};
    msghdr header{.msg_iov = &data,
                  .msg_iovlen = 1,
                  .msg_control = control.data(),
                  .msg_controllen = control.size()};
};

/// Each field is a letter that says what it is, its text, and a NUL.
std::string encodeRequest(const Program& program, std::size_t memoryMebibytes) {
    std::string request;
    const auto add = [&](char kind, const std::vector<std::string>& fields) {
        for (const std::string& field : fields) {
            request += kind + field + '\0';
        }
    };
    add('w', program.words);
    add('e', program.environment);
    add('d', program.dataFolders);
    add('k', program.keptFiles);
    add('f', {program.workingFolder});
    add('n', {program.calledAs});
    add('o', {program.ownFiles});
    add(program.repeatable ? 'R' : 'r', {std::to_string(memoryMebibytes)});
    return request;
}

Program decodeRequest(const std::string& request, std::size_t& memoryMebibytes) {
    Program program;
    std::istringstream fields(request);
    for (std::string field; std::getline(fields, field, '\0');) {
        const char kind = field.front();
        field.erase(0, 1);
        if (kind == 'f') {
            program.workingFolder = field;
        } else if (kind == 'n') {
            program.calledAs = field;
        } else if (kind == 'o') {
            program.ownFiles = field;
        } else if (kind == 'r' || kind == 'R') {
            program.repeatable = kind == 'R';
            memoryMebibytes = std::stoul(field);
        } else if (kind == 'w') {
            program.words.push_back(field);
        } else if (kind == 'k') {
            program.keptFiles.push_back(field);
        } else {
            (kind == 'e' ? program.environment : program.dataFolders).push_back(field);
        }
    }
    return program;
}

template <typename Value>
void answer(const Value& value) {
    send(STDIN_FILENO, &value, sizeof value, MSG_NOSIGNAL);
}

/// An open file can still be read once its folder has been emptied.
void sendFile(const LeftFile& left) {
    std::string name = left.nearMiss + '\0';
    Parcel parcel(name);
    if (left.file.isOpen()) {
        parcel.attach(left.file.get());
    } else {
        parcel.header.msg_controllen = 0;
    }
    sendmsg(STDIN_FILENO, &parcel.header, MSG_NOSIGNAL);
}

/// Waits until the run ends or we are told to end it, and then kills every process of the run.
Exit watchOver(pid_t run, const Descriptor& childSignals) {
    std::array<pollfd, 2> wanted{{{STDIN_FILENO, POLLIN, 0}, {childSignals.get(), POLLIN, 0}}};
    while (wanted[0].revents == 0 && !hasExited(run)) {
        poll(wanted.data(), wanted.size(), -1);
        for (signalfd_siginfo seen{}; read(childSignals.get(), &seen, sizeof seen) > 0;) {
        }
    }
    kill(-1, SIGKILL);
    const Exit exit = killAndReap(run);
    while (wait(nullptr) > 0) {
    }
    return exit;
}

} // namespace

void serveAsSandboxInit() {
    // Anywhere else, as in a container of the user's own, emptying /tmp would be a disaster.
    int type = 0;
    socklen_t typeSize = sizeof type;
    getsockopt(STDIN_FILENO, SOL_SOCKET, SO_TYPE, &type, &typeSize);
    if (getpid() != 1 || type != SOCK_SEQPACKET) {
        return;
    }
    prctl(PR_SET_DUMPABLE, 0);
    sigset_t childEnded;
    sigemptyset(&childEnded);
    sigaddset(&childEnded, SIGCHLD);
    sigprocmask(SIG_BLOCK, &childEnded, nullptr);
    const Descriptor childSignals(signalfd(-1, &childEnded, SFD_CLOEXEC | SFD_NONBLOCK));
    std::string buffer(MAX_REQUEST_BYTES, '\0');
    for (answer(0);;) {
        Parcel parcel(buffer);
        const ssize_t size = recvmsg(STDIN_FILENO, &parcel.header, MSG_CMSG_CLOEXEC);
        if (size == 1) {
            continue;
        }
        if (size <= 0 || parcel.header.msg_controllen == 0) {
            _exit(0);
        }
        StandardStreams streams{};
        std::memcpy(&streams, parcel.streams(), sizeof streams);
        std::size_t memoryMebibytes = 0;
        const Program program =
            decodeRequest(buffer.substr(0, static_cast<std::size_t>(size)), memoryMebibytes);
        pid_t run = -1;
        try {
            const Descriptor received[] = {Descriptor(streams.in), Descriptor(streams.out),
                                           Descriptor(streams.err)};
            run = spawn(program, memoryMebibytes, streams, "/tmp");
            answer(0);
        } catch (const std::system_error& error) {
            answer(error.code().value());
            _exit(0);
        }
        const Exit exit = watchOver(run, childSignals);
        std::vector<LeftFile> files;
        files.reserve(program.keptFiles.size());
        for (const std::string& name : program.keptFiles) {
            files.push_back(findLeftFile("/tmp", name));
        }
        if (!std::ranges::all_of(WRITABLE_FOLDERS, emptyFolder)) {
            _exit(0);
        }
        answer(exit);
        std::ranges::for_each(files, sendFile);
    }
}

bool sendRequest(int socket, const Program& program, std::size_t memoryMebibytes,
                 StandardStreams streams) {
    std::string request = encodeRequest(program, memoryMebibytes);
    Parcel parcel(request);
    parcel.attach(streams);
    errno = E2BIG;
    return request.size() <= MAX_REQUEST_BYTES && sendmsg(socket, &parcel.header, MSG_NOSIGNAL) > 0;
}

LeftFile receiveFile(int socket) {
    std::array<char, PATH_MAX + 1> name{};
    Parcel parcel({name.data(), PATH_MAX});
    int file = -1;
    if (recvmsg(socket, &parcel.header, MSG_CMSG_CLOEXEC) > 0 &&
        parcel.header.msg_controllen != 0) {
        std::memcpy(&file, parcel.streams(), sizeof file);
    }
    return {Descriptor(file), name.data()};
}

} // namespace ttt
