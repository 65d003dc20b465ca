// From the runs of a program to a case that expects what they printed.
#pragma once

#include "transcript/explain.hpp"

namespace ttt {

/// Thrown by each step of writing a case, if what the program did cannot be kept.
struct NotKept : std::exception {
    explicit NotKept(Unkept why, MaybeProblem shown = {})
        : unkept(std::move(why)), problem(std::move(shown)) {}

    const char* what() const noexcept override { return "the case cannot be written"; }

    Unkept unkept;
    MaybeProblem problem; ///< How a run differed from the case that was to be written.
};

/// Throws NotKept unless the run ended by itself, and left the files that `model` expects.
void requireSound(const Case& model, const Run& run, const Limits& limits);

/// `model`, changed as little as it takes to match all the runs. The text comes from the first, and
/// the others only add wildcards. Each run must be sound, and must have the places of its entries
/// if the model has a place for them.
Case draftFrom(const Case& model, const std::vector<WatchedRun>& runs, const ReplayOptions& chosen);

/// Stdout, with the entries of `model` where the run read them.
Pattern screenIn(const Case& model, const WatchedRun& watched);

} // namespace ttt
