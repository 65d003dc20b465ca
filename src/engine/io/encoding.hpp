// Text as editors and shells save it, turned into UTF-8 with line feeds.
#pragma once

#include "io/stream.hpp"

namespace ttt {

enum class Encoding { Utf8, MarkedUtf8, Utf16Little, Utf16Big };

/// By the byte-order mark that `bytes` start with.
Encoding detectEncoding(std::string_view bytes);
std::string_view markOf(Encoding encoding);
bool isUtf16(Encoding encoding);

/// Takes bytes in pieces of any size. The result does not depend on where they were cut.
class TextDecoder {
public:
    /// Appends what `bytes` complete to `text`. Empty `bytes` mean the end of input.
    void decode(std::string_view bytes, std::string& text);

private:
    void decodeUtf16(std::string& text, bool atEnd);
    void normaliseLineEnds(std::string& text, std::size_t from);

    std::string pending;
    Encoding encoding = Encoding::Utf8;
    bool encodingKnown = false;
    bool afterCarriageReturn = false;
};

Source decodingSource(Source source);

} // namespace ttt
