#include "app/ui/table/cell_delegate.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/table/table_model.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace lw::app {

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const bool changed = index.data(TableModel::changedRole).toBool();
    // The selection is a tint, so that the cells' own shades show through it.
    QStyleOptionViewItem plain = option;
    plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
    plain.font.setBold(changed);
    QStyledItemDelegate::paint(painter, plain, index);

    painter->save();
    const QRectF cell = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(cell, withAlpha(theme.accent, 40));
        const auto* view = qobject_cast<const QAbstractItemView*>(option.widget);
        const double width = view != nullptr && view->currentIndex() == index ? 2 : 1;
        painter->setPen(QPen(theme.accent, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(cell.adjusted(width / 2, width / 2, -width / 2, -width / 2));
    }
    if (changed) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme.text);
        painter->drawPolygon(
            QPolygonF({cell.topRight(), cell.topRight() - QPointF(8, 0), cell.topRight() + QPointF(0, 8)}));
    }
    painter->restore();
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const auto& model = static_cast<const TableModel&>(*index.model());
    auto* field = new QLineEdit(parent);
    field->setAccessibleName(qt(cellName(model.table(), index.row(), index.column())));
    const CellType type = model.cellAt(index).format.type;
    if (type == CellType::Choice || type == CellType::Flag) {
        QStringList words = type == CellType::Flag ? QStringList{"yes", "no"} : QStringList();
        for (const TableHeading& choice :
             type == CellType::Choice ? model.table().choices : std::vector<TableHeading>()) {
            words += qt(choice.id);
        }
        auto* completer = new QCompleter(words, field);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setCompletionMode(QCompleter::InlineCompletion);
        field->setCompleter(completer);
    } else if (type == CellType::Amounts && !model.table().choices.empty()) {
        field->setPlaceholderText(qt("2 " + model.table().choices.front().id));
    }
    return field;
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    // Only looking into a cell mustn't drop its assumed mark.
    auto* field = static_cast<QLineEdit*>(editor);
    if (field->isModified() || field->text() != index.data(Qt::EditRole).toString()) {
        model->setData(index, field->text());
    }
}

bool CellDelegate::eventFilter(QObject* editor, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Up && key != Qt::Key_Down) {
        return QStyledItemDelegate::eventFilter(editor, event);
    }
    // As in a spreadsheet, these finish the cell and move on.
    auto* field = static_cast<QWidget*>(editor);
    QWidget* view = field->parentWidget()->parentWidget();
    emit commitData(field);
    emit closeEditor(field);
    QKeyEvent move(QEvent::KeyPress, key == Qt::Key_Up ? Qt::Key_Up : Qt::Key_Down, Qt::NoModifier);
    QCoreApplication::sendEvent(view, &move);
    return true;
}

} // namespace lw::app
