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

    /// How the site's name for one of their files begins, if feedback must be named for that.
    std::string filePrefix;
    std::string feedbackName; ///< The name of that file, if it will not open as text.
};

} // namespace ttt
