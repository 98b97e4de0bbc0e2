#include "app/shell/export/table_rows.h"

#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "app/shell/export/heading_list.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/project/planned_figures.h"
#include "core/project/tables.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace lw::app {
namespace {

bool hasLongerNames(const std::vector<TableHeading>& headings) {
    return std::ranges::any_of(headings, [](const TableHeading& heading) {
        return !heading.fullName.empty() && heading.fullName != heading.label;
    });
}

} // namespace

TableRows::TableRows(QFormLayout& form, const Workspace& workspace, const std::vector<ShownFigure>& shown)
    : FormRows(form), workspace_(workspace), choice_(combo("Table to export")),
      rows_(new HeadingList("Rows")), columns_(new HeadingList("Columns")), lists_(new QWidget),
      blank_(check("Blank for 1", false)), skipBlank_(check("Skip blank rows", false)),
      names_(combo("Names")), decimals_(combo("Decimals")), transposed_(check("Transpose", false)) {
    for (const ShownFigure& figure : shown) {
        if (figure.subject == ExportSubject::Table) {
            offered_.push_back({"On screen: " + figure.name, idOfShown(figure), figure.make});
        }
    }
    for (const TableInfo& info : tableInfos()) {
        offered_.push_back({qt(info.build(workspace.project(), workspace.conditions()).title), info.id});
    }
    for (const std::string& id : plannedTableIds) {
        offered_.push_back({qt(id).first(1).toUpper() + qt(id).mid(1), id});
    }
    std::vector<ComboItem> items(offered_.size());
    std::ranges::transform(offered_, items.begin(), [](const Offered& each) { return ComboItem{each.name}; });
    fillComboBox(*choice_, items, 0);
    fillComboBox(*names_, {{"Short"}, {"Full for rows"}, {"Full for columns"}, {"Full"}}, 0);
    fillComboBox(*decimals_, {{"As usual"}, {"0"}, {"1"}, {"2"}, {"3"}, {"4"}}, 0);
    transposed_->setToolTip("Show the rows as columns");

    QVBoxLayout* column = makeColumn(lists_, 4);
    QHBoxLayout* sides = makeRow(nullptr, 10);
    column->addLayout(sides, 1);
    column->addWidget(makeLabel("Drag to reorder, and double-click to rename.", LabelRole::Muted));
    for (HeadingList* list : {rows_, columns_}) {
        sides->addWidget(list, 1);
        connect(list, &HeadingList::changed, this, &FormRows::changed);
    }
    addRow("Table", {choice_});
    form.addRow(lists_);
    addRow("Cells", {blank_, skipBlank_});
    addRow("Decimals", {decimals_, transposed_});
    addRow("Names", {names_});
}

std::string TableRows::idOfShown(const ShownFigure& figure) const {
    const std::string recipe = figure.make({}).value_or(Figure()).recipe;
    const std::string id = io::Recipe::parse(recipe).value_or(io::Recipe()).kind;
    // A view may show a proposal instead.
    const auto own = tablePicture(workspace_.project(), id, workspace_.conditions(), {});
    return own && own->recipe == recipe ? id : "";
}

void TableRows::update(ExportSubject subject) {
    const bool isTable = subject == ExportSubject::Table;
    load(isTable ? offered_[choice_->currentIndex()].id : "");
    showRow(choice_->parentWidget(), isTable);
    for (QWidget* row : {lists_, blank_->parentWidget(), decimals_->parentWidget()}) {
        showRow(row, hasOwnTable());
    }
    showRow(names_->parentWidget(),
            whole_ && (hasLongerNames(whole_->rows) || hasLongerNames(whole_->columns)));
}

void TableRows::load(const std::string& id) {
    if (std::exchange(loaded_, id) == id) {
        return;
    }
    const auto built = buildTable(workspace_.project(), id, workspace_.conditions());
    whole_ = built ? std::optional(*built) : std::nullopt;
    if (!whole_) {
        return;
    }
    rows_->offer({}, whole_->rows, {});
    columns_->offer(TableHeading{io::firstColumnId, whole_->corner}, whole_->columns,
                    findById(whole_->columns, io::idColumn.id) == nullptr ? std::vector{io::idColumn}
                                                                          : std::vector<TableHeading>());
    blank_->setText(qt("Blank for " + exactNumber(whole_->neutral.value_or(0))));
    blank_->setAccessibleName(blank_->text());
}

Result<io::TableShape> TableRows::shape() const {
    const auto rows = rows_->chosen();
    const auto columns = columns_->chosen();
    if (!rows || !columns) {
        return fail("", rows ? "Tick at least one column." : "Tick at least one row.");
    }
    const int decimals = decimals_->currentIndex() - 1;
    const bool hasNames = !names_->parentWidget()->isHidden();
    return io::TableShape{
        .rows = *rows,
        .columns = *columns,
        .fullNames = hasNames ? static_cast<io::FullNames>(names_->currentIndex()) : io::FullNames::None,
        .blank = blank_->isChecked() ? std::optional(whole_->neutral.value_or(0)) : std::nullopt,
        .skipBlankRows = skipBlank_->isChecked(),
        .decimals = decimals < 0 ? std::nullopt : std::optional(decimals),
        .transposed = transposed_->isChecked()};
}

Result<Table> TableRows::table() const {
    return shape().and_then(
        [this](const io::TableShape& chosen) { return io::shapedTable(*whole_, chosen); });
}

Result<Figure> TableRows::figure(const FigureStyle& style) const {
    if (!whole_) {
        const Offered& chosen = offered_[choice_->currentIndex()];
        return chosen.make ? chosen.make(style)
                           : tablePicture(workspace_.project(), chosen.id, workspace_.conditions(), style);
    }
    return table().map([&](const Table& shaped) {
        return shapedTablePicture(workspace_.project(), loaded_, shaped, *shape(), workspace_.conditions(),
                                  style);
    });
}

} // namespace lw::app
