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

/// Ctags leaves `constexpr` out of a type, so it is looked for in the statement itself.
bool isConstant(const Outline& outline, const Declaration& variable) {
    const Words type = wordsOf(variable.type.substr(0, variable.type.find('<')) + ' ' +
                               variable.type.substr(variable.type.rfind('>') + 1));
    const Words& lines = outline.code.at(variable.file);
    for (std::size_t line = variable.line; line > 0; --line) {
        Words words = wordsOf(lines[line - 1]);
        words.erase(line == variable.line ? std::ranges::find(words, variable.name) : words.end(),
                    words.end());
        const auto start = std::find(words.rbegin(), words.rend(), ";");
        if (std::find(words.rbegin(), start, "constexpr") != start) {
            return true;
        }
        if (start != words.rend() || (line < variable.line && isOneOf("}", words))) {
            break;
        }
    }
    if (!isOneOf("const", type) || type.back() != "*") {
        return isOneOf("const", type);
    }
    // A pointer to constants is itself one, in all but name, if it is set only where it is
    // declared.
    std::size_t assignments = 0;
    for (const auto& [file, code] : outline.code) {
        const Words words = wordsOf(joined(code, "\n"));
        for (std::size_t at = 0; at + 2 < words.size(); ++at) {
            assignments +=
                words[at] == variable.name && words[at + 1] == "=" && words[at + 2] != "=" ? 1 : 0;
        }
    }
    return assignments == 1 && contains(outline.codeOf(variable), "=");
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
bool isVariable(const Outline& outline, const Declaration& declaration) {
    if (declaration.kind != "prototype") {
        return declaration.kind == "variable";
    }
    const Words words = wordsOf(outline.codeOf(declaration));
    const auto name = std::ranges::find(words, declaration.name);
    return words.end() - name > 2 &&
           find(outline, name[2], "variable enumerator macro") != nullptr &&
           find(outline, declaration.name, "function") == nullptr;
}

/// Through type aliases, and with `std::array` taken as an array.
Array arrayOf(const Outline& outline, const Declaration& variable) {
    constexpr int MAX_ALIASES = 4;
    Array array{&variable};
    const Declaration* next = &variable;
    for (int depth = 0; next != nullptr && depth < MAX_ALIASES; ++depth) {
        const Words words = wordsOf(outline.codeOf(*next));
        auto word = std::ranges::find(words, next->name);
        for (word += word == words.end() ? 0 : 1;
             word != words.end() &&
             !isOneOf(*word, splitWords(next->kind == "typedef" ? ";" : "; = , { ("));
             ++word) {
            if (*word == "[") {
                array.sizes.emplace_back(word + 1, std::find(word, words.end(), "]"));
            }
        }
        Words type = wordsOf(next->type.substr(0, next->type.find('[')));
        for (auto comma = type.rbegin(); isOneOf("array", type) && comma != type.rend(); ++comma) {
            if (*comma == ",") {
                array.sizes.emplace_back(comma.base(), std::find(comma.base(), type.end(), ">"));
            }
        }
        type.erase(std::ranges::find(type, ","), type.end());
        array.element = type.empty() ? "" : type.back();
        next = find(outline, array.element, "typedef");
    }
    return array;
}

/// The value of a size that is a number, or a name that is defined as one.
std::optional<int> valueOf(const Outline& outline, const Words& size) {
    const Declaration* named =
        size.size() == 1 ? find(outline, size[0], "macro variable local member enumerator")
                         : nullptr;
    const Words words = named != nullptr ? wordsOf(outline.codeOf(*named)) : size;
    const auto number =
        std::find_if(named != nullptr ? std::ranges::find(words, named->name) : words.begin(),
                     words.end(), [](auto& word) { return isDigit(word[0]); });
    return size.size() == 1 && number != words.end() ? wholeNumber(*number) : std::nullopt;
}

/// The variable that is most like a board: by its shape first, and then by its name.
std::optional<Array> boardIn(const Outline& outline) {
    std::optional<Array> best;
    int bestLikeness = 0;
    for (const Declaration& variable : outline.declarations) {
        if (!isOneOf(variable.kind, splitWords("variable local member")) ||
            isConstant(outline, variable)) {
            continue;
        }
        const Array array = arrayOf(outline, variable);
        std::vector<int> sizes;
        std::ranges::transform(array.sizes, std::back_inserter(sizes), [&](const Words& size) {
            return valueOf(outline, size).value_or(0);
        });
        const auto near = [](int size) { return size == 0 || size == 3 || size == 4; };
        const bool square = sizes.size() == 2 && near(sizes[0]) && near(sizes[1]);
        const bool flat = sizes.size() == 1 && (sizes[0] == 9 || sizes[0] == 10);
        const bool container = !sizes.empty() || contains(variable.type, "vector") ||
                               contains(variable.type, "string") || contains(variable.type, "*");
        const bool named = container && (contains(lowerCase(variable.name), "board") ||
                                         contains(lowerCase(variable.name), "grid"));
        const bool ofChar = array.element == "char";
        const int likeness = (square ? 4 : 0) + (flat ? 2 : 0) + (named ? 3 : 0) +
                             (sizes.size() == 2 && ofChar && sizes[0] != 2 ? (square ? 4 : 2) : 0);
        if (likeness > bestLikeness) {
            best = array;
            bestLikeness = likeness;
        }
    }
    return best;
}

bool isNamedConstant(const Outline& outline, const Declaration& name) {
    return name.kind == "macro" || name.kind == "enumerator" || isConstant(outline, name);
}

} // namespace

