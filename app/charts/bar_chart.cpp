#include "app/charts/themed_chart.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <QBarCategoryAxis>
#include <QPainter>
#include <QValueAxis>

namespace lw::app {
namespace {

/// The share of a category's room that its bars fill.
constexpr double barFill = 0.72;

/// The far end of all that is drawn for a bar.
double reachOf(const Bar& bar) {
    return std::max({bar.value.value_or(0), bar.before.value_or(0), bar.spread ? bar.spread->max : 0});
}

/// Qt Charts draws only the axes. Its bars have one colour a set, so 64 colours would take 4,096 of them.
class BarChart final : public ThemedChart {
public:
    BarChart(BarChartSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        categoryAxis_ = new QBarCategoryAxis;
        addThemedAxis(categoryAxis_, horizontal() ? Qt::AlignLeft : Qt::AlignBottom);
        categoryAxis_->append(axisLabels());

        // Headroom for the values at the bars' ends.
        const double top = largestValue() * (horizontal() ? (anyBefore() ? 1.4 : 1.24) : 1.08);
        valueAxis_ = addValueAxis(horizontal() ? Qt::AlignBottom : Qt::AlignLeft, spec_.valueTitle, 0, top);
        setKey(keyEntries());
    }

    QString tipAt(QPointF position) const override {
        const auto category = indexAt(position);
        if (!category) {
            return {};
        }
        QStringList tips;
        for (const BarSeries& series : spec_.series) {
            tips += series.bars[*category].tip;
        }
        return tips.join('\n');
    }

    std::optional<int> indexAt(QPointF position) const override {
        const QRectF plot = plotArea();
        const double along = horizontal() ? (position.y() - plot.top()) / plot.height()
                                          : (position.x() - plot.left()) / plot.width();
        const bool inside = along >= 0 && along < 1 && position.y() >= plot.top() && count() > 0;
        return inside ? std::optional(static_cast<int>(along * count())) : std::nullopt;
    }

protected:
    void paintMarks(QPainter& painter) const override {
        for (int category = 0; category < count(); ++category) {
            paintBars(painter, category);
            paintCloseLabel(painter, category);
        }
        for (int category = 0; category < count(); ++category) {
            if (const auto reference = spec_.categories[category].reference) {
                // Horizontal charts' lines meet, and read as one.
                const double inset = horizontal() ? 0 : 0.06;
                painter.setPen(referencePen());
                painter.drawLine(pointAt(category + inset, *reference),
                                 pointAt(category + 1 - inset, *reference));
            }
        }
        // In a group, short values alone among bars without any would look singled out.
        const double mustFit = spec_.series.size() == 1 ? 0 : widestValue();
        for (int category = 0; category < count(); ++category) {
            painter.setFont(labelFont(category));
            for (std::size_t series = 0; series < spec_.series.size(); ++series) {
                paintBarExtras(painter, category, series);
                paintBarLabel(painter, category, series, mustFit);
            }
        }
    }

    void resizeEvent(QGraphicsSceneResizeEvent* event) override {
        ThemedChart::resizeEvent(event);
        double widest = 0;
        for (const BarCategory& category : spec_.categories) {
            widest = std::max(widest,
                              QFontMetricsF(categoryAxis_->labelsFont()).horizontalAdvance(category.label));
        }
        const bool crowded = !horizontal() && (widest + 10) * count() > size().width() - 70;
        categoryAxis_->setLabelsColor(rowsAreClose() ? Qt::transparent : colors().text);
        categoryAxis_->setLabelsAngle(crowded ? -90 : 0);
        // Qt cuts labels down to "..." long before they would touch, so that is left to very long ones.
        categoryAxis_->setTruncateLabels(widest > 0.35 * (horizontal() ? size().width() : size().height()));
    }

private:
    bool horizontal() const { return spec_.orientation == Qt::Horizontal; }
    int count() const { return static_cast<int>(spec_.categories.size()); }

