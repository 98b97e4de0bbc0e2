#include "app/kinds/hex/art/hex_art.h"

#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"
#include "core/base/text.h"

#include <QDir>
#include <QPainter>

#include <unordered_map>

namespace lw::app {
namespace {

/// Standing art is 60 units square for a tile of 40, whose centre lies 4 units below the picture's.
constexpr double standingSide = 1.5;
constexpr double standingRise = 0.1;
constexpr int smallestResourcePicture = 11;

void paintAround(QPainter& painter, Sprite& sprite, QPointF centre, double size) {
    const int side = std::max(qRound(size), 1);
    sprite.paint(painter, (centre - QPointF(side, side) / 2).toPoint(), side);
}

} // namespace

Sprite* hexPicture(const std::string& name) {
    static const auto pictures = [] {
        std::unordered_map<std::string, Sprite*> found;
        for (const QString& file : QDir(":/art/hex").entryList(QDir::Files)) {
            found[file.chopped(4).toStdString()] = &Sprite::named("hex/" + file.chopped(4));
        }
        return found;
    }();
    const auto found = pictures.find(name);
    return found != pictures.end() ? found->second : nullptr;
}

void paintStanding(QPainter& painter, Sprite& sprite, QPointF centre, double tileSize) {
    paintAround(painter, sprite, centre - QPointF(0, standingRise * tileSize), standingSide * tileSize);
}

void paintEmblem(QPainter& painter, const std::string& name, QPointF centre, double side) {
    paintAround(painter, *hexPicture(name), centre, side);
}

void paintResource(QPainter& painter, const TileClass& resource, QPointF centre, double side) {
    const std::string token = side < smallestResourcePicture ? "dot" : "token";
    const std::string ownToken = token + '_' + lowerAscii(resource.group);
    paintEmblem(painter, hexPicture(ownToken) == nullptr ? token : ownToken, centre, side);
    if (side < smallestResourcePicture) {
        return;
    }
    if (const std::string own = "resource_" + resource.id; hexPicture(own) != nullptr) {
        paintEmblem(painter, own, centre, side);
        return;
    }
    // A file's own names all start alike: RESOURCE_COFFEE.
    const QString name = qt(resource.name).section('_', -1);
    painter.save();
    painter.setFont(figureFont(qRound(0.5 * side), QFont::Bold));
    painter.setPen(mix(qt(resource.color), Qt::black, 0.55));
    painter.drawText(QRectF(centre - QPointF(side, side), centre + QPointF(side, side)), Qt::AlignCenter,
                     QString::fromStdU32String(name.toStdU32String().substr(0, 2)));
    painter.restore();
}

Sprite& wonderPicture(const std::string& id) {
    Sprite* own = hexPicture("wonder_" + id);
    return own != nullptr ? *own : *hexPicture("any_wonder");
}

void paintWonderMedal(QPainter& painter, const std::string& id, QPointF centre, double side) {
    paintEmblem(painter, "medal", centre, side);
    paintAround(painter, wonderPicture(id), centre - QPointF(0, 0.03 * side), 0.84 * side);
}

} // namespace lw::app
