#pragma once

#include <QWidget>

class QToolButton;

namespace lw::app {

/// A heading that shows or hides what is under it. It starts folded.
class Fold final : public QWidget {
    Q_OBJECT

public:
    Fold(const QString& title, const QString& accessibleName, const QString& tip, QWidget* content);

    bool isOpen() const { return !content_->isHidden(); }
    void setOpen(bool open);

signals:
    void toggled(bool open);

private:
    QToolButton* button_;
    QWidget* content_;
};

} // namespace lw::app
