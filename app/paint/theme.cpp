#include "app/paint/theme.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPalette>

namespace lw::app {

const Theme& Theme::light() {
    static const Theme theme{.isDark = false,
                             .surface = 0xFFFFFFU,
                             .backdrop = 0xECEEF0U,
                             .field = 0xF6F7F9U,
                             .line = 0xD8DCE1U,
                             .text = 0x1D232BU,
                             .muted = 0x636C78U,
                             .accent = 0x2468C4U,
                             .warning = 0x9A5B00U,
                             .error = 0xC02B2BU,
                             .above = 0x3C8DDCU,
                             .below = 0xEB8A2FU};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.isDark = true,
                             .surface = 0x22262CU,
                             .backdrop = 0x16191DU,
                             .field = 0x2C3138U,
                             .line = 0x3D434CU,
                             .text = 0xE7EAEEU,
                             .muted = 0x9EA7B3U,
                             .accent = 0x5B9DF0U,
                             .warning = 0xF0B552U,
                             .error = 0xFF8078U,
                             .above = 0x2F7FD0U,
                             .below = 0xC46A14U};
    return theme;
}

const Theme& Theme::current() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto blend = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QFont figureFont(int pixels, QFont::Weight weight) {
    QFont font;
    // DejaVu, the usual sans-serif, is too wide for a small screen.
    font.setFamilies({"Inter", "Roboto", "Segoe UI", "sans-serif"});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Hinting would make text widths depend on the scale that the figure is painted at.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

double textWidth(const QFont& font, const QString& text) {
    constexpr int mostKept = 4096;
    thread_local QCache<QString, double> widths(mostKept);
    const QString key = QString::number(font.pixelSize() * 1000 + font.weight()) + ' ' + text;
    if (const double* kept = widths.object(key)) {
        return *kept;
    }
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    widths.insert(key, new double(width));
    return width;
}

} // namespace lw::app
