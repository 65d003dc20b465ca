// A file is refused with a ParseError, or else survives writing and rewriting, and matches its
// own text.
#include "expect/match.hpp"
#include "expect/parse.hpp"
#include "expect/write.hpp"
#include "fuzz.hpp"

bool holdsFor(std::string_view bytes) {
    ttt::Case first;
    try {
        first = ttt::parseTranscript(bytes, "");
    } catch (const ttt::ParseError&) {
        return true;
    }
    ttt::Case changed = first;
    changed.out().pattern.text += "more\n";
    changed.exitStatus ^= 1;
    return !ttt::firstDifference(first.out().pattern, first.out().pattern.text, {}) &&
           ttt::parseTranscript(ttt::writeTranscript(first), "") == first &&
           ttt::parseTranscript(ttt::rewriteTranscript(bytes, changed), "") == changed;
}
