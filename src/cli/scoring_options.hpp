// The options that turn results into scores and reports, in `grade` and in `report`.
#pragma once

#include "cli/checking_options.hpp"
#include "report/results/results_file.hpp"

namespace ttt {

constexpr Option SCORING_OPTIONS[] = {
    {"config", "FILE", "take options from a file of NAME = VALUE lines"},
    {"points", "CHECK=N", "a check's weight; 0 makes it a note; repeatable"},
    {"hidden", "PATH", "cases of which a student sees only the name and the result"},
    {"partial", nullptr, "give wins its points for each line and player that works"},
    {"out-of", "N", "scale each score to a total of N"},
    {"marks", "FILE", "your own points and comments, as CSV"},
    {"late-penalty", "N", "take N points, or N% of the total, from each late student"},
    {"accept-proposed", nullptr, "confirm every score that is only proposed"},
    {"column", "TITLE", "the assignment's title, exactly as the gradebook has it"},
    {"save", "DIR", "write each student's report and failing games"},
    {"feedback", "FILE", "write the zip of feedback that Canvas or Moodle takes back"},
    {"feedback-columns", nullptr, "put the feedback into Blackboard's gradebook"},
    {"format", "FORMAT",
     "text (default), tap, junit, gradescope, json, csv, html, canvas, moodle or blackboard"},
    OUTPUT_OPTION,
};

Scoring scoringFrom(const Arguments& arguments, const Assignment& assignment);

/// The names of the options given that change the scores in a results file, but not the results.
Words scoredWith(const Arguments& arguments);

} // namespace ttt
