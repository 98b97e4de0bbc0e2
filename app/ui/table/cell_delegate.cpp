#include "app/ui/table/cell_delegate.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/table/table_model.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QTimer>

namespace lw::app {
namespace {

QAbstractItemView& viewOfField(const QWidget& field) {
    return *static_cast<QAbstractItemView*>(field.parentWidget()->parentWidget());
}

/// Only looking into a cell mustn't drop its assumed mark.
bool wasTypedIn(const QLineEdit& field, const QModelIndex& index) {
    return field.isModified() || field.text() != index.data(Qt::EditRole).toString();
}

} // namespace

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
    if (index.data(TableModel::proposedRole).toBool()) {
        painter->setPen(QPen(theme.text, 2, Qt::DotLine, Qt::FlatCap));
        painter->drawRect(cell.adjusted(1, 1, -1, -1));
    }
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    if (changed) {
        painter->setBrush(theme.text);
        painter->drawPolygon(
            QPolygonF({cell.topRight(), cell.topRight() - QPointF(8, 0), cell.topRight() + QPointF(0, 8)}));
    }
    if (!index.data(TableModel::noteRole).toString().isEmpty()) {
        painter->setBrush(theme.accent);
        painter->drawEllipse(cell.topLeft() + QPointF(7, 7), 3, 3);
    }
    painter->restore();
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const auto& model = static_cast<const TableModel&>(*index.model());
    refused_.reset();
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
    const auto* field = static_cast<QLineEdit*>(editor);
    if (wasTypedIn(*field, index) && refused_ != field->text() && !model->setData(index, field->text())) {
        refused_ = field->text();
        reopen(viewOfField(*field), index, field->text());
    }
}

void CellDelegate::reopen(QAbstractItemView& view, const QModelIndex& index, const QString& text) const {
    QTimer::singleShot(0, &view, [this, &view, cell = QPersistentModelIndex(index), text] {
        if (!cell.isValid() || !view.hasFocus()) {
            return;
        }
        view.setCurrentIndex(cell);
        view.edit(cell);
        if (auto* field = qobject_cast<QLineEdit*>(view.indexWidget(cell))) {
            field->setText(text);
            // Moving took the error away.
            view.model()->setData(cell, text);
            refused_ = text;
        }
    });
}

bool CellDelegate::eventFilter(QObject* editor, QEvent* event) {
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const int key = press != nullptr ? press->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Up && key != Qt::Key_Down) {
        return QStyledItemDelegate::eventFilter(editor, event);
    }
    // As in a spreadsheet, these finish the cell and move on, and Ctrl+Enter fills the selection.
    auto* field = static_cast<QLineEdit*>(editor);
    QAbstractItemView& view = viewOfField(*field);
    const bool fills =
        press->modifiers().testFlag(Qt::ControlModifier) && view.selectionModel()->hasSelection();
    const QString text = field->text();
    // Taken or not, the text isn't to be entered again when the field closes.
    refused_ = text;
    const bool typed = wasTypedIn(*field, view.currentIndex());
    if ((fills || typed) &&
        !static_cast<TableModel*>(view.model())
             ->type(fills ? view.selectionModel()->selectedIndexes() : QModelIndexList{view.currentIndex()},
                    text)) {
        return true;
    }
    emit closeEditor(field);
    if (!fills) {
        QKeyEvent move(QEvent::KeyPress, key == Qt::Key_Up ? Qt::Key_Up : Qt::Key_Down, Qt::NoModifier);
        entered_ = typed ? view.currentIndex() : QModelIndex();
        QCoreApplication::sendEvent(&view, &move);
        entered_ = QModelIndex();
    }
    return true;
}

} // namespace lw::app
