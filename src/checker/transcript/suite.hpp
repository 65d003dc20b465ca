// Replaying a whole suite against one program, with the saving and updating that go with it.
#pragma once

#include "base/save_folder.hpp"
#include "transcript/golden/update.hpp"

namespace ttt {

struct SuiteOptions {
    ReplayOptions replay;
    bool update = false;
    std::optional<std::string> saveFolder;
    std::vector<std::string> roots; ///< The paths that were searched. No update leaves them.
    /// These two throw if a case must not be run, or a file must not be rewritten.
    std::function<void(const Case&)> vetCase;
    std::function<void(const std::string&)> vetRewrite;
};

struct CaseOutcome {
    Verdict problem;
    bool sharesNoLine = false;  ///< It failed, and has nothing in common with what was printed.
    bool lackedNumbers = false; ///< So --numbers did not apply.

    // After --update
    std::optional<Unkept> unkept;
    std::vector<std::string> rewritten;
    std::optional<int> newStatus;
};

class Suite {
public:
    /// Throws now if saving would replace a file that is not ours. `found` must outlive it.
    Suite(const std::vector<CaseFiles>& found, SuiteOptions chosen);

    /// Throws if the case cannot be read or written. Several threads may call it at once.
    CaseOutcome replay(std::size_t index, const Supervisor& supervisor, const Program& program);

private:
    void save(const std::string& name, const Case& wanted, const Run& run);
    std::vector<std::string> rewrite(const std::vector<StoredFile>& files) const;
    bool holds(const std::string& path) const;

    const std::vector<CaseFiles>& cases;
    SuiteOptions options;
    std::optional<SaveFolder> saved;
    std::vector<std::string> savedNames;
};

} // namespace ttt
