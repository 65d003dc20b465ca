#include "transcript/validator.hpp"

#include "base/unicode.hpp"
#include "io/stream.hpp"
#include "process/left_files.hpp"
#include "process/run.hpp"

#include <filesystem>
#include <fstream>

namespace ttt {
namespace {

constexpr int ACCEPTS = 42;
constexpr int REJECTS = 43;
constexpr std::size_t MAX_MESSAGE = 2000;

std::string written(const ScratchFolder& folder, const std::string& name, std::string_view bytes) {
    std::string path = folder.path() + '/' + name;
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) {
        throw systemError("cannot write to a scratch folder");
    }
    return path;
}

std::string messageIn(const std::string& folder, const std::string& name) {
    Descriptor file = openLeftFile(folder, name);
    return shortened(trimmed(readLeftFile(file, MAX_MESSAGE).value_or("")), MAX_MESSAGE);
}

} // namespace

Validation Validator::validate(const Case& wanted, std::string_view out) const {
    // Copies, so that it gets the same text from any kind of case, and cannot harm the case itself.
    const ScratchFolder folder(supervisor);
    const std::string feedback = folder.path() + "/feedback";
    std::filesystem::create_directory(feedback);
    const Program command =
        program
            .with({written(folder, "input", wanted.input),
                   written(folder, "answer", wanted.out().pattern.text), feedback + '/'})
            .with(flags);
    const Run run = runOnPipes(supervisor, command, out, limits);

    Validation validation{Validation::Answer::Failed, messageIn(feedback, "judgemessage.txt")};
    validation.ending = run.ending;
    if (run.ending.exited() && run.ending.code == ACCEPTS) {
        return {Validation::Answer::Accepted};
    }
    if (run.ending.exited() && run.ending.code == REJECTS) {
        validation.answer = Validation::Answer::Rejected;
        validation.forStudent = messageIn(feedback, "teammessage.txt");
    } else if (validation.forTeacher.empty()) {
        validation.forTeacher = shortened(lastLineOf(run.err), MAX_MESSAGE);
    }
    return validation;
}

} // namespace ttt
