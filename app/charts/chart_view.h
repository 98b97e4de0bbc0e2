#pragma once

#include "app/charts/chart_spec.h"
#include "app/paint/figure.h"
#include "app/paint/theme.h"

#include <QGraphicsView>

#include <memory>

class QTimer;

namespace lw::app {

class ThemedChart;

/// Shows a chart, with its values on hover. It scrolls rather than leave a name out.
class ChartView final : public QGraphicsView {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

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
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void rebuild();

    ChartSpec spec_ = DiagramSpec();
    /// Null from a change until the view is next shown.
    std::unique_ptr<ThemedChart> chart_;
    QSize room_;
    QTimer* pause_ = nullptr;
};

/// The chart laid out as on screen in a view of `size` / `scale`, and painted at `size`. It is drawn smaller
/// where the view would scroll.
Figure chartFigure(const ChartSpec& spec, QSize size, double scale, const Theme& theme);

/// The size that suits what the chart holds, at a scale of 1.
QSize bestChartSize(const ChartSpec& spec, std::optional<int> width = {});

const ChartHeading& headingOf(const ChartSpec& spec);

} // namespace lw::app
