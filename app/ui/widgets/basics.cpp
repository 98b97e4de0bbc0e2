#include "app/ui/widgets/basics.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHelpEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace lw::app {
namespace {

void styleLabel(QLabel& label, LabelRole role) {
    constexpr std::array roles{"body", "heading", "muted", "error", "warning"};
    label.setProperty("role", roles[static_cast<std::size_t>(role)]);
    label.setTextFormat(Qt::PlainText);
}

class ElidingLabel final : public QLabel {
public:
    using QLabel::QLabel;

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && overflows()) {
            QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), html(text()), this);
            return true;
        }
        return QLabel::event(event);
    }

    void paintEvent(QPaintEvent* event) override {
        if (!overflows()) {
            return QLabel::paintEvent(event);
        }
        QStylePainter(this).drawItemText(
            contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(),
            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()), foregroundRole());
    }

private:
    bool overflows() const {
        return !wordWrap() && textFormat() == Qt::PlainText && buddy() == nullptr && !text().contains('\n') &&
               fontMetrics().horizontalAdvance(text()) > contentsRect().width() + 1;
    }
};

class ElidingComboBox final : public QComboBox {
protected:
    /// Scrolling a panel past it mustn't edit the project, even just after a choice.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const int room =
            style()
                ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this)
                .width() -
            (option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4);
        if (currentIndex() < 0) {
            option.currentText = placeholderText();
        }
        if (fontMetrics().horizontalAdvance(option.currentText) > room + 1) {
            option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room);
        }
        QStylePainter painter(this);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

    void showPopup() override {
        // What the box cuts short is whole in its list.
        view()->setMinimumWidth(
            std::max(view()->minimumWidth(), std::min(view()->sizeHintForColumn(0) + 24, 480)));
        QComboBox::showPopup();
    }
};

class UprightScrollArea final : public QScrollArea {
public:
    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
                QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool viewportEvent(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace

QLabel* makeLabel(const QString& text, LabelRole role) {
    auto* label = new ElidingLabel(text);
    styleLabel(*label, role);
    return label;
}

QLabel* makeParagraph(const QString& text, LabelRole role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QToolButton* makeIconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton* makeMenuButton(const QString& text, QMenu* menu) {
    QToolButton* button = makeIconButton("down", text);
    button->setText(text);
    button->setToolTip({});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

QWidget* makeRule(Qt::Orientation orientation) {
    auto* rule = new QWidget;
    rule->setProperty("role", "rule");
    if (orientation == Qt::Horizontal) {
        rule->setFixedHeight(1);
    } else {
        rule->setFixedWidth(1);
    }
    return rule;
}

QHBoxLayout* addBar(QVBoxLayout* column, BarSide side) {
    auto* bar = new QWidget;
    bar->setProperty("role", side == BarSide::Above ? "bar-above" : "bar-below");
    column->addWidget(bar);
    return makeRow(bar, 6, {10, 5, 10, 5});
}

QVBoxLayout* makeColumn(QWidget* owner, int spacing, QMargins margins) {
    auto* column = new QVBoxLayout(owner);
    column->setSpacing(spacing);
    column->setContentsMargins(margins);
    return column;
}

QHBoxLayout* makeRow(QWidget* owner, int spacing, QMargins margins) {
    auto* row = new QHBoxLayout(owner);
    row->setSpacing(spacing);
    row->setContentsMargins(margins);
    return row;
}

QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

void showOnly(QStackedWidget& stack, QWidget* page) {
    for (int index = 0; index < stack.count(); ++index) {
        const auto policy = stack.widget(index) == page ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        stack.widget(index)->setSizePolicy(policy, policy);
    }
    stack.setCurrentWidget(page);
}

QWidget* makeScrolled(QWidget* content) {
    auto* scroll = new UprightScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

QComboBox* makeComboBox(const QString& accessibleName) {
    auto* box = new ElidingComboBox;
    box->setAccessibleName(accessibleName);
    box->setMaxVisibleItems(24);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

void fillComboBox(QComboBox& box, const std::vector<ComboItem>& items, std::size_t current) {
    constexpr int colorRole = Qt::UserRole + 1;
    const QSignalBlocker quiet(box);
    const auto count = static_cast<int>(items.size());
    while (box.count() > count) {
        box.removeItem(count);
    }
    for (int i = 0; i < count; ++i) {
        const ComboItem& item = items[i];
        if (i == box.count()) {
            box.addItem(item.text);
            box.setItemData(i, QSize(0, 24), Qt::SizeHintRole);
        }
        box.setItemText(i, item.text);
        if (const QColor color = item.color.value_or(QColor());
            box.itemData(i, colorRole).value<QColor>() != color) {
            box.setItemData(i, color, colorRole);
            box.setItemIcon(i, item.color ? swatchIcon(color) : QIcon());
        }
    }
    box.setCurrentIndex(static_cast<int>(current));
}

ErrorLabel::ErrorLabel(QWidget* parent) : QLabel(parent) {
    styleLabel(*this, LabelRole::Error);
    setWordWrap(true);
    setMinimumWidth(1);
    hide();
}

void ErrorLabel::setError(const QString& message) {
    setText(message);
    setVisible(!message.isEmpty());
}

void ErrorLabel::setResult(const Result<void>& result) {
    QString message = result ? QString() : qt(result.error().front().message);
    if (!message.isEmpty()) {
        message[0] = message[0].toUpper();
    }
    setError(message);
}

} // namespace lw::app
