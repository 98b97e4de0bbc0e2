#include "app/charts/number_axis.h"

#include "app/charts/chart_marks.h"
#include "app/paint/text_block.h"
#include "core/survey/bins.h"

#include <QChart>
#include <QPainter>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace lw::app {
namespace {

constexpr int axisTextSize = 11;
constexpr int axisDigits = 10;
/// How far a title at the left may reach past the plot's two ends together.
constexpr int axisTitleOverhang = 24;

double axisStep(const NumberAxis& axis, double mostTicks) {
    return std::max(axis.leastStep,
                    roundStep((axis.range.max - axis.range.min) / std::clamp(mostTicks, 2.0, 12.0)));
}

double widestTick(const NumberAxis& axis, double step) {
    double widest = 0;
    for (long long tick = std::llround(std::ceil(axis.range.min / step));
         static_cast<double>(tick) * step <= axis.range.max; ++tick) {
        widest =
            std::max(widest, textWidth(figureFont(axisTextSize),
                                       QString::number(static_cast<double>(tick) * step, 'g', axisDigits)));
    }
    return widest;
}

double stepAtLeft(const NumberAxis& axis, double plotHeight) {
    return axisStep(axis, plotHeight / std::clamp(plotHeight / 7, 20.0, 44.0));
}

double stepBelow(const NumberAxis& axis, double plotWidth) {
    return axisStep(axis, plotWidth / std::max({widestTick(axis, axisStep(axis, plotWidth / 30)) + 12,
                                                plotWidth / 11, 30.0}));
}

void addValueAxis(QChart& chart, Qt::Alignment side, const NumberAxis& scale, double step,
                  const Theme& theme) {
    auto* axis = new QValueAxis;
    axis->setRange(scale.range.min, scale.range.max);
    axis->setTickType(QValueAxis::TicksDynamic);
    // Qt adds steps up. Without their last bits the sums are exact, and 0 isn't printed as 2.8e-17.
    const int keptBits = 45 - std::ilogb(step);
    axis->setTickInterval(std::ldexp(std::floor(std::ldexp(step, keptBits)), -keptBits));
    axis->setLabelFormat("%." + QString::number(axisDigits) + 'g');
    axis->setTruncateLabels(false);
    axis->setLabelsFont(figureFont(axisTextSize));
    axis->setLabelsBrush(theme.muted);
    axis->setGridLinePen(gridPen(theme));
    axis->setLinePen(gridPen(theme));
    axis->setGridLineVisible(scale.gridLines);
    axis->setLineVisible(!scale.gridLines);
    chart.addAxis(axis, side);
}

TextBlock titleAtLeft(const NumberAxis& axis, const QColor& color) {
    return {axis.title, figureFont(axisTextSize), color, Qt::AlignHCenter};
}

} // namespace

double NumberAxis::xOf(const QRectF& plot, double value) const {
    return plot.left() + plot.width() * (value - range.min) / (range.max - range.min);
}

double NumberAxis::yOf(const QRectF& plot, double value) const {
    return plot.bottom() - plot.height() * (value - range.min) / (range.max - range.min);
}

double NumberAxis::roomAtLeft(double plotHeight) const {
    return titleAtLeft(*this, {}).heightIn(qRound(plotHeight) + axisTitleOverhang) +
           widestTick(*this, stepAtLeft(*this, plotHeight)) + 10;
}

void Plot::applyTo(QChart& chart, const Theme& theme) const {
    chart.setPlotArea(area);
    if (below != nullptr) {
        addValueAxis(chart, Qt::AlignBottom, *below, stepBelow(*below, area.width()), theme);
    }
    if (left != nullptr) {
        addValueAxis(chart, Qt::AlignLeft, *left, stepAtLeft(*left, area.height()), theme);
    }
}

void Plot::paintTitles(QPainter& painter, const Theme& theme) const {
    if (below != nullptr) {
        paintAxisTitle(painter, theme, area, below->title);
    }
    if (left != nullptr) {
        painter.save();
        painter.translate(area.left() - left->roomAtLeft(area.height()),
                          area.bottom() + 0.75 * axisTitleOverhang);
        painter.rotate(-90);
        titleAtLeft(*left, theme.muted).paint(painter, {}, qRound(area.height()) + axisTitleOverhang);
        painter.restore();
    }
}

void paintAxisTitle(QPainter& painter, const Theme& theme, const QRectF& plot, const QString& title) {
    const QFont font = figureFont(axisTextSize);
    const QString shown = QFontMetricsF(font).elidedText(title, Qt::ElideMiddle, plot.right());
    const double right = std::min(plot.center().x() + textWidth(font, shown) / 2, plot.right() + 4);
    paintText(painter, {right, plot.bottom() + 26}, Qt::AlignRight, shown, font, theme.muted);
}

} // namespace lw::app
