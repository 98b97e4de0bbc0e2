#include "app/charts/chart_forms.h"
#include "app/charts/line_names.h"
#include "app/charts/number_axis.h"
#include "app/charts/series_words.h"

#include <QPainter>

#include <algorithm>

namespace lw::app {
namespace {

/// Lines over 0, 1, 2 and so on, each named at its end.
class LinesChart final : public ThemedChart {
public:
    LinesChart(SeriesChartSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)),
          values_{{0, 1.05 * highestValue(spec_)}, spec_.valueTitle},
          positions_{
              {0, std::max(static_cast<double>(spec_.labels.size()) - 1, 1.0)}, spec_.positionTitle, 1} {
        std::vector<LineName> names;
        QStringList unbuilt;
        for (const ValueSeries& series : spec_.series) {
            if (const std::optional<double> end = series.values.back()) {
                names.push_back({series.name, legibleOn(theme, series.color), *end / values_.range.max});
            } else {
                unbuilt += series.name;
            }
        }
        names_ = LineNames(std::move(names));
        addKey(KeyEntry::Mark::DashedLine, theme.text, "Neutral");
        addKey(KeyEntry::Mark::Outline, theme.text, anyBefore(spec_) ? "Before" : "");
        for (const QString& name : unbuilt) {
            addKey(KeyEntry::Mark::Cross, theme.muted, name + ": can't be built");
        }
    }

    QString tipAt(QPointF position) const override {
        const auto index = indexAt(position);
        return index ? seriesTip(spec_, *index) : QString();
    }

    std::optional<int> indexAt(QPointF position) const override {
        const int index = qRound((position.x() - plot_.left()) / plot_.width() * positions_.range.max);
        return index >= 0 && index < spec_.labels.size() ? std::optional(index) : std::nullopt;
    }

protected:
    double bestBodyWidth() const override { return std::max(usualBodyWidth, names_.width() + 560); }
    double bestBodyHeight(double /*width*/) const override { return names_.bestHeight(); }

    double arrange(const QRectF& room) override {
        plot_ = names_.arrange(room);
        plot_.setLeft(room.left() + values_.roomAtLeft(plot_.height()));
        return plot_.height() + NumberAxis::roomBelow;
    }

    std::vector<Plot> plots() const override { return {{plot_, &positions_, &values_}}; }

    void paintBody(QPainter& painter) const override {
        std::vector<ChartLine> lines;
        for (const ValueSeries& series : spec_.series) {
            const QColor color = legibleOn(colors(), series.color);
            paintThrough(painter, series.before, beforePen(color));
            lines.push_back({pointsOf(series.values), color});
        }
        paintLines(painter, lines);
        QPen neutral = referencePen(colors());
        neutral.setWidthF(1);
        paintThrough(painter, {spec_.neutral.begin(), spec_.neutral.end()}, neutral);
        names_.paint(painter, colors(), plot_);
    }

private:
    using Values = std::vector<std::optional<double>>;

    std::vector<std::optional<QPointF>> pointsOf(const Values& values) const {
        std::vector<std::optional<QPointF>> points(values.size());
        for (int index = 0; index < std::ssize(values); ++index) {
            if (values[index]) {
                points[index] = QPointF(positions_.xOf(plot_, index), values_.yOf(plot_, *values[index]));
            }
        }
        return points;
    }

    void paintThrough(QPainter& painter, const Values& values, const QPen& pen) const {
        QPolygonF line;
        for (const auto& point : pointsOf(values)) {
            if (point) {
                line += *point;
            }
        }
        painter.setPen(pen);
        painter.drawPolyline(line);
    }

    SeriesChartSpec spec_;
    NumberAxis values_;
    NumberAxis positions_;
    LineNames names_;
    QRectF plot_;
};

} // namespace

ChartPointer linesChart(const SeriesChartSpec& spec, const Theme& theme) {
    return std::make_unique<LinesChart>(spec, theme);
}

} // namespace lw::app
