#pragma once

#include "app/charts/chart_heading.h"
#include "app/charts/chart_marks.h"
#include "app/charts/number_axis.h"

#include <QChart>

#include <memory>

namespace lw::app {

/// A Qt chart in Landwright's look, with a heading and a key above it. Subclasses place its plots, and paint
/// the marks and the names: Qt's category axes drop or cut names that are close.
class ThemedChart : public QChart {
public:
    /// The width at which a figure shows it best.
    double bestWidth() const;
    /// The same for the height, given the width.
    double bestHeight(double width) const;

    /// Everything below is for this room.
    void fitTo(QSizeF room);
    /// Higher than the room where something would otherwise be left out.
    QSizeF fittedSize() const { return size_; }
    /// False if another form of the chart should be tried.
    virtual bool reads() const { return true; }

    /// Adds the axes, so the chart can't be fitted again. It must go before the scene does.
    void showIn(QGraphicsScene& stage);

    /// What is under the pointer, as plain text; empty if nothing is.
    virtual QString tipAt(QPointF position) const = 0;
    /// The category or bin under the pointer.
    virtual std::optional<int> indexAt(QPointF position) const = 0;

protected:
    struct KeyEntry {
        enum class Mark { Block, Dot, Line, DashedLine, Cross, Outline, Hatching, Struck };

        Mark mark;
        QColor color;
        QString text;
    };

    static constexpr double usualBodyWidth = 772;

    ThemedChart(ChartHeading heading, const Theme& theme);

    const Theme& colors() const { return theme_; }
    void addKey(KeyEntry::Mark mark, const QColor& color, const QString& text);

    virtual double bestBodyWidth() const { return usualBodyWidth; }
    virtual double bestBodyHeight(double width) const = 0;
    /// Gives the height that the body takes.
    virtual double arrange(const QRectF& room) = 0;
    virtual std::vector<Plot> plots() const { return {}; }
    /// Over the axes.
    virtual void paintBody(QPainter& painter) const = 0;

private:
    class Foreground;

    /// Lays out the heading and key, paints them if asked, and gives their height.
    double flowHeading(double width, QPainter* painter) const;
    /// The same for the key alone, in rows from a corner.
    double flowKey(QPointF corner, int column, QPainter* painter) const;
    /// A long key goes under the body, which it would otherwise push out of sight. 0 for a short one.
    double footKeyHeight(double width) const;
    void paintKeyMark(QPainter& painter, const KeyEntry& entry, QPointF centre) const;

    ChartHeading heading_;
    Theme theme_;
    std::vector<KeyEntry> key_;
    QSizeF size_;
};

} // namespace lw::app
