// Where bytes come from and go to. Tests put strings behind the same two types.
#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ttt {

/// Fills the start of the buffer and says how much. 0 is the end of input.
using Source = std::function<std::size_t(std::span<char>)>;

using Sink = std::function<void(std::string_view)>;

/// Thrown by a write to a pipe that nobody reads any more.
struct ReaderGone : std::runtime_error {
    ReaderGone() : std::runtime_error("the reader has gone") {}
};

/// `SUBJECT: ` and the text of errno.
std::runtime_error systemError(const std::string& subject);

/// `name` is for error messages.
Source descriptorSource(int descriptor, std::string name);
Sink descriptorSink(int descriptor, std::string name);

/// `bytes` must outlive the source.
Source stringSource(std::string_view bytes);

/// True if a read would return at once.
bool isReadable(int descriptor);

/// Worded for the user, even where the library's own text is not.
std::string messageOf(const std::exception& error);

} // namespace ttt
