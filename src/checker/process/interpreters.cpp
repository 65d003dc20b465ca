#include "process/interpreters.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <filesystem>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// How a tool reads its options. Each field is a list of words.
struct Usage {
    std::string_view names;
    std::string_view withValue;  ///< Options that take a value.
    std::string_view givingUp;   ///< After one of these, no operand is known to be code.
    std::string_view withScript; ///< Options whose value is the script.
};

constexpr Usage ENV{"env", "-u -a --unset --argv0", "-C -S --chdir --split-string"};
constexpr Usage TIMEOUT{"timeout gtimeout", "-k -s --kill-after --signal"};
constexpr Usage AWK{"awk gawk mawk nawk", "-F -v -i --assign --field-separator --include", "-e",
                    "-f -E --file --exec"};
constexpr Usage JAVA{"java", "-cp -classpath -p --class-path --module-path --add-modules --source",
                     "-m --module", "-jar"};
constexpr Usage INTERPRETERS[] = {
    AWK,
    JAVA,
    {"python pypy", "-W -X --check-hash-based-pycs", "-c -m"},
    {"sh bash dash ash ksh mksh zsh", "-o +o -O +O --rcfile --init-file", "-c -s"},
    {"node nodejs tsx ts-node", "-r -C --require --import --loader --conditions --env-file",
     "-e -p --eval --print"},
    {"perl", "-I -M -m", "-e -E"},
    {"ruby", "-I -r -E", "-e -C"},
    {"php", "-c -d", "-r -B -R -E", "-f --file"},
    {"lua luajit", "-l", "-e"},
    {"Rscript", "", "-e"},
    {"tclsh wish", "-encoding"},
    {"julia", "-t -L -J --threads --load", "-e -E --eval --print"},
    {"fish groovy guile racket runghc runhaskell ocaml elixir", "", "-c -e"},
};

/// `/usr/bin/python3.11` is a `python`.
bool isCalled(const Usage& usage, const fs::path& program) {
    const std::string name = program.filename();
    return isOneOf(name.substr(0, name.find_last_not_of("0123456789.-") + 1),
                   splitWords(usage.names));
}

/// `./node` is an exercise on lists, but `.venv/bin/python` is Python.
bool isOwnWork(const std::string& program) {
    std::error_code missing;
    const fs::path real = fs::canonical(program, missing);
    return contains(program, "/") && !missing && liesWithin(real, ".") &&
           !isOneOf(real.parent_path().filename().string(), splitWords("bin shims"));
}

enum class Next { Anything, Value, Script, Unknown };

Next afterWholeOption(const Usage& usage, std::string_view option) {
    if (isOneOf(option, splitWords(usage.givingUp))) {
        return Next::Unknown;
    }
    if (isOneOf(option, splitWords(usage.withScript))) {
        return Next::Script;
    }
    return isOneOf(option, splitWords(usage.withValue)) ? Next::Value : Next::Anything;
}

/// What follows an option, which may hold its own value (`--signal=9`, `-Wignore`) or be several
/// letters in one (`-ec`).
Next afterOption(const Usage& usage, std::string_view option) {
    const auto withValueAttached = [](Next next) {
        return next == Next::Value ? Next::Anything : Next::Unknown;
    };
    const std::string_view name = option.substr(0, option.find('='));
    if (const Next next = afterWholeOption(usage, name); next != Next::Anything) {
        return name == option ? next : withValueAttached(next);
    }
    if (option.starts_with("--") || usage.names == JAVA.names) {
        return Next::Anything;
    }
    for (std::size_t at = 1; at < option.size(); ++at) {
        if (const Next next = afterWholeOption(usage, std::string{option[0], option[at]});
            next != Next::Anything) {
            return at + 1 == option.size() ? next : withValueAttached(next);
        }
    }
    return Next::Anything;
}

struct Operand {
    std::size_t place;
    bool isCalledScript = false; ///< By an option such as `-f`.
};

/// The first word after the options of the tool at `tool`.
std::optional<Operand> firstOperand(const Usage& usage, std::span<const std::string> words,
                                    std::size_t tool) {
    for (std::size_t at = tool + 1; at < words.size(); ++at) {
        const std::string& word = words[at];
        // A lone dash is stdin to an interpreter, and an empty environment to env.
        if (word == "-" && usage.names != ENV.names) {
            return Operand{at};
        }
        if (!word.starts_with('-') && !word.starts_with('+')) {
            return Operand{at};
        }
        const Next next = afterOption(usage, word);
        if (next == Next::Unknown) {
            break;
        }
        if (next == Next::Script && at + 1 < words.size()) {
            return Operand{at + 1, true};
        }
        at += next == Next::Value ? 1 : 0;
    }
    return std::nullopt;
}

/// The place of the command that the word at `tool` starts, if that word is `env` or `timeout`.
std::optional<std::size_t> placeOfLaunched(std::span<const std::string> words, std::size_t tool) {
    const bool isEnv = isCalled(ENV, words[tool]);
    if ((!isEnv && !isCalled(TIMEOUT, words[tool])) || isOwnWork(words[tool])) {
        return std::nullopt;
    }
    const auto operand = firstOperand(isEnv ? ENV : TIMEOUT, words, tool);
    if (!operand) {
        return std::nullopt;
    }
    std::size_t at = isEnv ? operand->place : operand->place + 1; // Past the duration.
    while (isEnv && at < words.size() && contains(words[at], "=")) {
        ++at;
    }
    return at < words.size() ? std::optional(at) : std::nullopt;
}

} // namespace

std::size_t placeOfProgram(std::span<const std::string> words) {
    std::size_t place = 0;
    while (const auto launched = placeOfLaunched(words, place)) {
        place = *launched;
    }
    return place;
}

std::optional<std::size_t> placeOfScript(std::span<const std::string> words) {
    const std::size_t program = placeOfProgram(words);
    const Usage* usage = std::ranges::find_if(
        INTERPRETERS, [&](const Usage& known) { return isCalled(known, words[program]); });
    if (usage == std::end(INTERPRETERS) || isOwnWork(words[program])) {
        return std::nullopt;
    }
    const auto operand = firstOperand(*usage, words, program);
    if (!operand) {
        return std::nullopt;
    }
    // The first operand of awk is the text of a program, and that of java may be a class.
    const bool isText = usage->names == AWK.names;
    const bool isClass = usage->names == JAVA.names && !words[operand->place].ends_with(".java");
    return operand->isCalledScript || (!isText && !isClass) ? std::optional(operand->place)
                                                            : std::nullopt;
}

} // namespace ttt
