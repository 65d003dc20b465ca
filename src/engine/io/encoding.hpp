// Text as editors and shells save it, turned into UTF-8 with line feeds, and back.
#pragma once

#include "io/stream.hpp"

#include <vector>

namespace ttt {

enum class Encoding { Utf8, MarkedUtf8, Utf16Little, Utf16Big };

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

bool isUtf16(std::string_view bytes);

/// A whole file, less any closing Ctrl-Z.
std::string decodeText(std::string_view bytes);

/// `text` in the encoding of `model`, the file that it replaces.
std::string encodeLike(std::string_view text, std::string_view model);

/// LF, CRLF or CR for each line of a file that has an end.
std::vector<std::string_view> lineEndsOf(std::string_view bytes);

} // namespace ttt
