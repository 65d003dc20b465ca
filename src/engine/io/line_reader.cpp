#include "io/line_reader.hpp"

#include <utility>

namespace ttt {

LineReader::Result LineReader::readMore(std::string_view& line) {
    while (!ended) {
        if (skipping) {
            start = end;
        } else if (end - start > MAX_LINE_BYTES) {
            skipping = true;
            return Result::TooLong;
        }
        if (start != 0) {
            std::memmove(buffer.get(), &buffer[start], end - start);
            end -= std::exchange(start, 0);
        }
        const std::size_t searched = end;
        end += source({&buffer[end], READ_SIZE});
        ended = end == searched;
        if (takeBufferedLine(line, searched)) {
            if (!std::exchange(skipping, false)) {
                return line.size() > MAX_LINE_BYTES ? Result::TooLong : Result::Read;
            }
            if (takeBufferedLine(line, start)) {
                return Result::Read;
            }
        }
    }
    line = {&buffer[start], end - start};
    start = end;
    return line.empty() ? Result::End : Result::Read;
}

} // namespace ttt
