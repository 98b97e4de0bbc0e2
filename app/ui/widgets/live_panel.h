#pragma once

#include "app/document/glance.h"

#include <QWidget>

namespace lw::app {

/// A panel that follows the workspace while it is shown, and catches up when it is shown again, so that
/// hidden views cost a drag nothing.
class LivePanel : public QWidget {
public:
    using QWidget::QWidget;

    void invalidate() {
        stale_ = !isVisible();
        if (!stale_) {
            const Glance glance(this, [this] { invalidate(); });
            refresh();
        }
    }

protected:
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override {
        QWidget::showEvent(event);
        if (stale_) {
            stale_ = false;
            const Glance glance(this, [this] { invalidate(); });
            refresh();
        }
    }

private:
    bool stale_ = true;
};

} // namespace lw::app
