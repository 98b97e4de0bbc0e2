#include "app/ui/layout/layout_bar.h"

#include <QComboBox>
#include <QInputDialog>

namespace lw::app {

LayoutBar::LayoutBar(const QString& noun, QWidget* parent)
    : QWidget(parent), row_(makeRow(this, 2)), items_(makeComboBox(noun)) {
    items_->setMinimumWidth(96);
    items_->setMaximumWidth(220);
    items_->setFixedHeight(28);
    row_->addWidget(items_, 3);
    for (const QString verb : {"Rename", "Copy", "Delete"}) {
        needItem_ += addButton(verb, verb + ' ' + noun.toLower());
    }
    connect(items_, &QComboBox::currentIndexChanged, this, &LayoutBar::chosen);
    connect(needItem_[0], &QToolButton::clicked, this, [this, noun] {
        bool accepted = false;
        const QString name =
            QInputDialog::getText(this, "Rename " + noun, "Name", QLineEdit::Normal, name_, &accepted);
        if (accepted) {
            emit renamed(name.trimmed());
        }
    });
    connect(needItem_[1], &QToolButton::clicked, this, &LayoutBar::copyRequested);
    connect(needItem_[2], &QToolButton::clicked, this, &LayoutBar::deleteRequested);
}

void LayoutBar::showItems(const std::vector<ComboItem>& items, std::size_t current, const QString& name) {
    fillComboBox(*items_, items, current);
    name_ = name;
    for (QToolButton* button : std::as_const(needItem_)) {
        button->setEnabled(current > 0);
    }
}

QToolButton* LayoutBar::addButton(const QString& text, const QString& name) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(name);
    button->setToolTip(name);
    row_->addWidget(button);
    return button;
}

void LayoutBar::addLast(QWidget* widget) {
    row_->addStretch();
    row_->addWidget(widget);
}

} // namespace lw::app
