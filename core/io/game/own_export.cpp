#include "core/io/game/own_export.h"

#include "core/io/files/files.h"
#include "core/io/files/streamed_file.h"
#include "core/io/files/text_encoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lw::io {
namespace {

/// The source without spaces, with its keys unquoted and its other strings emptied.
QString skeletonOf(const QString& source) {
    static const QRegularExpression token(
        R"(("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')(\s*+:)?|[^\s"']++|\S)");
    QString skeleton;
    for (const QRegularExpressionMatch& match : token.globalMatch(source)) {
        skeleton += match.hasCaptured(2)   ? match.captured(1).mid(1).chopped(1) + ':'
                    : match.hasCaptured(1) ? QString("''")
                                           : match.captured();
    }
    return skeleton;
}

bool isOwnExport(const std::string& text) {
    static const QRegularExpression form(
        R"(^((exportconstbiomes=)?\[(\{(((id|name|description|groundColor):'')"
        R"(|(productivity|terrain):\{(\w++:\d[\d.]*+(e[-+]?\d++)?,?)*+\}),?)++\},?)*+\];?)?$)");
    return form.match(skeletonOf(QString::fromStdString(text))).hasMatch();
}

} // namespace

Result<void> checkGameExportMayReplace(const QString& path) {
    if (!QFileInfo(path).isFile() || isStream(path)) {
        return {};
    }
    return readFile(path).and_then([&](const std::string& bytes) -> Result<void> {
        if (const auto file = decodeText(bytes); file && isOwnExport(file->text)) {
            return {};
        }
        return fail(path.toStdString(),
                    "holds more than an export of the biomes, and the rest would be lost; "
                    "export to a file of its own, and have the game import that");
    });
}

} // namespace lw::io
