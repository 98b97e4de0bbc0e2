#include "core/io/generator/program_output.h"

#include <QRegularExpression>

namespace lw::io {

std::string printableOutput(std::string_view output) {
    static const QRegularExpression unprintable(R"(\x1B\[[0-9;?]*[A-Za-z]|[^\P{Cc}\n\t])");
    return QString::fromUtf8(output.data(), std::ssize(output)).remove(unprintable).toStdString();
}

std::string quotedOutput(std::string_view output) {
    constexpr qsizetype longest = 120;
    const QString text = QString::fromStdString(printableOutput(output.substr(0, 8 * longest))).simplified();
    return "'" + text.left(longest).toStdString() + (text.size() > longest ? "…'" : "'");
}

} // namespace lw::io
