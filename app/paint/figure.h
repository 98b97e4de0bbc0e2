#pragma once

#include "app/paint/theme.h"
#include "core/base/result.h"

#include <QImage>

#include <functional>
#include <optional>

namespace lw::app {

constexpr int maxFigureSide = 16'384;

/// A picture that can be painted on any device.
struct Figure {
    /// In pixels.
    QSize size;
    std::function<void(QPainter&)> paint;
    /// What it shows, for those who can't see it.
    std::string description;
    /// How it was made, as JSON; files carry it.
    std::string recipe;
};

enum class Backdrop { Light, Dark, Transparent };

/// What can be chosen for any figure.
struct FigureStyle {
    /// Nothing leaves it to the figure; an empty one is no title.
    std::optional<std::string> title;
    Backdrop backdrop = Backdrop::Light;
    /// Nothing for the size that suits the figure.
    std::optional<QSize> size;

    /// On a transparent ground, the light theme's text.
    Theme theme() const;
};

/// The figure in the middle of a larger ground, scaled by `scale`.
Figure centredOn(const Figure& figure, QSize size, const QColor& backdrop, double scale = 1);
/// The scale at which `size` just fits in `room`.
double scaleToFit(QSize size, QSize room);

Result<void> checkFigureSize(QSize size);
Result<QImage> figureImage(const Figure& figure);
Result<std::string> figurePng(const Figure& figure);
Result<std::string> figureSvg(const Figure& figure);

Result<std::string> encodePng(const QImage& image);

/// The recipe in a whole PNG or SVG file.
Result<std::string> recipeInPicture(std::string_view bytes);

} // namespace lw::app
