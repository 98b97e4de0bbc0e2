#include "app/ui/appearance.h"

#include "app/paint/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QProcess>
#include <QSvgRenderer>

namespace lw::app {
namespace {

class TintedIcon final : public QIconEngine {
public:
    explicit TintedIcon(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new TintedIcon(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const Theme& theme = Theme::current();
        const QColor color = mode == QIcon::Disabled ? theme.line
                             : state == QIcon::On    ? theme.accent
                                                     : mix(theme.text, theme.muted, 0.5);
        QPixmap& cached = cache_[{color.rgb(), size.width()}];
        if (cached.isNull() && !size.isEmpty()) {
            cached = QPixmap(size);
            cached.fill(Qt::transparent);
            QPainter painter(&cached);
            QSvgRenderer(":/icons/" + name_ + ".svg").render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(cached.rect(), color);
        }
        return cached;
    }

private:
    QString name_;
    std::map<std::pair<QRgb, int>, QPixmap> cache_;
};

/// Qt 6.4 takes KDE's colours into its palette, but doesn't read the preference of GNOME's family.
bool desktopPrefersDark() {
    if (Theme::current().isDark || qEnvironmentVariable("GTK_THEME").contains("dark", Qt::CaseInsensitive)) {
        return true;
    }
    if (!qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("GNOME", Qt::CaseInsensitive)) {
        return false;
    }
    QProcess settings;
    settings.start("gsettings", {"get", "org.gnome.desktop.interface", "color-scheme"});
    return settings.waitForFinished(500) && settings.readAllStandardOutput().contains("prefer-dark");
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.field, theme.surface);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mix(theme.muted, theme.surface, 0.4));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.field);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.surface);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/editor.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
    const std::pair<const char*, QColor> colors[] = {{"@surface", theme.surface},
                                                     {"@backdrop", theme.backdrop},
                                                     {"@field", theme.field},
                                                     {"@line", theme.line},
                                                     {"@text", theme.text},
                                                     {"@muted", theme.muted},
                                                     {"@accent", theme.accent},
                                                     {"@warning", theme.warning},
                                                     {"@error", theme.error},
                                                     {"@hover", mix(theme.surface, theme.text, 0.08)},
                                                     {"@chosen", mix(theme.surface, theme.accent, 0.16)},
                                                     {"@caution", mix(theme.surface, theme.below, 0.16)}};
    for (const auto& [token, color] : colors) {
        sheet.replace(token, color.name());
    }
    return sheet;
}

} // namespace

void applyAppearance(ThemeChoice choice) {
    // Asked once, before our own palette hides the desktop's.
    static const bool systemIsDark = desktopPrefersDark();
    const bool dark = choice == ThemeChoice::System ? systemIsDark : choice == ThemeChoice::Dark;
    const Theme& theme = dark ? Theme::dark() : Theme::light();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(figureFont(13));
        QApplication::setWindowIcon(QIcon(":/icons/landwright.svg"));
    }
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

QIcon themedIcon(const QString& name) {
    return QIcon(new TintedIcon(name));
}

QIcon swatchIcon(const QColor& color) {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128, 200), 3));
    painter.setBrush(color);
    painter.drawRoundedRect(6, 6, 36, 36, 9, 9);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace lw::app
