// What one student handed in.
#pragma once

#include "result/note.hpp"
#include "result/problem.hpp"
#include "result/student.hpp"

namespace ttt {

struct HandInFile {
    std::string name;     ///< Relative, with slashes. An empty folder's ends in one.
    std::string path;     ///< Where it can be read.
    MaybeProblem problem; ///< Set if an archive could not give it whole.
};

struct HandIn {
    Student student;
    std::vector<HandInFile> files;
    Notes notes;

    /// If set, only this file is a program: the others are files beside it that it may need.
    std::string entry;
    /// The arguments with which `grade` finds just this hand-in again.
    std::vector<std::string> finder;
};

} // namespace ttt
