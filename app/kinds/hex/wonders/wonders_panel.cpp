#include "app/kinds/hex/wonders/wonders_panel.h"

#include "app/kinds/hex/art/hex_art.h"
#include "app/kinds/hex/wonders/wonder_dialog.h"
#include "app/paint/qt_values.h"
#include "app/publish/placeable_sites.h"
#include "app/ui/rules/funnel_table.h"
#include "app/ui/table/entry_menu.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/base/ids.h"
#include "core/base/text.h"

#include <QComboBox>
#include <QPainter>
#include <QPushButton>
#include <QTableWidget>

namespace lw::app {
namespace {

QIcon wonderIcon(const std::string& id) {
    constexpr int side = 48;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintWonderMedal(painter, id, QPointF(side, side) / 2, side);
    painter.end();
    return picture;
}

} // namespace

WondersPanel::WondersPanel(Workspace& workspace, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), choice_(makeComboBox("Wonder")),
      edit_(makeTextButton("Edit…")), entries_(new EntryMenu(workspace.document(), this)),
      outcome_(makeParagraph({})), funnel_(makeFunnelTable()) {
    choice_->setIconSize({20, 20});
    choice_->setMaxVisibleItems(16);
    edit_->setAccessibleName("Edit the wonder");
    outcome_->setAccessibleName("What became of the wonder");
    QToolButton* more = makeIconButton("plus", "Add, rename or remove a wonder");
    more->setMenu(entries_);
    more->setPopupMode(QToolButton::InstantPopup);
    QHBoxLayout* row = makeRow(nullptr, 4, {4, 0, 6, 0});
    row->addWidget(choice_, 1);
    row->addWidget(edit_);
    row->addWidget(more);
    outcome_->setContentsMargins(4, 0, 6, 0);
    QVBoxLayout* column = makeColumn(this, 4, {10, 6, 4, 0});
    column->addLayout(row);
    column->addWidget(outcome_);
    column->addWidget(funnel_, 1);

    connect(choice_, &QComboBox::currentIndexChanged, this,
            [this](int index) { choose(workspace_.kind().placeables()[index].id); });
    connect(edit_, &QPushButton::clicked, this,
            [this] { showWonderDialog(workspace_.document(), chosen_, window()); });
    connect(entries_, &EntryMenu::added, this, [this](const std::string& id) {
        choose(id);
        showWonderDialog(workspace_.document(), id, window());
    });
    onClausePicked(*funnel_, clause_, [this](std::optional<int> step) { pickClause(step); });
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void WondersPanel::light() {
    choose(chosen_);
}

void WondersPanel::refresh() {
    const std::vector<Placeable> wonders = workspace_.kind().placeables();
    const Placeable* last = findById(wonders, chosen_);
    const std::size_t index = workspace_.litPlaceable().value_or(last != nullptr ? last - wonders.data() : 0);
    std::vector<ComboItem> items;
    items.reserve(wonders.size());
    for (const Placeable& wonder : wonders) {
        const bool placed = std::ranges::any_of(workspace_.map().map().markers, [&](const Marker& marker) {
            return marker.type == wonder.type && marker.id == wonder.id;
        });
        items.push_back({qt(wonder.name) + (placed ? "  ✓" : "")});
    }
    fillComboBox(*choice_, items, index);
    for (int item = 0; item < choice_->count(); ++item) {
        if (const QString id = qt(wonders[item].id); choice_->itemData(item) != id) {
            choice_->setItemData(item, id);
            choice_->setItemIcon(item, wonderIcon(wonders[item].id));
        }
    }
    edit_->setEnabled(!wonders.empty());
    if (wonders.empty()) {
        entries_->setSubject(entriesCalled("wonder"), std::nullopt);
        outcome_->setText("This project has no natural wonders.");
        fillFunnelTable(*funnel_, {});
        return;
    }
    const Placeable& wonder = wonders[index];
    const Eligibility& found = workspace_.eligibility(index);
    if (std::exchange(chosen_, wonder.id) != wonder.id || clause_ >= std::ssize(found.funnel)) {
        pickClause(std::nullopt);
    }
    entries_->setSubject(entriesCalled("wonder"),
                         TableHeading{.id = wonder.id, .label = wonder.name, .color = wonder.color});
    outcome_->setText(qt(found.tiles.empty()
                             ? found.outcome
                             : counted(std::ssize(found.tiles), "eligible tile") + ". " + found.outcome));
    fillFunnelTable(*funnel_, found.funnel);
}

void WondersPanel::choose(const std::string& id) {
    const std::vector<Placeable> wonders = workspace_.kind().placeables();
    if (wonders.empty()) {
        return;
    }
    const Placeable* wonder = findById(wonders, id);
    MapLook look = workspace_.look();
    look.overlay = qualifiedId(wonder != nullptr ? *wonder : wonders.front());
    pickClause(std::nullopt);
    workspace_.setLook(look);
}

void WondersPanel::pickClause(std::optional<int> step) {
    if (!step) {
        const QSignalBlocker quiet(funnel_);
        funnel_->clearSelection();
    } else if (!workspace_.litPlaceable()) {
        light();
        const QSignalBlocker quiet(funnel_);
        funnel_->selectRow(*step);
    }
    if (std::exchange(clause_, step) != step) {
        emit clausePicked(step);
    }
}

} // namespace lw::app
