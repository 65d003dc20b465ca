// Who handed in what.
#include "base/files.hpp"
#include "submission/download/download.hpp"
#include "submission/files.hpp"
#include "submission/languages/source_text.hpp"
#include "support/checks.hpp"

#include <map>
#include <random>
#include <set>

using namespace ttt;

namespace {

Download sorted(const std::vector<std::string>& names, const std::string& title = "class") {
    std::vector<HandInFile> files;
    std::ranges::transform(names, std::back_inserter(files), [](auto& name) {
        return HandInFile{name, name};
    });
    return sortOut(files, title, std::nullopt);
}

std::string rowsOf(const Download& download) {
    std::string rows;
    for (const HandIn& handIn : download.handIns) {
        rows +=
            handIn.student.name + '#' + handIn.student.id + (handIn.student.late ? " late:" : ":");
        for (const HandInFile& file : handIn.files) {
            rows += ' ' + file.name;
        }
        rows += '\n';
    }
    return rows;
}

std::string siteName(Site site, const std::string& student, int id, int attempt, int serial,
                     const std::string& file) {
    const std::string number = std::to_string(id);
    const std::string day = std::to_string(9 + attempt);
    switch (site) {
    case Site::Canvas:
        return student + (id % 3 == 0 ? "_LATE_" : "_") + number + '_' + std::to_string(serial) +
               '_' + file;
    case Site::Moodle:
        return student + '_' + number + "_assignsubmission_file" +
               std::array{"/", "_/", "_"}[static_cast<std::size_t>(id % 3)] + file;
    case Site::Blackboard:
        return "Lab_5_" + student + number + "_attempt_2026-03-0" + std::to_string(1 + attempt) +
               "-10-00-00_" + file;
    case Site::Brightspace:
        return number + "-77 - " + student + " - Dec " + day + ", 2026 917 AM" +
               (id % 2 == 0 ? " - " : "/") + file;
    case Site::Gradescope:
        return "submission_" + number + '/' + file;
    default:
        return "lab-" + student + number + '/' + file;
    }
}

/// Adds one student's files to `names`, and returns those of the newest attempt.
std::set<std::string> addStudent(std::vector<std::string>& names, Site site,
                                 const std::string& wrapper, const std::string& student, int id,
                                 std::mt19937& random) {
    const int attempts = site == Site::Blackboard || site == Site::Brightspace
                             ? 1 + static_cast<int>(random() % 3)
                             : 1;
    std::set<std::string> newest;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        newest.clear();
        for (const char* file : {"main.cpp", "game_2_3_v.h", "notes.txt"}) {
            if (newest.empty() || random() % 2 == 0) {
                names.push_back(wrapper + siteName(site, student, id, attempt,
                                                   static_cast<int>(names.size()), file));
                newest.insert(names.back());
            }
        }
    }
    return newest;
}

} // namespace

BOOST_AUTO_TEST_SUITE(layouts)

BOOST_AUTO_TEST_CASE(every_student_gets_one_row_and_every_file_one_place) {
    for (unsigned seed = 1; seed <= 140; ++seed) {
        std::mt19937 random(seed);
        const auto site = static_cast<Site>(seed % SITE_NAMES.size());
        const std::string wrapper = site == Site::GitHub ? "lab-submissions/"
                                    : random() % 2 == 0  ? "export/"
                                                         : "";
        std::vector<std::string> names = {wrapper + ".DS_Store"};
        std::set<std::set<std::string>> wanted;
        for (int id = 100, last = 102 + static_cast<int>(random() % 6); id < last; ++id) {
            const std::string student =
                std::array{"kim", "o_neil", "zoë", "de la cruz",
                           "kim"}[id < 102 ? static_cast<std::size_t>(id - 100) : random() % 5];
            wanted.insert(addStudent(names, site, wrapper, student, id, random));
        }
        std::ranges::shuffle(names, random);
        const Download download = sorted(names, "class.zip");
        std::set<std::set<std::string>> found;
        std::size_t placed = download.ignored.size();
        for (const HandIn& handIn : download.handIns) {
            std::set<std::string> paths;
            std::ranges::transform(handIn.files, std::inserter(paths, paths.end()),
                                   &HandInFile::path);
            found.insert(paths);
            placed += handIn.files.size();
        }
        BOOST_REQUIRE_MESSAGE(download.site == site && found == wanted &&
                                  download.handIns.size() == wanted.size() &&
                                  placed == names.size(),
                              "seed " << seed << '\n'
                                      << rowsOf(download));
    }
}

