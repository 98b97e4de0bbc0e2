#include "core/io/pages/markup.h"

#include <QString>

namespace lw::io {

std::string escapeMarkup(std::string_view text) {
    QString escaped = QString::fromUtf8(text.data(), std::ssize(text)).toHtmlEscaped();
    for (QChar& letter : escaped) {
        if (letter.unicode() < ' ' && letter != '\n') {
            letter = ' ';
        } else if (letter.unicode() >= 0xFFFE) {
            letter = QChar::ReplacementCharacter;
        }
    }
    return escaped.toStdString();
}

std::string dataUrl(std::string_view mimeType, std::string_view bytes) {
    return "data:" + std::string(mimeType) + ";base64," +
           QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64().toStdString();
}

} // namespace lw::io
