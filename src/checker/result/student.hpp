// Who handed in, as far as the download tells.
#pragma once

#include <string>

namespace ttt {

struct Student {
    std::string name;
    std::string id; ///< The course site's, if it gives one.
    bool late = false;
    std::string download; ///< The name of the class's folder or archive, if there is one.
    std::string site;     ///< The layout of that download.
    bool isGroup = false; ///< The id is that of a group, and not of a person.

    /// Canvas takes feedback only under the name of a file that was handed in. This is the start of
    /// such a name, as in `ann_40101_900001_`.
    std::string filePrefix;
    std::string feedbackName; ///< The name of that file, if it will not open as text.

    /// Sorts from the oldest attempt to the newest. Empty if the site's names do not tell.
    std::string attempt;
};

} // namespace ttt
