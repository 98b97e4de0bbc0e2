#include "app/charts/chart_forms.h"
#include "app/charts/column_names.h"
#include "app/charts/number_axis.h"
#include "app/charts/series_words.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <QPainter>

namespace lw::app {
namespace {

/// The share of a category's room that its bars fill.
constexpr double columnFill = 0.72;
constexpr double thinnestColumn = 4.5;
constexpr double thickestColumn = 64;

/// Upright bars, in a group for each category.
class BarColumnsChart final : public ThemedChart {
public:
    BarColumnsChart(BarChartSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)), axis_{.title = spec_.valueTitle},
          anyMissing_(anyBar(spec_, [](const Bar& bar) { return !bar.value; })) {
        for (const BarSeries& series : spec_.series) {
            addKey(KeyEntry::Mark::Block, legibleOn(theme, series.color), series.name);
        }
        addKey(KeyEntry::Mark::DashedLine, theme.text, spec_.referenceName);
        addKey(KeyEntry::Mark::Outline, theme.text,
               anyBar(spec_, [](const Bar& bar) { return bar.before.has_value(); }) ? "Before" : "");
        addKey(KeyEntry::Mark::Cross, theme.muted, anyMissing_ ? spec_.missingText : "");
    }

    bool reads() const override {
        return grouped() ? thickness() >= thinnestColumn && pitch() >= ColumnNames::narrowestColumn &&
                               names_.height() <= plot_.height()
                         : names_.areLevel() && valuesFit_;
    }

    QString tipAt(QPointF position) const override {
        const auto category = indexAt(position);
        return category ? barsTip(spec_, *category) : QString();
    }

    std::optional<int> indexAt(QPointF position) const override {
        const double along = (position.x() - plot_.left()) / pitch();
        return along >= 0 && along < count() && position.y() >= plot_.top()
                   ? std::optional(static_cast<int>(along))
                   : std::nullopt;
    }

protected:
    double bestBodyHeight(double /*width*/) const override { return 380; }

    double arrange(const QRectF& room) override {
        std::vector<RowName> names;
        names.reserve(spec_.categories.size());
        for (const BarCategory& category : spec_.categories) {
            names.push_back({category.label, category.emphasised});
        }
        // The axis's width and the names' height depend on each other, and settle at once.
        plot_ = room;
        for (int round = 0; round < 3; ++round) {
            axis_.range.max = highestValue(spec_) * (1 + 15 / std::max(plot_.height() - 15, 30.0));
            plot_.setLeft(std::max(plot_.left(), room.left() + std::max(axis_.roomAtLeft(plot_.height()),
                                                                        names_.overhang(Qt::BottomEdge))));
            names_ = {names, pitch()};
            plot_.setHeight(std::max(room.height() - names_.height() - crossRoom(), 50.0));
        }
        valuesFit_ = true;
        for (const BarSeries& series : spec_.series) {
            for (const Bar& bar : series.bars) {
                const double across = grouped() ? thickness() : pitch() - (bar.spread ? pitch() / 2 : 0);
                valuesFit_ &= textWidth(valueFont(), textOf(bar)) + 1 <= across;
            }
        }
        return plot_.height() + crossRoom() + names_.height();
    }

    std::vector<Plot> plots() const override { return {{plot_, nullptr, &axis_}}; }

    void paintBody(QPainter& painter) const override {
        names_.paint(painter, colors(), plot_.adjusted(0, 0, 0, crossRoom()), Qt::BottomEdge);
        for (int category = 0; category < count(); ++category) {
            for (std::size_t series = 0; series < spec_.series.size(); ++series) {
                paintBar(painter, category, series);
            }
            if (const auto reference = spec_.categories[category].reference) {
                const double y = axis_.yOf(plot_, *reference);
                painter.setPen(referencePen(colors()));
                painter.drawLine(QLineF(plot_.left() + (category + 0.06) * pitch(), y,
                                        plot_.left() + (category + 0.94) * pitch(), y));
            }
            // Short values alone among bars without any would look singled out.
            for (std::size_t series = 0; valuesFit_ && series < spec_.series.size(); ++series) {
                paintValue(painter, category, series);
            }
        }
    }

private:
    int count() const { return static_cast<int>(spec_.categories.size()); }
    bool grouped() const { return spec_.series.size() > 1; }
    double pitch() const { return plot_.width() / std::max(count(), 1); }
    /// Crosses stand under the scale, so that they read as no value at all.
    double crossRoom() const { return anyMissing_ ? 10 : 0; }
    QFont valueFont() const { return figureFont(grouped() ? 10 : 11); }
    QString textOf(const Bar& bar) const {
        return bar.value ? qt(fixedNumber(*bar.value, spec_.decimals)) : "";
    }

