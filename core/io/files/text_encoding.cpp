#include "core/io/files/text_encoding.h"

#include "core/base/text.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <fmt/format.h>

namespace lw::io {
namespace {

Result<std::string> decodedFrom(std::string_view bytes, const std::string& encoding,
                                QStringConverter::Flags flags = {}) {
    QStringDecoder decoder(encoding.c_str(), flags | QStringConverter::Flag::Stateless);
    if (!decoder.isValid() || encoding.empty()) {
        return fail(
            "", fmt::format("unknown encoding {}; use a name such as UTF-8, Windows-1251, GBK or Shift_JIS",
                            inQuotes(encoding)));
    }
    const QString text = decoder.decode(QByteArrayView(bytes));
    if (decoder.hasError()) {
        // ICU stands in for a bad byte with either letter.
        const auto bad = std::ranges::find_if(
            text, [](QChar letter) { return letter == QChar::ReplacementCharacter || letter == u'\x1A'; });
        return fail(fmt::format("line {}", std::count(text.begin(), bad, u'\n') + 1),
                    fmt::format("isn't {} text; the file has another encoding, or is damaged", encoding));
    }
    return text.toStdString();
}

} // namespace

Result<DecodedText> decodeText(std::string_view bytes, const Encoding& encoding) {
    // Told the first letter, Qt also knows UTF-16 that has no mark.
    const std::size_t first = encoding ? std::string_view::npos : bytes.find_first_not_of('\0');
    const auto unicode = QStringConverter::encodingForData(
        QByteArrayView(bytes), first < bytes.size() ? static_cast<unsigned char>(bytes[first]) : u'\0');
    const bool assumed = !unicode && !encoding && !isValidUtf8(bytes);
    auto text = decodedFrom(bytes, unicode ? QStringConverter::nameForEncoding(*unicode)
                                           : encoding.value_or(assumed ? assumedEncoding : "UTF-8"));
    if (!text) {
        return fail(text.error());
    }
    DecodedText decoded{std::move(*text)};
    if (assumed) {
        decoded.notices.push_back(fmt::format(
            "The file isn't Unicode, so it was read as {}. If names look wrong, choose its encoding "
            "(--encoding on the command line).",
            assumedEncoding));
    }
    return decoded;
}

Result<std::string> decodeExactly(std::string_view bytes, const std::string& encoding) {
    auto text = decodedFrom(bytes, encoding, QStringConverter::Flag::ConvertInitialBom);
    if (text && encodeText(*text, encoding) != std::string(bytes)) {
        return fail("", fmt::format("wouldn't stay the same if it were written back as {}", encoding));
    }
    return text;
}

Result<std::string> encodeText(std::string_view text, const std::string& encoding) {
    QStringEncoder encoder(encoding.c_str(), QStringConverter::Flag::Stateless);
    QStringDecoder fromUtf8(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    const QString letters = fromUtf8.decode(QByteArrayView(text));
    const QByteArray bytes = encoder.encode(letters);
    if (encoder.hasError()) {
        return fail("", fmt::format("would get letters that {} doesn't have; save it as UTF-8", encoding));
    }
    return bytes.toStdString();
}

} // namespace lw::io
