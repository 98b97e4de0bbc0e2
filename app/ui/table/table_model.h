#pragma once

#include "app/document/workspace.h"
#include "core/project/table_edits.h"
#include "core/table/row_order.h"

#include <QAbstractTableModel>

namespace lw::app {

/// Any of the project's tables, beside the same table of the baseline. Editing cells edits the document.
class TableModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Whether the cell differs from the baseline's.
    static constexpr int changedRole = Qt::UserRole;
    /// The designer's note on it.
    static constexpr int noteRole = Qt::UserRole + 1;
    /// Whether the previewed proposal would change it.
    static constexpr int proposedRole = Qt::UserRole + 2;

    struct Entry {
        QModelIndex index;
        QString text;
    };

    TableModel(Workspace& workspace, std::string tableId, QObject* parent = nullptr);

    Workspace& workspace() const { return workspace_; }
    const std::string& tableId() const { return tableId_; }
    const Table& table() const { return table_; }
    const TableCell& cellAt(const QModelIndex& index) const { return table_.at(index.row(), index.column()); }
    /// The first cell at or below the place, or else the one that holds it.
    QModelIndex indexOf(const JsonPath& path) const;
    /// The cell's name, value and state, in one line.
    QString explanation(const QModelIndex& index) const;

    /// How the rows are shown, which is no part of the project. Without a column, by their names.
    struct Sorting {
        std::optional<std::size_t> column;
        SortDirection direction = SortDirection::Ascending;
    };

    const std::optional<Sorting>& sorting() const { return sorting_; }
    /// Once: rows don't move when their cells are edited. Nothing restores the project's order.
    void sortRows(const std::optional<Sorting>& sorting);

    void showTable(std::string tableId);
    void preview(const std::optional<Project>& proposed);
    /// Follows the project, the baseline and the conditions.
    void refresh();

    // Each of these is one undo step, or changes nothing and announces why.
    bool enter(const QString& description, const std::vector<Entry>& entries);
    /// As enter, but it also works out =1.8*1.1 and +10%.
    bool type(const QModelIndexList& indexes, const QString& text);
    bool setNote(const QModelIndex& index, const QString& note);
    bool change(const QString& description, const CellChanges& changes);
    bool revertToBaseline(const QModelIndexList& indexes);
    bool refuse(const Diagnostics& problems);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Empty when the edit was taken.
    void edited(const QString& problem);
    void sorted();

private:
    /// What a table was built from, so that it isn't built again from the same.
    struct Source {
        std::string tableId;
        Project project;
        economy::Conditions conditions;

        bool operator==(const Source&) const = default;
    };

    /// Gives the table the edited project's values without building it again.
    void setCells(const CellChanges& changes, const Project& edited);
    const TableCell* baselineCell(const QModelIndex& index) const;
    /// Null unless the proposal gives it another value.
    const TableCell* proposedCell(const QModelIndex& index) const;
    void followProposal();
    bool isChanged(const QModelIndex& index) const;
    bool apply(const QString& description, const Result<Edits>& edits);

    Workspace& workspace_;
    std::string tableId_;
    std::optional<Sorting> sorting_;
    std::vector<std::string> rowOrder_;
    Table table_;
    Table baseline_;
    std::optional<Source> source_;
    std::optional<Source> baselineSource_;
    std::optional<Project> proposal_;
    Table proposed_;
};

} // namespace lw::app
