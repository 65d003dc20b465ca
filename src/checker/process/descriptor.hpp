// File descriptors that close themselves.
#pragma once

#include <string>
#include <utility>

namespace ttt {

class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int owned) : number(owned) {}
    Descriptor(Descriptor&& other) noexcept : number(std::exchange(other.number, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number, other.number);
        return *this;
    }
    ~Descriptor() { close(); }

    /// -1 when closed, which poll ignores.
    int get() const { return number; }
    bool isOpen() const { return number >= 0; }
    void close();

    /// Appends what a non-blocking descriptor holds now, up to just past `limit` bytes in all.
    /// Closes it at the end of input. True if anything came.
    bool drainInto(std::string& text, std::size_t limit);

private:
    int number = -1;
};

/// Throws errno if `result` is negative.
int checked(int result, const char* action);

/// Our end never blocks; the child's does.
struct Pipe {
    Descriptor ours;
    Descriptor childs;

    static Pipe toChild();
    static Pipe fromChild();
};

} // namespace ttt
