#include "measure.hpp"

namespace {

/// Status 1 only says that a student lost points.
Task command(const Shell& shell, const std::string& words) {
    return [&shell, words] {
        if (shell.run("tictactoe " + words + " >/dev/null").status > 1) {
            throw std::runtime_error(words + " failed");
        }
    };
}

} // namespace

int main() {
    const Shell shell;
    Scoreboard board;
    shell.run(R"(mkdir class; id=0; for file in "$ROOT"/tests/corpus/programs/*.c; do
        id=$((id + 1)); cp "$file" class/s${id}_${id}_${id}_main.c; done)");
    const std::string outputs = " --column Lab --format html --output class.html --format canvas "
                                "--output grades.csv --feedback feedback.zip ";
    auto times = medians(3, {command(shell, "grade --jobs 2 --format json --output 1.json class"),
                             command(shell, "report" + outputs + "1.json")});
    board.atLeast("grade / report of a page, a gradebook and feedback", times[0] / times[1], 50);

    shell.write("copies.jq", R"(.submissions |= [range($size) as $n | .[$n % length]
        | (.name, .id, .file_prefix) += "-" + ($n | tostring)])");
    shell.run("for size in 1000 10000; do jq -c --argjson size $size -f copies.jq 1.json "
              ">$size.json; done");
    times = medians(5, {command(shell, "report" + outputs + "1000.json"),
                        command(shell, "report" + outputs + "10000.json")});
    board.atMost("The same report for 1,000 students, in seconds", times[0], 1);
    board.ratioAtMost("Time per student, 10,000 / 1,000", times[1] / 10, times[0], 1.5);
    const double mebibytes = static_cast<double>(shell.read("10000.json").size()) / (1 << 20);
    const std::string report = "sh -c 'tictactoe report" + outputs + "10000.json; [ $? -le 1 ]'";
    board.atMost("Peak memory / the size of the results",
                 peakMebibytes(shell, "true", report) / mebibytes, 15);
    return board.exitStatus();
}