    /// Qt would then drop every other label, so they are painted here.
    bool rowsAreClose() const {
        return horizontal() && size().height() - margins().top() - 60 < 22 * count();
    }

    void paintCloseLabel(QPainter& painter, int category) const {
        const double height = plotArea().height() / count();
        if (!rowsAreClose() || height < 7) {
            return;
        }
        const BarCategory& own = spec_.categories[category];
        painter.setFont(
            figureFont(std::clamp(qRound(height), 8, 12), own.emphasised ? QFont::Bold : QFont::Normal));
        painter.setPen(colors().text);
        const QRectF box(0, pointAt(category + 0.5, 0).y() - 10, plotArea().left() - 6, 20);
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter,
                         QFontMetricsF(painter.font()).elidedText(own.label, Qt::ElideRight, box.width()));
    }

    /// Qt lists a horizontal chart's categories from the bottom up.
    int categoryAt(int slot) const { return horizontal() ? count() - 1 - slot : slot; }

    /// `along` counts categories from the first one's near edge.
    QPointF pointAt(double along, double value) const {
        const QRectF plot = plotArea();
        const double reach = value / valueAxis_->max();
        return horizontal()
                   ? QPointF(plot.left() + reach * plot.width(), plot.top() + along / count() * plot.height())
                   : QPointF(plot.left() + along / count() * plot.width(),
                             plot.bottom() - reach * plot.height());
    }

    QStringList axisLabels() const {
        QStringList labels;
        for (int slot = 0; slot < count(); ++slot) {
            const BarCategory& category = spec_.categories[categoryAt(slot)];
            QString label = category.label.toHtmlEscaped();
            label = category.emphasised ? "<b>" + label + "</b>" : label;
            // The axis drops a label that it already has.
            while (labels.contains(label)) {
                label += QChar(0x200B);
            }
            labels += label;
        }
        return labels;
    }

    bool anyBefore() const {
        return std::ranges::any_of(spec_.series, [](const BarSeries& series) {
            return std::ranges::any_of(series.bars, [](const Bar& bar) { return bar.before.has_value(); });
        });
    }

    double largestValue() const {
        double largest = 0;
        for (int category = 0; category < count(); ++category) {
            largest = std::max(largest, spec_.categories[category].reference.value_or(0));
            for (const BarSeries& series : spec_.series) {
                largest = std::max(largest, reachOf(series.bars[category]));
            }
        }
        return largest;
    }

    std::vector<KeyEntry> keyEntries() const {
        std::vector<KeyEntry> key;
        bool anyMissing = false;
        for (const BarSeries& series : spec_.series) {
            if (!series.name.isEmpty()) {
                key.push_back({KeyEntry::Mark::Block, series.color, series.name});
            }
            anyMissing |= std::ranges::any_of(series.bars, [](const Bar& bar) { return !bar.value; });
        }
        if (!spec_.referenceName.isEmpty()) {
            key.push_back({KeyEntry::Mark::DashedLine, colors().text, spec_.referenceName});
        }
        if (anyBefore()) {
            key.push_back({KeyEntry::Mark::Outline, colors().text, "Before"});
        }
        if (anyMissing && !horizontal()) {
            key.push_back({KeyEntry::Mark::Cross, colors().muted, spec_.missingText});
        }
        return key;
    }

    double barThickness() const { return barFill / static_cast<double>(spec_.series.size()); }

    double barMiddle(int category, std::size_t series) const {
        return category + (1 - barFill) / 2 + (static_cast<double>(series) + 0.5) * barThickness();
    }

    void paintBars(QPainter& painter, int category) const {
        for (std::size_t index = 0; index < spec_.series.size(); ++index) {
            const BarSeries& series = spec_.series[index];
            const double along = barMiddle(category, index);
            const double half = barThickness() / 2;
            const auto own = spec_.series.size() == 1 ? spec_.categories[category].color : std::nullopt;
            if (const double value = series.bars[category].value.value_or(0); value > 0) {
                painter.fillRect(QRectF(pointAt(along - half, 0), pointAt(along + half, value)).normalized(),
                                 own.value_or(series.color));
            }
        }
    }

