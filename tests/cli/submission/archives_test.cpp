// A course site's zip, with students' own archives in it.
#include "support/grading.hpp"

BOOST_FIXTURE_TEST_SUITE(archives, Grading)

BOOST_AUTO_TEST_CASE(a_bad_archive_costs_only_its_own_row,
                     *boost::unit_test::precondition(sandboxWorks)) {
    write("make.py", R"(
import io, sys, zipfile
def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, 'w', method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()
game = open(sys.argv[1], 'rb').read()
own = zipped({'work/game': game})
open('class.zip', 'wb').write(zipped({
    'a_1_11_work.zip': own, 'b_LATE_2_12_work.zip': own[:200],
    'c_3_13_work.zip': zipped({'../../escaped.c': ''}),
    'd_4_14_work.zip': zipped({'1.zip': zipped({'2.zip': zipped({'3.zip': own})})}),
    'e_5_15_work.zip': zipped({str(number): '' for number in range(20001)}),
    'f_6_16_game.c': 'damaged here', 'zoë_7_17_game': game,
}, zipfile.ZIP_STORED).replace(b'damaged here', b'damaged HERE'))
)");
    run("/usr/bin/python3 make.py \"$(command -v model_answer)\"");
    for (const std::string options : {"", "--no-sandbox"}) {
        const ShellResult result =
            run("tictactoe grade --format json --output report.json class.zip " + options);
        BOOST_TEST(holds(result.err, "the layout is canvas"));
        BOOST_TEST(each(R"jq("\(.name) \(.id) \(.late) \(.verdict)")jq") ==
                   "a 1 false pass\nb 2 true unknown\nc 3 false unknown\nd 4 false unknown\ne 5 "
                   "false unknown\nf 6 false unknown\nzoë 7 false pass");
        for (const char* reason : {"archive is damaged\n", "outside its folder", "nested",
                                   "past the limits", "damaged at 'f_6"}) {
            BOOST_TEST(holds(field("compiles", ".message"), reason));
        }
    }
    BOOST_TEST(grade("--layout plain class.zip") == 1);
    BOOST_TEST(holds(each(".name"), "a_1_11_work.zip\n"));
    BOOST_TEST(run("head -c 5000 class.zip >cut.zip; tictactoe grade cut.zip").status == 2);
}

BOOST_AUTO_TEST_SUITE_END()
