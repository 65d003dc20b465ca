// Writing, reading and comparing transcripts.
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "expect/edit_script.hpp"
#include "expect/parse.hpp"
#include "expect/write.hpp"
#include "support/checks.hpp"
#include "transcript/compare/diff.hpp"
#include "transcript/compare/paste.hpp"

#include <random>

using namespace ttt;
using namespace std::string_literals;

namespace {

std::string randomBytes(std::mt19937& random, char without) {
    const std::string parts[] = {" ",        "\n",           "\r",   "\t",  "{",     "}",      "\\",
                                 "\\c",      "\"",           "#",    "| ",  "Row: ", "é",      "😀",
                                 "\xC2\xA0", "\xEF\xBB\xBF", "\x1A", "\0"s, "\\*",   "\\...\n"};
    std::string bytes;
    for (auto count = random() % 6; count > 0; --count) {
        bytes += random() % 4 == 0 ? std::string(1, static_cast<char>(random()))
                                   : parts[random() % std::size(parts)];
    }
    std::erase(bytes, without);
    return bytes;
}

Pattern randomPattern(std::mt19937& random, Stream stream) {
    Pattern pattern;
    for (auto count = random() % 6; count > 0; --count) {
        pattern.text += randomBytes(random, 'z');
        if (random() % 3 == 0) {
            pattern.text += random() % 2 == 0 ? "\n" : "";
            pattern.wildcards.push_back(static_cast<std::uint32_t>(pattern.text.size()));
            pattern.text +=
                pattern.text.ends_with('\n') && random() % 2 == 0 ? ANY_LINES : ANY_TEXT;
        }
        if (stream == Stream::Stdout && random() % 2 == 0) {
            pattern.entries.push_back(
                {pattern.text.size(), randomBytes(random, '\n') + (random() % 5 == 0 ? "" : "\n")});
        }
    }
    return pattern;
}

/// Gives the case new texts and a new exit status.
Case refilled(Case dialogue, std::mt19937& random) {
    for (Expectation& expectation : dialogue.expectations) {
        expectation.pattern = randomPattern(random, expectation.stream);
    }
    dialogue.input = dialogue.out().pattern.input();
    dialogue.exitStatus = random() % 2 == 0 ? 0 : static_cast<int>(random() % 256);
    return dialogue;
}

Case randomDialogue(std::mt19937& random) {
    Case dialogue{.terminal = random() % 2 == 0};
    for (auto count = random() % 3; count > 0; --count) {
        dialogue.args.push_back(randomBytes(random, '\0'));
    }
    if (random() % 2 == 0) {
        dialogue.add({Stream::Stderr});
    }
    for (auto count = random() % 3; count > 0; --count) {
        dialogue.add({Stream::Written, "file " + std::to_string(count)});
    }
    return refilled(dialogue, random);
}

Case parsed(std::string_view text) {
    return parseTranscript(text, "file");
}

std::string diffOf(std::string_view expected, std::string_view actual) {
    return unifiedDiff(excerptOf(expected, {}, {}, 0, true), excerptOf(actual, {}, {}, 0, true), {},
                       "stdout");
}

} // namespace

BOOST_AUTO_TEST_SUITE(transcript_format)

BOOST_AUTO_TEST_CASE(each_kind_of_line_is_read) {
    Case wanted{.input = "4\n5", .args = {"a b", "", "c"}, .exitStatus = 3};
    wanted.out().pattern = {"x {y} \n\nRow: \\A{", {{13, "4\n"}, {13, "5"}}};
    wanted.add({.stream = Stream::Stderr, .pattern = {"oops\n"}});
    BOOST_TEST((parsed("# note\n\nargs \"a b\" \"\"  c\n| x {y}\\s\n|\n| Row: {4} \n| {5\\c}\n"
                       "! oops\n| \\\\\\x41\\{\\c\nexit 3") == wanted));
}

