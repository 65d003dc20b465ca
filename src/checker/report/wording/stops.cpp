#include "report/wording/stops.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <cctype>
#include <cstring>
#include <sstream>

namespace ttt {
namespace {

std::string describeSignal(int number) {
    const char* name = sigabbrev_np(number);
    if (name == nullptr) {
        return "signal " + std::to_string(number);
    }
    std::string meaning = sigdescr_np(number);
    meaning[0] = static_cast<char>(std::tolower(meaning[0]));
    return std::string("SIG") + name + " (" + meaning + ')';
}

} // namespace

std::string describeEnding(const Ending& ending, const Limits& limits) {
    using Kind = Ending::Kind;
    std::ostringstream text;
    switch (ending.kind) {
    case Kind::Exited:
        text << "exited with status " << ending.code
             << (ending.relaysCrash ? ", by which a launcher reports a crash" : "");
        break;
    case Kind::Crashed:
        text << "crashed with " << describeSignal(ending.code);
        break;
    case Kind::OutOfMemory:
        if (ending.needsAllMemory) {
            return "could not start its sanitizer, which needs --max-memory 0";
        }
        text << "ran out of memory (--max-memory is " << limits.memoryMebibytes << " MiB)";
        break;
    case Kind::TimedOut:
        text << "timed out (--timeout is " << limits.time.count() << " s)";
        break;
    case Kind::Flooded:
    case Kind::FloodedStderr:
        text << "flooded " << (ending.kind == Kind::Flooded ? "stdout" : "stderr")
             << " with more than " << limits.outputBytes << " bytes (see --max-output)";
        break;
    }
    return text.str();
}

std::string describeStop(const Stop& stop) {
    const Ending& ending = stop.ending;
    if (ending.flooded()) {
        return "prints without end";
    }
    if (ending.timedOut()) {
        return ending.stillPrinting ? "is still printing when its time is up" : "stops answering";
    }
    if (!stop.exception.empty()) {
        return "crashes (" + shortened(stop.exception, 120) + ')' +
               (stop.place.empty() ? "" : " at " + stop.place);
    }
    if (ending.kind == Ending::Kind::OutOfMemory) {
        return "runs out of memory";
    }
    return ending.exited() ? "ends" : "crashes with " + describeSignal(ending.code);
}

std::string hintOnException(const Stop& stop) {
    // Each row has the names that Python, Java and C++ give to one mistake.
    constexpr std::pair<std::string_view, std::string_view> HINTS[] = {
        {"ValueError NumberFormatException InputMismatchException invalid_argument",
         "A text could not be converted or used. Check what was typed before you convert it."},
        {"EOFError", "The program reads more than was typed. Count its calls of input()."},
        {"NoSuchElementException",
         "The program reads more than was typed. Count its reads, and make only one Scanner."},
        {"IndexError KeyError OutOfBoundsException out_of_range",
         "An index or a key is not there. Indexes run from 0 to one less than the size."},
        {"ZeroDivisionError ArithmeticException", "Test for zero before you divide."},
        {"NameError UnboundLocalError",
         "A name is used before it has a value. Check its spelling, and where it is first set."},
        {"TypeError ClassCastException",
         "A value has the wrong type. What was typed is text until you convert it."},
        {"AttributeError NullPointerException",
         "A variable does not hold the object that you expect. See where it gets its value."},
        {"FileNotFound NoSuchFileException",
         "A file is not there. Open it by its name alone, and check the name letter by letter."},
        {"RecursionError StackOverflowError",
         "A function calls itself without end. Give it a case that stops, or use a loop."},
    };
    for (const auto& [names, hint] : HINTS) {
        if (std::ranges::any_of(splitWords(names),
                                [&](auto name) { return contains(stop.exception, name); })) {
            return std::string(hint);
        }
    }
    return stop.exception.empty() ? ""
                                  : "Run it with the same entries, and read the exception's "
                                    "message and the line that it names.";
}

std::string adviceOnLimit(const Ending& ending) {
    if (ending.timedOut()) {
        return "If it is only slow, --timeout gives it longer.";
    }
    if (ending.kind == Ending::Kind::OutOfMemory) {
        return ending.needsAllMemory ? "A build with a sanitizer needs --max-memory 0."
                                     : "If it is only large, --max-memory gives it more.";
    }
    if (ending.wasRefused) {
        return "It may have met a full disk or a limit of this machine, which ulimit -a lists.";
    }
    return ending.flooded() ? "If it is only talkative, --max-output allows more." : "";
}

std::string adviceOnFilesLeftBehind(const std::vector<std::string>& names) {
    if (names.empty()) {
        return "";
    }
    return "Each run starts in a folder of its own, and " + visibleWithSpaces(someOf(names)) +
           (names.size() == 1 ? " is" : " are") +
           " here but not there. Use an absolute path, or --files DIR, which copies what is in DIR "
           "to each run.";
}

} // namespace ttt
