#pragma once

#include <QIcon>

namespace lw::app {

enum class ThemeChoice { System, Light, Dark };

/// Sets the application's style, font and palette. It may be called again to switch themes.
void applyAppearance(ThemeChoice choice);

/// An icon from resources/icons, in the colours of whichever theme is current when it is painted.
QIcon themedIcon(const QString& name);

/// A rounded square of one colour.
QIcon swatchIcon(const QColor& color);

} // namespace lw::app
