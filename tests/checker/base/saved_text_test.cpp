// Whole files as text, and the width of names.
#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "support/checks.hpp"

using namespace std::string_literals;

BOOST_AUTO_TEST_SUITE(saved_text)

BOOST_AUTO_TEST_CASE(half_of_a_utf16_pair_is_marked_and_costs_nothing_else) {
    BOOST_TEST(ttt::decodeText("\xFF\xFE\x3D\xD8\x00\xDE"s) == "😀");
    BOOST_TEST(ttt::decodeText(asUtf16("1") + "\x3D\xD8\n\0"s) == "1\uFFFD\n");
    BOOST_TEST(ttt::decodeText(asUtf16("1") + "\x3D\xD8") == "1\uFFFD");
}

BOOST_AUTO_TEST_CASE(wide_names_and_emoji_take_two_columns) {
    const std::pair<std::string, std::size_t> names[] = {{"Zoe\u0308", 3}, {"李明", 4},
                                                         {"😀a", 3},       {"👩🏽\u200D💻", 2},
                                                         {"❤\uFE0F", 2},   {"🇫🇮🇸🇪", 4}};
    for (const auto& [name, columns] : names) {
        BOOST_CHECK_MESSAGE(ttt::columnsOf(name) == columns, name);
    }
}

BOOST_AUTO_TEST_SUITE_END()
