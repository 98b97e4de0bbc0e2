#include "app/kinds/village/layout/import/draft_preview.h"

#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "core/project/layouts.h"

#include <QPainter>

namespace lw::app {

DraftPreview::DraftPreview(const VillageDraft& draft, std::function<void(std::size_t)> clicked,
                           QWidget* parent)
    : QWidget(parent), draft_(draft), clicked_(std::move(clicked)),
      mode_(new Segments("What the preview shows", {"Result", "File"})), canvas_(new MapCanvas("Preview")) {
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    QLabel* hint = makeLabel("Click the map to select a tile's id · Ctrl adds", LabelRole::Muted);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(mode_);
    bar->addSpacing(6);
    bar->addWidget(hint, 1);
    column->addWidget(canvas_, 1);
    canvas_->setTool(this);
    connect(mode_, &Segments::chosen, this, &DraftPreview::redraw);
}

void DraftPreview::showLayout(const village::Layout& layout) {
    map_.emplace(layoutMap(draft_.project(), layout));
    redraw();
}

void DraftPreview::lightUp(const std::vector<std::size_t>& meanings) {
    std::vector<bool> isLit(draft_.meanings().size());
    for (const std::size_t meaning : meanings) {
        isLit[meaning] = true;
    }
    lit_.clear();
    forEachTile(draft_.grid().size, [&](Tile tile) {
        if (isLit[draft_.meaningAt(tile)]) {
            lit_.push_back(tile);
        }
    });
    redraw();
}

bool DraftPreview::key(int key, Tile tile) {
    const bool selects = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (selects) {
        click(tile);
    }
    return selects;
}

void DraftPreview::paintCursor(QPainter& painter, int tileSize, Tile tile) const {
    paintTileCursor(painter, Camera{tileSize}.rectOf({tile, tile}), Qt::white, 1);
}

void DraftPreview::redraw() {
    if (!map_) {
        return;
    }
    const MapOverlay light = lit_.empty() ? MapOverlay() : highlightOverlay(lit_, map_->map());
    canvas_->setMap(*map_, {.outlines = true},
                    [this, light](QPainter& painter, int tileSize, TileRect visible) {
                        paintFile(painter, tileSize, visible);
                        if (light) {
                            light(painter, tileSize, visible);
                        }
                    });
}

void DraftPreview::paintFile(QPainter& painter, int tileSize, TileRect visible) const {
    const io::TileGrid& grid = draft_.grid();
    const bool everywhere = mode_->current() == 1;
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    forEachTile(visible.clippedTo(grid.size), [&](Tile tile) {
        const std::size_t meaning = draft_.meaningAt(tile);
        if (draft_.terrainOf(meaning) && !everywhere) {
            return;
        }
        const QRect box = Camera{tileSize}.rectOf({tile, tile});
        const QImage picture = draft_.pictureOf(draft_.meanings()[meaning].id);
        painter.fillRect(box, picture.isNull() ? draft_.colorOf(meaning) : QColor(Qt::gray));
        if (!picture.isNull()) {
            painter.drawImage(box, draft_.pictureOf(grid.lowest[grid.size.indexOf(tile)]));
            painter.drawImage(box, picture);
        }
    });
}

} // namespace lw::app
