// What each course site says in the name of a file or folder at the top of its download.
#pragma once

#include "submission/download/layouts.hpp"

#include <map>

namespace ttt {

struct SiteName {
    std::string student;
    std::string id;
    std::string attempt; ///< Sorts from the oldest to the newest.
    std::string file;    ///< The student's own name for it. Empty for a folder of their files.
    std::string serial;  ///< A number that the site gives to no other file.
    bool late = false;
    bool isReceipt = false;   ///< The site wrote this file, and it is nobody's work.
    bool attemptSorts = true; ///< False if its date could not be read.
};

/// By the name at the top. Names that are not in the site's form are left out.
using SiteNames = std::map<std::string, SiteName>;

/// The first part of a path.
std::string topOf(const std::string& name);

SiteNames readSiteNames(Site site, const std::vector<HandInFile>& files, const std::string& title);

} // namespace ttt
