#include "report/formats/zip.hpp"

#include <boost/crc.hpp>

#include <limits>
#include <stdexcept>

namespace ttt {
namespace {

std::string twoBytes(std::size_t value) {
    return {static_cast<char>(value & 0xFFU), static_cast<char>((value >> 8U) & 0xFFU)};
}

std::string fourBytes(std::size_t value) {
    return twoBytes(value) + twoBytes(value >> 16U);
}

} // namespace

void ZipWriter::add(std::string_view name, std::string_view bytes) {
    constexpr std::size_t VERSION = 20;
    constexpr std::size_t MADE_ON_UNIX = 3U << 8U;
    constexpr std::size_t NAME_IS_UTF8 = 1U << 11U;
    constexpr std::size_t STORED = 0;
    constexpr std::size_t START_OF_1980 = 0x210000;
    constexpr std::size_t READABLE_FILE = 0100644U << 16U;
    boost::crc_32_type sum;
    sum.process_bytes(bytes.data(), bytes.size());
    const std::string facts = twoBytes(VERSION) + twoBytes(NAME_IS_UTF8) + twoBytes(STORED) +
                              fourBytes(START_OF_1980) + fourBytes(sum.checksum()) +
                              fourBytes(bytes.size()) + fourBytes(bytes.size()) +
                              twoBytes(name.size()) + twoBytes(0);
    const std::string noCommentDiskOrFlags(6, '\0');
    directory += "PK\1\2" + twoBytes(MADE_ON_UNIX | VERSION) + facts + noCommentDiskOrFlags +
                 fourBytes(READABLE_FILE) + fourBytes(files.size()) + std::string(name);
    files.append("PK\3\4").append(facts).append(name).append(bytes);
    ++count;
}

std::string ZipWriter::finish(std::string_view comment) {
    if (count >= std::numeric_limits<std::uint16_t>::max() ||
        files.size() + directory.size() >= std::numeric_limits<std::uint32_t>::max()) {
        throw std::runtime_error("a zip file holds less than 65,535 files and 4 GiB");
    }
    const std::string onFirstDisk(4, '\0');
    const std::string end = "PK\5\6" + onFirstDisk + twoBytes(count) + twoBytes(count) +
                            fourBytes(directory.size()) + fourBytes(files.size()) +
                            twoBytes(comment.size()) + std::string(comment);
    return std::move(files) + directory + end;
}

} // namespace ttt
