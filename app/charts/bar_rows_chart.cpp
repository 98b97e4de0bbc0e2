#include "app/charts/chart_forms.h"
#include "app/charts/number_axis.h"
#include "app/charts/row_layout.h"
#include "app/charts/series_words.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <QPainter>

namespace lw::app {
namespace {

/// From the middle of a value down to its whisker, which passes under it.
constexpr double whiskerDrop = 8;

/// One series, with a row for each category.
class BarRowsChart final : public ThemedChart {
public:
    BarRowsChart(BarChartSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        std::vector<RowName> names;
        names.reserve(spec_.categories.size());
        for (const BarCategory& category : spec_.categories) {
            names.push_back({category.label, category.emphasised});
        }
        const bool whiskers = anyBar(spec_, [](const Bar& bar) { return bar.spread.has_value(); });
        const bool compared = anyBar(spec_, [](const Bar& bar) { return bar.before.has_value(); });
        const bool anyMissing = anyBar(spec_, [](const Bar& bar) { return !bar.value; });
        const double wordsWidth = anyMissing ? textWidth(figureFont(11), spec_.missingText) : 0;
        rows_ = {std::move(names),
                 {.leastHeight = whiskers ? 17.0 : 12.0,
                  .bestHeight = whiskers ? 36.0 : 32.0,
                  .leastWidth = std::max(compared ? 115.0 : 72.0, wordsWidth),
                  .foot = NumberAxis::roomBelow}};
        addKey(KeyEntry::Mark::Block, spec_.series.front().color, spec_.series.front().name);
        addKey(KeyEntry::Mark::DashedLine, theme.text, spec_.referenceName);
        addKey(KeyEntry::Mark::Outline, theme.text, compared ? "Before" : "");
    }

    QString tipAt(QPointF position) const override {
        const auto row = indexAt(position);
        return row ? barsTip(spec_, *row) : QString();
    }

    std::optional<int> indexAt(QPointF position) const override { return rows_.rowAt(position); }

protected:
    double bestBodyWidth() const override { return std::max(usualBodyWidth, rows_.widestName(12) + 520); }
    double bestBodyHeight(double /*width*/) const override { return rows_.bestHeight(); }

    double arrange(const QRectF& room) override {
        const double height = rows_.arrange(room);
        const double width = rows_.panes().front().width();
        axis_.range.max = 1.02 * highestValue(spec_);
        for (int row = 0; row < rows_.count(); ++row) {
            const double left = std::max(width - textWidth(fontOf(row), textOf(row)) - 6, 0.3 * width);
            axis_.range.max = std::max(axis_.range.max, labelledEnd(row) * width / left);
        }
        return height;
    }

    std::vector<Plot> plots() const override { return rows_.plots(axis_); }

    void paintBody(QPainter& painter) const override {
        paintAxisTitle(painter, colors(), rows_.panes().front() | rows_.panes().back(), spec_.valueTitle);
        rows_.paintNames(painter, colors());
        for (int row = 0; row < rows_.count(); ++row) {
            paintBar(painter, row);
            if (barOf(row).value) {
                paintValue(painter, row);
            } else {
                paintMissing(painter, row);
            }
        }
    }

private:
    const Bar& barOf(int row) const { return spec_.series.front().bars[row]; }
    double xOf(int row, double value) const { return axis_.xOf(rows_.row(row), value); }

    QFont fontOf(int row) const {
        return figureFont(rows_.rowHeight() < 15 ? 10 : std::min(rows_.textSize(), 11),
                          spec_.categories[row].emphasised ? QFont::Bold : QFont::Normal);
    }

    QString textOf(int row) const {
        const Bar& bar = barOf(row);
        return qt((bar.before ? fixedNumber(*bar.before, spec_.decimals) + " → " : "") +
                  fixedNumber(bar.value.value_or(0), spec_.decimals));
    }

    /// Never a whisker's tip, where the number would seem to be the whisker's.
    double labelledEnd(int row) const {
        const Bar& bar = barOf(row);
        return std::max(bar.value.value_or(0), bar.spread ? 0 : bar.before.value_or(0));
    }

