// Java: compiled once for each main class, with the usual sources of chance and delay replaced.
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "embedded.hpp"
#include "submission/languages/languages.hpp"
#include "submission/languages/source_text.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <span>

namespace ttt {
namespace {

namespace fs = std::filesystem;

struct JavaFile {
    std::string name;
    std::string package; ///< With its closing dot.
    std::string publicClass;
    std::string mainClass;
    bool isTest = false;
    std::string place; ///< Where it is put for javac, relative to `sources`.
};

JavaFile javaFileOf(const std::string& name, std::string_view text) {
    const std::string code = codeOf(text);
    const std::vector<std::string_view> words = lexemesOf(code);
    JavaFile file{.name = name, .isTest = isOneOf("junit", words)};
    std::string current;
    int depth = 0;
    bool isPublic = false;
    for (std::size_t at = 0; at + 2 < words.size(); ++at) {
        const std::string_view word = words[at];
        depth += (word == "{" ? 1 : 0) - (word == "}" ? 1 : 0);
        isPublic = depth == 0 && (isPublic || word == "public");
        if (at == 0 && word == "package") {
            file.package =
                joined(std::span(words.begin() + 1, std::ranges::find(words, ";")), "") + '.';
        } else if (depth == 0 &&
                   isOneOf(word, std::array{"class", "enum", "interface", "record"})) {
            current = words[at + 1];
            file.publicClass = isPublic ? current : file.publicClass;
        } else if (depth <= 1 && word == "void" && words[at + 1] == "main" &&
                   words[at + 2] == "(") {
            file.mainClass = depth == 0 ? fs::path(name).stem().string() : current;
        }
    }
    return file;
}

/// Unless a hand-in has a class of that name, `Random` is the library's. The imports do not tell:
/// a compact source file has java.util without asking for it.
/// Test: random_is_the_librarys_unless_the_hand_in_has_its_own.
bool definesRandom(const Sources& sources) {
    constexpr std::array<std::string_view, 2> DEFINITION = {"class", "Random"};
    return std::ranges::any_of(sources.texts, [&](const auto& source) {
        const std::string code = codeOf(source.second);
        const std::vector<std::string_view> words = lexemesOf(code);
        return !std::ranges::search(words, DEFINITION).empty();
    });
}

/// See compat/Fixed.java.
std::string madeRepeatable(const std::string& text, bool handInDefinesRandom) {
    constexpr std::pair<std::string_view, std::string_view> CALLS[] = {
        {"Math.random()", "compat.Fixed.random()"},
        {"Thread.sleep(", "compat.Fixed.sleep("},
        {"System.currentTimeMillis()", "compat.Fixed.currentTimeMillis()"},
        {"new Random()", "new Random(compat.Fixed.seed())"},
        {"new java.util.Random()", "new java.util.Random(compat.Fixed.seed())"}};
    const std::string code = codeOf(text);
    const bool ownRandom = handInDefinesRandom && !contains(code, "import java.util.Random;");
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const auto* call = std::ranges::find_if(CALLS, [&](auto& entry) {
            return std::string_view(code).substr(at).starts_with(entry.first);
        });
        const bool startsName =
            at == 0 ||
            (code[at - 1] != '.' && std::isalnum(static_cast<unsigned char>(code[at - 1])) == 0);
        const bool replace =
            call != std::end(CALLS) && startsName && !(ownRandom && call->first == "new Random()");
        result += replace ? call->second : std::string_view(text).substr(at, 1);
        at += replace ? call->first.size() : 1;
    }
    return result;
}

Build buildMain(BuildFolder& folder, const JavaFile& main, const std::vector<JavaFile>& files,
                const std::string& classes, bool teachersMain = false) {
    const Words quickStart = {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"};
    Words javac = folder.need({"javac"}, "default-jdk-headless");
    Words java = folder.need({"java"}, "default-jdk-headless");
    for (const std::string& flag : quickStart) {
        javac.push_back("-J" + flag);
        java.push_back(flag);
    }
    fs::path root = fs::path(main.place).parent_path();
    for (auto depth = std::ranges::count(main.package, '.'); depth > 0 && root != "."; --depth) {
        root = root.parent_path();
    }
    javac.insert(javac.end(), {"-J-Xms16m", "-J-Xmx1g", "-nowarn", "-proc:none",
                               "-XDstringConcat=inline", "-encoding", "UTF-8", "-d", classes,
                               "-sourcepath", root, folder.seen("compat/Fixed.java"), main.place});
    // A class may be in a file of any name, so all are offered. If one spoils that, javac picks.
    Words all = javac;
    for (const JavaFile& file : files) {
        const bool isHelper = file.mainClass.empty() || (teachersMain && &file != &main);
        if (isHelper && !file.isTest) {
            all.push_back(file.place);
        }
    }
    const Run run = folder.run(all);
    const auto built = [](const Run& result) {
        return result.ending.exited() && result.ending.code == 0;
    };
    if (!built(run) && (all == javac || !built(folder.run(javac)))) {
        return {main.name, toolFailure(folder, run)};
    }
    java.insert(java.end(),
                {"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dsun.stdout.encoding=UTF-8",
                 "-cp", classes, main.package + main.mainClass});
    // In any other locale, Java cannot find a class with an accent in its name.
    return {main.name, std::nullopt, {.words = java, .environment = {"LC_ALL=C.UTF-8"}}};
}

std::vector<Build> buildJava(BuildFolder& folder, Sources& sources) {
    folder.write("compat/Fixed.java", embedded::FIXED);
    const bool handInDefinesRandom = definesRandom(sources);
    std::vector<JavaFile> files;
    for (const auto& [name, text] : sources.texts) {
        // Eclipse adds this to each project. With it, javac takes no class from outside the module.
        if (fs::path(name).filename() == "module-info.java") {
            fs::remove(folder.path("sources/" + name));
            continue;
        }
        JavaFile& file = files.emplace_back(javaFileOf(name, text));
        // javac insists on the public class's own name, which a course site does not keep.
        const fs::path path = "./" + name;
        fs::path place =
            path.parent_path() /
            ((file.publicClass.empty() ? path.stem().string() : file.publicClass) + ".java");
        if (place != path && (sources.texts.contains(place.lexically_normal()) ||
                              std::ranges::count(files, place.string(), &JavaFile::place) > 0)) {
            place = fs::path(path) += ".own" / place.filename();
        }
        file.place = place;
        const std::string readable = withoutStrayBytes(text);
        const std::string built =
            sources.untouched ? readable : madeRepeatable(readable, handInDefinesRandom);
        sources.wasChanged |= built != readable;
        folder.write("sources/" + file.place, built);
    }
    if (files.empty()) {
        return {{"", Problem{Cause::NoMain}}};
    }
    const bool teachersMain =
        sources.preferStarter([](const std::string& name, std::string_view text) {
            return !javaFileOf(name, text).mainClass.empty();
        });
    const std::string classes = folder.seen(sources.untouched ? "out/untouched-" : "out/classes-");
    std::vector<Build> builds;
    for (const JavaFile& file : files) {
        if (!file.mainClass.empty() && sources.mayBeProgram(file.name) &&
            builds.size() <= MAX_PROGRAMS) {
            builds.push_back(buildMain(folder, file, files, classes + std::to_string(builds.size()),
                                       teachersMain));
        }
    }
    if (builds.empty()) {
        builds = {buildMain(folder, files.front(), files, classes)};
        if (!builds.front().problem) {
            builds.front().problem = {Cause::NoMain};
        }
    }
    return builds;
}

std::string_view recogniseJava(std::string_view text) {
    return contains(text, "static void main") ? ".java" : "";
}

Words namesInJava(std::string_view text) {
    const std::string code = codeOf(text);
    const std::vector<std::string_view> words = lexemesOf(code);
    return {words.begin(), words.end()};
}

const Canary& canaryForJava(const Sources& /*sources*/) {
    static constexpr Canary CANARY{
        "Java", "default-jdk-headless", "Canary.java",
        "public class Canary { public static void main(String[] words) { "
        "new java.util.Scanner(System.in).nextInt(); System.out.println(\"ready\"); } }\n",
        "javac"};
    return CANARY;
}

} // namespace

const Language JAVA{".java", "", recogniseJava, namesInJava, buildJava, canaryForJava};

} // namespace ttt
