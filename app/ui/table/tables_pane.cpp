#include "app/ui/table/tables_pane.h"

#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "app/ui/appearance.h"
#include "app/ui/dialogs.h"
#include "app/ui/other_project.h"
#include "app/ui/table/cell_delegate.h"
#include "app/ui/table/entry_menu.h"
#include "app/ui/table/own_column_menu.h"
#include "app/ui/table/range_maths.h"
#include "app/ui/table/sheet_order.h"
#include "app/ui/table/sheet_view.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "core/base/ids.h"
#include "core/project/tables.h"

#include <QComboBox>
#include <QHeaderView>

#include <set>

namespace lw::app {

TablesPane::TablesPane(Workspace& workspace, const std::vector<TableTab>& tables, Width width,
                       QWidget* parent)
    : QWidget(parent), workspace_(workspace), width_(width),
      model_(new TableModel(workspace, tables.front().id, this)), sheet_(new SheetView(*model_)),
      order_(new SheetOrder(*sheet_, *model_)), tabs_(new Segments("Table", {})),
      baseline_(makeComboBox("Baseline")), status_(makeLabel({}, LabelRole::Muted)), error_(new ErrorLabel),
      sides_{makeSide(Qt::Vertical), makeSide(Qt::Horizontal)} {
    tabs_->allowSqueezing();
    setTables(tables);
    baseline_->setMinimumContentsLength(13);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusProxy(sheet_);

    QHBoxLayout* tools = makeRow(nullptr, 4);
    tools->addWidget(makeMenuButton("Cells", sheet_->cellMenu()));
    tools->addWidget(makeMenuButton("Order", order_));
    for (const Side& side : sides_) {
        tools->addWidget(side.button);
    }
    tools->addWidget(makeOwnColumnButton(*model_, *sheet_, this));
    tools->addStretch();
    QHBoxLayout* compared = width == Width::Narrow ? makeRow() : tools;
    compared->addWidget(makeLabel("Compare with"));
    compared->addWidget(baseline_);
    QVBoxLayout* column = makeColumn(this, 4, {12, 8, 6, 4});
    column->addWidget(tabs_);
    column->addLayout(tools);
    column->addWidget(sheet_, 1);
    column->addWidget(status_);
    column->addWidget(error_);
    if (compared != tools) {
        compared->addStretch();
        column->addLayout(compared);
    }

    connect(tabs_, &Segments::chosen, this, &TablesPane::showTab);
    connect(baseline_, &QComboBox::activated, this, &TablesPane::chooseBaseline);
    connect(model_, &TableModel::edited, this, &TablesPane::showProblem);
    connect(sheet_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](const QWidget* /*field*/, QAbstractItemDelegate::EndEditHint hint) {
                if (hint == QAbstractItemDelegate::RevertModelCache) {
                    showProblem({});
                }
            });
    connect(sheet_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TablesPane::followSelection);
}

void TablesPane::setTables(const std::vector<TableTab>& tables) {
    if (std::exchange(tables_, tables) == tables) {
        return;
    }
    QStringList names;
    for (const TableTab& tab : tables_) {
        names += qt(tab.name);
    }
    tabs_->setLabels(names);
    sheet_->selectionModel()->clear();
    model_->showTable(tables_.front().id);
    order_->setTab(tables_.front());
    showProblem({});
}

void TablesPane::showProblem(const QString& problem) {
    error_->setError(problem);
    status_->setVisible(problem.isEmpty());
}

void TablesPane::refresh() {
    model_->refresh();
    sheet_->setAccessibleName(qt(model_->table().title));
    const bool other = workspace_.baselineChoice() == Baseline::Other;
    fillComboBox(*baseline_,
                 {{"the saved file"}, {"the defaults"}, {other ? otherBaselineName_ : "another project…"}},
                 static_cast<std::size_t>(workspace_.baselineChoice()));
    showCurrentCell();
}

