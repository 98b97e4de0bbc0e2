#pragma once

#include "core/base/result.h"

#include <QImage>

#include <functional>

namespace lw::app {

constexpr int maxFigureSide = 16'384;

/// A picture that can be painted on any device.
struct Figure {
    /// In pixels.
    QSize size;
    std::function<void(QPainter&)> paint;
};

Result<QImage> figureImage(const Figure& figure);
Result<std::string> figurePng(const Figure& figure);
Result<std::string> figureSvg(const Figure& figure);

Result<std::string> encodePng(const QImage& image);

} // namespace lw::app
