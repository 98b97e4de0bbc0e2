#pragma once

#include "app/charts/plan_diagram.h"

#include <QAbstractScrollArea>

namespace lw::app {

/// Shows a plan, with its values on hover, or a message in its place. Left and Right choose a village, Space
/// pins it and Enter opens it.
class PlanCanvas final : public QAbstractScrollArea {
    Q_OBJECT

public:
    PlanCanvas();

    void showPlan(PlanDiagram diagram);
    void showMessage(const QString& message);
    /// Dims what is shown, until the next plan or message.
    void markStale();
    /// Null while a message is shown.
    const PlanDiagram* diagram() const { return diagram_ ? &*diagram_ : nullptr; }

signals:
    void pinToggled(std::size_t village);
    void opened(std::size_t village);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPoint scrolled() const;
    std::optional<std::size_t> pinButtonAt(QPoint point) const;
    void fitDiagram();

    std::optional<PlanDiagram> diagram_;
    QString message_;
    bool stale_ = false;
    std::optional<std::size_t> lane_;
    std::optional<std::size_t> current_;
};

} // namespace lw::app
