#include "submission/download/zip_names.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>

namespace ttt {
namespace {

// From the zip format's APPNOTE, section 4.3.
constexpr std::string_view LOCAL_HEADER = "PK\3\4";
constexpr std::string_view DIRECTORY_ENTRY = "PK\1\2";
constexpr std::string_view DIRECTORY_END = "PK\5\6";
constexpr std::size_t ENTRY_SIZE = 46;
constexpr std::size_t END_SIZE = 22;
constexpr std::size_t LONGEST_COMMENT = 65535;
constexpr char UTF8_FLAG = 0x08; ///< In the second byte of the flags.

std::uint64_t numberAt(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint64_t number = 0;
    while (size-- > 0) {
        number = number << 8U | static_cast<unsigned char>(bytes[at + size]);
    }
    return number;
}

/// Zeros past the end of the file.
std::string readAt(std::fstream& file, std::uint64_t at, std::size_t size) {
    std::string bytes(size, '\0');
    file.seekg(static_cast<std::streamoff>(at)).read(bytes.data(), std::ssize(bytes));
    file.clear();
    return bytes;
}

void clearFlag(std::fstream& file, std::uint64_t at) {
    const char flags = readAt(file, at, 1).front();
    file.seekp(static_cast<std::streamoff>(at)).put(static_cast<char>(flags & ~UTF8_FLAG));
}

} // namespace

void keepNamesAsBytes(const std::string& copy) {
    const std::uint64_t size = std::filesystem::file_size(copy);
    const std::uint64_t tailSize = std::min<std::uint64_t>(size, END_SIZE + LONGEST_COMMENT);
    std::fstream file(copy, std::ios::in | std::ios::out | std::ios::binary);
    const std::string tail = readAt(file, size - tailSize, tailSize);
    const std::size_t end = tail.rfind(DIRECTORY_END);
    if (end == std::string::npos || end + END_SIZE > tail.size()) {
        return;
    }
    for (std::uint64_t at = numberAt(tail, end + 16, 4);;) {
        const std::string entry = readAt(file, at, ENTRY_SIZE);
        if (!entry.starts_with(DIRECTORY_ENTRY)) {
            return;
        }
        const std::uint64_t header = numberAt(entry, 42, 4);
        if (readAt(file, header, LOCAL_HEADER.size()) == LOCAL_HEADER) {
            clearFlag(file, header + 7);
            clearFlag(file, at + 9);
        }
        at += ENTRY_SIZE + numberAt(entry, 28, 2) + numberAt(entry, 30, 2) + numberAt(entry, 32, 2);
    }
}

} // namespace ttt
