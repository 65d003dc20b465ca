#include "submission/languages/outline.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "submission/files.hpp"
#include "submission/languages/source_text.hpp"

#include <boost/algorithm/string/split.hpp>

namespace ttt {
namespace {

/// NAME, FILE, LINE and KIND, and then `KEY:VALUE` fields, all parted by tabs.
Declaration declarationIn(const std::string& tag) {
    Words fields;
    boost::split(fields, tag, [](char letter) { return letter == '\t'; });
    fields.resize(std::max<std::size_t>(fields.size(), 4));
    const auto valueOf = [&](std::string_view key) {
        const auto field = std::find_if(fields.begin() + 4, fields.end(),
                                        [&](auto& text) { return text.starts_with(key); });
        return field == fields.end() ? "" : field->substr(key.size());
    };
    const std::size_t line = std::strtoul(fields[2].c_str(), nullptr, 10);
    return {fields[0],
            fields[1].substr(fields[1].starts_with("./") ? 2 : 0),
            line,
            std::max(line, std::strtoul(valueOf("end:").c_str(), nullptr, 10)),
            fields[3],
            replaced(valueOf("typeref:"), "typename:", ""),
            valueOf("scope:")};
}

/// Debian calls it `ctags-universal`. Elsewhere it is `ctags`, but so are two older programs.
Words universalCtags(BuildFolder& folder) {
    for (const char* name : {"ctags-universal", "ctags"}) {
        try {
            Words tool = folder.need({name}, "");
            if (folder.run({tool.front(), "--version"}).out.starts_with("Universal Ctags")) {
                return tool;
            }
        } catch (const FatalProblem&) {
            continue;
        }
    }
    throw FatalProblem(problemWith(Cause::MissingTool, "ctags-universal", "universal-ctags"));
}

} // namespace

std::string Outline::codeOf(const Declaration& declaration) const {
    const Words& lines = code.at(declaration.file);
    std::string text;
    for (std::size_t line = declaration.line; line <= std::min(declaration.lastLine, lines.size());
         ++line) {
        text.append(lines[line - 1]).append("\n");
    }
    return text;
}

Outline outlineOf(BuildFolder& folder, const Words& files) {
    Outline outline;
    Words command = universalCtags(folder);
    command.insert(command.end(),
                   {"--options=NONE", "--sort=no", "--excmd=number", "--fields=KetZs",
                    "--kinds-C++=+lp", "--kinds-C=+lp", "-f", "-"});
    const bool onlyC = std::ranges::all_of(
        files, [](auto& name) { return name.ends_with(".c") || name.ends_with(".h"); });
    for (const std::string& name : files) {
        const std::string code =
            ttt::codeOf(readFile(folder.path("sources/" + name), MAX_SOURCE_MEBIBYTES), true);
        const auto lines = splitLines(code);
        outline.code[name].assign(lines.begin(), lines.end());
        const bool plainC = onlyC && !contains(code, "namespace") && !contains(code, "::");
        command.insert(command.end(),
                       {plainC ? "--language-force=C" : "--language-force=C++", "./" + name});
    }
    const Run run = folder.run(command);
    if (!run.ending.exited() || run.ending.code != 0) {
        throw std::runtime_error("ctags could not read the source");
    }
    for (const std::string_view tag : splitLines(run.out)) {
        if (Declaration declaration = declarationIn(std::string(tag));
            declaration.line > 0 && outline.code.contains(declaration.file)) {
            outline.declarations.push_back(std::move(declaration));
        }
    }
    return outline;
}

} // namespace ttt
