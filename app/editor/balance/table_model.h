#pragma once

#include "app/document/workspace.h"
#include "core/project/table.h"

#include <QAbstractTableModel>

namespace lw::app {

/// One of the project's tables of numbers. Editing a cell edits the document.
class TableModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(Workspace& workspace, std::string tableId, QObject* parent = nullptr);

    /// Reads the table from the project again.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Empty when the edit was taken.
    void edited(const QString& problem);

private:
    const TableCell& cellAt(const QModelIndex& index) const { return table_.at(index.row(), index.column()); }
    QString nameOf(const QModelIndex& index) const;

    Workspace& workspace_;
    std::string tableId_;
    Table table_;
};

} // namespace lw::app
