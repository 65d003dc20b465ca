// A file is refused with a ParseError, or else survives writing and rewriting, and matches its
// own text.
#include "fuzz.hpp"
#include "transcript/compare/match.hpp"
#include "transcript/format/parse.hpp"
#include "transcript/format/write.hpp"

bool holdsFor(std::string_view bytes) {
    ttt::Transcript first;
    try {
        first = ttt::parseTranscript(bytes, "").transcript;
    } catch (const ttt::ParseError&) {
        return true;
    }
    ttt::Transcript changed = first;
    changed.out += "more\n";
    changed.exitStatus ^= 1;
    return !ttt::firstDifference(first, first.out, {}) &&
           ttt::parseTranscript(ttt::writeTranscript(first), "").transcript == first &&
           ttt::parseTranscript(ttt::rewriteTranscript(bytes, changed), "").transcript == changed;
}
