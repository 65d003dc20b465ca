// Replaying a whole suite against one program, with the saving and updating that go with it.
#pragma once

#include "base/save_folder.hpp"
#include "transcript/golden/replacer.hpp"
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
    MaybeProblem problem;
    bool sharesNoLine = false;  ///< It failed, and has nothing in common with what was printed.
    bool lackedNumbers = false; ///< So --numbers did not apply.
    std::vector<std::string> filesLeftBehind; ///< The run may have missed these.

    bool awaitsUpdate = false; ///< Its final outcome comes from `Suite::update`.
    std::optional<Unkept> unkept;
    std::optional<Rewritten> rewritten;
};

/// Several threads may replay or update its cases at once. Both throw if a case cannot be read or
/// written.
class Suite {
public:
    /// Throws now if saving would replace a file that is not ours. `found` must outlive it.
    Suite(const std::vector<CaseFiles>& found, const Author& tested, SuiteOptions chosen);

    CaseOutcome replay(std::size_t index);

    /// Only after every case has been replayed, so that one wait for the clock serves them all.
    CaseOutcome update(std::size_t index);

    /// Empty if no file has been replaced.
    std::string backupFolder() const { return replacer.backupFolder(); }

private:
    struct Pending {
        CaseOutcome outcome;
        FirstLook look;
    };

    void save(const std::string& name, const Case& wanted, const Run& run);
    CaseOutcome refused(CaseOutcome outcome, const Case& wanted, const Unkept& why) const;
    bool isShared(const std::string& path);
    Rewritten write(const Case& old, const StoredCase& stored);

    const std::vector<CaseFiles>& cases;
    Author author;
    SuiteOptions options;
    std::optional<SaveFolder> saved;
    std::vector<std::string> savedNames;
    Replacer replacer;
    std::atomic<bool> programSeemsForgotten = false;

    std::mutex mutex; ///< For those below.
    std::map<std::size_t, Pending> pending;
    std::multiset<std::string> realPaths; ///< Of the parts of all the cases, once it is needed.
    std::time_t lastLook = 0;
};

} // namespace ttt
