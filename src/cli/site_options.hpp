// Whether a course site can take what the options ask for.
#pragma once

#include "cli/outputs.hpp"

namespace ttt {

/// The site whose gradebook is asked for, if any. Throws if the options do not make one gradebook.
std::string gradebookFrom(const Arguments& arguments, const Destinations& destinations);

/// Throws unless the students have that site's ids, since those of another would be other people's.
void mustFitGradebook(const std::vector<Student>& students, const std::string& site);

/// The site that --feedback is for, which is `gradebook` if the students name none. Throws if it
/// would reach nobody.
std::string siteForFeedback(const std::vector<Student>& students, const std::string& gradebook);

} // namespace ttt