void TablesPane::preview(const std::optional<Project>& proposed) {
    model_->preview(proposed);
}

void TablesPane::reveal(const JsonPath& path) {
    const auto holdsPath = [&](const TableTab& tab) {
        return TableModel(workspace_, tab.id).indexOf(path).isValid();
    };
    if (!model_->indexOf(path).isValid()) {
        const auto tab = std::ranges::find_if(tables_, holdsPath);
        if (tab == tables_.end()) {
            return;
        }
        showTab(static_cast<int>(tab - tables_.begin()));
    }
    QItemSelection selection;
    for (int cell = 0; cell < std::ssize(model_->table().cells); ++cell) {
        if (const QModelIndex index =
                model_->index(cell / model_->columnCount(), cell % model_->columnCount());
            path.covers(model_->cellAt(index).path)) {
            selection.select(index, index);
        }
    }
    sheet_->selectionModel()->setCurrentIndex(model_->indexOf(path), QItemSelectionModel::ClearAndSelect);
    sheet_->selectionModel()->select(selection, QItemSelectionModel::Select);
    sheet_->scrollTo(sheet_->currentIndex());
    sheet_->setFocus();
}

std::vector<ShownFigure> TablesPane::shownFigures() const {
    return {{ExportSubject::Table, qt(model_->table().title),
             std::bind_front(tablePicture, workspace_.project(), tables_[tabs_->current()].id,
                             workspace_.conditions())}};
}

bool TablesPane::showFigure(const FigureRequest& request) {
    const auto* table = request.as<TableChoice>();
    const TableTab* tab = table != nullptr ? findById(tables_, table->id) : nullptr;
    if (tab != nullptr) {
        showTab(static_cast<int>(tab - tables_.data()));
    }
    return tab != nullptr;
}

std::optional<EntryKind> TablesPane::entriesAlong(Qt::Orientation side) const {
    const TableTab& tab = tables_[tabs_->current()];
    return side == Qt::Vertical ? tab.rows : tab.columns;
}

TablesPane::Side TablesPane::makeSide(Qt::Orientation orientation) {
    auto* menu = new EntryMenu(workspace_.document(), this);
    QHeaderView* header = orientation == Qt::Vertical ? sheet_->verticalHeader() : sheet_->horizontalHeader();
    const auto select = [this, orientation](int section) {
        sheet_->selectionModel()->setCurrentIndex(
            orientation == Qt::Vertical ? model_->index(section, 0) : model_->index(0, section),
            QItemSelectionModel::ClearAndSelect |
                (orientation == Qt::Vertical ? QItemSelectionModel::Rows : QItemSelectionModel::Columns));
    };
    const auto hasEntries = [this, orientation] { return entriesAlong(orientation).has_value(); };
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this, [=, this](QPoint point) {
        const int section = header->logicalIndexAt(point);
        const QItemSelectionModel& selection = *sheet_->selectionModel();
        if (!(orientation == Qt::Vertical ? selection.isRowSelected(section)
                                          : selection.isColumnSelected(section))) {
            select(section);
        }
        auto* both = new QMenu(header);
        both->setAttribute(Qt::WA_DeleteOnClose);
        both->addActions(hasEntries() ? menu->actions() : QList<QAction*>());
        both->addSeparator();
        both->addActions(order_->actions());
        both->popup(header->mapToGlobal(point));
    });
    connect(header, &QHeaderView::sectionDoubleClicked, this, [=] {
        if (hasEntries()) {
            menu->rename();
        }
    });
    connect(menu, &EntryMenu::added, this, [this, orientation, select](const std::string& id) {
        const auto& headings = orientation == Qt::Vertical ? model_->table().rows : model_->table().columns;
        select(static_cast<int>(indexOfId(headings, id, "heading").value_or(0)));
        sheet_->scrollTo(sheet_->currentIndex());
        sheet_->setFocus();
    });
    return {orientation, makeMenuButton("Entries", menu), menu};
}

