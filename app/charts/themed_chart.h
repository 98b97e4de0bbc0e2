#pragma once

#include "app/charts/chart_spec.h"
#include "app/paint/theme.h"

#include <QChart>

#include <memory>

class QAbstractAxis;
class QValueAxis;

namespace lw::app {

/// A Qt chart in Landwright's look, with a heading and a key above it. Subclasses add the series, and
/// paint what Qt Charts has no item for.
class ThemedChart : public QChart {
public:
    /// What is under the pointer, as plain text; empty if nothing is.
    virtual QString tipAt(QPointF position) const = 0;
    /// The category or bin under the pointer.
    virtual std::optional<int> indexAt(QPointF position) const = 0;

protected:
    struct KeyEntry {
        enum class Mark { Block, Line, DashedLine, Cross, Outline };

        Mark mark;
        QColor color;
        QString text;
    };

    ThemedChart(ChartHeading heading, const Theme& theme);

    const Theme& colors() const { return theme_; }
    void setKey(std::vector<KeyEntry> key);
    void addThemedAxis(QAbstractAxis* axis, Qt::Alignment side, const QString& title = {});
    /// An axis from `low` to just past `high`, with about `ticks` round steps.
    QValueAxis* addValueAxis(Qt::Alignment side, const QString& title, double low, double high,
                             int ticks = 5);
    QPen referencePen() const;
    /// For what the baseline had.
    static QPen beforePen(const QColor& color);
    static void paintCross(QPainter& painter, QPointF centre, const QColor& color);

    /// Painted over the series, in the chart's coordinates.
    virtual void paintMarks(QPainter& painter) const = 0;

    void resizeEvent(QGraphicsSceneResizeEvent* event) override;

private:
    class Foreground;

    /// Lays out the heading and key for the current width, paints them if asked, and gives their height.
    double flowHeading(QPainter* painter) const;

    ChartHeading heading_;
    Theme theme_;
    std::vector<KeyEntry> key_;
};

std::unique_ptr<ThemedChart> buildChart(const BarChartSpec& spec, const Theme& theme);
std::unique_ptr<ThemedChart> buildChart(const SeriesChartSpec& spec, const Theme& theme);
std::unique_ptr<ThemedChart> buildChart(const DiagramSpec& spec, const Theme& theme);
std::unique_ptr<ThemedChart> buildChart(const HistogramSpec& spec, const Theme& theme);
std::unique_ptr<ThemedChart> buildChart(const SweepSpec& spec, const Theme& theme);
std::unique_ptr<ThemedChart> buildChart(const DivergingSpec& spec, const Theme& theme);
std::unique_ptr<ThemedChart> buildChart(const ScatterSpec& spec, const Theme& theme);
std::unique_ptr<ThemedChart> buildChart(const StockSpec& spec, const Theme& theme);

} // namespace lw::app
