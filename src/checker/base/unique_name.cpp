#include "base/unique_name.hpp"

namespace ttt {

std::string takeUniqueName(std::set<std::string>& taken, const std::string& wish,
                           Numbering numbering) {
    std::string name = wish;
    for (int number = 2; taken.contains(name); ++number) {
        const std::string digits = std::to_string(number);
        name = wish + (numbering == Numbering::InBrackets ? " (" + digits + ')' : '-' + digits);
    }
    taken.insert(name);
    return name;
}

} // namespace ttt
