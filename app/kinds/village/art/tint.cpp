#include "app/kinds/village/art/tint.h"

#include "app/paint/qt_values.h"

#include <QVector3D>

namespace lw::app {
namespace {

/// A colour as a grey, and how far each channel is from that.
struct Tone {
    float light = 0;
    QVector3D hue;
};

constexpr float greyestHue = 0.09F;

Tone toneOf(const QColor& color) {
    const QVector3D channels(color.redF(), color.greenF(), color.blueF());
    const float light = QVector3D::dotProduct(channels, {0.3F, 0.59F, 0.11F});
    return {light, channels - QVector3D(light, light, light)};
}

} // namespace

QColor tinted(const QColor& color, Color natural, Color wanted) {
    if (wanted == natural) {
        return color;
    }
    const Tone drawn = toneOf(color);
    const Tone from = toneOf(qt(natural));
    const Tone to = toneOf(qt(wanted));
    // As much of the wanted hue as it had of the natural one. Art for a grey terrain takes all of it.
    const float hued = from.hue.length() < greyestHue
                           ? 1
                           : QVector3D::dotProduct(drawn.hue, from.hue) / from.hue.lengthSquared();
    const QVector3D hue = hued * to.hue + 0.5F * (drawn.hue - hued * from.hue);
    const float lighter = drawn.light - from.light;
    const float room = lighter < 0 ? to.light / from.light : (1 - to.light) / (1 - from.light);
    const float light = to.light + lighter * std::clamp(room, 0.3F, 1.5F);
    const auto channel = [light](float offset) { return std::clamp(light + offset, 0.0F, 1.0F); };
    return QColor::fromRgbF(channel(hue.x()), channel(hue.y()), channel(hue.z())).rgb();
}

} // namespace lw::app
