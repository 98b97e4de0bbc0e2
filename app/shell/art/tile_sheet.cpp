#include "app/shell/art/tile_sheet.h"

#include "app/map_art/game/game_picture.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lw::app {
namespace {

constexpr int sheetIdRole = Qt::UserRole;
constexpr int sheetPictureRole = Qt::UserRole + 1;
constexpr int smallestSheetCell = 17;
constexpr int largestSheetCell = 49;

class SheetCellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (const auto picture = index.data(sheetPictureRole).value<QImage>(); !picture.isNull()) {
            paintArtWithin(*painter, picture, option.rect);
        }
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        if (isChosen || option.state.testFlag(QStyle::State_HasFocus)) {
            painter->save();
            // Two colours, so that it shows on any tile.
            painter->setPen(QPen(option.palette.highlight(), isChosen ? 2 : 1, Qt::SolidLine, Qt::SquareCap,
                                 Qt::MiterJoin));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
            painter->setPen(Qt::white);
            painter->drawRect(option.rect.adjusted(2, 2, -3, -3));
            painter->restore();
        }
    }
};

} // namespace

TileSheet::TileSheet(const std::function<void(int id)>& picked) {
    setAccessibleName("Single tiles");
    setItemDelegate(new SheetCellDelegate(this));
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
    connect(this, &QTableWidget::itemSelectionChanged, this, [this, picked] {
        if (!selectedItems().isEmpty()) {
            picked(selectedItems().constFirst()->data(sheetIdRole).toInt());
        }
    });
}

void TileSheet::offer(std::span<const ArtOffer> tiles, const std::optional<io::TileChoice>& chosen) {
    const QSignalBlocker quiet(this);
    const Tile current{currentColumn(), currentRow()};
    Tile last{-1, -1};
    for (const ArtOffer& tile : tiles) {
        last = {std::max(last.x, tile.cell->x), std::max(last.y, tile.cell->y)};
    }
    clearContents();
    setColumnCount(last.x + 1);
    setRowCount(last.y + 1);
    fitCells();
    QTableWidgetItem* selected = nullptr;
    for (const ArtOffer& tile : tiles) {
        auto* cell = new QTableWidgetItem;
        cell->setData(sheetIdRole, std::get<int>(tile.choice));
        cell->setData(sheetPictureRole, tile.picture);
        cell->setData(Qt::AccessibleTextRole, tile.name);
        cell->setToolTip(tile.name);
        setItem(tile.cell->y, tile.cell->x, cell);
        selected = tile.choice == chosen ? cell : selected;
    }
    if (selected != nullptr) {
        setCurrentItem(selected, QItemSelectionModel::ClearAndSelect);
    } else {
        setCurrentCell(current.y, current.x, QItemSelectionModel::Clear);
    }
}

void TileSheet::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fitCells();
}

void TileSheet::fitCells() {
    // Not the viewport's width, which a scroll bar would change in turn.
    const int room = width() - 2 * frameWidth() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int side = std::clamp(room / std::max(columnCount(), 1), smallestSheetCell, largestSheetCell);
    horizontalHeader()->setDefaultSectionSize(side);
    verticalHeader()->setDefaultSectionSize(side);
}

} // namespace lw::app
