#pragma once

#include "app/kinds/village/art/biome_art.h"
#include "app/kinds/village/art/strewn_sprites.h"

#include <QRect>
#include <QString>

namespace lw::app {

/// The ground under a whole village, with its relief and low plants. It is one endless picture for each art
/// set and colour, of which the seed chooses a part, so maps share its pixels.
class OpenGround {
public:
    /// `look` and `color` are those of the first terrain.
    OpenGround(const BiomeArt& art, const TerrainLook& look, Color color, const QColor& ground, Seed seed);

    /// Covers at least these pixels of the map.
    void paint(QPainter& painter, int tileSize, const QRect& pixels) const;

private:
    /// `pixels` are of the endless picture.
    void draw(QPainter& painter, int tileSize, const QRect& pixels) const;

    const BiomeArt* art_;
    QColor ground_;
    StrewnSprites plants_;
    /// Where the map's corner lies in the picture, in tiles.
    QPoint corner_;
    QString pictureId_;
};

} // namespace lw::app
