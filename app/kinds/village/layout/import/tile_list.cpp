#include "app/kinds/village/layout/import/tile_list.h"

#include "app/kinds/village/layout/import/tile_groups.h"
#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "core/base/text.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <span>

namespace lw::app {
namespace {

constexpr int tileMeaningRole = Qt::UserRole;
constexpr int tileNoteRole = Qt::UserRole + 1;
/// On a tile: the row of its heading.
constexpr int tileHeadingRole = Qt::UserRole + 2;
/// Marks the item that stands for a group's hidden tiles.
constexpr int tileMoreRole = Qt::UserRole + 3;
constexpr int tileCellWidth = 62;
constexpr int tilePictureSide = 48;
constexpr int tileLineHeight = 15;

class TileListDelegate final : public QStyledItemDelegate {
public:
    TileListDelegate(const VillageDraft& draft, QListWidget* list)
        : QStyledItemDelegate(list), draft_(draft), list_(*list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const bool isTile = index.data(tileMeaningRole).isValid();
        const bool selected = option.state.testFlag(QStyle::State_Selected) ||
                              (index.data(tileHeadingRole).isValid() &&
                               list_.item(index.data(tileHeadingRole).toInt())->isSelected());
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected || focused || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(selected ? QPen(theme.accent) : focused ? QPen(theme.line) : QPen(Qt::NoPen));
            painter->setBrush(selected ? mix(theme.surface, theme.accent, 0.16)
                                       : mix(theme.surface, theme.text, 0.06));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
        }
        if (isTile) {
            paintTile(*painter, option.rect, index);
        } else if (index.data(tileMoreRole).toBool()) {
            painter->setFont(figureFont(11));
            write(*painter, option.rect.adjusted(0, 0, 0, -tileLineHeight), Qt::AlignHCenter, theme.accent,
                  index.data().toString());
        } else {
            paintHeading(*painter, option.rect.adjusted(7, 0, -7, 0), index);
        }
        painter->restore();
    }

private:
    static void write(QPainter& painter, const QRect& box, Qt::Alignment alignment, const QColor& color,
                      const QString& text) {
        painter.setPen(color);
        painter.drawText(box, alignment | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    }

    static void paintHeading(QPainter& painter, const QRect& box, const QModelIndex& index) {
        const QString note = index.data(tileNoteRole).toString();
        painter.setFont(figureFont(12));
        write(painter, box, Qt::AlignRight, Theme::current().muted, note);
        const int taken = painter.fontMetrics().horizontalAdvance(note) + 8;
        painter.setFont(figureFont(13, QFont::DemiBold));
        write(painter, box.adjusted(0, 0, -taken, 0), Qt::AlignLeft, Theme::current().text,
              index.data().toString());
    }

    void paintTile(QPainter& painter, const QRect& cell, const QModelIndex& index) const {
        const Theme& theme = Theme::current();
        const std::size_t meaning = index.data(tileMeaningRole).toUInt();
        const QRect frame(cell.left() + (cell.width() - tilePictureSide) / 2, cell.top() + 6, tilePictureSide,
                          tilePictureSide);
        painter.setFont(figureFont(11));
        if (const QImage picture = draft_.pictureOf(draft_.meanings()[meaning].id); !picture.isNull()) {
            painter.fillRect(frame, theme.backdrop);
            QRect place({}, picture.size().scaled(frame.size(), Qt::KeepAspectRatio));
            place.moveCenter(frame.center());
            painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() % picture.width() != 0);
            painter.drawImage(place, picture);
        } else {
            const QColor color = draft_.colorOf(meaning);
            painter.fillRect(frame, color);
            write(painter, frame, Qt::AlignHCenter, qGray(color.rgb()) > 130 ? Qt::black : Qt::white,
                  index.data().toString());
        }
        QRect line(cell.left() + 3, frame.bottom() + 6, cell.width() - 6, tileLineHeight);
        if (const auto terrain = draft_.terrainOf(meaning)) {
            const TileClass& answer = draft_.terrains()[*terrain];
            painter.fillRect(frame.left(), frame.bottom() + 2, frame.width(), 4, qt(answer.color));
            write(painter, line, Qt::AlignHCenter,
                  draft_.meanings()[meaning].terrain ? theme.text : theme.muted, qt(answer.name));
        } else {
            write(painter, line, Qt::AlignHCenter, theme.warning, "Not set");
        }
        line.translate(0, tileLineHeight);
        write(painter, line, Qt::AlignHCenter, theme.muted, index.data(tileNoteRole).toString());
    }

    const VillageDraft& draft_;
    const QListWidget& list_;
};

} // namespace