    QColor colorOf(int row) const {
        return legibleOn(colors(), spec_.categories[row].color.value_or(spec_.series.front().color));
    }

    QRectF bandOf(int row) const {
        const double gap = std::min(0.14 * rows_.rowHeight(), (rows_.rowHeight() - 10) / 2);
        return rows_.row(row).adjusted(0, gap, 0, -gap);
    }

    void paintBar(QPainter& painter, int row) const {
        const Bar& bar = barOf(row);
        QRectF band = bandOf(row);
        if (bar.value > 0) {
            band.setRight(xOf(row, *bar.value));
            painter.fillRect(band, colorOf(row));
        }
        if (bar.before) {
            band.setRight(xOf(row, *bar.before));
            paintOutline(painter, band, beforePen(colors().text));
        }
        if (const auto reference = spec_.categories[row].reference; reference && bar.value) {
            painter.setPen(referencePen(colors()));
            const double x = xOf(row, *reference);
            painter.drawLine(QLineF(x, rows_.row(row).top(), x, rows_.row(row).bottom()));
        }
    }

    /// Just past the bar's end, unless it would there seem to belong to a whisker or the reference line.
    QRectF valueBox(int row) const {
        const Bar& bar = barOf(row);
        const QRectF area = rows_.row(row);
        const double end = xOf(row, labelledEnd(row));
        const QRectF past(end + 2, area.center().y() - 5, textWidth(fontOf(row), textOf(row)) + 4, 10);
        const auto from = [&past](double left) { return past.translated(left - past.left(), 0); };
        if (bar.spread) {
            const bool fitsInside =
                area.left() + past.width() + 5 <= std::min(end, xOf(row, bar.spread->min));
            return fitsInside ? from(area.left() + 2)
                              : past.translated(0, -std::clamp(area.height() / 2 - 6, 0.0, whiskerDrop));
        }
        const double line = xOf(row, spec_.categories[row].reference.value_or(0));
        if (line <= end || line > past.right()) {
            return past;
        }
        if (!bar.before && end - past.width() - 2 >= area.left()) {
            return from(end - past.width() - 1);
        }
        return line + past.width() < area.right() + 8 ? from(line + 2) : past;
    }

    void paintValue(QPainter& painter, int row) const {
        const Bar& bar = barOf(row);
        const QRectF box = valueBox(row);
        const bool inside = box.left() < xOf(row, *bar.value);
        painter.fillRect(inside ? box & bandOf(row) : box, inside ? colorOf(row) : colors().surface);
        paintText(painter, box.center(), Qt::AlignHCenter, textOf(row), fontOf(row),
                  inside ? inkOn(colorOf(row)) : colors().text);
        if (bar.spread) {
            const double y = box.center().y() + (inside ? 0 : whiskerDrop);
            painter.setPen(QPen(colors().text, 1.2));
            painter.drawLine(QLineF(xOf(row, bar.spread->min), y, xOf(row, bar.spread->max), y));
            for (const double end : {bar.spread->min, bar.spread->max}) {
                painter.drawLine(QLineF(xOf(row, end), y - 2.5, xOf(row, end), y + 2.5));
            }
        }
    }

    /// Words on a ground that fills the row, so that they stand at no value and look like no bar.
    void paintMissing(QPainter& painter, int row) const {
        const QRectF area = rows_.row(row);
        const QFont font = figureFont(std::min(rows_.textSize(), 11));
        QRectF words(0, 0, textWidth(font, spec_.missingText) + 10, std::min(area.height(), 16.0));
        words.moveCenter(area.center());
        paintHatching(painter, area, colors());
        painter.fillRect(words & area, colors().surface);
        paintText(painter, area.center(), Qt::AlignHCenter, spec_.missingText, font, colors().muted);
    }

    BarChartSpec spec_;
    NumberAxis axis_;
    RowLayout rows_;
};

} // namespace

ChartPointer barRowsChart(const BarChartSpec& spec, const Theme& theme) {
    return std::make_unique<BarRowsChart>(spec, theme);
}

} // namespace lw::app
