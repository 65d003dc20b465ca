// For people: what failed and why, then the table of the class, then the count.
#include "report/report.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

std::string_view statusColor(Status status) {
    if (status == Status::Unknown) {
        return color::YELLOW;
    }
    return status == Status::Pass ? color::GREEN : color::RED;
}

std::string scoreText(const Submission& submission) {
    return (submission.needsReview() ? "?" : std::to_string(submission.score())) + '/' +
           std::to_string(submission.maxScore());
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text) + std::string(width - std::min(width, columnsOf(text)) + 2, ' ');
}

class TextReport final : public Report {
public:
    TextReport(Subject topic, Paint painter) : subject(topic), paint(painter) {}

    void addCase(const Check& check) override {
        count(check.status);
        if (!check.passed()) {
            text += paint(color::RED, "FAIL") + ' ' + paint(color::BOLD, visible(check.name)) +
                    '\n' + explained(check, "  ") + '\n';
        } else {
            text += check.explanation();
        }
    }

    void addSubmission(const Submission& submission) override {
        const Status verdict = submission.verdict();
        count(verdict);
        rows.push_back(
            {visible(submission.name), verdict, scoreText(submission), failedChecks(submission)});
        if (verdict == Status::Pass && subject == Subject::ManySubmissions) {
            return;
        }
        text += paint(color::BOLD, rows.back().name) + ": " +
                paint(statusColor(verdict), statusName(verdict)) + ", " + rows.back().score;
        text += submission.convention.empty() ? "\n" : " (moves: " + submission.convention + ")\n";
        addChecks(submission.checks);
        for (const std::string& note : submission.notes) {
            text += "  " + padded("note", LABEL_WIDTH) + visible(note) + '\n';
        }
        text += '\n';
    }

    std::string finish() override {
        if (subject == Subject::ManySubmissions) {
            addTable();
        }
        if (subject != Subject::Cases) {
            text.append(SOURCE_NOT_JUDGED).append("\n");
        }
        text += std::to_string(passed) + " passed, " + std::to_string(failed) + " failed";
        text += unknown == 0 ? "\n" : ", " + std::to_string(unknown) + " unknown\n";
        return std::move(text);
    }

private:
    static constexpr std::size_t LABEL_WIDTH = 7;

    struct Row {
        std::string name;
        Status verdict;
        std::string score;
        std::string failures;
    };

    void count(Status status) {
        passed += status == Status::Pass ? 1 : 0;
        failed += status == Status::Fail ? 1 : 0;
        unknown += status == Status::Unknown ? 1 : 0;
    }

    static std::string failedChecks(const Submission& submission) {
        std::vector<std::string> names;
        for (const Check& check : submission.checks) {
            if (check.status == Status::Fail && check.points > 0) {
                names.push_back(visible(check.name));
            }
        }
        return joined(names, ", ");
    }

    std::string explained(const Check& check, std::string_view indent) const {
        const std::string explanation = check.explanation();
        std::string result;
        bool inDiff = false;
        for (const std::string_view line : splitLines(explanation)) {
            inDiff |= !check.diff.empty() && line.starts_with("--- ");
            const std::size_t kind = std::string_view("-+@").find(line.substr(0, 1));
            const bool colored = inDiff && !line.empty() && kind != std::string_view::npos;
            result += colored ? paint(std::array{color::RED, color::GREEN, color::CYAN}[kind], line)
                              : line;
            result += '\n';
        }
        return indented(result, indent);
    }

    /// Neighbours with the same status and the same reason share one entry.
    void addChecks(const std::vector<Check>& checks) {
        std::vector<std::string> names;
        for (auto check = checks.begin(); check != checks.end(); ++check) {
            names.push_back(visible(check->name));
            const auto next = check + 1;
            if (next != checks.end() && next->status == check->status &&
                next->explanation() == check->explanation()) {
                continue;
            }
            addEntry(*check, joined(names, ", "));
            names.clear();
        }
    }

    void addEntry(const Check& check, const std::string& names) {
        if (check.status == Status::Fail && check.points == 0) {
            text += "  " + padded("note", LABEL_WIDTH) + names + ": " +
                    visible(check.message.substr(0, check.message.find('\n'))) + '\n';
        } else if (!check.passed() || subject == Subject::OneSubmission) {
            text +=
                "  " +
                paint(statusColor(check.status), padded(statusName(check.status), LABEL_WIDTH)) +
                names + '\n' + explained(check, std::string(LABEL_WIDTH + 4, ' '));
        }
    }

    void addTable() {
        constexpr std::string_view HEADING = "Submission";
        std::size_t width = HEADING.size();
        for (const Row& row : rows) {
            width = std::max(width, columnsOf(row.name));
        }
        text += paint(color::BOLD, padded(HEADING, width) + "Verdict  Score    Failed") + '\n';
        for (const Row& row : rows) {
            text += padded(row.name, width) +
                    paint(statusColor(row.verdict), padded(statusName(row.verdict), LABEL_WIDTH));
            text +=
                row.failures.empty() ? row.score : padded(row.score, LABEL_WIDTH) + row.failures;
            text += '\n';
        }
        text += '\n';
    }

    Subject subject;
    Paint paint;
    std::string text;
    std::vector<Row> rows;
    std::size_t passed = 0;
    std::size_t failed = 0;
    std::size_t unknown = 0;
};

} // namespace

std::unique_ptr<Report> textReport(Subject subject, Paint paint) {
    return std::make_unique<TextReport>(subject, paint);
}

} // namespace ttt
