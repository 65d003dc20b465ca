#include "report/results/results_file.hpp"

#include <algorithm>

namespace ttt {

bool Results::hidesAny() const {
    return std::ranges::any_of(handIns.front().programs.front().checks, &WordedCheck::hidden);
}

void Results::hide(const std::string& id) {
    for (WordedHandIn& handIn : handIns) {
        for (WordedProgram& program : handIn.programs) {
            std::ranges::find(program.checks, id, &WordedCheck::name)->hidden = true;
        }
    }
}

} // namespace ttt
