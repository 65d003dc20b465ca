// TAP 13, which prove reads; it rejects 14. Details are comments, because Meson's parser breaks on
// blank lines in YAML blocks.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/writers.hpp"

namespace ttt {
namespace {

class TapReport final : public EitherReport {
public:
    explicit TapReport(const ReportStyle& style) { text += indented(style.assignment.scope, "# "); }

    void add(const WordedCheck& check) override { addTest(check.name, check); }

    void add(const ScoredHandIn& submission) override {
        for (const WordedCheck& check : submission.program.checks) {
            addTest(submission.student.name + ": " + check.name, check);
        }
        for (const auto& lines : {submission.remarks, submission.program.notes}) {
            for (const std::string& line : lines) {
                text +=
                    indented(visible(submission.student.name) + ": " + visibleLines(line), "# ");
            }
        }
    }

    std::string finish() override { return std::move(text) + "1.." + std::to_string(tests) + '\n'; }

private:
    void addTest(const std::string& name, const WordedCheck& check) {
        // A `#` in a name would start a directive, and `# TODO` hides a failure.
        text += (check.passed() ? "ok " : "not ok ") + std::to_string(++tests) + " - " +
                replaced(visible(name), "#", "\\x23");
        text += check.passed() || check.points > 0 ? "\n" : " # TODO worth no points\n";
        if (!check.passed() || !check.award.empty()) {
            const std::string label = check.status == Status::Unknown ? "unknown: " : "";
            text += indented(label + check.explanation(), "# ");
        }
    }

    std::string text = "TAP version 13\n";
    std::size_t tests = 0;
};

} // namespace

std::unique_ptr<EitherReport> tapReport(const ReportStyle& style) {
    return std::make_unique<TapReport>(style);
}

} // namespace ttt
