#include "grade/checks/source_rules.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "submission/languages/source_text.hpp"

namespace ttt {
namespace {

constexpr std::size_t MAX_MAIN_LINES = 25;

Problem breach(Cause cause, const Declaration& where, std::string found = "") {
    return {cause, SourceEvidence{{{where.file, where.line, where.name}}, std::move(found)}};
}

Words wordsOf(std::string_view text) {
    const std::string code = codeOf(text);
    const auto lexemes = lexemesOf(code);
    return {lexemes.begin(), lexemes.end()};
}

/// Ctags leaves `constexpr` out of a type, so it is looked for in the statement itself, backwards
/// from the variable's name. The statement may have begun on an earlier line.
/// Scenario: `other_ways_to_keep_the_rules_pass`, with `COLS`.
bool isDeclaredConstexpr(const Outline& outline, const Declaration& variable) {
    const Words& lines = outline.code.at(variable.file);
    for (std::size_t line = variable.line; line > 0; --line) {
        Words words = wordsOf(lines[line - 1]);
        if (line == variable.line) {
            words.erase(std::ranges::find(words, variable.name), words.end());
        }
        const auto semicolon = std::find(words.rbegin(), words.rend(), ";");
        if (std::find(words.rbegin(), semicolon, "constexpr") != semicolon) {
            return true;
        }
        const bool endsABlock = line < variable.line && isOneOf("}", words);
        if (semicolon != words.rend() || endsABlock) {
            return false;
        }
    }
    return false;
}

bool isSetOnlyWhereDeclared(const Outline& outline, const Declaration& variable) {
    std::size_t assignments = 0;
    for (const auto& [file, code] : outline.code) {
        const Words words = wordsOf(joined(code, "\n"));
        for (std::size_t at = 0; at + 2 < words.size(); ++at) {
            if (words[at] == variable.name && words[at + 1] == "=" && words[at + 2] != "=") {
                ++assignments;
            }
        }
    }
    return assignments == 1 && contains(outline.codeOf(variable), "=");
}

bool isConstant(const Outline& outline, const Declaration& variable) {
    if (isDeclaredConstexpr(outline, variable)) {
        return true;
    }
    // Template arguments are left out, since a `vector<const char*>` is no constant.
    const Words type = wordsOf(variable.type.substr(0, variable.type.find('<')) + ' ' +
                               variable.type.substr(variable.type.rfind('>') + 1));
    if (!isOneOf("const", type)) {
        return false;
    }
    // `const char* TITLE = "..."` could be pointed elsewhere. It counts as long as it never is.
    // Scenarios: `other_ways_to_keep_the_rules_pass`, with `NAME`, and `look_alikes_do_not_pass`,
    // with `turn`.
    return type.back() != "*" || isSetOnlyWhereDeclared(outline, variable);
}

struct Array {
    const Declaration* declaration;
    std::string element;
    std::vector<Words> sizes; ///< As each is written.
};

const Declaration* find(const Outline& outline, const std::string& name, std::string_view kinds) {
    const auto found = std::ranges::find_if(outline.declarations, [&](const Declaration& other) {
        return other.name == name && isOneOf(other.kind, splitWords(kinds));
    });
    return found == outline.declarations.end() ? nullptr : &*found;
}

/// What a name means where `user` is declared.
/// Scenario: `look_alikes_do_not_pass`, with `size`.
const Declaration* lookUp(const Outline& outline, const std::string& name,
                          const Declaration& user) {
    const auto own = std::ranges::find_if(outline.declarations, [&](const Declaration& other) {
        return other.name == name && other.scope == user.scope;
    });
    return own != outline.declarations.end()
               ? &*own
               : find(outline, name, "macro enumerator variable member");
}

/// Ctags takes `vector<int> moves(SIZE);` for a function's declaration.
/// Scenario: `look_alikes_do_not_pass`, with `moves`.
bool isVariable(const Outline& outline, const Declaration& declaration) {
    if (declaration.kind != "prototype") {
        return declaration.kind == "variable";
    }
    const Words words = wordsOf(outline.codeOf(declaration));
    const auto name = std::ranges::find(words, declaration.name);
    if (words.end() - name <= 2) {
        return false;
    }
    const std::string& firstInBrackets = name[2];
    const bool takesAValue = find(outline, firstInBrackets, "variable enumerator macro") != nullptr;
    return takesAValue && find(outline, declaration.name, "function") == nullptr;
}

/// Adds the ROWS and the 3 of `char board[ROWS][3]`.
void addSizesInBrackets(const Outline& outline, const Declaration& declaration, Array& array) {
    const Words words = wordsOf(outline.codeOf(declaration));
    const auto name = std::ranges::find(words, declaration.name);
    if (name == words.end()) {
        return;
    }
    const auto ends = splitWords(declaration.kind == "typedef" ? ";" : "; = , { (");
    for (auto word = name + 1; word != words.end() && !isOneOf(*word, ends); ++word) {
        if (*word == "[") {
            array.sizes.emplace_back(word + 1, std::find(word, words.end(), "]"));
        }
    }
}

/// Adds the ROWS and then the 3 of `array<array<char, 3>, ROWS>`.
void addSizesOfStdArray(const Words& type, Array& array) {
    if (!isOneOf("array", type)) {
        return;
    }
    for (auto word = type.rbegin(); word != type.rend(); ++word) {
        if (*word == ",") {
            array.sizes.emplace_back(word.base(), std::find(word.base(), type.end(), ">"));
        }
    }
}

/// The variable's sizes and its type of element, followed through type aliases.
/// Scenario: `other_ways_to_keep_the_rules_pass`, with `Row`.
Array arrayOf(const Outline& outline, const Declaration& variable) {
    constexpr int MAX_ALIASES = 4;
    Array array{&variable};
    const Declaration* next = &variable;
    for (int depth = 0; next != nullptr && depth < MAX_ALIASES; ++depth) {
        Words type = wordsOf(next->type.substr(0, next->type.find('[')));
        addSizesInBrackets(outline, *next, array);
        addSizesOfStdArray(type, array);
        type.erase(std::ranges::find(type, ","), type.end());
        array.element = type.empty() ? "" : type.back();
        next = find(outline, array.element, "typedef");
    }
    return array;
}

std::optional<int> firstNumberIn(const Words& words) {
    for (const std::string& word : words) {
        if (isDigit(word[0])) {
            return wholeNumber(word);
        }
    }
    return std::nullopt;
}

/// What follows a name where it is declared, as `= 3` does in `const int ROWS = 3, COLS = 3;`.
Words definitionOf(const Outline& outline, const Declaration& named) {
    const Words words = wordsOf(outline.codeOf(named));
    const auto name = std::ranges::find(words, named.name);
    const Words ends = {",", ";"};
    const auto end = std::find_first_of(name, words.end(), ends.begin(), ends.end());
    return name == end ? Words() : Words(name + 1, end);
}

/// True for `= 2 + 1`, whose value we do not work out. The sign of `= -1` is no arithmetic.
bool isComputed(const Words& definition) {
    const auto operand = std::ranges::find_if(
        definition, [](const std::string& word) { return !isOneOf(word, splitWords("= ( { -")); });
    return std::any_of(operand, definition.end(), [](const std::string& word) {
        return isOneOf(word, splitWords("+ - * / % < >"));
    });
}

/// The value of a size that is a number, or a name that is defined as one.
std::optional<int> valueOf(const Outline& outline, const Words& size) {
    if (size.size() != 1) {
        return std::nullopt;
    }
    const Declaration* named = find(outline, size[0], "macro variable local member enumerator");
    if (named == nullptr) {
        return firstNumberIn(size);
    }
    const Words definition = definitionOf(outline, *named);
    return isComputed(definition) ? std::nullopt : firstNumberIn(definition);
}

/// A container whose name has "board" or "grid" in it.
bool isNamedLikeBoard(const Array& array) {
    const Declaration& variable = *array.declaration;
    const bool isContainer = !array.sizes.empty() || contains(variable.type, "vector") ||
                             contains(variable.type, "string") || contains(variable.type, "*");
    const std::string name = lowerCase(variable.name);
    return isContainer && (contains(name, "board") || contains(name, "grid"));
}

/// How much a variable is like the board, or 0 for not at all. A `char a[3][3]` outranks any name.
/// Scenario: `each_failure_gives_the_file_the_line_and_the_name`, with `cells[9]`.
int likenessToBoard(const Outline& outline, const Array& array) {
    constexpr int UNREADABLE = 0;
    std::vector<int> sizes;
    sizes.reserve(array.sizes.size());
    for (const Words& size : array.sizes) {
        sizes.push_back(valueOf(outline, size).value_or(UNREADABLE));
    }
    // A size may be one too large, so that cells can be counted from 1.
    const auto mayBeASide = [](int size) { return size == UNREADABLE || size == 3 || size == 4; };
    const bool isSquare = sizes.size() == 2 && mayBeASide(sizes[0]) && mayBeASide(sizes[1]);
    const bool isFlat = sizes.size() == 1 && (sizes[0] == 9 || sizes[0] == 10);
    // Two rows, as in `char names[2][20]`, are more likely the players.
    // Scenario: `each_failure_gives_the_file_the_line_and_the_name`.
    const bool isGridOfChar = sizes.size() == 2 && array.element == "char" && sizes[0] != 2;

    int likeness = 0;
    if (isSquare) {
        likeness = isGridOfChar ? 8 : 4;
    } else if (isFlat || isGridOfChar) {
        likeness = 2;
    }
    return isNamedLikeBoard(array) ? likeness + 3 : likeness;
}

/// The variable that is most like a board, and of equals the first.
std::optional<Array> boardIn(const Outline& outline) {
    std::optional<Array> best;
    int bestLikeness = 0;
    for (const Declaration& variable : outline.declarations) {
        if (!isOneOf(variable.kind, splitWords("variable local member")) ||
            isConstant(outline, variable)) {
            continue;
        }
        const Array array = arrayOf(outline, variable);
        if (const int likeness = likenessToBoard(outline, array); likeness > bestLikeness) {
            best = array;
            bestLikeness = likeness;
        }
    }
    return best;
}

bool isNamedConstant(const Outline& outline, const Declaration& name) {
    return name.kind == "macro" || name.kind == "enumerator" || isConstant(outline, name);
}

/// With no sizes to read, a named 3 will do. The board's shape is the business of `board-array`.
MaybeProblem checkForNamedSide(const Outline& outline, const Declaration& main) {
    bool mayHaveOne = false;
    for (const Declaration& constant : outline.declarations) {
        if (!isNamedConstant(outline, constant)) {
            continue;
        }
        if (valueOf(outline, {constant.name}) == 3) {
            return std::nullopt;
        }
        mayHaveOne |= constant.kind != "function" && isComputed(definitionOf(outline, constant));
    }
    return mayHaveOne ? Problem{Cause::SourceNotFollowed} : checkBoardArray(outline, main);
}

} // namespace

MaybeProblem checkNoGlobals(const Outline& outline, const Declaration& /*main*/) {
    SourceEvidence globals;
    for (const Declaration& variable : outline.declarations) {
        const bool isGlobal = variable.scope.empty() || variable.scope.starts_with("namespace:");
        if (isGlobal && isVariable(outline, variable) && !isConstant(outline, variable)) {
            globals.places.push_back({variable.file, variable.line, variable.name});
        }
    }
    return globals.places.empty() ? MaybeProblem() : Problem{Cause::GlobalVariable, globals};
}

/// Only functions that main uses, directly or through others, are counted.
/// Scenario: `each_failure_gives_the_file_the_line_and_the_name`, with `unused`.
MaybeProblem checkFunctions(const Outline& outline, const Declaration& main) {
    constexpr std::size_t ENOUGH = 3; // With main itself.
    std::vector<const Declaration*> used = {&main};
    for (std::size_t next = 0; next < used.size() && used.size() < ENOUGH; ++next) {
        const std::string code = outline.codeOf(*used[next]);
        const Words body = wordsOf(code.substr(std::min(code.find('{'), code.size())));
        for (const Declaration& function : outline.declarations) {
            // Where a variable has the same name, only a call counts.
            // Scenario: `look_alikes_do_not_pass`, with `draw`.
            const Words use = find(outline, function.name, "variable local member") != nullptr
                                  ? Words{function.name, "("}
                                  : Words{function.name};
            if (function.kind == "function" && !isOneOf(&function, used) &&
                !std::ranges::search(body, use).empty()) {
                used.push_back(&function);
            }
        }
    }
    if (used.size() >= ENOUGH) {
        return std::nullopt;
    }
    return breach(Cause::TooFewFunctions, main, used.size() == 1 ? "" : used[1]->name);
}

MaybeProblem checkBoardArray(const Outline& outline, const Declaration& main) {
    const auto board = boardIn(outline);
    if (!board) {
        return breach(Cause::NoBoardArray, main);
    }
    if (board->sizes.size() == 2 && board->element == "char") {
        return std::nullopt;
    }
    return breach(Cause::NoBoardArray, *board->declaration, board->declaration->name);
}

MaybeProblem checkConstants(const Outline& outline, const Declaration& main) {
    std::optional<Array> board = boardIn(outline);
    if (board) { // The first size of `char board[][COLS] = {...}` is left to the compiler.
        std::erase(board->sizes, Words());
    }
    if (!board || board->sizes.empty()) {
        return checkForNamedSide(outline, main);
    }
    const auto namesConstant = [&](const std::string& word) {
        const Declaration* meant = lookUp(outline, word, *board->declaration);
        return meant != nullptr && isNamedConstant(outline, *meant);
    };
    for (const Words& size : board->sizes) {
        if (std::ranges::none_of(size, namesConstant)) {
            return breach(Cause::UnnamedSize, *board->declaration, joined(size, ""));
        }
    }
    return std::nullopt;
}

/// Scenario: `each_failure_gives_the_file_the_line_and_the_name`.
MaybeProblem checkSmallMain(const Outline& outline, const Declaration& main) {
    const std::string code = outline.codeOf(main);
    const std::size_t open = code.find('{') + 1;
    const std::string body = code.substr(open, code.rfind('}') - open);
    const auto lines = static_cast<std::size_t>(
        std::ranges::count_if(splitLines(body), [](auto line) { return !trimmed(line).empty(); }));
    return lines <= MAX_MAIN_LINES ? MaybeProblem()
                                   : breach(Cause::LongMain, main, std::to_string(lines));
}

/// Scenario: `what_cannot_be_told_is_unknown`.
MaybeProblem judgeSource(SourceJudge judge, const Outline& outline) {
    std::vector<Declaration> mains = outline.declarations;
    std::erase_if(mains, [](const Declaration& other) {
        return other.kind != "function" || (other.name != "main" && other.name != "_tmain") ||
               !other.scope.empty();
    });
    return mains.size() == 1 ? judge(outline, mains[0]) : Problem{Cause::SourceNotFollowed};
}

} // namespace ttt
