#include "report/results/results_file.hpp"

#include "base/text.hpp"
#include "base/unique_name.hpp"

#include <compare>
#include <set>

namespace ttt {
namespace {

using Names = std::vector<std::string>;

Names lacking(const Names& own, const Names& others) {
    Names extra;
    std::ranges::copy_if(others, std::back_inserter(extra),
                         [&](const std::string& id) { return !isOneOf(id, own); });
    return extra;
}

void requireSameChecks(const Names& earlier, const Names& later) {
    Names differences;
    if (const Names missing = lacking(later, earlier); !missing.empty()) {
        differences.push_back("it lacks " + someOf(missing));
    }
    if (const Names added = lacking(earlier, later); !added.empty()) {
        differences.push_back("it adds " + someOf(added));
    }
    if (!differences.empty()) {
        throw std::runtime_error("its checks are not those of the first file: " +
                                 joined(differences, ", and "));
    }
}

/// A case that was mended between two runs would give one program two marks.
void requireSameCases(const Assignment& earlier, const Assignment& later) {
    Names changed;
    for (const auto& [id, fingerprint] : later.fingerprints) {
        const auto known = earlier.fingerprints.find(id);
        if (known != earlier.fingerprints.end() && known->second != fingerprint) {
            changed.push_back(id);
        }
    }
    if (!changed.empty()) {
        throw std::runtime_error("an earlier file has a different case under the same name: " +
                                 someOf(changed) + "; grade everyone with the same cases");
    }
}

/// Unordered if the site's names do not tell which attempt is the newer.
std::partial_ordering compareAttempts(const Student& left, const Student& right) {
    if (left.site != right.site) {
        return std::partial_ordering::unordered;
    }
    if (!left.attempt.empty() && !right.attempt.empty()) {
        return left.attempt <=> right.attempt;
    }
    // Release 2.0 kept no order, but it kept the start of a Canvas name, as in `ann_40101_900001_`.
    // That ends in the number of a file, and Canvas numbers its files as they come.
    const auto fileNumber = [](std::string_view prefix) {
        prefix.remove_suffix(1);
        const std::string_view digits = prefix.substr(prefix.rfind('_') + 1);
        return std::pair(digits.size(), digits);
    };
    if (!left.filePrefix.empty() && !right.filePrefix.empty()) {
        return fileNumber(left.filePrefix) <=> fileNumber(right.filePrefix);
    }
    return std::partial_ordering::unordered;
}

bool haveSameSources(const WordedHandIn& left, const WordedHandIn& right) {
    return !left.sources.empty() && std::ranges::equal(left.sources, right.sources, {},
                                                       &SourceFile::text, &SourceFile::text);
}

/// Leaves in `kept` the one of a student's two hand-ins that counts.
Repeat keepNewer(WordedHandIn& kept, WordedHandIn later) {
    const Student known = kept.student;
    const std::partial_ordering order = compareAttempts(later.student, known);
    const bool isUnordered = order == std::partial_ordering::unordered;
    Repeat repeat{.name = known.name,
                  .laterCounts = !std::is_lt(order),
                  .isSameAttempt = isUnordered ? haveSameSources(kept, later) : std::is_eq(order)};
    if (repeat.laterCounts) {
        // The marks file and the gradebook use the earlier name, so it stays. So does the earlier
        // id, if the new hand-in has none.
        if (later.student.id.empty() && !known.id.empty()) {
            later.student = known;
        }
        later.student.name = known.name;
        kept = std::move(later);
    }
    return repeat;
}

/// A hidden case comes after the open ones, so two files may differ in their order.
void putInOrder(WordedHandIn& handIn, const Names& order) {
    for (WordedProgram& program : handIn.programs) {
        std::ranges::sort(program.checks, {}, [&](const WordedCheck& check) {
            return std::ranges::find(order, check.name);
        });
    }
}

/// Finds the same student among those of the earlier files.
class Roll {
public:
    explicit Roll(const std::vector<WordedHandIn>& earlier) : handIns(earlier) {
        for (std::size_t at = 0; at < earlier.size(); ++at) {
            byId.emplace(earlier[at].student.id, at);
            byName.emplace(earlier[at].student.name, at);
        }
        byId.erase("");
    }

    std::optional<std::size_t> placeOf(const Student& student) const {
        for (auto [at, end] = byId.equal_range(student.id); at != end; ++at) {
            const std::string& site = handIns[at->second].student.site;
            if (site == student.site || site.empty() || student.site.empty()) {
                return at->second;
            }
        }
        const auto named = byName.find(student.name);
        const bool fits = named != byName.end() &&
                          (student.id.empty() || handIns[named->second].student.id.empty());
        return fits ? std::optional(named->second) : std::nullopt;
    }

private:
    const std::vector<WordedHandIn>& handIns;
    std::multimap<std::string, std::size_t> byId;
    std::map<std::string, std::size_t> byName;
};

} // namespace

std::vector<Repeat> Results::merge(Results later) {
    requireSameChecks(assignment.checks, later.assignment.checks);
    requireSameCases(assignment, later.assignment);
    assignment.fingerprints.merge(later.assignment.fingerprints);
    Names hidden;
    for (const Results* file : {this, &later}) {
        for (const WordedCheck& check : file->handIns.front().programs.front().checks) {
            if (check.hidden) {
                hidden.push_back(check.name);
            }
        }
    }
    std::set<std::string> taken;
    for (const WordedHandIn& handIn : handIns) {
        taken.insert(handIn.student.name);
    }
    const Roll roll(handIns);
    std::vector<Repeat> repeats;
    for (WordedHandIn& handIn : later.handIns) {
        putInOrder(handIn, assignment.checks);
        if (const auto place = roll.placeOf(handIn.student)) {
            repeats.push_back(keepNewer(handIns[*place], std::move(handIn)));
            continue;
        }
        handIn.student.name = takeUniqueName(taken, handIn.student.name, Numbering::InBrackets);
        handIns.push_back(std::move(handIn));
    }
    for (const std::string& id : hidden) {
        hide(id);
    }
    std::ranges::copy(lacking(scoredWith, later.scoredWith), std::back_inserter(scoredWith));
    version = std::min(version, later.version);
    return repeats;
}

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
