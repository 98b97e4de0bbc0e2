#include "app/charts/chart_forms.h"
#include "app/charts/number_axis.h"
#include "app/charts/row_layout.h"
#include "app/charts/series_words.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <QPainter>

#include <algorithm>

namespace lw::app {
namespace {

/// A row for each position, with a dot for each series. Dots that would cover one another share a disc.
class DotRowsChart final : public ThemedChart {
public:
    DotRowsChart(SeriesChartSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)),
          axis_{{0, 1.03 * highestValue(spec_)}, spec_.valueTitle} {
        for (const ValueSeries& series : spec_.series) {
            addKey(KeyEntry::Mark::Dot, legibleOn(theme, series.color), series.name);
        }
        addKey(KeyEntry::Mark::DashedLine, theme.text, "Neutral");
        addKey(KeyEntry::Mark::Outline, theme.text, anyBefore(spec_) ? "Before" : "");
        std::vector<RowName> names;
        for (int row = 0; row < spec_.labels.size(); ++row) {
            names.push_back({spec_.labels[row]});
            widestEnds_ = std::max(widestEnds_, textWidth(figureFont(11), endsOf(row)));
        }
        rows_ = {std::move(names), {.bestHeight = 34, .leastWidth = 190, .foot = NumberAxis::roomBelow}};
    }

    QString tipAt(QPointF position) const override {
        const auto row = indexAt(position);
        return row ? seriesTip(spec_, *row) : QString();
    }

    std::optional<int> indexAt(QPointF position) const override { return rows_.rowAt(position); }

protected:
    double bestBodyWidth() const override {
        return std::max(usualBodyWidth, rows_.widestName(12) + widestEnds_ + 540);
    }

    double bestBodyHeight(double /*width*/) const override { return rows_.bestHeight(); }
    double arrange(const QRectF& room) override { return rows_.arrange(room); }

    std::vector<Plot> plots() const override { return rows_.plots(axis_, plotIn(rows_.panes().front())); }

    void paintBody(QPainter& painter) const override {
        rows_.paintNames(painter, colors());
        const QFont font = figureFont(std::min(rows_.textSize(), 11));
        for (int row = 0; row < rows_.count(); ++row) {
            const QRectF plot = plotIn(rows_.row(row));
            const Ranked ranked = rankedAt(row);
            if (ranked.empty()) {
                continue;
            }
            paintRow(painter, plot, row, ranked);
            const double low = *ranked.front()->values[row];
            paintText(painter, {plot.right() + 6, plot.center().y()}, Qt::AlignLeft,
                      low > 0 ? qt("×" + fixedNumber(*ranked.back()->values[row] / low, 2)) : "from 0", font,
                      colors().text);
            if (namesEnds()) {
                paintText(painter, {plot.right() + ratioRoom + 4, plot.center().y()}, Qt::AlignLeft,
                          endsOf(row), font, colors().muted);
            }
        }
    }

private:
    using Ranked = std::vector<const ValueSeries*>;

    static constexpr double ratioRoom = 44;

    bool namesEnds() const { return rows_.panes().front().width() - widestEnds_ >= 250; }

    QRectF plotIn(const QRectF& area) const {
        return area.adjusted(0, 0, -ratioRoom - (namesEnds() ? widestEnds_ + 4 : 0), 0);
    }

    /// The series that have a value, lowest first.
    Ranked rankedAt(int row) const {
        Ranked ranked;
        for (const ValueSeries& series : spec_.series) {
            if (series.values[row]) {
                ranked.push_back(&series);
            }
        }
        std::ranges::stable_sort(ranked, {},
                                 [row](const ValueSeries* series) { return series->values[row]; });
        return ranked;
    }

    /// "Fenland to Mountains", so that the ends aren't known by colour alone.
    QString endsOf(int row) const {
        const Ranked ranked = rankedAt(row);
        const auto nameOf = [&](const ValueSeries* end) {
            const auto tied = std::ranges::count(ranked, end->values[row],
                                                 [row](const ValueSeries* one) { return one->values[row]; });
            return tied > 1 ? QString("%1 tied").arg(tied) : end->name;
        };
        return ranked.empty() ? QString() : nameOf(ranked.front()) + " → " + nameOf(ranked.back());
    }

    void paintRow(QPainter& painter, const QRectF& plot, int row, const Ranked& ranked) const {
        const double radius = std::clamp(rows_.rowHeight() * 0.28, 3.5, 5.0);
        const auto pointOf = [&](std::optional<double> value) {
            return QPointF(axis_.xOf(plot, *value), plot.center().y());
        };
        painter.setPen(QPen(withAlpha(colors().muted, 110), radius * 0.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(pointOf(ranked.front()->values[row]), pointOf(ranked.back()->values[row]));
        const double neutral = axis_.xOf(plot, spec_.neutral[row]);
        painter.setPen(referencePen(colors()));
        painter.drawLine(QLineF(neutral, plot.top() + 0.5, neutral, plot.bottom() - 0.5));
        for (const ValueSeries& series : spec_.series) {
            if (!series.before.empty() && series.before[row] && series.before[row] != series.values[row]) {
                painter.setPen(beforePen(legibleOn(colors(), series.color)));
                painter.drawEllipse(pointOf(series.before[row]), radius, radius);
            }
        }
        // Shared discs are larger, and go beneath single dots.
        for (const bool shared : {true, false}) {
            for (auto first = ranked.begin(); first != ranked.end();) {
                const QPointF start = pointOf((*first)->values[row]);
                const auto end = std::find_if(first, ranked.end(), [&](const ValueSeries* series) {
                    return pointOf(series->values[row]).x() > start.x() + radius;
                });
                if (shared == (end - first > 1)) {
                    const double grown =
                        std::min(radius + 0.8 * static_cast<double>(end - first - 1),
                                 std::max(radius, std::min(rows_.rowHeight() / 2 - 0.5, 8.5)));
                    paintDisc(painter, (start + pointOf((*(end - 1))->values[row])) / 2, grown, {first, end});
                }
                first = end;
            }
        }
    }

    void paintDisc(QPainter& painter, QPointF centre, double radius,
                   std::span<const ValueSeries* const> sharing) const {
        constexpr int wholeTurn = 360 * 16;
        const auto slices = static_cast<int>(sharing.size());
        paintDot(painter, centre, radius + 0.7, colors().surface);
        paintDot(painter, centre, radius, legibleOn(colors(), sharing.front()->color));
        for (int slice = 1; slice < slices; ++slice) {
            painter.setBrush(legibleOn(colors(), sharing[slice]->color));
            painter.drawPie(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
                            wholeTurn / 4 + slice * wholeTurn / slices, wholeTurn / slices);
        }
        painter.setBrush(Qt::NoBrush);
    }

    SeriesChartSpec spec_;
    NumberAxis axis_;
    RowLayout rows_;
    double widestEnds_ = 0;
};

} // namespace

ChartPointer dotRowsChart(const SeriesChartSpec& spec, const Theme& theme) {
    return std::make_unique<DotRowsChart>(spec, theme);
}

} // namespace lw::app
