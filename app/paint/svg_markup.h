#pragma once

#include <QFont>
#include <QPainterPath>
#include <QPen>

#include <string>

// Qt's drawing values as SVG. Attributes come with a space in front.
namespace lw::app::svg {

std::string number(double value);
std::string boxAttributes(const QRectF& box);
std::string pathData(const QPainterPath& path);
/// Nothing for the identity.
std::string transformAttribute(const QTransform& transform);
/// `property` is fill or stroke.
std::string colorAttributes(std::string_view property, const QColor& color);
/// `scale` is the painter's, which a cosmetic pen ignores.
std::string strokeAttributes(const QPen& pen, double scale);
std::string fontAttributes(const QFont& font);
std::string gradientElement(const QLinearGradient& gradient, const std::string& id);

} // namespace lw::app::svg
