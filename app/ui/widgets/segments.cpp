#include "app/ui/widgets/segments.h"

#include "app/ui/widgets/basics.h"

#include <QButtonGroup>

namespace lw::app {

Segments::Segments(const QString& accessibleName, const QStringList& labels, QWidget* parent)
    : QWidget(parent), group_(new QButtonGroup(this)) {
    setAccessibleName(accessibleName);
    setProperty("role", "segments");
    setAttribute(Qt::WA_StyledBackground);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    makeRow(this, 0, {2, 2, 2, 2});
    setLabels(labels);
    connect(group_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            emit chosen(index);
        }
    });
}

void Segments::setLabels(const QStringList& labels) {
    if (labels == labels_) {
        return;
    }
    labels_ = labels;
    qDeleteAll(group_->buttons());
    for (int index = 0; index < labels.size(); ++index) {
        auto* button = new QToolButton;
        button->setText(QString(labels[index]).replace('&', "&&"));
        button->setAccessibleName(labels[index]);
        button->setCheckable(true);
        if (squeezable_) {
            button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
            button->setMinimumWidth(fontMetrics().horizontalAdvance(labels[index]) + 5);
        }
        group_->addButton(button, index);
        // In proportion to its text, so that the gaps stay even.
        static_cast<QBoxLayout*>(layout())->addWidget(button, squeezable_ ? button->minimumWidth() : 0);
    }
    if (squeezable_) {
        constexpr int fullPadding = 22;
        setMaximumWidth(fontMetrics().horizontalAdvance(labels.join("")) +
                        fullPadding * static_cast<int>(labels.size()));
    }
    setCurrent(0);
}

void Segments::setShown(int index, bool shown) {
    group_->button(index)->setVisible(shown);
}

void Segments::setOffered(int index, bool offered) {
    group_->button(index)->setEnabled(offered);
}

void Segments::allowSqueezing() {
    squeezable_ = true;
    setProperty("squeezable", true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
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

} // namespace lw::app
