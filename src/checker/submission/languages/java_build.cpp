// Java: compiled once for each main class, with the usual sources of chance and delay replaced.
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "embedded.hpp"
#include "submission/languages/languages.hpp"
#include "submission/languages/source_text.hpp"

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
    bool hasShortMain = false; ///< It is in no class, is not static or takes no arguments.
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
    bool isClassic = false;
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
            const auto modifiers = std::span(words).first(at).last(std::min<std::size_t>(at, 3));
            const bool takesNothing = at + 3 < words.size() && words[at + 3] == ")";
            isClassic |= depth == 1 && isOneOf("static", modifiers) && !takesNothing;
            file.hasShortMain = !isClassic;
        }
    }
    return file;
}

/// See compat/Fixed.java.
std::string madeRepeatable(const std::string& text) {
    constexpr std::pair<std::string_view, std::string_view> CALLS[] = {
        {"Math.random()", "compat.Fixed.random()"},
        {"Thread.sleep(", "compat.Fixed.sleep("},
        {"System.currentTimeMillis()", "compat.Fixed.currentTimeMillis()"},
        {"new Random()", "new Random(compat.Fixed.seed())"},
        {"new java.util.Random()", "new java.util.Random(compat.Fixed.seed())"}};
    const std::string code = codeOf(text);
    const bool ownRandom = !contains(code, "java.util");
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const auto* call = std::ranges::find_if(CALLS, [&](auto& entry) {
            return std::string_view(code).substr(at).starts_with(entry.first);
        });
        const bool startsName =
            at == 0 ||
            (code[at - 1] != '.' && std::isalnum(static_cast<unsigned char>(code[at - 1])) == 0);
        const bool replace =
            call != std::end(CALLS) && startsName && !(ownRandom && call->first.starts_with("new"));
        result += replace ? call->second : std::string_view(text).substr(at, 1);
        at += replace ? call->first.size() : 1;
    }
    return result;
}

constexpr int SHORT_MAIN_VERSION = 25;

int jdkVersion(BuildFolder& folder) {
    const Run run = folder.run(
        {folder.need({"javac"}, "default-jdk-headless").front(), "-J-Xmx64m", "-version"});
    const std::string said = run.out + run.err; // As in "javac 17.0.15".
    return static_cast<int>(std::strtol(
        said.c_str() + std::min(said.find_first_of("123456789"), said.size()), nullptr, 10));
}

/// The JDK that has what these errors miss, or 0.
int jdkNeededFor(std::string_view errors) {
    constexpr std::pair<int, std::string_view> SIGNS[] = {{25, "variable IO\n"},
                                                          {25, "import module "},
                                                          {22, "'_' is a keyword"},
                                                          {21, "preview feature"},
                                                          {21, "method getFirst("},
                                                          {21, "method getLast("},
                                                          {21, "method addFirst("},
                                                          {21, "method addLast("},
                                                          {21, "method removeFirst("},
                                                          {21, "method removeLast("},
                                                          {21, "method reversed("},
                                                          {21, "method clamp("},
                                                          {21, "method repeat("},
                                                          {17, "method toList("},
                                                          {17, "method nextInt in class Random"},
                                                          {17, "not supported in -source"}};
    for (const auto& [version, sign] : SIGNS) {
        if (contains(errors, sign)) {
            return version;
        }
    }
    return 0;
}

Problem needsJdk(Problem failure, int version) {
    return forLackOf(std::move(failure), Cause::NeedsNewerVersion,
                     "JDK " + std::to_string(version));
}

Problem javacFailure(BuildFolder& folder, const Run& run) {
    Problem failure = toolFailure(folder, run);
    if (const int needed = jdkNeededFor(run.err); needed > 0 && needed > jdkVersion(folder)) {
        return needsJdk(failure, needed);
    }
    const std::size_t end = run.err.find(" does not exist");
    const std::size_t start = run.err.rfind(' ', end - 1) + 1;
    // A slip such as `system.out` is reported as a missing package too, but not on an import.
    if (end != std::string::npos &&
        trimmed(run.err.substr(run.err.find('\n', end) + 1, 200)).starts_with("import") &&
        run.err.compare(start, 5, "java.") != 0) {
        return forLackOf(failure, Cause::MissingPackage, run.err.substr(start, end - start));
    }
    return failure;
}

Build buildMain(BuildFolder& folder, const JavaFile& main, const std::vector<JavaFile>& files,
                const std::string& classes, bool teachersMain = false) {
    if (main.hasShortMain && jdkVersion(folder) < SHORT_MAIN_VERSION) {
        return {main.name, needsJdk({Cause::CompileError}, SHORT_MAIN_VERSION)};
    }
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
        return {main.name, javacFailure(folder, run)};
    }
    java.insert(java.end(),
                {"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dsun.stdout.encoding=UTF-8",
                 "-cp", classes, main.package + main.mainClass});
    // In any other locale, Java cannot find a class with an accent in its name.
    return {main.name, std::nullopt, {.words = java, .environment = {"LC_ALL=C.UTF-8"}}};
}

std::vector<Build> buildJava(BuildFolder& folder, Sources& sources) {
    folder.write("compat/Fixed.java", embedded::FIXED);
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
        if (place != path && fs::exists(folder.path("sources") / place)) {
            place = fs::path(path) += ".own" / place.filename();
        }
        file.place = place;
        folder.write("sources/" + file.place, madeRepeatable(withoutStrayBytes(text)));
    }
    if (files.empty()) {
        return {{"", Problem{Cause::NoMain}}};
    }
    const bool teachersMain =
        sources.preferStarter([](const std::string& name, std::string_view text) {
            return !javaFileOf(name, text).mainClass.empty();
        });
    std::vector<Build> builds;
    for (const JavaFile& file : files) {
        if (!file.mainClass.empty() && sources.mayBeProgram(file.name) &&
            builds.size() <= MAX_PROGRAMS) {
            builds.push_back(buildMain(folder, file, files,
                                       folder.seen("out/classes-" + std::to_string(builds.size())),
                                       teachersMain));
        }
    }
    if (builds.empty()) {
        builds = {buildMain(folder, files.front(), files, folder.seen("out/classes"))};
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
        "new java.util.Scanner(System.in).nextInt(); System.out.println(\"ready\"); } }\n"};
    return CANARY;
}

} // namespace

const Language JAVA{".java", "", recogniseJava, namesInJava, buildJava, canaryForJava};

} // namespace ttt
