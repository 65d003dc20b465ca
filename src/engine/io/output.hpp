// Buffered writing with no locale, no locking and no allocation after construction.
#pragma once

#include "io/stream.hpp"

#include <charconv>
#include <concepts>
#include <cstring>
#include <memory>

namespace ttt {

/// The owner must call flush: a destructor could not report a failed write.
class Output {
public:
    explicit Output(Sink destination) : sink(std::move(destination)) {}

    Output& operator<<(std::string_view text) {
        if (text.size() > CAPACITY - used) {
            flush();
            sink(text);
        } else if (!text.empty()) {
            std::memcpy(&buffer[used], text.data(), text.size());
            used += text.size();
        }
        return *this;
    }

    Output& operator<<(char letter) { return *this << std::string_view(&letter, 1); }

    template <std::integral Number>
    Output& operator<<(Number number) {
        char digits[24];
        return *this << std::string_view(
                   digits, std::to_chars(std::begin(digits), std::end(digits), number).ptr);
    }

    void flush() {
        if (const std::size_t size = used; size != 0) {
            used = 0;
            sink({buffer.get(), size});
        }
    }

private:
    static constexpr std::size_t CAPACITY = 65536;

    Sink sink;
    std::unique_ptr<char[]> buffer = std::make_unique_for_overwrite<char[]>(CAPACITY);
    std::size_t used = 0;
};

/// Flushes `output` before each read, so that nobody waits for a prompt that is still buffered.
inline Source flushingFirst(Output& output, Source source) {
    return [&output, source = std::move(source)](std::span<char> buffer) {
        output.flush();
        return source(buffer);
    };
}

} // namespace ttt
