#include "app/shell/art/art_lists.h"

#include "app/map_art/game/game_picture.h"
#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/shell/art/tile_sheet.h"
#include "app/ui/widgets/basics.h"

#include <QHeaderView>
#include <QIconEngine>
#include <QListWidget>
#include <QPainter>

namespace lw::app {
namespace {

constexpr QSize artIconSize(32, 32);
constexpr int positionRole = Qt::UserRole;
constexpr int mostNamedRows = 5;

/// Scales as maps do, so that small art keeps its hard pixels.
class ArtIconEngine final : public QIconEngine {
public:
    explicit ArtIconEngine(QImage picture) : picture_(std::move(picture)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        paintArtWithin(*painter, picture_, rect);
    }
    QIconEngine* clone() const override { return new ArtIconEngine(picture_); }

private:
    QImage picture_;
};

QIcon artIcon(const QImage& picture) {
    return QIcon(new ArtIconEngine(picture));
}

} // namespace

ArtRowList::ArtRowList() {
    setAccessibleName("Terrains and buildings");
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(0);
    setItemsExpandable(false);
    setFrameShape(QFrame::NoFrame);
    setIconSize(artIconSize);
    setAllColumnsShowFocus(true);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

void ArtRowList::setRows(std::vector<ArtRow> rows) {
    const QSignalBlocker quiet(this);
    const auto isSame = [](const ArtRow& one, const ArtRow& other) {
        return one.layer == other.layer && one.id == other.id;
    };
    const bool keepsItems = std::ranges::equal(rows, rows_, isSame);
    rows_ = std::move(rows);
    if (!keepsItems) {
        clear();
    }
    QTreeWidgetItem* firstUnmatched = nullptr;
    int group = -1;
    int child = 0;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const ArtRow& row = rows_[index];
        if (index == 0 || row.heading != rows_[index - 1].heading) {
            QTreeWidgetItem* heading =
                keepsItems ? topLevelItem(group + 1) : new QTreeWidgetItem(this, {qt(row.heading)});
            const auto count = [&](bool all) {
                return std::ranges::count_if(rows_, [&](const ArtRow& each) {
                    return each.heading == row.heading && (all || each.choice);
                });
            };
            QFont bold = font();
            bold.setWeight(QFont::DemiBold);
            heading->setFont(0, bold);
            heading->setText(1, QString("%1 of %2 matched").arg(count(false)).arg(count(true)));
            heading->setForeground(1, Theme::current().muted);
            heading->setFlags(Qt::ItemIsEnabled);
            heading->setSizeHint(0, {0, artIconSize.height()});
            heading->setExpanded(true);
            ++group;
            child = 0;
        }
        QTreeWidgetItem* item = keepsItems ? topLevelItem(group)->child(child++)
                                           : new QTreeWidgetItem(topLevelItem(group), {row.name});
        item->setData(0, positionRole, static_cast<int>(index));
        item->setData(0, Qt::AccessibleTextRole, row.name + ": " + row.match);
        item->setSizeHint(0, {0, artIconSize.height() + 4});
        item->setIcon(0, artIcon(row.picture));
        item->setText(1, row.match);
        item->setToolTip(0, html(row.name));
        item->setToolTip(1, html(row.match));
        item->setForeground(1, row.choice ? Theme::current().muted : Theme::current().warning);
        firstUnmatched = firstUnmatched == nullptr && !row.choice ? item : firstUnmatched;
    }
    if (!keepsItems && !rows_.empty()) {
        setCurrentItem(firstUnmatched != nullptr ? firstUnmatched : topLevelItem(0)->child(0));
    }
}

const ArtRow* ArtRowList::current() const {
    return currentItem() != nullptr && currentItem()->parent() != nullptr
               ? &rows_[currentItem()->data(0, positionRole).toInt()]
               : nullptr;
}

ArtPicker::ArtPicker(std::function<void(const io::TileChoice&)> chosen)
    : chosen_(std::move(chosen)), heading_(makeParagraph({}, LabelRole::Heading)), named_(new QListWidget),
      singleHeading_(makeLabel("Or a single tile", LabelRole::Muted)),
      single_(new TileSheet([this](int id) { pick(id); })) {
    named_->setAccessibleName("Art by name");
    named_->setIconSize(artIconSize);
    named_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* column = makeColumn(this, 6);
    column->addWidget(heading_);
    column->addWidget(named_, 1);
    column->addWidget(singleHeading_);
    column->addWidget(single_, 1);
    connect(named_, &QListWidget::itemSelectionChanged, this, [this] {
        if (!named_->selectedItems().isEmpty()) {
            pick(offers_[named_->row(named_->selectedItems().constFirst())].choice);
        }
    });
}

/// Queued, since the answer may fill the lists again.
void ArtPicker::pick(const io::TileChoice& choice) {
    QMetaObject::invokeMethod(
        this, [this, choice] { chosen_(choice); }, Qt::QueuedConnection);
}

void ArtPicker::offer(const ArtRow& row, std::vector<ArtOffer> offers) {
    const QSignalBlocker quiet(named_);
    heading_->setText("Draw " + row.name + " with");
    const auto singles =
        std::ranges::find_if(offers, [](const ArtOffer& each) { return each.cell.has_value(); });
    const bool hasSingles = singles != offers.end();
    single_->offer({singles, offers.end()}, row.choice);
    offers.erase(singles, offers.end());
    // The same list keeps its place, so that its entries can be tried one after another.
    const bool keepsItems = std::ranges::equal(offers, offers_, {}, &ArtOffer::choice, &ArtOffer::choice);
    offers_ = std::move(offers);
    keepsItems ? named_->clearSelection() : named_->clear();
    for (int index = 0; index < std::ssize(offers_); ++index) {
        const ArtOffer& each = offers_[index];
        QListWidgetItem* item = keepsItems ? named_->item(index) : new QListWidgetItem(each.name, named_);
        item->setToolTip(html(each.name));
        item->setIcon(artIcon(each.picture));
        item->setSizeHint(artIconSize + QSize(0, 4));
        if (each.choice == row.choice) {
            named_->setCurrentItem(item, QItemSelectionModel::ClearAndSelect);
        }
    }
    singleHeading_->setVisible(hasSingles);
    single_->setVisible(hasSingles);
    named_->setMaximumHeight(hasSingles
                                 ? std::min(named_->count(), mostNamedRows) * (artIconSize.height() + 4) +
                                       2 * named_->frameWidth()
                                 : QWIDGETSIZE_MAX);
}

void ArtPicker::focus() {
    single_->selectedItems().isEmpty() ? named_->setFocus() : single_->setFocus();
}

} // namespace lw::app
