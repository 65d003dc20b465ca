#include "submission/download/repeats.hpp"

#include "base/files.hpp"
#include "submission/files.hpp"

#include <map>

namespace ttt {
namespace {

bool holdTheSame(const HandIn& first, const HandIn& second) {
    return std::ranges::equal(
        first.files, second.files, [](const HandInFile& left, const HandInFile& right) {
            return left.name == right.name && isSmallFile(left.path) && isSmallFile(right.path) &&
                   readFile(left.path, MAX_SOURCE_MEBIBYTES) ==
                       readFile(right.path, MAX_SOURCE_MEBIBYTES);
        });
}

void merge(HandIn& kept, HandIn other, const HandInSearch& search) {
    const std::string twice = kept.student.name + " is in both " + kept.student.download + " and " +
                              other.student.download;
    const bool areDated = !kept.student.attempt.empty() && !other.student.attempt.empty();
    if (areDated && kept.student.attempt != other.student.attempt) {
        if (other.student.attempt > kept.student.attempt) {
            kept = std::move(other);
        }
        kept.notes = {{Note::Kind::OlderAttempt}};
        search.tell(twice + "; the newer counts, from " + kept.student.download);
    } else if (!areDated && !holdTheSame(kept, other)) {
        kept.files.push_back({"", "", Problem{Cause::AttemptsUnordered}});
        search.tell(twice + ", and nothing tells which is the newer");
    }
}

} // namespace

void addDownload(std::vector<HandIn>& handIns, std::vector<HandIn> more,
                 const HandInSearch& search) {
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    for (std::size_t at = 0; at < handIns.size(); ++at) {
        places[{handIns[at].student.site, handIns[at].student.id}] = at;
    }
    for (HandIn& handIn : more) {
        const auto known = places.find({handIn.student.site, handIn.student.id});
        if (handIn.student.id.empty() || known == places.end()) {
            handIns.push_back(std::move(handIn));
        } else {
            merge(handIns[known->second], std::move(handIn), search);
        }
    }
}

} // namespace ttt
