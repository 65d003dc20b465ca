// GTP version 2 framing: `[ID] NAME ARG...` in, `=[ID] TEXT` or `?[ID] MESSAGE` out.
#pragma once

#include "io/line_reader.hpp"
#include "io/output.hpp"

namespace ttt {

/// One command's arguments, and its reply.
class Request {
public:
    /// `line` must hold no control characters and no comment.
    Request(std::string_view line, Output& replies) : rest(line), out(replies) {}

    /// Empty when there are no more.
    std::string_view nextWord() {
        std::size_t start = 0;
        while (start < rest.size() && rest[start] == ' ') {
            ++start;
        }
        std::size_t end = start;
        while (end < rest.size() && rest[end] != ' ') {
            ++end;
        }
        const std::string_view word(rest.data() + start, end - start);
        rest.remove_prefix(end);
        return word;
    }

    bool atEnd() const { return rest.find_first_not_of(' ') == std::string_view::npos; }

    /// Removes the id, if there is one, and the command's name.
    std::string_view takeName();

    /// Each starts the reply; a command calls exactly one. The text must hold no empty line.
    Output& succeed() { return id.empty() ? out << "= " : out << '=' << id << ' '; }
    Output& fail() { return out << '?' << id << ' '; }

private:
    std::string_view rest;
    std::string_view id;
    Output& out;
};

/// Returns false to end the session.
using RequestHandler = std::function<bool(std::string_view name, Request& request)>;

/// Answers each command in `input` until it ends, flushing before each read.
void serveRequests(Source input, Output& out, const RequestHandler& handle);

} // namespace ttt