    double thickness() const {
        return std::min(columnFill * pitch() / static_cast<double>(spec_.series.size()), thickestColumn);
    }

    QColor colorOf(int category, std::size_t series) const {
        const QColor own = spec_.series[series].color;
        return legibleOn(colors(), grouped() ? own : spec_.categories[category].color.value_or(own));
    }

    QRectF boxOf(int category, std::size_t series, double value) const {
        const double offset = static_cast<double>(series) - static_cast<double>(spec_.series.size()) / 2;
        const double left = plot_.left() + (category + 0.5) * pitch() + offset * thickness();
        // A gap tells tied neighbours apart without their colours.
        return {QPointF(left + 0.4, axis_.yOf(plot_, value)),
                QPointF(left + thickness() - 0.4, plot_.bottom())};
    }

    void paintBar(QPainter& painter, int category, std::size_t index) const {
        const Bar& bar = spec_.series[index].bars[category];
        const QRectF box = boxOf(category, index, bar.value.value_or(0));
        const QColor color = colorOf(category, index);
        if (!bar.value) {
            paintCross(painter, {box.center().x(), box.bottom() + 7}, color);
        } else if (bar.value > 0) {
            painter.fillRect(box, color);
        }
        if (bar.before) {
            paintOutline(painter, boxOf(category, index, *bar.before), beforePen(colors().text));
        }
        if (bar.spread) {
            const double x = box.center().x();
            const double cap = std::min(box.width() / 4, 2.5);
            painter.setPen(QPen(colors().text, 1.2));
            painter.drawLine(
                QLineF(x, axis_.yOf(plot_, bar.spread->min), x, axis_.yOf(plot_, bar.spread->max)));
            for (const double end : {bar.spread->min, bar.spread->max}) {
                painter.drawLine(QLineF(x - cap, axis_.yOf(plot_, end), x + cap, axis_.yOf(plot_, end)));
            }
        }
    }

    /// On the bar's top. With a whisker it is inside the bar, or failing that beside the whisker.
    void paintValue(QPainter& painter, int category, std::size_t series) const {
        const Bar& bar = spec_.series[series].bars[category];
        const QRectF column = boxOf(category, series, bar.value.value_or(0));
        const QString text = textOf(bar);
        QRectF box(0, column.top() - 12.5, textWidth(valueFont(), text), 11);
        box.moveLeft(column.center().x() + (bar.spread ? 3 : -box.width() / 2));
        if (bar.spread && box.width() <= column.width() &&
            std::max(column.top(), axis_.yOf(plot_, bar.spread->min)) <= column.bottom() - 17) {
            paintText(painter, {column.center().x(), column.bottom() - 8}, Qt::AlignHCenter, text,
                      valueFont(), inkOn(colorOf(category, series)));
        } else if (bar.value) {
            painter.fillRect(box, colors().surface);
            paintText(painter, box.center(), Qt::AlignHCenter, text, valueFont(), colors().text);
        }
    }

    BarChartSpec spec_;
    NumberAxis axis_;
    bool anyMissing_;
    ColumnNames names_;
    QRectF plot_;
    bool valuesFit_ = true;
};

} // namespace

ChartPointer barColumnsChart(const BarChartSpec& spec, const Theme& theme) {
    return std::make_unique<BarColumnsChart>(spec, theme);
}

} // namespace lw::app