void TablesPane::showTab(int index) {
    tabs_->setCurrent(index);
    sheet_->selectionModel()->clear();
    model_->showTable(tables_[index].id);
    order_->setTab(tables_[index]);
    showProblem({});
    refresh();
    if (const std::string& chart = tables_[index].chart; !chart.empty()) {
        emit chartSuggested(chart);
    }
}

void TablesPane::showCurrentCell() {
    const QModelIndex current = sheet_->currentIndex();
    const Table& table = model_->table();
    const QString legend = !table.editable() ? qt(table.title)
                           : width_ == Width::Narrow
                               ? "Type to edit. A corner marks a change, * an assumed value."
                               : "Type a value, =1.8*1.1 or +10%. A corner marks a change, * an assumed "
                                 "value, brackets one that can't apply.";
    const QModelIndexList selected = sheet_->selectionModel()->selectedIndexes();
    const QString summary = selectionSummary(*model_, selected);
    status_->setText(!summary.isEmpty()                         ? summary
                     : current.isValid() && !selected.isEmpty() ? model_->explanation(current).simplified()
                                                                : legend);
    for (const Side& side : sides_) {
        const auto kind = entriesAlong(side.orientation);
        side.button->setVisible(kind.has_value());
        if (!kind) {
            continue;
        }
        std::optional<TableHeading> entry;
        if (current.isValid()) {
            entry = side.orientation == Qt::Vertical ? table.rows[current.row()]
                                                     : table.columns[current.column()];
        }
        const QString noun = qt(entryNoun(*kind));
        side.button->setText(noun.first(1).toUpper() + noun.mid(1));
        side.button->setAccessibleName("Add or change a " + noun);
        side.menu->setSubject(*kind, entry);
        std::set<int> sections;
        for (const QModelIndex& cell : selected) {
            sections.insert(side.orientation == Qt::Vertical ? cell.row() : cell.column());
        }
        std::vector<TableHeading> entries;
        std::ranges::transform(sections, std::back_inserter(entries), [&](int section) {
            return side.orientation == Qt::Vertical ? table.rows[section] : table.columns[section];
        });
        side.menu->setSelection(entries);
    }
}

/// The charts show the good and the biome of the selected cell. After an edit they stay with the edited one,
/// so that its effect is seen.
void TablesPane::followSelection() {
    showProblem({});
    showCurrentCell();
    const QModelIndex entered = static_cast<const CellDelegate*>(sheet_->itemDelegate())->justEntered();
    const QModelIndex current = entered.isValid() ? entered : sheet_->currentIndex();
    if (!current.isValid() || !sheet_->selectionModel()->hasSelection()) {
        return;
    }
    const village::Rules& rules = workspace_.project().village();
    const std::string row = model_->table().rows[current.row()].id;
    const std::string column = model_->table().columns[current.column()].id;
    const auto kind = tables_[tabs_->current()].rows;
    if (const auto* good = kind == EntryKind::Good ? findById(rules.goods, row) : nullptr) {
        workspace_.setGood(good - rules.goods.data());
    } else if (const auto* building = kind == EntryKind::Building ? findById(rules.buildings, row) : nullptr;
               building != nullptr && building->product()) {
        workspace_.setGood(*building->product(), building->id);
    }
    if (const auto biome =
            indexOfId(workspace_.kind().variants(), kind == EntryKind::Biome ? row : column, "biome")) {
        workspace_.setVariant(*biome);
    }
}

void TablesPane::chooseBaseline(int index) {
    const auto choice = static_cast<Baseline>(index);
    if (choice != Baseline::Other) {
        workspace_.setBaseline(choice);
        return;
    }
    if (const auto other = askForOtherProject(this, "Compare With")) {
        otherBaselineName_ = other->name;
        workspace_.setBaseline(choice, other->project);
    }
    refresh();
}

} // namespace lw::app
