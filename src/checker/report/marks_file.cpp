#include "report/marks_file.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/csv.hpp"
#include "report/marks_columns.hpp"
#include "report/name_index.hpp"

namespace ttt {
namespace {

constexpr std::size_t MAX_MARKS_MEBIBYTES = 8;

struct Header {
    std::size_t line = 0;
    char separator = ',';
};

/// The first line that has a cell `name` or `id`. It also shows what separates the cells.
Header headerIn(std::string_view text) {
    const auto isKey = [](const std::string& cell) {
        return matchesWord(cell, "name") || matchesWord(cell, "id");
    };
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        for (const char separator : {',', ';', '\t'}) {
            const std::vector<CsvRow> rows = readCsv(line, separator).rows;
            if (!rows.empty() && std::ranges::any_of(rows.front().cells, isKey)) {
                return {number, separator};
            }
        }
    }
    throw errorAt(1,
                  "no row has a column name or id; start with a header such as name,score,comment");
}

void mustBeUtf8(std::string_view text) {
    for (std::size_t number = 1; !text.empty(); ++number) {
        if (!isUtf8(takeLine(text))) {
            throw errorAt(number, "this is not UTF-8 text; save the sheet as \"CSV UTF-8\"");
        }
    }
}

/// From 0 to `most`, of which `cell` may be a percentage.
Points pointsIn(const CsvRow& row, const std::string& cell, const std::string& title, Points most) {
    const std::optional<Points> points = readPointsOf(cell, most);
    if (!points || *points > most) {
        throw errorAt(row.line, title + " takes a number from 0 to " + most.text() + ", not " +
                                    inQuotes(cell));
    }
    const std::size_t mark = cell.find_first_of(".,");
    const bool looksGrouped = mark != std::string::npos && mark > 0 && cell.size() == mark + 4 &&
                              cell[0] != '0' && !cell.ends_with('%');
    if (looksGrouped && points->share(1000, 1) <= most) {
        throw errorAt(row.line, inQuotes(cell) + " may mean thousands or decimals; write it with "
                                                 "no separator, or with at most two decimals");
    }
    return *points;
}

Points adjustmentIn(const CsvRow& row, const std::string& cell, Points total) {
    const std::string text = withPlainSign(cell);
    const bool hasSign = text.starts_with('-') || text.starts_with('+');
    const Points size = pointsIn(row, std::string(trimmed(text.substr(hasSign ? 1 : 0))),
                                 "adjust, after any sign,", total);
    return text.starts_with('-') ? Points() - size : size;
}

class MarksReader {
public:
    MarksReader(const CsvRow& titles, Columns meanings, const std::vector<Student>& all,
                const Scoring& chosen)
        : header(titles), students(all), scoring(chosen), columns(std::move(meanings)),
          shared(sharedNames(all)), names(indexOf(&Student::name)), ids(indexOf(&Student::id)),
          firsts(indexOfFirsts()) {}

    /// A row above the header is a title, unless it names a student.
    void skipTitle(const CsvRow& row) const {
        if (!names.find(cellOf(row, "name")).empty() || !ids.find(cellOf(row, "id")).empty()) {
            throw errorAt(row.line, "this student is above the header, which is on line " +
                                        std::to_string(header.line));
        }
    }

    void add(const CsvRow& row, char separator) {
        mustFitHeader(row, separator);
        if (holdsOnlyRemarks(row)) {
            return;
        }
        const std::string& name = studentIn(row).name;
        if (const auto [first, isNew] = lines.emplace(name, row.line); !isNew) {
            throw errorAt(row.line,
                          inQuotes(name) + " is on line " + std::to_string(first->second) + " too");
        }
        TeachersMarks& marks = read[name];
        marks.comment = cellOf(row, "comment");
        readScore(row, marks);
        if (const std::string cell = cellOf(row, "adjust"); !cell.empty()) {
            marks.adjustment = adjustmentIn(row, cell, scoring.total());
            marks.adjustmentIsBare = !cell.ends_with('%');
        }
        for (const auto& [id, at] : columns.checks) {
            if (!cellAt(row, at).empty()) {
                marks.checks[id] =
                    pointsIn(row, row.cells[at], id, Points::whole(scoring.weights.at(id)));
            }
        }
    }

    const ClassMarks& marks() const { return read; }

private:
    NameIndex indexOf(std::string Student::*field) const {
        std::vector<std::string> values;
        std::ranges::transform(students, std::back_inserter(values), field);
        return NameIndex(values);
    }

    NameIndex indexOfFirsts() const {
        std::vector<std::string> values;
        values.reserve(students.size());
        for (const Student& student : students) {
            values.push_back(shared.contains(student.name) ? student.name + " (1)" : "");
        }
        return NameIndex(values);
    }

    std::string cellOf(const CsvRow& row, const std::string& title) const {
        return columns.own.contains(title) ? cellAt(row, columns.own.at(title)) : "";
    }

    bool holdsOnlyRemarks(const CsvRow& row) const {
        for (std::size_t at = 0; at < row.cells.size(); ++at) {
            if (!row.cells[at].empty() && !isOneOf(at, columns.ignored)) {
                return false;
            }
        }
        return true;
    }

