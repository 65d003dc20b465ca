// A result in the words and the order that a first-term student can follow.
#pragma once

#include "report/worded.hpp"

namespace ttt {

constexpr std::size_t WIDTH = 80;

/// Checks that went the same way for the same reason. The first has the evidence to show.
using Group = std::vector<const WordedCheck*>;

std::vector<Group> groupByCause(const std::vector<WordedCheck>& checks);

bool isWorthPoints(const Group& group);

/// Their names, each with the points that it lost.
std::string headingOf(const Group& group);

/// What was typed, what should have happened and what did, and a hint. No advice for the teacher.
std::string feedbackOn(const WordedCheck& check, std::size_t width, Paint paint = {});

/// Breaks each line at spaces where it can. The lines after the first start with `indent`.
std::string wrapped(std::string_view text, std::size_t width, std::string_view indent = "");

} // namespace ttt