BOOST_AUTO_TEST_CASE(any_dialogue_survives_writing_editing_and_reading) {
    for (unsigned seed = 1; seed <= 3000; ++seed) {
        std::mt19937 random(seed);
        const Case dialogue = randomDialogue(random);
        const std::string text = writeTranscript(dialogue);
        BOOST_REQUIRE_MESSAGE(!contains(text, " \n") && !contains(text, "\t"), "seed " << seed);
        for (const std::string& saved :
             {text, replaced(text, "\n", "\r\n"), replaced(text, "\n", " \r"),
              encodeLike(text, asUtf16("\r\n")), encodeLike(text, asUtf16("", true))}) {
            BOOST_REQUIRE_MESSAGE(parsed(saved) == dialogue, "seed " << seed);
        }
        const Case other = refilled(dialogue, random);
        BOOST_REQUIRE_MESSAGE(parsed(rewriteTranscript(text, other)) == other, "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(a_comment_stays_above_its_line_when_that_is_reworded) {
    BOOST_TEST(rewriteTranscript("| Name? {A}\n# 1\n| Hi\n# 2\n| Age? {3}\n# 3\n| ok\n# 4\n| bye\n",
                                 parsed("| Who? {A}\n| Yo\n| !\n| Years? {3}\n| OK\n| Bye\n")) ==
               "| Who? {A}\n# 1\n| Yo\n| !\n# 2\n| Years? {3}\n# 3\n| OK\n# 4\n| Bye\n");
}

BOOST_AUTO_TEST_CASE(a_malformed_line_is_named) {
    for (const std::string line :
         {"Row: 1", "|x", "| \\q", "| \\x4", "| a\\cb", "| Row: {4", "| \\", "exit 256", "exit x",
          "args \"a", "args \\x00", "run ./a.out", "| a\\...", "| {\\*}", "terminal yes"}) {
        BOOST_CHECK_EXCEPTION(parsed("| fine\n" + line), ParseError, [](const ParseError& error) {
            return contains(error.what(), "file:2: ");
        });
    }
    BOOST_CHECK_THROW(parsed("exit 1\nexit 1\n"), ParseError);
}

BOOST_AUTO_TEST_CASE(hunk_headers_count_as_diff_does) {
    const Shell shell;
    const std::pair<std::string, std::string> pairs[] = {
        {"", "a\nb\n"},
        {"a\nb\n", ""},
        {"a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\n", "a\nB\nc\nd\ne\nf\ng\nh\ni\nj\nl\nm\n"}};
    for (const auto& [expected, actual] : pairs) {
        shell.write("expected", expected);
        shell.write("actual", actual);
        BOOST_TEST(
            diffOf(expected, actual) ==
            shell.output(
                "diff -u --label 'expected stdout' --label 'actual stdout' expected actual"));
    }
}

BOOST_AUTO_TEST_CASE(a_script_is_right_and_as_short_as_that_of_diff) {
    const Shell shell;
    std::mt19937 random(1);
    const auto randomLines = [&] {
        std::string text;
        for (auto count = random() % 30; count > 0; --count) {
            text += {static_cast<char>('a' + random() % 4), '\n'};
        }
        return text;
    };
    for (int round = 0; round < 50; ++round) {
        const std::string left = randomLines();
        const std::string right = randomLines();
        std::string_view from = left;
        std::string_view to = right;
        int changes = 0;
        for (const Edit edit : editScript(splitLines(left), splitLines(right))) {
            if (edit == Edit::Keep) {
                BOOST_TEST(takeLine(from) == takeLine(to));
            } else {
                takeLine(edit == Edit::Delete ? from : to);
                ++changes;
            }
        }
        BOOST_TEST((from.empty() && to.empty()));
        shell.write("left", left);
        shell.write("right", right);
        BOOST_TEST(changes ==
                   std::stoi(shell.output("diff --minimal left right | grep -c '^[<>]'")));
    }
}

BOOST_AUTO_TEST_CASE(huge_differences_get_a_right_script_and_a_short_diff) {
    std::string left;
    std::string right;
    for (int line = 0; line < 50000; ++line) {
        left += std::to_string(line) + '\n';
        right += std::to_string(line % 50 == 0 ? line : -line) + '\n';
    }
    const auto script = editScript(splitLines(left), splitLines(right));
    BOOST_TEST(std::ranges::count(script, Edit::Keep) + std::ranges::count(script, Edit::Delete) ==
               50000);
    BOOST_TEST(std::ranges::count(script, Edit::Keep) + std::ranges::count(script, Edit::Insert) ==
               50000);
    BOOST_TEST(splitLines(diffOf(left, right)).size() < 70U);
    BOOST_TEST(holds(diffOf(left, right), "-1\n+-1\n-2\n+-2\n"));
}

BOOST_AUTO_TEST_CASE(a_screen_matches_wherever_its_entries_can_go) {
    BOOST_TEST(matchesScreen("1 1 Row: 1 ok", "1\n", "1 1\nRow: ok\n", {}));
    BOOST_TEST(!matchesScreen("Row: 1 ok", "2\n", "Row: ok\n", {}));
    BOOST_TEST(!matchesScreen("Row: 1 ok", "1\n", "Row: ok more\n", {}));
    BOOST_TEST(!matchesScreen("Row: 1 ok", "1\n", "Row: ", {}));
    BOOST_TEST(!matchesScreen("a 1 b 2", "2 1", "a b", {}));
}

BOOST_AUTO_TEST_CASE(a_screen_matches_through_typography_and_no_further) {
    BOOST_TEST(matchesScreen("It’s “ﬁne” — wait… cafe\u0301 a\u00ADb", "",
                             "It's \"fine\" -- wait... café ab", {}));
    BOOST_TEST(matchesScreen("Row: –1 no", "-1\n", "Row: no", {}));
    BOOST_TEST(!matchesScreen("x²", "", "x2", {}));
    BOOST_TEST(!matchesScreen("a --- b’", "", "a - b'", {}));
    BOOST_TEST(matchesScreen("Sum: 4 is 0.33", "4\n", "Sum: is 0.333\n", {.tolerance = 0.01}));
}

BOOST_AUTO_TEST_CASE(any_lines_may_follow_an_unfinished_line) {
    const std::string text = "| Thinking\\c\n| \\...\n";
    BOOST_TEST(writeTranscript(parseTranscript(text, "")) == text);
}

BOOST_AUTO_TEST_SUITE_END()