    void readScore(const CsvRow& row, TeachersMarks& marks) const {
        const std::string plain = cellOf(row, "score");
        if (columns.scaledScore && !cellAt(row, columns.scaledScore->at).empty()) {
            const auto [at, outOf] = *columns.scaledScore;
            if (!plain.empty()) {
                throw errorAt(row.line, "this row fills both 'score' and " +
                                            inQuotes(scoreTitleFor(outOf)) + "; leave one empty");
            }
            marks.whole = pointsIn(row, row.cells[at], scoreTitleFor(outOf), outOf);
            marks.wholeOutOf = outOf;
        } else if (!plain.empty()) {
            marks.whole = pointsIn(row, plain, "score", scoring.total());
            marks.wholeIsBare = !plain.ends_with('%');
        }
    }

    /// An unquoted comma, as in the score `7,5`, splits a cell and moves the rest into wrong
    /// columns.
    void mustFitHeader(const CsvRow& row, char separator) const {
        for (std::size_t at = 0; at < row.cells.size(); ++at) {
            if (!row.cells[at].empty() && cellAt(header, at).empty()) {
                throw errorAt(row.line, inQuotes(row.cells[at]) +
                                            " is in no column; put a cell "
                                            "that holds a comma or a semicolon in double quotes");
            }
        }
        for (std::size_t at = 1; separator == ',' && at < row.cells.size(); ++at) {
            const bool isSuspect = row.cells.size() > header.cells.size() ||
                                   matchesWord(cellAt(header, at), "comment");
            if (isSuspect && wholeNumber(row.cells[at - 1]) && wholeNumber(row.cells[at])) {
                throw errorAt(row.line,
                              inQuotes(row.cells[at - 1] + ',' + row.cells[at]) +
                                  " may be one number or two cells; write a decimal with a point");
            }
        }
    }

    const Student& studentIn(const CsvRow& row) const {
        const std::string name = cellOf(row, "name");
        const std::string id = cellOf(row, "id");
        if (name.empty() && id.empty()) {
            throw errorAt(row.line, "this row has marks, but no name or id");
        }
        if (id.empty()) {
            return studentNamed(name, row.line);
        }
        const Student& student = only(ids.find(id), "id", id, row.line);
        // The id says which student is meant, so a plain `ann` will do for `ann (2)`.
        const std::vector<std::size_t> named = names.find(name);
        const bool isNamesake = named.size() == 1 && shared.contains(students[named[0]].name) &&
                                student.name.starts_with(students[named[0]].name);
        if (!name.empty() && !isNamesake && &studentNamed(name, row.line) != &student) {
            throw errorAt(row.line, "the name and the id are those of two students");
        }
        return student;
    }

    const Student& studentNamed(const std::string& typed, std::size_t line) const {
        const std::vector<std::size_t> found = names.find(typed);
        if (found.size() == 1 && shared.contains(students[found.front()].name)) {
            throw errorAt(line, "more than one student has the name " + inQuotes(typed) +
                                    "; give the id, or write " + inQuotes(typed + " (1)") + " or " +
                                    inQuotes(typed + " (2)"));
        }
        return only(found.empty() ? firsts.find(typed) : found, "name", typed, line);
    }

    const Student& only(const std::vector<std::size_t>& found, const char* title,
                        const std::string& typed, std::size_t line) const {
        if (found.size() != 1) {
            throw errorAt(line, std::string(found.empty() ? "no" : "more than one") +
                                    " student has the " + title + ' ' + inQuotes(typed));
        }
        return students[found.front()];
    }

    const CsvRow& header;
    const std::vector<Student>& students;
    const Scoring& scoring;
    Columns columns;
    std::set<std::string> shared;
    NameIndex names;
    NameIndex ids;
    NameIndex firsts;                         ///< Of namesakes, as `ann (1)`.
    std::map<std::string, std::size_t> lines; ///< On which each student was named.
    ClassMarks read;
};

ClassMarks marksIn(std::string_view text, const std::vector<Student>& students,
                   const Scoring& scoring, std::vector<std::string>& ignored) {
    mustBeUtf8(text);
    const Header header = headerIn(text);
    const CsvTable table = readCsv(text, header.separator);
    const auto titles = std::ranges::find(table.rows, header.line, &CsvRow::line);
    if (table.unclosedLine != 0 || titles == table.rows.end()) {
        throw errorAt(std::max<std::size_t>(table.unclosedLine, 1),
                      "a cell starts with a double quote, and does not end with one");
    }
    const Columns columns = columnsIn({titles, table.rows.end()}, scoring.weights);
    for (const std::size_t at : columns.ignored) {
        ignored.push_back(titles->cells[at]);
    }
    MarksReader reader(*titles, columns, students, scoring);
    for (const CsvRow& row : table.rows) {
        if (row.line < header.line) {
            reader.skipTitle(row);
        } else if (row.line > header.line) {
            reader.add(row, header.separator);
        }
    }
    return reader.marks();
}

} // namespace

std::set<std::string> sharedNames(const std::vector<Student>& students) {
    std::set<std::string> all;
    std::ranges::transform(students, std::inserter(all, all.end()), &Student::name);
    std::set<std::string> shared;
    std::ranges::copy_if(all, std::inserter(shared, shared.end()),
                         [&](const std::string& name) { return all.contains(name + " (2)"); });
    return shared;
}

ClassMarks readMarks(const std::string& path, const std::vector<Student>& students,
                     const Scoring& scoring, std::vector<std::string>& ignored) {
    const std::string text = decodeText(readFile(path, MAX_MARKS_MEBIBYTES));
    try {
        return marksIn(text, students, scoring, ignored);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ':' + error.what());
    }
}

} // namespace ttt
