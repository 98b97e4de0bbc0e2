#pragma once

#include <QStyledItemDelegate>

#include <optional>

class QAbstractItemView;

namespace lw::app {

/// Paints and edits the cells of a TableModel.
class CellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

    /// The cell that has just been typed into, while the cursor moves on from it. Otherwise invalid.
    QModelIndex justEntered() const { return entered_; }

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    /// Takes the person back to a cell that they left with text that it can't take.
    void reopen(QAbstractItemView& view, const QModelIndex& index, const QString& text) const;

    /// The text of the open cell that was last refused. Leaving the cell with it gives it up.
    mutable std::optional<QString> refused_;
    QPersistentModelIndex entered_;
};

} // namespace lw::app