BOOST_AUTO_TEST_CASE(names_that_only_look_like_canvas_are_separate_students) {
    for (const std::vector<std::string>& names :
         {std::vector<std::string>{"hw_3_2026_a.cpp", "hw_3_2026_b.cpp"},
          {"lab_1_101_a.cpp", "lab_1_102_b.cpp"},
          {"lab_1_101_main.cpp", "lab_1_102_main.cpp"},
          {"hw_1_5_a.c", "hw_1_6_b.c", "lab_1_7_c.c"}}) {
        BOOST_CHECK_MESSAGE(sorted(names).handIns.size() == names.size(), names.front());
    }
}

BOOST_AUTO_TEST_CASE(canvas_keeps_ids_lateness_and_the_students_own_names) {
    BOOST_TEST(
        rowsOf(sorted({"a_LATE_11_1_game-2.h", "a_LATE_11_2_main.cpp", "a_LATE_11_3_main-1.cpp",
                       "b_12_text.html", "LATE_anon_x7Q_4_g.py"})) ==
        "a#11 late: game.h main.cpp main-1.cpp\nanon_x7Q# late: g.py\nb#12: text.html\n");
}

BOOST_AUTO_TEST_CASE(a_site_is_known_by_the_shape_of_its_names) {
    BOOST_TEST(
        rowsOf(sorted({"L_a_poging_2026-03-01-10-00-00_old.py",
                       "L_a_poging_2026-03-02-10-00-00_L_a_poging_2026-03-01-10-00-00_new.py",
                       "L_b_poging_2026-03-01-10-00-00_own.py"})) == "a#a: new.py\nb#b: own.py\n");
    const std::pair<std::string, std::string> dates[] = {
        {"28 February, 2026 1126 PM", "2 March, 2026 926 AM"},
        {"Mar 2, 2026 12:17 AM", "Mar 2, 2026 4:17 PM"},
        {"30 déc. 2025 2326", "2 janv. 2026 0926"},
        {"2026-02-28 23_26", "2026-03-02 09_26"}};
    for (const auto& [older, newer] : dates) {
        BOOST_TEST(rowsOf(sorted({"1-7 - A B - " + older + " - old.py",
                                  "1-7 - A B - " + newer + " - new.py"})) == "A B#1: new.py\n");
    }
    const Download unclear =
        sorted({"1-7 - A - 03-02-2026 926/a.py", "1-7 - A - 02-03-2026 926/b.py"});
    BOOST_TEST(std::ranges::any_of(unclear.handIns.at(0).files,
                                   [](auto& file) { return file.problem.has_value(); }));
}

