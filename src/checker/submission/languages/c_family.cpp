// C and C++ in the table of languages.
#include "base/text.hpp"
#include "submission/languages/c_attempts.hpp"
#include "submission/languages/c_build.hpp"
#include "submission/languages/source_text.hpp"

namespace ttt {
namespace {

std::string_view recogniseC(std::string_view text) {
    const Words headers = includesOf(text);
    const bool onlyC =
        std::ranges::all_of(headers, [](const std::string& name) { return name.ends_with(".h"); });
    if (headers.empty() || !contains(text, "main")) {
        return "";
    }
    return onlyC ? ".c" : ".cpp";
}

Words includedStems(std::string_view text) {
    Words stems = includesOf(text);
    for (std::string& stem : stems) {
        stem = stem.substr(0, stem.find_first_of("./"));
    }
    return stems;
}

const Canary& canaryForC(const Sources& sources) {
    static constexpr Canary IN_C{
        "C", "g++", "canary.c",
        "#include <stdio.h>\nint main(void) { return getchar() != '1' || puts(\"ready\") < 0; }\n",
        "g++"};
    static constexpr Canary IN_CPP{"C++", "g++", "canary.cpp",
                                   "#include <iostream>\nint main() { int n = 0; std::cin >> n; "
                                   "std::cout << \"ready\\n\"; return n - 1; }\n",
                                   "g++"};
    const bool anyCpp = std::ranges::any_of(sources.texts, [](const auto& text) {
        return languageOf(text.first) != nullptr && !isNamedAsC(text.first);
    });
    return anyCpp ? IN_CPP : IN_C;
}

} // namespace

const Language C_FAMILY{.sourceExtensions = ".c .cpp .cc .cxx .c++",
                        .headerExtensions = ".h .hpp .hh .hxx .inl .ipp .tpp",
                        .recognise = recogniseC,
                        .namesUsedBy = includedStems,
                        .build = buildCFamily,
                        .canaryFor = canaryForC};

} // namespace ttt
