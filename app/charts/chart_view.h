#pragma once

#include "app/charts/chart_spec.h"
#include "app/paint/figure.h"
#include "app/paint/theme.h"

#include <QGraphicsView>

class QTimer;

namespace lw::app {

class ThemedChart;

/// Shows a chart, with its values on hover.
class ChartView final : public QGraphicsView {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    /// Does nothing if the chart is unchanged, so it may be called on every edit.
    void setSpec(ChartSpec spec);
    /// From now on a changed chart is drawn once changes pause, so that what caused them is shown first.
    void drawAfterPause();
    /// Dims the chart while its successor is worked out.
    void setStale(bool stale);
    const ChartSpec& spec() const { return spec_; }

    QSize sizeHint() const override { return {320, 260}; }

signals:
    /// A category or bin was clicked.
    void picked(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void rebuild();

    ChartSpec spec_;
    ThemedChart* chart_ = nullptr;
    QTimer* pause_ = nullptr;
};

/// The chart laid out as on screen in a view of `size` / `scale`, and painted at `size`.
Figure chartFigure(const ChartSpec& spec, QSize size, double scale, const Theme& theme);

const ChartHeading& headingOf(const ChartSpec& spec);

} // namespace lw::app
