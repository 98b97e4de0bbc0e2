#include "app/ui/widgets/segments.h"

#include "app/ui/widgets/basics.h"

#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>

namespace lw::app {
namespace {

constexpr int segmentsBorder = 2;
constexpr int leastSegmentPadding = 7;
constexpr int fullSegmentPadding = 22;

} // namespace

Segments::Segments(const QString& accessibleName, const QStringList& labels, QWidget* parent)
    : QWidget(parent), group_(new QButtonGroup(this)), row_(new QWidget) {
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row_->setProperty("role", "segments");
    makeRow(row_, 0, QMargins() + segmentsBorder);
    makeRow(this, 0)->addWidget(row_);
    setLabels(labels);
    connect(group_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            fillList();
            emit chosen(index);
        }
    });
}

void Segments::setLabels(const QStringList& labels) {
    if (labels == labels_) {
        return;
    }
    labels_ = labels;
    hidden_.clear();
    qDeleteAll(group_->buttons());
    for (int index = 0; index < labels.size(); ++index) {
        auto* button = new QToolButton;
        button->setText(QString(labels[index]).replace('&', "&&"));
        button->setAccessibleName(labels[index]);
        button->setCheckable(true);
        group_->addButton(button, index);
        row_->layout()->addWidget(button);
        // Now, so that it counts in the size hint.
        button->show();
    }
    setCurrent(0);
    squeeze();
}

void Segments::setShown(int index, bool shown) {
    if (shown != hidden_.contains(index)) {
        return;
    }
    if (shown) {
        hidden_.removeAll(index);
    } else {
        hidden_ += index;
    }
    group_->button(index)->setVisible(shown);
    squeeze();
}

void Segments::setOffered(int index, bool offered) {
    group_->button(index)->setEnabled(offered);
    fillList();
}

void Segments::allowSqueezing() {
    list_ = makeComboBox(accessibleName());
    list_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list_->setMinimumContentsLength(0);
    list_->hide();
    static_cast<QBoxLayout*>(layout())->addWidget(list_, 0, Qt::AlignLeft);
    connect(list_, &QComboBox::activated, this,
            [this] { group_->button(list_->currentData().toInt())->click(); });
    row_->setProperty("squeezable", true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    squeeze();
}

int Segments::current() const {
    return group_->checkedId();
}

void Segments::setCurrent(int index) {
    const QSignalBlocker quiet(this);
    if (QAbstractButton* button = group_->button(index)) {
        button->setChecked(true);
    }
}

QSize Segments::sizeHint() const {
    // Not the layout's, which depends on whether the row or the list is shown.
    return list_ != nullptr ? QSize(rowWidth(fullSegmentPadding), row_->sizeHint().height())
                            : QWidget::sizeHint();
}

QSize Segments::minimumSizeHint() const {
    return list_ != nullptr ? QSize(std::min(list_->sizeHint().width(), rowWidth(leastSegmentPadding)),
                                    sizeHint().height())
                            : QWidget::minimumSizeHint();
}

void Segments::resizeEvent(QResizeEvent* /*event*/) {
    // Asked each time, since showing a widget may lay this one out anew.
    const auto listed = [this] { return width() < rowWidth(leastSegmentPadding); };
    if (list_ == nullptr || listed() != list_->isHidden()) {
        return;
    }
    const bool focused = isAncestorOf(QApplication::focusWidget());
    list_->setVisible(listed());
    row_->setVisible(!listed());
    if (QWidget* heir = listed() ? static_cast<QWidget*>(list_) : group_->checkedButton();
        focused && heir != nullptr) {
        heir->setFocus();
    }
}

int Segments::rowWidth(int padding) const {
    int width = 2 * segmentsBorder;
    for (int index = 0; index < labels_.size(); ++index) {
        width += hidden_.contains(index) ? 0 : fontMetrics().horizontalAdvance(labels_[index]) + padding;
    }
    return width;
}

void Segments::squeeze() {
    if (list_ == nullptr) {
        return;
    }
    for (int index = 0; index < labels_.size(); ++index) {
        QAbstractButton* button = group_->button(index);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setMinimumWidth(fontMetrics().horizontalAdvance(labels_[index]) + leastSegmentPadding);
        // In proportion to its text, so that the gaps stay even.
        static_cast<QBoxLayout*>(row_->layout())->setStretchFactor(button, button->minimumWidth());
    }
    fillList();
    setMaximumWidth(rowWidth(fullSegmentPadding));
    updateGeometry();
    resizeEvent(nullptr);
}

void Segments::fillList() {
    if (list_ == nullptr) {
        return;
    }
    std::vector<ComboItem> items;
    QList<int> indexes;
    for (int index = 0; index < labels_.size(); ++index) {
        if (!hidden_.contains(index) && group_->button(index)->isEnabledTo(this)) {
            items.push_back({labels_[index]});
            indexes += index;
        }
    }
    fillComboBox(*list_, items, static_cast<std::size_t>(indexes.indexOf(current())));
    for (int row = 0; row < indexes.size(); ++row) {
        list_->setItemData(row, indexes[row]);
    }
}

} // namespace lw::app
