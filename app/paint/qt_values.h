#pragma once

#include "core/base/color.h"
#include "core/base/result.h"

#include <QColor>
#include <QString>

// Core's plain values as Qt's.
namespace lw::app {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QColor qt(Color color) {
    return QColor::fromRgb(color.rgb);
}

inline QString qt(const Diagnostics& problems) {
    return qt(describe(problems));
}

/// For tooltips, chart labels and other places where Qt reads text as HTML.
inline QString html(const QString& text) {
    return "<span>" + text.toHtmlEscaped().replace('\n', "<br>") + "</span>";
}

} // namespace lw::app