BOOST_AUTO_TEST_CASE(ordinary_code_does_not_mislead_the_scan) {
    for (const char* code : {R"c(puts(COLOR"Row (1-3): ");)c", R"c(puts("""a");)c",
                             "int n = 0xFF'FF;", R"c(f(u8'"');)c", R"c(puts(R"x(")" /*)x");)c"}) {
        BOOST_TEST(holds(codeOf(std::string(code) + " int after;"), "int after;"));
    }
}

BOOST_AUTO_TEST_CASE(every_file_is_in_one_row_or_is_ignored_zipped_or_not) {
    std::mt19937 random(1);
    const Shell shell;
    for (std::size_t round = 0; round < 2 * SITE_NAMES.size(); ++round) {
        const auto site = static_cast<Site>(round % SITE_NAMES.size());
        const std::string title = std::to_string(round) + "/lab-submissions";
        std::multiset<std::string> made;
        int serial = 1000;
        for (int id = 1; id <= 4; ++id) {
            for (const char* file : {"main.c", "é-1.h", "notes.txt", "Thumbs.db"}) {
                const std::string name = siteName(site, std::string("st") + "abcde"[id], id,
                                                  static_cast<int>(random() % 2), ++serial, file);
                shell.write(title + '/' + *made.insert(name), name);
            }
        }
        for (const std::string stray : {".DS_Store", "index.html", "main.py"}) {
            if (random() % 2 == 0) {
                shell.write(title + '/' + *made.insert(stray), stray);
            }
        }
        shell.run("cd " + title + " && LC_ALL=C.UTF-8 bsdtar -acf ../lab-submissions.zip .");
        for (const std::string& path : {title, title + ".zip"}) {
            const Supervisor supervisor;
            const Host host(supervisor, {});
            BuildFolder folder(host);
            std::multiset<std::string> found;
            const HandInSearch search{.tell = [](const std::string&) {},
                                      .tellIgnored =
                                          [&](const std::vector<Ignored>& files) {
                                              for (const Ignored& file : files) {
                                                  found.insert(file.name);
                                              }
                                          }};
            for (const HandIn& handIn : findHandIns({shell.path(path)}, search, folder)) {
                for (const HandInFile& file : handIn.files) {
                    found.insert(readFile(file.path, 1)); // Each holds its own name.
                }
            }
            BOOST_TEST(joined(found, "\n") == joined(made, "\n"));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_lone_students_folder_is_no_wrapper) {
    BOOST_TEST(rowsOf(sorted({"a/main.cpp", "a/game.cpp"})) == "a#: main.cpp game.cpp\n");
    BOOST_TEST(rowsOf(sorted({"all/a.cpp", "all/b.cpp"})) == "a.cpp#: a.cpp\nb.cpp#: b.cpp\n");
}

BOOST_AUTO_TEST_CASE(receipts_and_metadata_name_the_students) {
    const Shell shell;
    shell.write("bb/Lab_1_s_1_attempt_2026-01-02-03-04-05.txt", "Name: A Student (s_1)\r\n");
    shell.write("bb/Lab_1_s_2_attempt_2026-01-02-03-04-05_g.c", "");
    BOOST_TEST(rowsOf(sortOut(filesIn(shell.path("bb")), "bb", std::nullopt)) ==
               "s_1#s_1:\ns_2#s_2: g.c\n");
    shell.write("gs/submission_7/g.c", "");
    shell.write("gs/submission_metadata.yml",
                "---\nsubmission_7:\n  :submitters:\n  - :name: Student A\n    :sid: '42'\n"
                "  :history:\n  - :submitters:\n    - :name: Student B\n");
    BOOST_TEST(rowsOf(sortOut(filesIn(shell.path("gs")), "gs", std::nullopt)) ==
               "Student A#42: g.c\n");
}

BOOST_AUTO_TEST_CASE(comments_and_literals_are_not_code) {
    BOOST_TEST(joined(lexemesOf(codeOf("a /* b */ \"c\\\" // d\" '\"' e // f\nR\"x(g\")x\" 1'000")),
                      " ") == "a e R 1 ' 000");
}

BOOST_AUTO_TEST_CASE(a_group_may_end_in_a_number_and_a_file_may_start_with_one) {
    BOOST_TEST(rowsOf(sorted({"team_1_40101_900001_main.py", "team_2_40102_900002_main.py"})) ==
               "team_1#40101: main.py\nteam_2#40102: main.py\n");
    BOOST_TEST(rowsOf(sorted({"ann_40101_900001_20261234_a.py", "lab_101_40102_900002_b.py",
                              "red_40103_900003_c.py"})) ==
               "ann#40101: 20261234_a.py\nlab_101#40102: b.py\nred#40103: c.py\n");
}

BOOST_AUTO_TEST_CASE(a_student_whose_files_look_like_litter_gets_a_row) {
    BOOST_TEST(
        rowsOf(sorted({". Di_4_assignsubmission_file/a.py", ".DS_Store",
                       "Al_1_assignsubmission_file/.DS_Store", "Al_1_assignsubmission_file/a.py",
                       "Cy_3_assignsubmission_file/venv/a.py"})) ==
        ". Di#4: a.py\nAl#1: a.py\nCy#3: venv/a.py\n");
}

BOOST_AUTO_TEST_SUITE_END()
