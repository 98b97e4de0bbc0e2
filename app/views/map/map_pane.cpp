#include "app/views/map/map_pane.h"

#include "app/paint/qt_values.h"
#include "app/ui/annotate/annotator.h"
#include "app/ui/map/map_canvas.h"
#include "app/ui/widgets/basics.h"
#include "core/base/text.h"

namespace lw::app {
namespace {

QWidget* captioned(QLabel* caption, MapCanvas* canvas) {
    auto* side = new QWidget;
    caption->setAlignment(Qt::AlignCenter);
    caption->setContentsMargins(6, 4, 6, 4);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* column = makeColumn(side);
    column->addWidget(caption);
    column->addWidget(canvas, 1);
    return side;
}

} // namespace

MapPane::MapPane(Workspace& workspace, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), canvas_(new MapCanvas("Map")),
      pinnedCanvas_(new MapCanvas("Pinned map")), caption_(makeLabel({})), pinnedCaption_(makeLabel({})),
      warning_(makeParagraph({}, LabelRole::Warning)), sides_(makeRow(this, 1)),
      annotator_(new Annotator(std::make_unique<AnnotationKeeper>(workspace), *canvas_)) {
    pinnedSide_ = captioned(pinnedCaption_, pinnedCanvas_);
    pinnedSide_->hide();
    sides_->addWidget(pinnedSide_, 1);
    sides_->addWidget(captioned(caption_, canvas_), 1);
    caption_->setAccessibleName("Comparison");
    warning_->setAccessibleName("Map warning");
    warning_->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* warningPlace = new QVBoxLayout(canvas_);
    warningPlace->addWidget(warning_, 0, Qt::AlignTop);
    warning_->setAlignment(Qt::AlignCenter);
    warningPlace->setSizeConstraint(QLayout::SetNoConstraint);

    for (const auto& [leader, follower] :
         {std::pair{canvas_, pinnedCanvas_}, std::pair{pinnedCanvas_, canvas_}}) {
        connect(leader, &MapCanvas::cameraMoved, this, [this, from = leader, to = follower] {
            if (pinned_) {
                to->follow(*from);
            }
        });
        connect(leader, &MapCanvas::tileChanged, this, [this, from = leader, to = follower] {
            if (pinned_) {
                to->follow(*from);
            }
            inspectsPinned_ = from == pinnedCanvas_ && from->hovered();
            emit inspectionChanged();
        });
    }
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

QAction* MapPane::annotateAction() const {
    return &annotator_->action();
}

void MapPane::setPinned(bool pinned) {
    pinned_.reset();
    inspectsPinned_ = false;
    if (pinned) {
        pinned_ = Pinned{workspace_.map(), workspace_.shownGenerator(), workspace_.stage(), currentTitle()};
    }
    pinnedSide_->setVisible(pinned);
    invalidate();
    canvas_->fit();
    emit inspectionChanged();
}

void MapPane::setLitClause(std::optional<int> step) {
    litClause_ = step;
    invalidate();
}

std::optional<Tile> MapPane::inspectedTile() const {
    const MapCanvas* canvas = inspectsPinned_ ? pinnedCanvas_ : canvas_;
    return canvas->hovered() ? canvas->hovered() : canvas->selected();
}

void MapPane::refresh() {
    const Map& map = workspace_.map().map();
    MapOverlay highlight;
    if (pinned_) {
        // Two seeds share tiles only by chance, so marking the rest would say nothing.
        const bool sameSeed = pinned_->map.map().seed == map.seed;
        const std::vector<Tile> changed =
            sameSeed ? changedTiles(pinned_->map.map(), map) : std::vector<Tile>();
        highlight = changed.empty() ? MapOverlay() : highlightOverlay(changed, map, Highlight::Gentle);
        const QString difference = pinned_->map.map().size != map.size ? "another size"
                                   : !sameSeed                         ? "another seed"
                                   : changed.empty()                   ? "no change yet"
                                                     : qt(counted(std::ssize(changed), "tile") + " changed");
        caption_->setText(currentTitle() + ": " + difference);
        pinnedCaption_->setText("Pinned: " + pinned_->title);
        pinnedCanvas_->setMap(pinned_->map, workspace_.look());
    }
    if (const auto placeable = workspace_.litPlaceable()) {
        highlight = highlightOverlay(litTiles(*placeable), map);
    }
    caption_->setVisible(pinned_.has_value());
    canvas_->setMap(workspace_.map(), workspace_.look(), highlight);
    annotator_->follow(map);
    warning_->setText(qt(join(map.warnings, "\n")));
    warning_->setVisible(!map.warnings.empty());
}

void MapPane::resizeEvent(QResizeEvent* /*event*/) {
    sides_->setDirection(width() + 60 >= height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

std::vector<Tile> MapPane::litTiles(std::size_t placeable) const {
    const Eligibility& found = workspace_.eligibility(placeable);
    if (!litClause_ || found.refusedBy.empty()) {
        return found.tiles;
    }
    const GridSize size = workspace_.map().map().size;
    std::vector<Tile> refused;
    forEachTile(size, [&](Tile tile) {
        if (found.refusedBy[size.indexOf(tile)] == *litClause_) {
            refused.push_back(tile);
        }
    });
    return refused;
}

QString MapPane::currentTitle() const {
    return QString("%1, seed %2")
        .arg(qt(workspace_.kind().variants()[workspace_.variant()].shortName),
             QString::number(workspace_.seed()));
}

} // namespace lw::app