    void paintBarExtras(QPainter& painter, int category, std::size_t series) const {
        const Bar& bar = spec_.series[series].bars[category];
        const double along = barMiddle(category, series);
        const double half = barThickness() / 2;
        if (bar.before) {
            painter.setPen(beforePen(colors().text));
            painter.drawRect(
                QRectF(pointAt(along - half, 0), pointAt(along + half, *bar.before)).normalized());
        }
        if (bar.spread) {
            painter.setPen(QPen(colors().text, 1.2));
            painter.drawLine(pointAt(along, bar.spread->min), pointAt(along, bar.spread->max));
            for (const double end : {bar.spread->min, bar.spread->max}) {
                painter.drawLine(pointAt(along - half / 2, end), pointAt(along + half / 2, end));
            }
        }
    }

    QFont labelFont(int category) const {
        return figureFont(11, spec_.categories[category].emphasised ? QFont::Bold : QFont::Normal);
    }

    double labelWidth(int category, const QString& text) const {
        return QFontMetricsF(labelFont(category)).horizontalAdvance(text) + 4;
    }

    /// Digits differ in width, so it needn't be the highest.
    double widestValue() const {
        double widest = 0;
        for (const auto& series : spec_.series) {
            for (int category = 0; category < count(); ++category) {
                const double value = series.bars[category].value.value_or(0);
                widest = std::max(widest, labelWidth(category, qt(fixedNumber(value, spec_.decimals))));
            }
        }
        return widest;
    }

    void paintBarLabel(QPainter& painter, int category, std::size_t series, double mustFit) const {
        const Bar& bar = spec_.series[series].bars[category];
        const auto value = bar.value;
        const double thickness = barThickness();
        const QPointF end = pointAt(barMiddle(category, series), reachOf(bar));
        if (!value) {
            paintCross(painter, end + (horizontal() ? QPointF(6, 0) : QPointF(0, -6)),
                       spec_.series.size() == 1 ? colors().muted : spec_.series[series].color);
        }
        QString text = value ? qt(fixedNumber(*value, spec_.decimals)) : spec_.missingText;
        if (value && bar.before && horizontal()) {
            text.prepend(qt(fixedNumber(*bar.before, spec_.decimals) + " → "));
        }
        QRectF box(0, 0, labelWidth(category, text), 13);
        const double room =
            QLineF(pointAt(0, 0), pointAt(spec_.series.size() == 1 ? 1 : thickness, 0)).length();
        if (room < (horizontal() ? box.height() - 2 : std::max(box.width(), mustFit))) {
            return;
        }
        box.moveCenter(end +
                       (horizontal() ? QPointF(box.width() / 2 + (value ? 3 : 12), 0) : QPointF(0, -9)));
        // At the tip of a long whisker, the number would seem to be the whisker's.
        if (const QPointF own = pointAt(barMiddle(category, series), value.value_or(0));
            value && bar.spread && !bar.before &&
            QLineF(own, end).length() > (horizontal() ? box.width() + 6 : 16)) {
            box.moveBottomLeft(own + QPointF(2, -1));
        }
        if (const auto reference = spec_.categories[category].reference; reference && horizontal()) {
            // Steps past the reference line where it would strike the value through.
            const double line = pointAt(0, *reference).x();
            box.moveLeft(line > box.left() && line < box.right() ? line + 2 : box.left());
        }
        painter.fillRect(box, colors().surface);
        painter.setPen(value ? colors().text : colors().muted);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    }

    BarChartSpec spec_;
    QBarCategoryAxis* categoryAxis_ = nullptr;
    QValueAxis* valueAxis_ = nullptr;
};

} // namespace

std::unique_ptr<ThemedChart> buildChart(const BarChartSpec& spec, const Theme& theme) {
    return std::make_unique<BarChart>(spec, theme);
}

} // namespace lw::app
