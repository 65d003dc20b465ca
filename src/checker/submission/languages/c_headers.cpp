#include "submission/languages/c_headers.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "embedded.hpp"
#include "submission/languages/source_text.hpp"

namespace ttt {
namespace {

constexpr std::pair<std::string_view, std::string_view> STAND_INS[] = {
    {"conio.h", embedded::CONIO},
    {"windows.h", embedded::WINDOWS},
    {"tchar.h", embedded::TCHAR},
    {"stdafx.h", embedded::STDAFX},
    {"pch.h", embedded::STDAFX},
    {"targetver.h", ""},
    {"sdkddkver.h", ""},
    {"process.h", ""},
    {"dos.h", ""},
};

/// Makes it `int`, and gives a 0 to each bare `return` in it, whose status would be left to chance.
void mendVoidMain(std::string& text, std::set<Note>& notes) {
    const std::string code = codeOf(text);
    const std::vector<std::string_view> words = lexemesOf(code);
    std::vector<std::size_t> bareReturns;
    bool inMain = false;
    int depth = 0;
    for (std::size_t at = 0; at + 2 < words.size(); ++at) {
        const auto offset = static_cast<std::size_t>(words[at].data() - code.data());
        depth += (words[at] == "{" ? 1 : 0) - (words[at] == "}" ? 1 : 0);
        inMain &= depth > 0 || (words[at] != "}" && words[at] != ";");
        if (depth == 0 && words[at] == "void" &&
            (words[at + 1] == "main" || words[at + 1] == "_tmain") && words[at + 2] == "(") {
            text.replace(offset, 4, "int ");
            notes.insert({Note::Kind::VoidMain});
            inMain = true;
        } else if (inMain && words[at] == "return" && words[at + 1] == ";") {
            bareReturns.push_back(offset + words[at].size());
        }
    }
    std::ranges::reverse(bareReturns); // So that no insertion moves the next.
    for (const std::size_t place : bareReturns) {
        text.insert(place, " 0");
    }
}

void noteConsoleCommands(const std::string& text, std::set<Note>& notes) {
    const std::string code = codeOf(text, true);
    const std::vector<std::string_view> words = lexemesOf(code);
    for (std::size_t at = 0; at + 3 < words.size(); ++at) {
        if (words[at] == "system" && words[at + 2] == "\"" &&
            (matchesWord(words[at + 3], "pause") || matchesWord(words[at + 3], "cls"))) {
            notes.insert({Note::Kind::ConsoleCommand, {lowerCase(words[at + 3])}});
        }
    }
}

/// Visual Studio ignores the spaces in `< stdio.h >`.
void closeUpIncludes(std::string& text) {
    for (const std::string& header : includesOf(text)) {
        if (trimmed(header) != header) {
            text = replaced(text, '<' + header + '>', '<' + std::string(trimmed(header)) + '>');
        }
    }
}

/// True if one of these functions is called, and no source has its header or one of its own.
bool callsUndeclared(const Sources& sources, std::string_view functions, std::string_view headers) {
    const auto names = splitWords(functions);
    const auto types = splitWords("int char void define");
    bool called = false;
    for (const auto& [name, text] : sources.texts) {
        const auto isKnown = [&](const std::string& header) {
            return isOneOf(lowerCase(header), splitWords(headers));
        };
        if (std::ranges::any_of(includesOf(text), isKnown)) {
            return false;
        }
        const std::string code = codeOf(text);
        const std::vector<std::string_view> words = lexemesOf(code);
        for (std::size_t at = 1; at + 1 < words.size(); ++at) {
            if (isOneOf(words[at], names) && isOneOf(words[at - 1], types)) {
                return false;
            }
            called |= isOneOf(words[at], names) && words[at + 1] == "(";
        }
    }
    return called;
}

/// MinGW links console calls whether or not their header is included.
std::string preludeFor(const Sources& sources) {
    std::string prelude(embedded::PRELUDE);
    if (callsUndeclared(sources, "getch _getch getche _getche kbhit _kbhit",
                        "conio.h curses.h ncurses.h")) {
        prelude += embedded::CONIO;
    }
    if (callsUndeclared(sources, "Sleep", "windows.h")) {
        prelude += embedded::WINDOWS;
    }
    return prelude;
}

std::string fileNameIn(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

} // namespace

Headers prepareSources(const BuildFolder& folder, Sources& sources) {
    const std::string compat = COMPAT_FOLDER + std::string("/");
    std::multimap<std::string, std::string> byFileName;
    for (const auto& [name, text] : sources.texts) {
        byFileName.emplace(lowerCase(fileNameIn(name)), name);
    }
    Headers headers;
    for (auto& [name, text] : sources.texts) {
        if (!sources.untouched) {
            const std::string original = text;
            mendVoidMain(text, sources.notes);
            closeUpIncludes(text);
            sources.wasChanged |= text != original;
        }
        noteConsoleCommands(text, sources.notes);
        folder.write("sources/" + name, text);
        for (const std::string& header : includesOf(text)) {
            // Windows finds a header whatever its letter case, and projects find it in any folder.
            const std::string wanted = lowerCase(fileNameIn(header));
            const std::string beside = name.substr(0, name.rfind('/') + 1) + header;
            const bool providable =
                !header.starts_with('/') && !contains(header, "../") && header.size() < 100;
            const auto* standIn =
                std::ranges::find(STAND_INS, wanted, [](auto& entry) { return entry.first; });
            const auto provide = [&](const std::string& file) {
                headers.included.emplace(name, file);
                if (providable) {
                    folder.write(compat + header,
                                 "#include \"" + folder.seen("sources/" + file) + "\"\n");
                }
            };
            if (sources.texts.contains(beside)) {
                provide(beside); // Angle brackets do not look there.
            } else if (const auto own = byFileName.find(wanted);
                       own != byFileName.end() && own->second != name) {
                provide(own->second);
                if (fileNameIn(own->second) != fileNameIn(header)) {
                    sources.notes.insert(
                        {Note::Kind::HeaderCase, {fileNameIn(own->second), header}});
                }
            } else if (standIn != std::end(STAND_INS) && providable) {
                folder.write(compat + header, standIn->second);
                sources.notes.insert({Note::Kind::StandIn, {wanted}});
            }
        }
    }
    folder.write(compat + "prelude.h", preludeFor(sources));
    folder.write(compat + "tchar.h", embedded::TCHAR);
    folder.write(compat + "support.h", embedded::SUPPORT);
    return headers;
}

} // namespace ttt
