#include "app/views/realm/timeline/build_order_list.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "core/base/ids.h"
#include "core/project/founding.h"

#include <QListWidget>
#include <QMenu>
#include <QShortcut>

namespace lw::app {
namespace {

QListWidgetItem* makeOrderItem(const village::Building& building, const std::string& state) {
    auto* item = new QListWidgetItem(swatchIcon(qt(building.color)),
                                     qt(building.name + (state.empty() ? "" : " · " + state)));
    item->setData(Qt::UserRole, qt(building.id));
    return item;
}

} // namespace

BuildOrderList::BuildOrderList(Document& document)
    : document_(document), source_(new Segments("Build order", {"Found for me", "My own"})),
      hint_(makeParagraph({})), list_(new QListWidget), addMenu_(new QMenu(this)) {
    list_->setAccessibleName("Buildings in order");
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(120);
    list_->setIconSize({10, 10});
    QHBoxLayout* buttons = makeRow(nullptr, 2);
    buttons->addWidget(makeMenuButton("Add", addMenu_));
    buttons->addStretch();
    itemButtons_ = {makeIconButton("up", "Build it earlier"), makeIconButton("down", "Build it later"),
                    makeIconButton("minus", "Take it out of the order")};
    for (QToolButton* button : itemButtons_) {
        buttons->addWidget(button);
    }
    QVBoxLayout* column = makeColumn(this, 6);
    column->addWidget(makeLabel("Build order", LabelRole::Heading));
    column->addWidget(source_);
    column->addWidget(hint_);
    column->addWidget(list_, 1);
    column->addLayout(buttons);

    connect(itemButtons_[0], &QToolButton::clicked, this, [this] { move(-1); });
    connect(itemButtons_[1], &QToolButton::clicked, this, [this] { move(1); });
    connect(itemButtons_[2], &QToolButton::clicked, this, [this] {
        delete list_->takeItem(list_->currentRow());
        keep("Remove from the build order");
    });
    new QShortcut(QKeySequence::Delete, list_, itemButtons_[2], &QToolButton::click, Qt::WidgetShortcut);
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this, [this] { keep("Change the build order"); });
    connect(list_, &QListWidget::currentRowChanged, this, &BuildOrderList::showButtons);
    connect(addMenu_, &QMenu::aboutToShow, this, &BuildOrderList::fillAddMenu);
    connect(source_, &Segments::chosen, this, [this](int index) {
        wantsFound_ = index == 0;
        if (!wantsFound_ && !foundingOf(document_.project()).order) {
            keep("Keep the build order");
        }
        emit choiceChanged();
    });
    showButtons();
}

std::optional<timeline::BuildOrder> BuildOrderList::chosenOrder() const {
    return wantsFound_ ? std::nullopt : foundingOf(document_.project()).order;
}

void BuildOrderList::showTimeline(const village::Rules& rules, const timeline::Timeline& timeline) {
    const int row = list_->currentRow();
    list_->clear();
    for (const timeline::Construction& item : timeline.order) {
        list_->addItem(makeOrderItem(rules.buildings[item.building],
                                     item.finished  ? timeline::durationText(*item.finished)
                                     : item.leftOut ? timeline::lackText(*item.leftOut)
                                                    : "not built"));
    }
    list_->setCurrentRow(std::min(row, list_->count() - 1));
    const bool own = chosenOrder().has_value();
    source_->setCurrent(own ? 1 : 0);
    hint_->setText(own ? "Saved in the project. Drag to reorder."
                   : foundingOf(document_.project()).order
                       ? "Good, but not proven best. Changing it replaces your own."
                       : "Good, but not proven best. Change it to make it your own.");
    showButtons();
}

timeline::BuildOrder BuildOrderList::listedOrder() const {
    timeline::BuildOrder order;
    for (int row = 0; row < list_->count(); ++row) {
        if (const auto building =
                indexOfId(document_.project().village().buildings,
                          list_->item(row)->data(Qt::UserRole).toString().toStdString(), "")) {
            order.push_back(*building);
        }
    }
    return order;
}

void BuildOrderList::keep(const QString& description) {
    wantsFound_ = false;
    succeeded(this, "The build order wasn't changed.",
              document_.apply(description, buildOrderEdits(document_.project(), listedOrder())));
    emit choiceChanged();
}

void BuildOrderList::add(const village::Building& building) {
    const int row = list_->currentRow() < 0 ? list_->count() : list_->currentRow() + 1;
    list_->insertItem(row, makeOrderItem(building, {}));
    list_->setCurrentRow(row);
    keep(qt("Add " + building.name + " to the build order"));
}

void BuildOrderList::move(int by) {
    const int row = list_->currentRow();
    list_->insertItem(row + by, list_->takeItem(row));
    list_->setCurrentRow(row + by);
    keep("Change the build order");
}

void BuildOrderList::fillAddMenu() {
    addMenu_->clear();
    for (const village::Building& building : document_.project().village().buildings) {
        addMenu_
            ->addAction(swatchIcon(qt(building.color)), qt(building.name).replace('&', "&&"), this,
                        [this, building] { add(building); })
            ->setEnabled(list_->count() < maxBuildOrder);
    }
}

void BuildOrderList::showButtons() {
    const int row = list_->currentRow();
    itemButtons_[0]->setEnabled(row > 0);
    itemButtons_[1]->setEnabled(row >= 0 && row + 1 < list_->count());
    itemButtons_[2]->setEnabled(row >= 0);
}

} // namespace lw::app
