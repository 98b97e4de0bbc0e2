#include "app/ui/table/own_column_menu.h"

#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/table/table_model.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/form_dialog.h"
#include "core/project/own_columns.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>

namespace lw::app {
namespace {

class OwnColumnMenu final : public QMenu {
public:
    OwnColumnMenu(TableModel& model, QTableView& sheet, QWidget* parent)
        : QMenu(parent), model_(model), sheet_(sheet), document_(model.workspace().document()) {
        addAction("&Add a column of your own…", this, &OwnColumnMenu::add);
        addSeparator();
        rename_ = addAction("Rename", this, &OwnColumnMenu::rename);
        remove_ = addAction("Remove", this, &OwnColumnMenu::removeChosen);
        connect(this, &QMenu::aboutToShow, this, &OwnColumnMenu::followSelection);
    }

private:
    void followSelection();
    /// Asks until `makeEdits` gives edits that the document takes. Only a new column is asked for its type.
    bool ask(const QString& verb, const std::optional<std::string>& oldName,
             const std::function<Result<Edits>(const std::string&, OwnType)>& makeEdits);
    void add();
    void rename();
    void removeChosen();

    TableModel& model_;
    QTableView& sheet_;
    Document& document_;
    std::optional<TableHeading> column_;
    QAction* rename_ = nullptr;
    QAction* remove_ = nullptr;
};

void OwnColumnMenu::followSelection() {
    const Table& table = model_.table();
    const int column = sheet_.currentIndex().column();
    const bool isOwn = column >= 0 && column + table.ownColumns >= table.columns.size();
    column_ = isOwn ? std::optional(table.columns[column]) : std::nullopt;
    const QString name = isOwn ? "column " + qt(column_->label).replace('&', "&&") : "column";
    rename_->setText("&Rename " + name + "…");
    remove_->setText("Re&move " + name);
    rename_->setEnabled(isOwn);
    remove_->setEnabled(isOwn);
}

bool OwnColumnMenu::ask(const QString& verb, const std::optional<std::string>& oldName,
                        const std::function<Result<Edits>(const std::string&, OwnType)>& makeEdits) {
    FormDialog dialog(verb + " column", parentWidget());
    const QLineEdit* name = dialog.addField("&Name", qt(oldName.value_or("")));
    QComboBox* type = nullptr;
    if (!oldName) {
        type = makeComboBox("Holds");
        fillComboBox(*type, {{"Text"}, {"Numbers"}}, 0);
        dialog.form().addRow("&Holds", type);
        dialog.form().addRow(
            makeParagraph("It is saved, imported and exported with the table, and changes no result."));
    }
    return dialog.ask(verb, [&] {
        return makeEdits(name->text().toStdString(),
                         type != nullptr && type->currentIndex() == 1 ? OwnType::Number : OwnType::Text)
            .and_then(
                [&](const Edits& edits) { return document_.apply(verb + " column " + name->text(), edits); });
    });
}

void OwnColumnMenu::add() {
    if (ask("Add", std::nullopt, [this](const std::string& name, OwnType type) {
            return addOwnColumn(document_.project(), model_.tableId(), name, type)
                .map([](const NewOwnColumn& column) { return column.edits; });
        })) {
        sheet_.setCurrentIndex(model_.index(0, model_.columnCount() - 1));
        sheet_.setFocus();
    }
}

void OwnColumnMenu::rename() {
    ask("Rename", column_->label, [this, id = column_->id](const std::string& name, OwnType) {
        return renameOwnColumn(document_.project(), model_.tableId(), id, name);
    });
}

void OwnColumnMenu::removeChosen() {
    succeeded(parentWidget(), "The column wasn't removed.",
              document_.apply(qt("Remove column " + column_->label),
                              removeOwnColumn(document_.project(), model_.tableId(), column_->id)));
}

} // namespace

QWidget* makeOwnColumnButton(TableModel& model, QTableView& sheet, QWidget* parent) {
    QToolButton* button = makeMenuButton("Column", new OwnColumnMenu(model, sheet, parent));
    button->setParent(parent);
    button->setAccessibleName("Add or change a column of your own");
    const auto follow = [&model, button] { button->setVisible(takesOwnColumns(model.tableId())); };
    QObject::connect(&model, &TableModel::modelReset, button, follow);
    follow();
    return button;
}

} // namespace lw::app