MaybeProblem checkNoGlobals(const Outline& outline, const Declaration& /*main*/) {
    SourceEvidence globals;
    for (const Declaration& variable : outline.declarations) {
        if (isVariable(outline, variable) &&
            (variable.scope.empty() || variable.scope.starts_with("namespace:")) &&
            !isConstant(outline, variable)) {
            globals.places.push_back({variable.file, variable.line, variable.name});
        }
    }
    return globals.places.empty() ? MaybeProblem() : Problem{Cause::GlobalVariable, globals};
}

MaybeProblem checkFunctions(const Outline& outline, const Declaration& main) {
    std::vector<const Declaration*> used = {&main};
    for (std::size_t next = 0; next < used.size() && used.size() < 3; ++next) {
        const std::string code = outline.codeOf(*used[next]);
        const Words body = wordsOf(code.substr(std::min(code.find('{'), code.size())));
        for (const Declaration& function : outline.declarations) {
            // Where a variable has the same name, only a call counts.
            const Words use = find(outline, function.name, "variable local member") != nullptr
                                  ? Words{function.name, "("}
                                  : Words{function.name};
            if (function.kind == "function" && !isOneOf(&function, used) &&
                !std::ranges::search(body, use).empty()) {
                used.push_back(&function);
            }
        }
    }
    if (used.size() >= 3) {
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
    const auto board = boardIn(outline);
    // The board's shape is the business of `board-array`. With no sizes to read, a named 3 will do.
    if (!board || board->sizes.empty()) {
        const auto namesASide = [&](const Declaration& other) {
            return isNamedConstant(outline, other) && valueOf(outline, {other.name}) == 3;
        };
        return std::ranges::any_of(outline.declarations, namesASide)
                   ? MaybeProblem()
                   : checkBoardArray(outline, main);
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

MaybeProblem checkSmallMain(const Outline& outline, const Declaration& main) {
    const std::string code = outline.codeOf(main);
    const std::size_t open = code.find('{') + 1;
    const std::string body = code.substr(open, code.rfind('}') - open);
    const auto lines = static_cast<std::size_t>(
        std::ranges::count_if(splitLines(body), [](auto line) { return !trimmed(line).empty(); }));
    return lines <= MAX_MAIN_LINES ? MaybeProblem()
                                   : breach(Cause::LongMain, main, std::to_string(lines));
}

MaybeProblem judgeSource(SourceJudge judge, const Outline& outline) {
    std::vector<Declaration> mains = outline.declarations;
    std::erase_if(mains, [](const Declaration& other) {
        return other.kind != "function" || (other.name != "main" && other.name != "_tmain") ||
               !other.scope.empty();
    });
    return mains.size() == 1 ? judge(outline, mains[0]) : Problem{Cause::SourceNotFollowed};
}

} // namespace ttt
