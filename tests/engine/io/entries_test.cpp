// The entry reader, on files as people save them.
#include "io/encoding.hpp"
#include "io/unicode.hpp"
#include "support/checks.hpp"
#include "support/entries.hpp"

using namespace std::string_literals;
using ttt::stringSource;

BOOST_AUTO_TEST_SUITE(entries)

BOOST_AUTO_TEST_CASE(saved_files_read_like_a_clean_one) {
    for (const std::string& file :
         {"1 2\n3\n"s, "1 2\r\n3\r\n"s, "1 2\r3\r"s, "1 2\n3"s,
          "\xEF\xBB\xBF"
          "1 2\n3\n"s,
          asUtf16("1 2\r\n3\r\n"), asUtf16("1 2\n3", true), asUtf16("1 2\n3\n") + '\x1A',
          "1\xC2\xA0"
          "2\n3\n"s,
          "1\xA0"
          "2\n3\n"s,
          "1 2\r\n3\r\n\x1A"s, "1 2\n3\x1A"s, "(1, 2)\n;3;\n"s, "\t1,,2 # 9\n3#9\n\n"s}) {
        BOOST_TEST(allEntries(stringSource(file)) == "1:1=1 1:2=2 2:3=3 ");
    }
}

BOOST_AUTO_TEST_CASE(quoted_fields_read_like_plain_ones) {
    for (const std::string line : {R"("1","2")", R"("1";"2";"")", "\"1\"\t\"2\"", R"("1,2")",
                                   R"(" 1 ", 2)", R"x("(1, 2)")x", R"("1","2","# a ""9""")"}) {
        BOOST_CHECK_MESSAGE(allEntries(stringSource(line)) == "1:1=1 1:2=2 ", line);
    }
}

BOOST_AUTO_TEST_CASE(a_stray_quote_makes_no_number) {
    BOOST_TEST(allEntries(stringSource("\"1 2\n1\"\n\"")) == R"(1:"1 1:2=2 2:1" 3:" )");
    BOOST_TEST(allEntries(stringSource(R"("1""2")")) == R"(1:1""2 )");
}

BOOST_AUTO_TEST_CASE(a_number_is_a_sign_and_digits) {
    BOOST_TEST(allEntries(stringSource("01 +1 -1 1.5 2x + à")) ==
               "1:01=1 1:+1=1 1:-1=-1 1:1.5 1:2x 1:+ 1:à ");
    BOOST_TEST(*ttt::wholeNumber(std::string(500, '0') + '2') == 2);
    BOOST_TEST(*ttt::wholeNumber("4294967297") > 9); // It would wrap round to 1.
}

BOOST_AUTO_TEST_CASE(the_entries_do_not_depend_on_how_the_bytes_are_split) {
    const std::string starts[] = {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF", "\xEF\xBB", "\xFF"};
    const std::string parts[] = {"1",   "23",       " ",        "\r",       "\n",    "\r\n",
                                 ",",   "#",        "undo",     "\xC2\xA0", "\xC2",  "\x1A",
                                 "\0"s, "\x3D\xD8", "\x01\xDE", "\r\0"s,    "\n\0"s, "1\0"s};
    for (unsigned seed = 1; seed <= 2000; ++seed) {
        std::mt19937 random(seed);
        std::string bytes = starts[random() % std::size(starts)];
        for (auto count = random() % 40; count > 0; --count) {
            bytes += parts[random() % std::size(parts)];
        }
        const std::string whole = allEntries(stringSource(bytes));
        BOOST_REQUIRE_MESSAGE(allEntries(inPieces(bytes, 1, seed)) == whole, "seed " << seed);
        BOOST_REQUIRE_MESSAGE(allEntries(inPieces(bytes, 7, seed)) == whole, "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(a_line_may_be_one_mebibyte_and_no_more) {
    const std::string longest = "2\n" + std::string(ttt::MAX_LINE_BYTES - 1, ' ') + '1';
    for (const char* ending : {"", "\n", "\r\n"}) {
        BOOST_TEST(allEntries(inPieces(longest + ending, 100000, 1)) == "1:2=2 2:1=1 ");
        BOOST_CHECK_THROW(allEntries(inPieces(longest + ' ' + ending, 100000, 1)),
                          std::runtime_error);
    }
}

BOOST_AUTO_TEST_SUITE_END()
