// What was typed and printed in one run, and how it ended. Plain data, with no process behind it.
#pragma once

#include "expect/pattern.hpp"
#include "process/program.hpp"

namespace ttt {

using Lines = std::vector<std::string>;

struct Exchange {
    std::string entry; ///< Nothing is typed in the first.
    std::string reply; ///< Free of escape codes.
};

/// Exchanges are named by their index.
struct Dialogue {
    std::vector<Exchange> exchanges;
    std::optional<Ending> ending; ///< None if it was still waiting.
    bool readsSingleKeys = false;

    /// Keeps what a person would have seen of a reply.
    void add(std::string entry, std::string_view printed, const std::optional<Ending>& end);

    std::size_t last() const { return exchanges.size() - 1; }
    bool waitedAfter(std::size_t exchange) const { return exchange < last() || !ending; }
    bool timedOut() const { return ending && ending->timedOut(); }

    Lines entries() const;

    /// The replies from `first` to `final`, each on a new line as after Enter.
    std::string replies(std::size_t first, std::size_t final) const;

    /// All that was printed up to this exchange, with the place of each entry.
    Pattern upTo(std::size_t exchange) const;
};

} // namespace ttt
