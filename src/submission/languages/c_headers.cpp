#include "submission/languages/c_headers.hpp"

#include "embedded.hpp"
#include "io/text.hpp"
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

void forgiveHabits(std::string& text, std::set<Note>& notes) {
    const std::string code = codeOf(text, true);
    const std::vector<std::string_view> words = lexemesOf(code);
    for (std::size_t at = 0; at + 3 < words.size(); ++at) {
        if (words[at] == "void" && (words[at + 1] == "main" || words[at + 1] == "_tmain") &&
            words[at + 2] == "(") {
            text.replace(static_cast<std::size_t>(words[at].data() - code.data()), 4, "int ");
            notes.insert({Note::Kind::VoidMain});
        }
        if (words[at] == "system" && words[at + 2] == "\"" &&
            (matchesWord(words[at + 3], "pause") || matchesWord(words[at + 3], "cls"))) {
            notes.insert({Note::Kind::ConsoleCommand, {lowerCase(words[at + 3])}});
        }
    }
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
        forgiveHabits(text, sources.notes);
        folder.write("sources/" + name, text);
        for (const std::string& header : includesOf(text)) {
            // Windows finds a header whatever its letter case, and projects find it in any folder.
            const std::string wanted = lowerCase(fileNameIn(header));
            const std::string beside = name.substr(0, name.rfind('/') + 1) + header;
            const bool providable =
                !header.starts_with('/') && !contains(header, "../") && header.size() < 100;
            const auto* standIn =
                std::ranges::find(STAND_INS, wanted, [](auto& entry) { return entry.first; });
            if (sources.texts.contains(beside)) {
                headers.included.emplace(name, beside);
            } else if (const auto own = byFileName.find(wanted);
                       own != byFileName.end() && own->second != name) {
                headers.included.emplace(name, own->second);
                if (providable) {
                    folder.write(compat + header,
                                 "#include \"" + folder.seen("sources/" + own->second) + "\"\n");
                }
                if (fileNameIn(own->second) != fileNameIn(header)) {
                    sources.notes.insert(
                        {Note::Kind::HeaderCase, {fileNameIn(own->second), header}});
                }
            } else if (standIn != std::end(STAND_INS) && providable) {
                folder.write(compat + header, standIn->second);
                sources.notes.insert({Note::Kind::StandIn, {wanted}});
                headers.fromWindows |= wanted == "windows.h" || wanted == "conio.h";
            }
        }
    }
    folder.write(compat + "prelude.h", embedded::PRELUDE);
    folder.write(compat + "tchar.h", embedded::TCHAR);
    folder.write(compat + "support.h", embedded::SUPPORT);
    return headers;
}

} // namespace ttt
