// Who handed in what, from the names that a course site gives to a download.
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
