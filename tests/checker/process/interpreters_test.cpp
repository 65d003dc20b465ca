// Which word of a command is an interpreter's script.
#include "io/text.hpp"
#include "process/interpreters.hpp"
#include "support/checks.hpp"

namespace {

std::string scriptIn(std::string_view command) {
    const auto parts = ttt::splitWords(command);
    const std::vector<std::string> words(parts.begin(), parts.end());
    const auto place = ttt::placeOfScript(words);
    return place ? words.at(*place) : "none";
}

} // namespace

BOOST_AUTO_TEST_SUITE(interpreters)

BOOST_AUTO_TEST_CASE(a_script_follows_the_options_of_a_known_interpreter) {
    for (const char* command :
         {"python3.11 script data", "/opt/pypy3 -B -W ignore -Xutf8 script -c data",
          "python3 -Wignore::ResourceWarning script", "bash -eo pipefail script data",
          "sh -- script", "node -r setup.js --no-warnings script data", "perl -w -Mstrict script",
          "ruby -I lib script", "php -d a=b -f script data", "lua5.4 script data",
          "java -ea -cp lib.jar -jar script data", "Rscript --vanilla script", "tclsh8.6 script",
          "awk -F , -v n=1 -f script data", "env -i -u HOME A=1 B=2 /usr/bin/python3 script",
          "env - python3 script", "timeout -k 1 --signal=INT 5 env A=1 node script data"}) {
        BOOST_CHECK_MESSAGE(scriptIn(command) == "script", command);
    }
    BOOST_TEST(scriptIn("java -Dmode=x --source 17 Main.java data") == "Main.java");
}

BOOST_AUTO_TEST_CASE(no_other_file_is_taken_for_one) {
    for (const char* command : {"todo data",
                                "env A=1 todo data",
                                "timeout 5 todo python3 data",
                                "python3 -m todo data",
                                "python3 -Bm todo data",
                                "python3 -mtodo data",
                                "python3 -c code data",
                                "bash -ec code data",
                                "sh -s data",
                                "perl -pi -e code data",
                                "node --eval=code data",
                                "awk {print} data",
                                "awk -fscript data",
                                "java -cp . Main data",
                                "java -m todo data",
                                "env -C sub python3 data",
                                "python3",
                                "env A=1",
                                "timeout 5",
                                "awk -f",
                                "shuf data"}) {
        BOOST_CHECK_MESSAGE(scriptIn(command) == "none", command);
    }
}

BOOST_AUTO_TEST_SUITE_END()
