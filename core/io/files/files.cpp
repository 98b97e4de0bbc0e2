#include "core/io/files/files.h"

#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <fmt/format.h>

namespace lw::io {
namespace {

/// Windows-1252 differs from Latin-1 only in these 32 bytes from 0x80.
constexpr std::u16string_view windowsExtras = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

QString fromWindows1252(QByteArrayView bytes) {
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0) {
            letter = windowsExtras[letter.unicode() - 0x80];
        }
    }
    return text;
}

/// Without a mark, UTF-16 shows itself by the zero byte in each of its ASCII characters.
std::optional<QStringConverter::Encoding> unmarkedUtf16(std::string_view bytes) {
    std::array<std::size_t, 2> zeros{};
    const std::string_view sample = bytes.substr(0, 4096);
    for (std::size_t i = 0; i < sample.size(); ++i) {
        zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
    }
    if (std::max(zeros[0], zeros[1]) <= sample.size() / 8) {
        return std::nullopt;
    }
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

Result<std::string> readFile(const QString& path) {
    const std::string place = path.toStdString();
    if (QFileInfo(path).isDir()) {
        return fail(place, "is a folder, not a file");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(place, "can't be read: " + file.errorString().toStdString());
    }
    // A pipe has no size, so the limit is also kept while reading.
    constexpr auto limit = static_cast<qint64>(maxInputBytes);
    const QByteArray bytes = file.size() > limit ? QByteArray() : file.read(limit + 1);
    if (file.size() > limit || bytes.size() > limit) {
        return fail(place, fmt::format("is larger than the limit of {} MB", maxInputBytes >> 20U));
    }
    if (file.error() != QFileDevice::NoError) {
        return fail(place, "can't be read: " + file.errorString().toStdString());
    }
    return bytes.toStdString();
}

Result<void> writeFile(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    // Before Qt 6.8.2, commit() alone would keep a file that a full disk has cut short.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !file.flush() ||
        !file.commit()) {
        return fail(path.toStdString(), "can't be written: " + file.errorString().toStdString());
    }
    return {};
}

std::string decodeText(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    auto encoding = QStringConverter::encodingForData(view);
    encoding = encoding ? encoding : unmarkedUtf16(bytes);
    if (encoding) {
        return QString(QStringDecoder(*encoding).decode(view)).toStdString();
    }
    return isValidUtf8(bytes) ? std::string(bytes) : fromWindows1252(view).toStdString();
}

Result<Project> loadProject(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes) {
        return fail(bytes.error());
    }
    auto project = Project::parse(decodeText(*bytes));
    if (!project) {
        return failWithin(path.toStdString(), project.error());
    }
    return project;
}

Result<void> saveProject(const QString& path, const Project& project) {
    const std::string text = project.text();
    if (text.size() > maxInputBytes) {
        return fail(path.toStdString(),
                    fmt::format("not saved: the project is larger than the limit of {} MB, and "
                                "couldn't be opened again",
                                maxInputBytes >> 20U));
    }
    return writeFile(path, text);
}

} // namespace lw::io
