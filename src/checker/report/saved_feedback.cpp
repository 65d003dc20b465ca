#include "report/saved_feedback.hpp"

#include "base/text.hpp"
#include "report/formats/details.hpp"

namespace ttt {
namespace {

std::string asFileName(const std::string& name) {
    return replaced(name.starts_with('.') ? '_' + name : name, "/", "_");
}

} // namespace

void saveFeedback(SaveFolder& folder, const StudentView& handIn) {
    const std::string own = asFileName(handIn->student.name) + '/';
    std::map<std::string, std::string> files = {{own + "report.txt", studentReport(handIn)}};
    std::set<std::string> kept = {own + "report.txt"};
    for (const WordedCheck& check : handIn->program.checks) {
        if (check.status != Status::Fail || check.hidden) {
            continue;
        }
        // Results may lack the input or the transcript, as when a long input was cut. Then the file
        // that an earlier --save wrote must stay.
        const std::string stem = own + asFileName(check.name);
        kept.insert({stem + ".in", stem + ".transcript"});
        files[stem + ".in"] = check.inputIsCut ? "" : check.input;
        files[stem + ".transcript"] = check.transcript;
    }
    folder.removeAllBut(own, kept);
    for (const auto& [name, text] : files) {
        if (!text.empty()) {
            folder.write(name, text);
        }
    }
}

} // namespace ttt
