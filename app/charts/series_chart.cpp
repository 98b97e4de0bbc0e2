#include "app/charts/themed_chart.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <QPainter>
#include <QValueAxis>

#include <numbers>

namespace lw::app {
namespace {

using SeriesValues = std::vector<std::optional<double>>;

/// What the three shapes share: the key, the hover text and the scale.
class SeriesChart : public ThemedChart {
public:
    SeriesChart(SeriesChartSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        std::vector<KeyEntry> key;
        bool anyBefore = false;
        bool anyMissing = false;
        for (const ValueSeries& series : spec_.series) {
            const auto missing = std::ranges::count(series.values, std::optional<double>());
            key.push_back({missing == count() ? KeyEntry::Mark::Cross : KeyEntry::Mark::Block, series.color,
                           series.name + (missing == count() ? " (can't be built)" : "")});
            anyBefore |= !series.before.empty();
            anyMissing |= missing > 0;
            for (const SeriesValues* values : {&series.values, &series.before}) {
                for (const auto& value : *values) {
                    top_ = std::max(top_, value.value_or(0));
                }
            }
        }
        for (const double neutral : spec_.neutral) {
            top_ = std::max(top_, neutral);
        }
        top_ = top_ > 0 ? top_ : 1;
        key.push_back({KeyEntry::Mark::DashedLine, theme.text, "Neutral"});
        if (anyBefore) {
            key.push_back({KeyEntry::Mark::Outline, theme.text, "Before"});
        }
        if (anyMissing && spec_.shape == SeriesChartSpec::Shape::Radar) {
            key.push_back({KeyEntry::Mark::Cross, theme.muted, "can't be built here"});
        }
        setKey(key);
    }

    QString tipAt(QPointF position) const override {
        const auto index = indexAt(position);
        if (!index) {
            return {};
        }
        const auto text = [this](std::optional<double> value) {
            return value ? qt(fixedNumber(*value, spec_.decimals)) : "can't be built here";
        };
        QString tip = spec_.labels[*index] + "\nNeutral: " + text(spec_.neutral[*index]);
        for (const ValueSeries& series : spec_.series) {
            tip += '\n' + series.name + ": " + text(series.values[*index]);
            if (!series.before.empty() && series.before[*index] != series.values[*index]) {
                tip += " (before: " + text(series.before[*index]) + ')';
            }
        }
        return tip;
    }

protected:
    const SeriesChartSpec& spec() const { return spec_; }
    int count() const { return static_cast<int>(spec_.labels.size()); }
    double top() const { return top_; }
    SeriesValues neutral() const { return {spec_.neutral.begin(), spec_.neutral.end()}; }
    std::optional<int> checked(double index) const {
        return index >= 0 && index < count() ? std::optional(static_cast<int>(index)) : std::nullopt;
    }

    virtual QPointF pointAt(int index, double value) const = 0;

    /// Leaves out the positions that have no value.
    QPolygonF lineThrough(const SeriesValues& values) const {
        QPolygonF line;
        for (int index = 0; index < std::ssize(values); ++index) {
            if (values[index]) {
                line += pointAt(index, *values[index]);
            }
        }
        return line;
    }

private:
    SeriesChartSpec spec_;
    double top_ = 0;
};

class RadarChart final : public SeriesChart {
public:
    using SeriesChart::SeriesChart;

    std::optional<int> indexAt(QPointF position) const override {
        const QLineF ray(area().center(), position);
        const double turns = std::fmod(450 - ray.angle() + 180.0 / std::max(count(), 1), 360) / 360;
        return ray.length() < radius() + 40 ? checked(turns * count()) : std::nullopt;
    }

protected:
    QPointF pointAt(int index, double value) const override {
        return area().center() + direction(index) * radius() * value / top();
    }

