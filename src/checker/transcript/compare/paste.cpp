#include "transcript/compare/paste.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "expect/edit_script.hpp"
#include "expect/match.hpp"

namespace ttt {
namespace {

/// The white space that follows `word` in `text`.
std::string_view spaceAfter(std::string_view word, std::string_view text) {
    text.remove_prefix(static_cast<std::size_t>(word.data() - text.data()) + word.size());
    return text.substr(0, text.find_first_not_of(" \t\n\v\f\r"));
}

/// Where `word` stands in `screen`, at or after one of `starts`, with `out` matching in between.
std::vector<std::size_t> placesFor(std::string_view word, const std::vector<std::size_t>& starts,
                                   std::string_view screen, std::string_view out) {
    std::vector<std::size_t> places;
    std::size_t searched = 0;
    for (const std::size_t start : starts) {
        if (start < searched) {
            continue;
        }
        const auto same =
            std::mismatch(screen.begin() + start, screen.end(), out.begin() + start, out.end());
        searched = static_cast<std::size_t>(same.first - screen.begin()) + 1;
        for (std::size_t at = start; at < searched; ++at) {
            if (screen.substr(at).starts_with(word)) {
                places.push_back(at);
            }
        }
    }
    return places;
}

/// The end of the prompt that `text` ends in. Any more white space begins the next line.
std::size_t promptEnd(std::string_view text) {
    const std::size_t wordEnd = text.find_last_not_of(" \t\r\n") + 1;
    return std::min(wordEnd == 0 ? 0 : wordEnd + 1, text.size());
}

/// Where a word of the paste may be taken for an entry.
enum class Entries { OnlyAfterPrompts, Anywhere };

bool endsLikeAPrompt(std::string_view word) {
    return word.ends_with(':') || word.ends_with('?') || word.ends_with('>');
}

/// Lines up the words of the paste with those of the output. For the paste `Row: 1 Bad Row!` and
/// the output `Row: Invalid Row!`, the reading is `Row: {1}` and `Bad Row!`.
Pattern readScreen(std::string_view screen, std::string_view input, std::string_view out,
                   Entries where) {
    const auto pasted = splitWords(screen);
    const auto printed = splitWords(out);
    const auto entries = splitWords(input);
    Pattern reading;
    auto pastedWord = pasted.begin();
    auto printedWord = printed.begin();
    auto entry = entries.begin();
    const auto isNextEntry = [&] {
        const bool followsPrompt = pastedWord != pasted.begin() && endsLikeAPrompt(pastedWord[-1]);
        return entry != entries.end() && *pastedWord == *entry &&
               (followsPrompt || where == Entries::Anywhere);
    };
    for (const Edit edit : editScript(pasted, printed)) {
        if (edit == Edit::Keep) { // Both have the word, so it gets the spacing of the output.
            reading.text.append(*pastedWord++).append(spaceAfter(*printedWord++, out));
        } else if (edit == Edit::Insert) { // Only the output has it. Its line end is worth keeping.
            if (contains(spaceAfter(*printedWord++, out), "\n") && reading.text.ends_with(' ')) {
                reading.text.back() = '\n';
            }
        } else if (isNextEntry()) {
            reading.entries.push_back({promptEnd(reading.text), std::string(*entry++) + '\n'});
            ++pastedWord;
        } else { // The program should have printed it.
            reading.text.append(*pastedWord);
            reading.text += contains(spaceAfter(*pastedWord++, screen), "\n") ? '\n' : ' ';
        }
    }
    return reading;
}

bool matchesAsWritten(std::string_view screen, std::string_view input, std::string_view out,
                      Leniency leniency) {
    leniency.space = true;
    const std::string wanted = comparable(screen, leniency);
    const std::string printed = comparable(out, leniency);
    if (wanted == printed) { // The program echoes its input.
        return true;
    }
    // In the paste `1 1 Row: 1 ok`, any 1 could be the entry, so every reading is followed. `reach`
    // holds each amount of output that could have come before the latest entry. `shifted` loses as
    // many bytes as the entries so far have, so that its offsets stay those of the output.
    std::vector<std::size_t> reach = {0};
    std::string_view shifted = wanted;
    for (const std::string_view entry : splitWords(input)) {
        const std::string word = comparable(entry, leniency);
        reach = placesFor(word, reach, shifted, printed);
        if (reach.empty()) {
            return false;
        }
        shifted.remove_prefix(word.size());
    }
    return shifted.substr(reach.back()) == std::string_view(printed).substr(reach.back());
}

} // namespace

std::string withPlainTypography(std::string_view text, std::size_t enDash, std::size_t emDash) {
    if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
        return std::string(text);
    }
    constexpr std::pair<std::string_view, std::string_view> PLAIN[] = {
        {"‘", "'"},  {"’", "'"},  {"‚", "'"},   {"“", "\""},  {"”", "\""},  {"„", "\""},
        {"‐", "-"},  {"‑", "-"},  {"‒", "-"},   {"−", "-"},   {"…", "..."}, {"ﬀ", "ff"},
        {"ﬁ", "fi"}, {"ﬂ", "fl"}, {"ﬃ", "ffi"}, {"ﬄ", "ffl"}, {"ﬅ", "st"},  {"ﬆ", "st"}};
    std::string result = replaced(composed(text), "–", std::string(enDash, '-'));
    result = replaced(result, "—", std::string(emDash, '-'));
    for (const auto& [fancy, plain] : PLAIN) {
        result = replaced(result, fancy, plain);
    }
    return result;
}

bool matchesScreen(std::string_view screen, std::string_view input, std::string_view out,
                   Leniency leniency) {
    if (matchesAsWritten(screen, input, out, leniency)) {
        return true;
    }
    // A word processor makes an en dash of one hyphen or two, and an em dash of up to three. Held
    // by `a_screen_matches_through_typography_and_no_further`.
    const std::size_t longestEnDash = contains(screen, "–") ? 2 : 1;
    const std::size_t longestEmDash = contains(screen, "—") ? 3 : 1;
    for (std::size_t enDash = 1; enDash <= longestEnDash; ++enDash) {
        for (std::size_t emDash = 1; emDash <= longestEmDash; ++emDash) {
            const auto plain = [&](std::string_view text) {
                return withPlainTypography(text, enDash, emDash);
            };
            if (matchesAsWritten(plain(screen), plain(input), plain(out), leniency)) {
                return true;
            }
        }
    }
    // Numbers that only agree within a tolerance need the matcher, and so a reading of the paste.
    if (!leniency.hasTolerance()) {
        return false;
    }
    leniency.space = true;
    const std::string printed = withPlainTypography(out);
    const Pattern reading = interpretScreen(withPlainTypography(screen), input, printed);
    return reading.entries.size() == splitWords(input).size() &&
           !firstDifference(reading, printed, leniency);
}

Pattern interpretScreen(std::string_view screen, std::string_view input, std::string_view out) {
    // If the program fails to print the heading `1 2 3`, those digits look like entries. So entries
    // are first taken only after prompts, and that reading counts if it finds them all. Held by the
    // scenario missing_digits_in_a_screen_are_not_taken_for_entries.
    Pattern strict = readScreen(screen, input, out, Entries::OnlyAfterPrompts);
    if (strict.entries.size() == splitWords(input).size()) {
        return strict;
    }
    return readScreen(screen, input, out, Entries::Anywhere);
}

} // namespace ttt
