// Lines from a source, in fixed memory.
#pragma once

#include "io/stream.hpp"

#include <cstring>
#include <memory>

namespace ttt {

constexpr std::size_t MAX_LINE_BYTES = 1 << 20;

class LineReader {
public:
    enum class Result { Read, TooLong, End };

    explicit LineReader(Source bytes) : source(std::move(bytes)) {}

    /// Sets `line`, without its line feed; it is valid until the next call. A line over the limit
    /// is reported once, as soon as that is known, and the next call skips the rest of it.
    Result next(std::string_view& line) {
        return takeBufferedLine(line, start) ? Result::Read : readMore(line);
    }

private:
    static constexpr std::size_t READ_SIZE = 65536;

    bool takeBufferedLine(std::string_view& line, std::size_t searchFrom) {
        const auto* feed =
            static_cast<const char*>(std::memchr(&buffer[searchFrom], '\n', end - searchFrom));
        if (feed == nullptr) {
            return false;
        }
        line = {&buffer[start], feed};
        start += line.size() + 1;
        return true;
    }

    Result readMore(std::string_view& line);

    Source source;
    // Pages that no long line touches are never made resident.
    std::unique_ptr<char[]> buffer =
        std::make_unique_for_overwrite<char[]>(MAX_LINE_BYTES + READ_SIZE + 1);
    std::size_t start = 0;
    std::size_t end = 0;
    bool skipping = false;
    bool ended = false;
};

} // namespace ttt
