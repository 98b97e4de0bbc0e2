#include "app/ui/widgets/fold.h"

#include "app/ui/appearance.h"
#include "app/ui/widgets/basics.h"

namespace lw::app {

Fold::Fold(const QString& title, const QString& accessibleName, const QString& tip, QWidget* content)
    : button_(makeIconButton("next", accessibleName)), content_(content) {
    button_->setText(title);
    button_->setToolTip(tip);
    button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button_->setProperty("role", "fold");
    QVBoxLayout* column = makeColumn(this, 8);
    column->addWidget(button_);
    column->addWidget(content_);
    content_->hide();
    connect(button_, &QToolButton::clicked, this, [this] { setOpen(!isOpen()); });
}

void Fold::setOpen(bool open) {
    if (open != isOpen()) {
        content_->setVisible(open);
        button_->setIcon(themedIcon(open ? "down" : "next"));
        emit toggled(open);
    }
}

} // namespace lw::app
