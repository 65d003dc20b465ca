// The outputs of a program that a case can expect.
#pragma once

namespace ttt {

/// A case lists what it expects in this order, and a report names what is wrong in it.
enum class Stream { Stdout, Written, Stderr };

} // namespace ttt
