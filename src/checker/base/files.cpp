#include "base/files.hpp"

#include "base/text.hpp"
#include "io/stream.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <functional>

namespace ttt {
namespace {

namespace fs = std::filesystem;

File create(const fs::path& path, const char* mode, const std::string& name) {
    File file(std::fopen(path.c_str(), mode));
    if (!file) {
        throw systemError("cannot write to " + name);
    }
    return file;
}

/// Fills a draft beside `path`, which takes that name only when it is whole. It gets the
/// permissions of `model`, if that file exists.
void writeByDraft(const std::string& path, const fs::file_status& model,
                  const std::function<void(const Sink&)>& fill) {
    const fs::path target = fs::weakly_canonical(path);
    const fs::path draft = target.parent_path() / (".tictactoe-" + std::to_string(gettid()));
    const File file = create(draft, "wxe", path);
    try {
        if (fs::exists(model)) {
            fs::permissions(draft, model.permissions());
        }
        fill(descriptorSink(fileno(file.get()), path));
        if (fsync(fileno(file.get())) != 0 || std::rename(draft.c_str(), target.c_str()) != 0) {
            throw systemError("cannot write to " + path);
        }
    } catch (...) {
        unlink(draft.c_str());
        throw;
    }
}

/// The open descriptor of ours that `path` stands for, or -1.
int streamAt(const std::string& path) {
    for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
        if (path.starts_with(folder)) {
            return wholeNumber(path.substr(folder.size())).value_or(-1);
        }
    }
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat named {};
        struct stat open {};
        if (stat(path.c_str(), &named) == 0 && fstat(stream, &open) == 0 &&
            named.st_dev == open.st_dev && named.st_ino == open.st_ino) {
            return stream;
        }
    }
    return -1;
}

void listContents(const fs::path& folder, const std::string& prefix, std::vector<fs::path>& above,
                  std::vector<std::string>& names) {
    above.push_back(fs::canonical(folder));
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = prefix + entry.path().filename().string();
        const auto holdsIt = [&](const fs::path& passed) {
            return liesWithin(passed, entry.path());
        };
        if (std::error_code broken; entry.is_regular_file(broken)) {
            names.push_back(name);
        } else if (entry.is_directory(broken) && std::ranges::none_of(above, holdsIt)) {
            names.push_back(name + '/');
            listContents(entry, name + '/', above, names);
        }
    }
    above.pop_back();
}

} // namespace

std::string readFile(const std::string& path, std::size_t maxMebibytes) {
    const auto requireSize = [&](std::uintmax_t size) {
        if (size > maxMebibytes << 20) {
            throw std::runtime_error(path + ": the file is larger than " +
                                     std::to_string(maxMebibytes) + " MiB");
        }
    };
    const File file = openForReading(path);
    const Source source = descriptorSource(fileno(file.get()), path);
    std::string bytes;
    if (std::error_code unknown; fs::is_regular_file(path, unknown)) {
        const std::uintmax_t size = fs::file_size(path, unknown);
        requireSize(size);
        bytes.reserve(size);
    }
    std::array<char, 16384> buffer;
    while (const std::size_t count = source(buffer)) {
        bytes.append(buffer.data(), count);
        requireSize(bytes.size());
    }
    return bytes;
}

bool isProgramFile(const std::string& path) {
    std::error_code missing;
    const File file(fs::is_regular_file(path, missing) ? std::fopen(path.c_str(), "re") : nullptr);
    std::string start(4, '\0');
    start.resize(file ? std::fread(start.data(), 1, start.size(), file.get()) : 0);
    return start == "\177ELF" || (start.starts_with("#!") && access(path.c_str(), X_OK) == 0);
}

bool isReadOnly(const std::string& path) {
    struct stat facts {};
    return stat(path.c_str(), &facts) == 0 && S_ISREG(facts.st_mode) && (facts.st_mode & 0222) == 0;
}

bool isStream(const std::string& path) {
    std::error_code missing;
    return streamAt(path) >= 0 || fs::is_other(path, missing);
}

void requireWritable(const std::string& path) {
    if (streamAt(path) >= 0) {
        return;
    }
    if (isReadOnly(path)) {
        throw std::runtime_error("cannot write to " + path + ": it is read-only");
    }
    // A file is replaced by way of a draft beside it, so its folder must be writable too.
    const bool exists = fs::exists(path);
    const fs::path folder = fs::weakly_canonical(fs::absolute(path)).parent_path();
    errno = EISDIR;
    if (fs::is_directory(path) || (exists && access(path.c_str(), W_OK) != 0) ||
        (!fs::is_other(path) && access(folder.c_str(), W_OK) != 0)) {
        throw systemError("cannot write to " + path);
    }
}

void writeFile(const std::string& path, std::string_view bytes) {
    if (isStream(path)) {
        const File device = streamAt(path) < 0 ? create(path, "ae", path) : nullptr;
        descriptorSink(device ? fileno(device.get()) : streamAt(path), path)(bytes);
        return;
    }
    requireWritable(path);
    writeByDraft(path, fs::status(path), [&](const Sink& sink) { sink(bytes); });
}

void copyWhole(const std::string& from, const std::string& to) {
    const File file = openForReading(from);
    const Source source = descriptorSource(fileno(file.get()), from);
    writeByDraft(to, fs::status(from), [&](const Sink& sink) {
        std::array<char, 16384> buffer;
        while (const std::size_t count = source(buffer)) {
            sink({buffer.data(), count});
        }
    });
}

std::vector<std::string> contentsOf(const std::string& folder) {
    std::vector<std::string> names;
    std::vector<fs::path> above;
    listContents(folder, "", above, names);
    std::ranges::sort(names);
    return names;
}

void copyContents(const std::string& from, const std::string& to) {
    for (const std::string& name : contentsOf(from)) {
        const fs::path copy = fs::path(to) / name;
        if (name.ends_with('/')) {
            fs::create_directories(copy);
        } else {
            fs::copy_file(fs::path(from) / name, copy, fs::copy_options::overwrite_existing);
            fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
        }
    }
}

bool liesWithin(const std::string& path, const std::string& folder) {
    const fs::path outer = fs::weakly_canonical(fs::absolute(folder)) / "";
    return (fs::weakly_canonical(fs::absolute(path)) / "").string().starts_with(outer.string());
}

void makeReadableByAll(const std::string& folder) {
    constexpr auto READ_AND_ENTER = static_cast<fs::perms>(0555);
    fs::permissions(folder, READ_AND_ENTER, fs::perm_options::add);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_symlink()) {
            fs::permissions(entry, READ_AND_ENTER, fs::perm_options::add);
        }
    }
}

} // namespace ttt
