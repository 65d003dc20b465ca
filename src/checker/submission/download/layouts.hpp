// Who handed in what, from the names that a course site gives to a download.
//
// A download does not say which site made it. Each site has a form for the names at its top, such
// as Canvas's `ann_40101_900001_main.cpp`: the student, their id, a serial number for the file, and
// the student's own name for it. site_names.cpp reads those forms.
//
// Reading each name by itself does not work, because a student may call a file `hw_3_2026_a.cpp`,
// and two such students would become one, called "hw". So the site is decided once, from all the
// names together. If none fits, the layout is Plain: each file or folder at the top is a student.
//
// WHO HANDED IN WHAT in tictactoe-grade(6) has the rules. The tests that comments name are in
// tests/checker/submission/layouts_test.cpp.
#pragma once

#include "submission/hand_in.hpp"

#include <array>
#include <optional>

namespace ttt {

enum class Site { Moodle, Blackboard, Brightspace, Gradescope, Canvas, GitHub, Plain };

/// In the order of Site.
constexpr std::array<std::string_view, 7> SITE_NAMES = {
    "moodle", "blackboard", "brightspace", "gradescope", "canvas", "github", "plain"};

struct Ignored {
    enum class Reason { Litter, FromSite, OlderAttempt, Ours };

    std::string name;
    Reason reason;
};

struct Download {
    Site site = Site::Plain;
    std::vector<HandIn> handIns;  ///< Sorted by name.
    std::vector<Ignored> ignored; ///< Each file that is in no hand-in.
    bool ofGroups = false;        ///< Its ids are those of groups, and not of students.
};

/// Decides the layout once, from all the names together, unless `site` gives it. `title` is the
/// name of the folder or archive that holds the files.
Download sortOut(std::vector<HandInFile> files, std::string title, std::optional<Site> site);

} // namespace ttt
