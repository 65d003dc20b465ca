// The parts of a page with no scripts. Every piece of text passes through asMarkup.
#pragma once

#include "report/formats/markup.hpp"
#include "report/worded.hpp"

namespace ttt::html {

/// `attributes` and `inner` are markup already.
std::string element(const std::string& name, const std::string& inner,
                    const std::string& attributes = "");

/// An element of this class that holds only text.
std::string styled(const std::string& name, std::string_view kind, std::string_view text);

/// Nothing if there is no text.
std::string paragraph(const std::string& label, const std::string& text);

/// All that shows why a check did not pass.
std::string evidenceOf(const WordedCheck& check);

/// The whole file, with the title as its heading too.
std::string page(const std::string& title, const std::string& body);

} // namespace ttt::html
