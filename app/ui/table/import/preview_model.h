#pragma once

#include "core/io/sheets/sheet_import.h"

#include <QAbstractTableModel>

namespace lw::app {

/// How a cell of an import's preview is shown.
struct PreviewLook {
    enum class State { Plain, Unused, Changed, New, Doubtful, Open, Problem };

    State state = State::Plain;
    /// A word or two at the cell's end, so that colour never stands alone.
    QString tag;
    QStringList remarks;
    /// The names in it that can be answered for.
    std::vector<io::Question> questions;

    bool needsAttention() const { return state >= State::Doubtful; }
};

/// A sheet as its file has it, with what importing it would do.
class PreviewModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Whether it is another sheet than the one shown so far.
    bool show(const io::SheetPreview& sheet);
    const io::SheetPreview& sheet() const { return sheet_; }

    PreviewLook lookAt(const QModelIndex& index) const;
    /// The names above the cell and beside it.
    std::vector<io::Question> namesOf(const QModelIndex& index) const;
    /// The first cell after this one that needs attention, if there is one.
    QModelIndex nextToAttend(const QModelIndex& after) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void addQuestion(const io::Question& question);
    bool isRead(io::SheetPlace place) const;

    io::SheetPreview sheet_;
    int columns_ = 0;
    std::map<io::SheetPlace, PreviewLook> looks_;
    /// The sheet's rows and columns whose cells go into the project.
    std::vector<bool> rowsRead_;
    std::vector<bool> columnsRead_;
};

} // namespace lw::app