    void paintMarks(QPainter& painter) const override {
        painter.save();
        paintWeb(painter);
        for (const ValueSeries& series : spec().series) {
            painter.setBrush(Qt::NoBrush);
            QPen before = beforePen(series.color);
            before.setWidthF(isCrowded() ? 1 : before.widthF());
            painter.setPen(before);
            painter.drawPolygon(lineThrough(series.before));
            painter.setBrush(withAlpha(series.color, spec().series.size() > 3 ? 12 : 44));
            painter.setPen(
                QPen(series.color, isCrowded() ? 1 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolygon(lineThrough(series.values));
            for (int index = 0; index < count(); ++index) {
                if (!series.values[index]) {
                    // Inwards from the rim, a place for each series, so that no cross hides another.
                    const double inset = 9.0 * static_cast<double>(&series - spec().series.data());
                    paintCross(painter, pointAt(index, top()) - direction(index) * (5 + inset), series.color);
                }
            }
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(referencePen());
        painter.drawPolygon(lineThrough(neutral()));
        painter.restore();
    }

private:
    /// With more, labels overlap and wide lines run together. Hovering still names every spoke.
    static constexpr int mostDrawnSpokes = 32;

    bool isCrowded() const { return count() > mostDrawnSpokes; }
    QRectF area() const { return rect().marginsRemoved(margins()); }
    double radius() const {
        return std::max(10.0, std::min(area().width() / 2 - 70, area().height() / 2 - 20));
    }

    QPointF direction(int index) const {
        const double angle = 2 * std::numbers::pi * index / count();
        return {std::sin(angle), -std::cos(angle)};
    }

    void paintWeb(QPainter& painter) const {
        const double step = std::exp2(std::ceil(std::log2(top() / (radius() > 90 ? 5 : 2.5))));
        painter.setFont(figureFont(10));
        for (int ring = 1; ring * step <= top(); ++ring) {
            const double reach = radius() * ring * step / top();
            painter.setPen(QPen(colors().line, 1));
            painter.drawEllipse(area().center(), reach, reach);
            painter.setPen(colors().muted);
            painter.drawText(area().center() + QPointF(3, 10 - reach), qt("×" + shortNumber(ring * step)));
        }
        painter.setFont(figureFont(11));
        const int stride = (count() + mostDrawnSpokes - 1) / mostDrawnSpokes;
        for (int index = 0; index < count(); index += stride) {
            painter.setPen(QPen(withAlpha(colors().line, 150), 1));
            painter.drawLine(area().center(), pointAt(index, top()));
            const QString label = painter.fontMetrics().elidedText(spec().labels[index], Qt::ElideRight, 70);
            const QPointF out = direction(index);
            QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(label), 14);
            box.moveCenter(pointAt(index, top()) +
                           QPointF(std::clamp(3 * out.x(), -1.0, 1.0) * (box.width() / 2 + 4),
                                   out.y() * (std::abs(out.x()) < 0.01 ? 13 : 6)));
            painter.setPen(colors().text);
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
        }
    }
};

class DotsChart final : public SeriesChart {
public:
    using SeriesChart::SeriesChart;

    std::optional<int> indexAt(QPointF position) const override {
        return checked((position.y() - area().top()) / area().height() * count());
    }

protected:
    QPointF pointAt(int index, double value) const override {
        return {area().left() + area().width() * value / top(), area().top() + (index + 0.5) * rowHeight()};
    }

    void paintMarks(QPainter& painter) const override {
        painter.save();
        painter.setFont(figureFont(11));
        const double power = std::pow(10, std::floor(std::log10(top())));
        const double step = top() / power > 5 ? 2 * power : top() / power > 2 ? power : power / 2;
        for (int tick = 0; tick * step <= top(); ++tick) {
            const double x = pointAt(0, tick * step).x();
            painter.setPen(QPen(withAlpha(colors().line, 150), 1));
            painter.drawLine(QPointF(x, area().top()), QPointF(x, area().bottom()));
            painter.setPen(colors().muted);
            painter.drawText(QRectF(x - 40, area().bottom(), 80, 15), Qt::AlignCenter,
                             qt(shortNumber(tick * step)));
        }
        painter.drawText(QRectF(area().left(), area().bottom() + 14, area().width(), 15), Qt::AlignCenter,
                         spec().valueTitle);
        painter.setFont(figureFont(std::clamp(qRound(rowHeight()) - 1, 8, 12)));
        for (int row = 0; row < count(); ++row) {
            paintRow(painter, row);
        }
        painter.restore();
    }

private:
    QRectF area() const { return rect().marginsRemoved(margins()).adjusted(84, 0, -48, -30); }
    double rowHeight() const { return area().height() / count(); }

    void paintRow(QPainter& painter, int row) const {
        double low = top();
        double high = 0;
        for (const ValueSeries& series : spec().series) {
            low = std::min(low, series.values[row].value_or(low));
            high = std::max(high, series.values[row].value_or(high));
        }
        const double dot = std::clamp(rowHeight() * 0.36, 2.5, 5.0);
        const double y = pointAt(row, 0).y();
        painter.setPen(QPen(withAlpha(colors().muted, 110), dot * 0.7, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(pointAt(row, low), pointAt(row, high));
        for (const ValueSeries& series : spec().series) {
            if (!series.before.empty() && series.before[row] && series.before[row] != series.values[row]) {
                painter.setPen(beforePen(series.color));
                painter.setBrush(colors().surface);
                painter.drawEllipse(pointAt(row, *series.before[row]), dot, dot);
            }
            if (series.values[row]) {
                painter.setPen(QPen(colors().surface, 0.8));
                painter.setBrush(series.color);
                painter.drawEllipse(pointAt(row, *series.values[row]), dot, dot);
            }
        }
        const QPointF neutralPoint = pointAt(row, spec().neutral[row]);
        painter.setPen(referencePen());
        painter.drawLine(neutralPoint - QPointF(0, dot + 2), neutralPoint + QPointF(0, dot + 2));
        painter.drawText(QRectF(area().left() - 86, y - 10, 78, 20), Qt::AlignRight | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(spec().labels[row], Qt::ElideRight, 78));
        painter.drawText(QRectF(area().right(), y - 10, 50, 20), Qt::AlignRight | Qt::AlignVCenter,
                         low > 0 ? qt("×" + fixedNumber(high / low, 2)) : "from 0");
    }
};

class LinesChart final : public SeriesChart {
public:
    LinesChart(const SeriesChartSpec& lines, const Theme& theme)
        : SeriesChart(lines, theme), values_(addValueAxis(Qt::AlignLeft, lines.valueTitle, 0, top() * 1.05)) {
        addValueAxis(Qt::AlignBottom, lines.positionTitle, 0, count() - 1, 6);
    }

    std::optional<int> indexAt(QPointF position) const override {
        return checked((position.x() - plotArea().left()) / plotArea().width() * (count() - 1) + 0.5);
    }

protected:
    QPointF pointAt(int index, double value) const override {
        const QRectF plot = plotArea();
        return {plot.left() + plot.width() * index / (count() - 1),
                plot.bottom() - plot.height() * value / values_->max()};
    }

    void paintMarks(QPainter& painter) const override {
        for (const ValueSeries& series : spec().series) {
            painter.setPen(beforePen(series.color));
            painter.drawPolyline(lineThrough(series.before));
            painter.setPen(QPen(series.color, 2.2));
            painter.drawPolyline(lineThrough(series.values));
        }
        painter.setPen(referencePen());
        painter.drawPolyline(lineThrough(neutral()));
    }

private:
    QValueAxis* values_;
};

} // namespace

std::unique_ptr<ThemedChart> buildChart(const SeriesChartSpec& spec, const Theme& theme) {
    if (spec.shape == SeriesChartSpec::Shape::Radar) {
        return std::make_unique<RadarChart>(spec, theme);
    }
    if (spec.shape == SeriesChartSpec::Shape::Dots) {
        return std::make_unique<DotsChart>(spec, theme);
    }
    return std::make_unique<LinesChart>(spec, theme);
}

} // namespace lw::app
