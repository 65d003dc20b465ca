#include "report/formats/markup.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {

std::string asMarkup(std::string_view text) {
    std::string safe = replaced(visibleLines(text), "&", "&amp;");
    safe = replaced(safe, "<", "&lt;");
    safe = replaced(safe, ">", "&gt;");
    return replaced(safe, "\"", "&quot;");
}

} // namespace ttt
