// Finding a name in a list, after it has been through a keyboard and a spreadsheet.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace ttt {

class NameIndex {
public:
    explicit NameIndex(const std::vector<std::string>& names);

    /// The places of the names that are spelt so or, if none is, of those that differ only in
    /// letter case, in the form of accents, spaces and apostrophes, or in leading apostrophes or
    /// zeros.
    std::vector<std::size_t> find(const std::string& typed) const;

private:
    std::map<std::string, std::vector<std::size_t>> exact;
    std::map<std::string, std::vector<std::size_t>> loose;
};

} // namespace ttt
