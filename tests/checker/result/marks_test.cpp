// A marks file as people save it gives the same marks, or an error with its line.
#include "base/encoding.hpp"
#include "report/marks_file.hpp"
#include "support/checks.hpp"

using namespace ttt;

namespace {

struct MarkedClass : Shell {
    /// The marks on one line, or the error without the file's name.
    std::string marksIn(const std::string& bytes) const {
        const std::vector<Student> students = {
            {"ann", "007"}, {"Zoë Li", "102"}, {"-bob"}, {"cy"}, {"CY"}, {"o'n"}};
        const Scoring scoring{{{"compiles", 10}, {"ties", 5}, {"name", 1}, {"big", 2000}}};
        write("marks.csv", bytes);
        std::string text;
        std::vector<std::string> ignored;
        try {
            for (const auto& [name, marks] :
                 readMarks(path("marks.csv"), students, scoring, ignored)) {
                text += '[' + name + (marks.whole ? " score=" + marks.whole->text() : "");
                text += marks.wholeOutOf ? '/' + marks.wholeOutOf->text() : "";
                for (const auto& [id, points] : marks.checks) {
                    text += ' ' + id + '=' + points.text();
                }
                text += (marks.comment.empty() ? "" : ' ' + marks.comment) + ']';
            }
        } catch (const std::runtime_error& error) {
            return replaced(error.what(), path("marks.csv:"), "");
        }
        return text + (ignored.empty() ? "" : " without " + joined(ignored, ", "));
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(marks, MarkedClass)

BOOST_AUTO_TEST_CASE(each_way_of_saving_reads_the_same) {
    const std::string clean = "name,score,ties,comment\nann,7.5,,\"Good; a, b\"\nZoë Li,,4,\n";
    const std::string files[] = {
        clean,
        "\xEF\xBB\xBF" + replaced(clean, "\n", "\r\n"),
        replaced(clean, "\n", "\r"),
        encodeLike(clean, "\xFF\xFE"),
        "Lab 5; marks,,,\n,,,\n\n" + clean + ",,,\n\n",
        "sep=;\nName;SCORE;Ties;Comment\nANN;7,50;;\"Good; a, b\"\n;;;\nzoe\u0308\u00A0li;;4,0",
        "id\tscore\tties\tcomment\t\n7\t7.5\t\tGood; a, b\t\n102\t\t4",
        " comment , id , name , ties , score\n \"Good; a, b\" , 007 , ann , , \"7,5\"\n,,Zoë "
        "Li,4\n",
    };
    for (const std::string& file : files) {
        BOOST_TEST(marksIn(file) == "[Zoë Li ties=4][ann score=7.5 Good; a, b]");
    }
}

BOOST_AUTO_TEST_CASE(odd_names_and_comments_stay_as_they_are) {
    BOOST_TEST(marksIn("name,score\n'-bob,1\nCY,2\ncy,0") ==
               "[-bob score=1][CY score=2][cy score=0]");
    BOOST_TEST(marksIn("name,score\no’n,1") == "[o'n score=1]");
    BOOST_TEST(marksIn("name,name\nann,1") == "[ann name=1]");
    BOOST_TEST(marksIn("name,comment\nann,Say \"tie\"\ncy,\"a\n\n\"\"b\"\"\"") ==
               "[ann Say \"tie\"][cy a\n\n\"b\"]");
}

BOOST_AUTO_TEST_CASE(a_score_may_name_its_scale) {
    BOOST_TEST(marksIn("name,score out of 20,score\nann,17,\ncy,,17\nCY,50%") ==
               "[CY score=10/20][ann score=17/20][cy score=17]");
    BOOST_TEST(marksIn("Name;Score  Out of\u00A07,5\nann;6,5") == "[ann score=6.5/7.5]");
}

BOOST_AUTO_TEST_CASE(a_column_of_remarks_is_ignored) {
    BOOST_TEST(marksIn("name,Seen,score,Remarks\nann,2026-05-03,7,2 bugs\n,,,ask the class") ==
               "[ann score=7] without Seen, Remarks");
}

BOOST_AUTO_TEST_CASE(a_slip_is_named_with_its_line) {
    const std::string slips[][2] = {
        {"", "1: no row has a column name or id"},
        {"\nname,tie\nann,4", "2: there is no column 'tie', and its '4' on line 3 may be a mark"},
        {"name,bonus\nann,good\ncy,'-2.5 %", "1: there is no column 'bonus'"},
        {"name,mark\nann,17/20", "1: there is no column 'mark'"},
        {"name,score,remarks\nann,7,5", "1: there is no column 'remarks'"},
        {"name,score out of 0\nann,0", "1: there is no column 'score out of 0'"},
        {"name,score out of 7,5\nann,6", "1: there is no column '5'"},
        {"name,score out of 20,score out of 10", "1: the column 'score out of N' is there twice"},
        {"name,score out of 20\nann,21", "2: score out of 20 takes a number from 0 to 20, not"},
        {"name,score out of 20\nann,17/20", "2: score out of 20 takes a number"},
        {"name,score,score out of 20\nann,0,0", "2: this row fills both 'score' and 'score out"},
        {"name,ties,TIES\n", "1: the column 'TIES' is there twice"},
        {"name,score,score\n", "1: the column 'score' is there twice"},
        {"name,comment\nann,\"a\nb\"\n\ned,x", "5: no student has the name 'ed'"},
        {"name,score\nCy,1", "2: more than one student has the name 'Cy'"},
        {"id,score\n0,1", "2: no student has the id '0'"},
        {"name,id\nann,102", "2: the name and the id are those of two students"},
        {"name,id,score\nann,,1\n,7,2", "3: 'ann' is on line 2 too"},
        {"name,score\n,1", "2: this row has marks, but no name or id"},
        {"ann,1\nname,score", "1: this student is above the header"},
        {"name,ties\nann,5.01", "2: ties takes a number from 0 to 5, not '5.01'"},
        {"name,score\nann,-1", "2: score takes a number from 0 to 2016, not '-1'"},
        {"name,score\nann,180%", "2: score takes a number"},
        {"name;big\nann;1.500", "2: '1.500' may mean thousands or decimals"},
        {"name,score\nann,7,5", "2: '5' is in no column"},
        {"name,score,comment\nann,7,5", "2: '7,5' may be one number or two cells"},
        {"name,compiles,ties\nann,7,5,", "2: '7,5' may be one number or two cells"},
        {"name,comment\nann,\"Good\" work\ncy,\"Fine\"", "2: a cell starts with a double quote"},
        {"name,comment\nann,\"Good\ncy,Fine", "2: a cell starts with a double quote"},
        {"name,comment\nann,caf\xE9", "2: this is not UTF-8 text"},
    };
    for (const auto& [file, error] : slips) {
        BOOST_TEST(marksIn(file).substr(0, error.size()) == error);
    }
}

BOOST_AUTO_TEST_SUITE_END()
