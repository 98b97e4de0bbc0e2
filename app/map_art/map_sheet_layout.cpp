#include "app/map_art/map_sheet_layout.h"

#include "app/map_art/annotation_painter.h"
#include "app/paint/qt_values.h"

#include <QPainter>
#include <QtMath>

namespace lw::app {
namespace {

constexpr int smallestUnit = 24;

/// Wider than tall, with as few gaps in the last row as possible.
int suitableColumns(int count) {
    const int rows = std::max(qRound(std::sqrt(count / 1.6)), 1);
    return (count + rows - 1) / rows;
}

} // namespace

MapSheetLayout::MapSheetLayout(MapScene scene, const MapFigureOptions& options, const Theme& theme)
    : scene_(std::move(scene)), options_(options), theme_(theme),
      key_(scene_.panels.back().map.keyed({.overlay = scene_.overlay})),
      keyLook_(scene_.overlay.empty() ? options.look.ofSwatches() : MapLook{options.look.style}),
      mapSize_(geometry().sizeOf(scene_.area.size())) {
    options_.look.overlay = scene_.overlay;
    const auto count = static_cast<int>(scene_.panels.size());
    options_.columns = options.columns > 0 ? std::min(options.columns, count) : suitableColumns(count);
    const double meanSide = std::sqrt(1.0 * mapSize_.width() * mapSize_.height());
    unit_ = std::max(smallestUnit, qRound(meanSide / (isSheet() ? 12 : 30)));
    margin_ = isSheet() || !scene_.title.isEmpty() || options.legend || options.coordinates ? unit_ : 0;

    const QSize rulers = options.coordinates ? QSize(units(0.9), units(0.7)) : QSize(0, 0);
    const int gap = units(0.6);
    const QSize maps = arrangePanels(rulers, gap);

    int width = std::max(maps.width(), std::min(title().width(), units(16)));
    if (options.legend && isSheet()) {
        signs_ = terrainKey();
    } else if (options.legend) {
        legend_.emplace(key_, scene_.panels.front().map.map(), scene_.area, keyLook_, theme_, unit_,
                        mapSize_.height());
        width = std::max(width, maps.width() + unit_ + legend_->size().width());
    }
    if (options.legend) {
        std::ranges::move(scene_.panels.back().map.signs(options_.look, options.tileSize, scene_.area),
                          std::back_inserter(signs_));
    }
    for (const MapSign& sign : signs_) {
        width = std::max(width, units(1.1) + keyName(sign.name).width());
    }
    const int top = margin_ + (scene_.title.isEmpty() ? 0 : title().heightIn(width) + units(0.5));
    firstMap_ = {margin_ + rulers.width(), top + rulers.height()};
    int bottom = std::max(top + maps.height(), legend_ ? firstMap_.y() + legend_->size().height() : 0);
    if (!signs_.empty()) {
        signsArea_ = {margin_, bottom + gap, width, 0};
        bottom = signsArea_.top() + flowSigns(nullptr);
    }
    notesTop_ = bottom + units(0.4);
    bottom = notes().text.isEmpty() ? bottom : notesTop_ + notes().heightIn(width);
    size_ = {width + 2 * margin_, bottom + margin_};
}

QSize MapSheetLayout::arrangePanels(QSize rulers, int gap) {
    const QSize step = mapSize_ + rulers + QSize(gap, gap);
    QSize size;
    QPoint next;
    for (const MapPanel& panel : scene_.panels) {
        if (next.x() == step.width() * options_.columns) {
            next = {0, size.height() + gap};
        }
        corners_.push_back(next);
        const int below = isSheet() ? units(0.25) + caption(panel).heightIn(mapSize_.width()) : 0;
        size = size.expandedTo({next.x() + step.width() - gap, next.y() + step.height() - gap + below});
        next.rx() += step.width();
    }
    return size;
}

MapSheetLayout MapSheetLayout::fitting(const MapScene& scene, MapFigureOptions options, const Theme& theme,
                                       QSize room) {
    const auto count = static_cast<int>(scene.panels.size());
    const bool anyColumns = options.columns == 0;
    const int lastColumns = anyColumns ? count : options.columns;
    options.tileSize = 1;
    MapSheetLayout best(scene, options, theme);
    for (options.columns = anyColumns ? 1 : options.columns; options.columns <= lastColumns;
         ++options.columns) {
        // Only a larger tile than the best so far is of interest.
        int tooLarge =
            TileGeometry::largestFitting(scene.panels.front().map.map().shape, scene.area.size(), room) + 1;
        for (options.tileSize = best.options_.tileSize + 1; options.tileSize < tooLarge;
             options.tileSize = (best.options_.tileSize + tooLarge + 1) / 2) {
            MapSheetLayout tried(scene, options, theme);
            if (scaleToFit(tried.size(), room) >= 1) {
                best = std::move(tried);
            } else {
                tooLarge = options.tileSize;
            }
        }
    }
    return best;
}

void MapSheetLayout::paint(QPainter& painter) const {
    const int width = size_.width() - 2 * margin_;
    title().paint(painter, {margin_, margin_}, width);
    for (std::size_t index = 0; index < corners_.size(); ++index) {
        painter.save();
        painter.translate(firstMap_ + corners_[index]);
        paintPanel(painter, scene_.panels[index]);
        painter.restore();
    }
    flowSigns(&painter);
    if (legend_) {
        legend_->paint(painter, firstMap_ + QPoint(mapSize_.width() + unit_, 0));
    }
    notes().paint(painter, {margin_, notesTop_}, width);
}

TextBlock MapSheetLayout::title() const {
    return {scene_.title, figureFont(units(0.85), QFont::DemiBold), theme_.text};
}

TextBlock MapSheetLayout::caption(const MapPanel& panel) const {
    return {panel.caption, figureFont(units(0.56), QFont::Medium), theme_.text};
}

TextBlock MapSheetLayout::notes() const {
    return {options_.legend ? scene_.notes.join('\n') : QString(), figureFont(units(0.52)), theme_.muted};
}

TextBlock MapSheetLayout::keyName(const std::string& name) const {
    return {qt(name), figureFont(units(0.54)), theme_.text};
}

std::vector<MapSign> MapSheetLayout::terrainKey() const {
    const std::vector<TileClass>& classes = key_.map().terrain().classes;
    // An overlay's classes differ from map to map, so all of the last one's are listed.
    std::vector<bool> shown(classes.size(), !scene_.overlay.empty());
    for (const MapPanel& panel : scene_.panels) {
        forEachTile(scene_.area, [&](Tile tile) {
            if (const auto cell = static_cast<std::size_t>(panel.map.map().terrainAt(tile));
                cell < shown.size()) {
                shown[cell] = true;
            }
        });
    }
    // Biomes that differ in their art share a key in the plain art.
    Map plain = key_.map();
    if (std::ranges::any_of(scene_.panels,
                            [&](const MapPanel& panel) { return panel.map.map().artSet != plain.artSet; })) {
        plain.artSet.clear();
        plain.ground = scene_.panels.front().map.map().ground;
    }
    const MapPainter source(std::move(plain));
    std::vector<MapSign> key;
    for (std::size_t cell = 0; cell < classes.size(); ++cell) {
        if (shown[cell]) {
            key.push_back(
                {classes[cell].name,
                 [swatch = source.swatch(static_cast<Layer::Cell>(cell), keyLook_.style),
                  look = keyLook_](QPainter& painter, int side) { swatch.paint(painter, look, side); }});
        }
    }
    return key;
}

int MapSheetLayout::flowSigns(QPainter* painter) const {
    QPoint next;
    for (const MapSign& sign : signs_) {
        const TextBlock name = keyName(sign.name);
        const int width = units(1.1) + name.width();
        if (next.x() > 0 && next.x() + width > signsArea_.width()) {
            next = {0, next.y() + unit_};
        }
        if (painter != nullptr) {
            painter->save();
            painter->translate(signsArea_.topLeft() + next);
            name.paint(*painter, {units(1.1), units(0.07)}, name.width());
            sign.paint(*painter, units(0.84));
            painter->restore();
        }
        next.rx() += width + units(0.7);
    }
    return next.y() + units(0.84);
}

void MapSheetLayout::paintPanel(QPainter& painter, const MapPanel& panel) const {
    if (isSheet()) {
        caption(panel).paint(painter, {0, mapSize_.height() + units(0.25)}, mapSize_.width());
    }
    if (options_.coordinates) {
        paintCoordinates(painter);
    }
    painter.setClipRect(QRect({}, mapSize_), Qt::IntersectClip);
    painter.translate(-geometry().boundsOf(scene_.area).topLeft());
    // Tiles around the area may reach into its bounds.
    const TileRect visible = geometry().tilesIn(geometry().boundsOf(scene_.area));
    panel.map.paint(painter, options_.look, options_.tileSize, visible);
    if (panel.overlay) {
        panel.overlay(painter, options_.tileSize, visible);
    }
    paintAnnotations(painter, arrangeAnnotations(panel.annotations, geometry(), scene_.area,
                                                 annotationLettering(mapSize_)));
}

void MapSheetLayout::paintCoordinates(QPainter& painter) const {
    const int tile = options_.tileSize;
    int every = 1;
    for (const int round : {2, 5, 10, 20, 50, 100}) {
        every = every * tile < units(1.1) ? round : every;
    }
    TextBlock label{{}, figureFont(units(0.44)), theme_.muted, Qt::AlignHCenter};
    const TileRect area = scene_.area;
    for (int x = (area.first.x + every - 1) / every * every; x <= area.last.x; x += every) {
        label.text = QString::number(x);
        label.paint(painter, {(x - area.first.x) * tile + tile / 2 - unit_, -units(0.7)}, 2 * unit_);
    }
    label.alignment = Qt::AlignRight;
    for (int y = (area.first.y + every - 1) / every * every; y <= area.last.y; y += every) {
        label.text = QString::number(y);
        label.paint(painter,
                    {-units(2.2), geometry().boxOf({0, y - area.first.y}).top() + tile / 2 - units(0.28)},
                    2 * unit_);
    }
}

} // namespace lw::app