TileList::TileList(const VillageDraft& draft, QWidget* parent) : QListWidget(parent), draft_(draft) {
    setAccessibleName("The file's tiles");
    setItemDelegate(new TileListDelegate(draft, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setFrameShape(NoFrame);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] { viewport()->update(); });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, signal, this, [this](const QListWidgetItem* clicked) {
            if (clicked->data(tileMoreRole).toBool()) {
                unfold(*clicked);
            }
        });
    }
}

void TileList::rebuild() {
    groups_.clear();
    itemOfMeaning_.assign(draft_.meanings().size(), nullptr);
    clear();
    for (const TileGroup& group : tileGroupsOf(draft_)) {
        const int headingRow = count();
        auto* heading = new QListWidgetItem(group.name, this);
        heading->setToolTip("Click to select them all");
        groups_[heading] = group.members;
        int tiles = 0;
        for (const std::size_t index : group.members) {
            const io::TileMeaning& meaning = draft_.meanings()[index];
            const QString name = qt(meaning.name) != group.name ? qt(meaning.name) : QString();
            auto* item = new QListWidgetItem(meaning.id.empty() ? "empty" : qt(meaning.id), this);
            item->setData(tileMeaningRole, static_cast<uint>(index));
            item->setData(tileNoteRole, name);
            item->setData(tileHeadingRole, headingRow);
            item->setSizeHint(
                {tileCellWidth, tilePictureSide + 14 + tileLineHeight * (name.isEmpty() ? 1 : 2)});
            itemOfMeaning_[index] = item;
            tiles += meaning.count;
        }
        fold(group.members);
        heading->setData(tileNoteRole,
                         qt(counted(std::ssize(group.members), "id") + " on " + counted(tiles, "tile")));
    }
    fitHeadings();
}

/// In a long list a group takes one row at first, so that the next headings are in sight.
void TileList::fold(const std::vector<std::size_t>& members) {
    constexpr std::size_t inRow = 6;
    if (members.size() <= inRow || draft_.meanings().size() <= 4 * inRow) {
        return;
    }
    for (const std::size_t member : std::span(members).subspan(inRow - 1)) {
        itemOfMeaning_[member]->setHidden(true);
    }
    auto* more = new QListWidgetItem(QString("%1 more").arg(members.size() - inRow + 1), this);
    more->setFlags(Qt::ItemIsEnabled);
    more->setData(tileMoreRole, true);
    more->setData(tileHeadingRole, itemOfMeaning_[members.front()]->data(tileHeadingRole));
    more->setSizeHint(itemOfMeaning_[members.front()]->sizeHint());
}

void TileList::unfold(const QListWidgetItem& member) {
    const QVariant heading = member.data(tileHeadingRole);
    for (int row = heading.toInt() + 1; row < count() && item(row)->data(tileHeadingRole) == heading; ++row) {
        setRowHidden(row, item(row)->data(tileMoreRole).toBool());
    }
}

void TileList::showAnswers() {
    for (std::size_t index = 0; index < itemOfMeaning_.size(); ++index) {
        const io::TileMeaning& meaning = draft_.meanings()[index];
        const auto terrain = draft_.terrainOf(index);
        QString words = qt(meaning.label() + ", on " + counted(meaning.count, "tile") + ": " +
                           (terrain ? draft_.terrains()[*terrain].name : "no terrain yet"));
        words[0] = words[0].toUpper();
        itemOfMeaning_[index]->setData(Qt::AccessibleTextRole, words);
        itemOfMeaning_[index]->setToolTip(html(words));
    }
    viewport()->update();
}

std::vector<std::size_t> TileList::chosen() const {
    std::vector<std::size_t> meanings;
    for (const auto& [heading, members] : groups_) {
        std::ranges::copy_if(members, std::back_inserter(meanings),
                             [this, all = heading->isSelected()](std::size_t member) {
                                 return all || itemOfMeaning_[member]->isSelected();
                             });
    }
    return meanings;
}

void TileList::choose(std::size_t meaning, bool keepOthers) {
    if (itemOfMeaning_[meaning]->isHidden()) {
        unfold(*itemOfMeaning_[meaning]);
    }
    setCurrentItem(itemOfMeaning_[meaning],
                   keepOthers ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect);
    scrollToItem(itemOfMeaning_[meaning]);
}

void TileList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeadings();
}

/// A heading fills a row, so that its group starts on the next.
void TileList::fitHeadings() {
    for (const auto& [heading, members] : groups_) {
        heading->setSizeHint({viewport()->width() - 16, 28});
    }
}

} // namespace lw::app
