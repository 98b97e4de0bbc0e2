#include "app/charts/chart_forms.h"
#include "app/charts/number_axis.h"
#include "app/charts/row_layout.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/survey/share.h"

#include <QPainter>

#include <numeric>

namespace lw::app {
namespace {

/// A rare bin keeps this many pixels: the rare maps are the ones that a designer is looking for.
constexpr double leastBarHeight = 2;

Share shareInBin(const std::vector<std::uint64_t>& counts, int bin) {
    return counts.empty() ? Share() : Share{counts[bin], std::reduce(counts.begin(), counts.end())};
}

class HistogramChart final : public ThemedChart {
public:
    HistogramChart(HistogramSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        bool compared = false;
        for (const HistogramRow& row : spec_.rows) {
            anyMissing_ |= row.counts.back() > 0 || (!row.before.empty() && row.before.back() > 0);
            compared |= !row.before.empty();
        }
        const int padding = std::max((12 - spec_.bins.count) / 2, 0);
        values_ = {{edge(spec_.bins.low(0) >= 0 ? -std::min<int>(padding, spec_.bins.first) : -padding),
                    edge(spec_.bins.count + padding)},
                   spec_.valueTitle,
                   spec_.bins.width,
                   !single()};
        shares_ = {{0, 100 * topShare(spec_.rows.front())}, "% of maps"};
        std::vector<RowName> names;
        names.reserve(spec_.rows.size());
        for (const HistogramRow& row : spec_.rows) {
            names.push_back({row.name});
        }
        rows_ = {std::move(names),
                 {.leastHeight = 13,
                  .bestHeight = 48,
                  .leastWidth = 200 + missingRoom(),
                  .foot = NumberAxis::roomBelow}};
        addKey(KeyEntry::Mark::DashedLine, theme.text, "Median");
        addKey(KeyEntry::Mark::Block, savedColor(), compared ? spec_.beforeName : "");
    }

    QString tipAt(QPointF position) const override {
        const auto index = indexAt(position);
        if (!index) {
            return {};
        }
        const HistogramRow& row = spec_.rows[*index / binSlots()];
        const int bin = *index % binSlots();
        QString tip = QString("%1, %2\n%3 of maps (%4)")
                          .arg(row.name, qt(spec_.bins.label(bin)),
                               qt(percentText(shareInBin(row.counts, bin).value())),
                               qt(groupedDigits(row.counts[bin])));
        return row.before.empty() ? tip
                                  : tip + '\n' + spec_.beforeName + ": " +
                                        qt(percentText(shareInBin(row.before, bin).value()));
    }

    std::optional<int> indexAt(QPointF position) const override {
        for (int index = 0; index < binSlots() * std::ssize(spec_.rows); ++index) {
            if (column(index / binSlots(), index % binSlots()).contains(position)) {
                return index;
            }
        }
        return std::nullopt;
    }

protected:
    double bestBodyWidth() const override {
        return single() ? usualBodyWidth : std::max(usualBodyWidth, rows_.widestName(12) + 560);
    }

    double bestBodyHeight(double /*width*/) const override { return single() ? 380 : rows_.bestHeight(); }

    double arrange(const QRectF& room) override {
        if (!single()) {
            return rows_.arrange(room);
        }
        whole_ = {room.topLeft(),
                  QSizeF(room.width(), std::max(room.height() - NumberAxis::roomBelow, 50.0))};
        whole_.setLeft(room.left() + shares_.roomAtLeft(whole_.height()));
        return whole_.height() + NumberAxis::roomBelow;
    }

    std::vector<Plot> plots() const override {
        return single() ? std::vector<Plot>{{plotOf(0), &values_, &shares_}}
                        : rows_.plots(values_, plotOf(0));
    }

    void paintBody(QPainter& painter) const override {
        if (!single()) {
            rows_.paintNames(painter, colors());
        }
        for (const QRectF& pane : single() ? std::vector{whole_} : rows_.panes()) {
            if (anyMissing_) {
                paintText(painter, {pane.right() - 22, pane.bottom() + 11}, Qt::AlignHCenter, "No value",
                          figureFont(11), colors().muted);
            }
        }
        if (spec_.picked) {
            painter.fillRect(column(*spec_.picked / binSlots(), *spec_.picked % binSlots()),
                             withAlpha(colors().accent, 45));
        }
        for (int row = 0; row < std::ssize(spec_.rows); ++row) {
            paintRow(painter, row);
        }
    }

private:
    /// Pixels to the right of the axis for the bar of maps with no value.
    double missingRoom() const { return anyMissing_ ? 64 : 0; }
    bool single() const { return spec_.rows.size() == 1; }
    int binSlots() const { return spec_.bins.count + 1; }
    QColor savedColor() const { return mix(colors().surface, colors().muted, 0.45); }

    /// Whole numbers stand in the middle of their bars.
    double edge(int bin) const { return spec_.bins.low(bin) - (spec_.bins.whole ? 0.5 : 0); }
    QRectF plotOf(int row) const {
        return (single() ? whole_ : rows_.row(row)).adjusted(0, 0, -missingRoom(), 0);
    }

    /// The share that fills a row's height.
    double topShare(const HistogramRow& row) const {
        double top = 0.01;
        for (int bin = 0; bin < binSlots(); ++bin) {
            top = std::max({top, shareInBin(row.counts, bin).value(), shareInBin(row.before, bin).value()});
        }
        return top * (single() ? 1.06 : 1.18);
    }

    QRectF column(int row, int bin) const {
        const QRectF plot = plotOf(row);
        if (bin == spec_.bins.count) {
            return anyMissing_ ? QRectF(plot.right() + 28, plot.top(), 28, plot.height()) : QRectF();
        }
        return {QPointF(values_.xOf(plot, edge(bin)), plot.top()),
                QPointF(values_.xOf(plot, edge(bin + 1)), plot.bottom())};
    }

    void paintRow(QPainter& painter, int index) const {
        const HistogramRow& row = spec_.rows[index];
        const double top = topShare(row);
        const auto barOf = [&](const std::vector<std::uint64_t>& counts, int bin) {
            QRectF bar = column(index, bin);
            const double share = shareInBin(counts, bin).value();
            bar.setTop(bar.bottom() - (share > 0 ? std::max(share / top * bar.height(), leastBarHeight) : 0));
            return bar.width() > 4 ? bar.adjusted(0.5, 0, -0.5, 0) : bar;
        };
        for (int bin = 0; bin < binSlots(); ++bin) {
            const QRectF saved = barOf(row.before, bin);
            painter.fillRect(saved, savedColor());
            painter.fillRect(barOf(row.counts, bin), spec_.picked == index * binSlots() + bin
                                                         ? colors().accent
                                                         : legibleOn(colors(), row.color));
            if (saved.height() > 0) {
                painter.fillRect(QRectF(saved.topLeft(), QSizeF(saved.width(), 1.2)), colors().muted);
            }
        }
        const QRectF band = plotOf(index);
        painter.setPen(colors().line);
        painter.drawLine(band.bottomLeft(), band.bottomRight());
        if (row.median) {
            painter.setPen(referencePen(colors()));
            const double x = values_.xOf(band, *row.median);
            painter.drawLine(QLineF(x, band.top() + 2, x, band.bottom()));
        }
    }

    HistogramSpec spec_;
    NumberAxis values_;
    NumberAxis shares_;
    RowLayout rows_;
    /// In place of the rows, if there is only one.
    QRectF whole_;
    bool anyMissing_ = false;
};

} // namespace

ChartPointer buildChart(const HistogramSpec& spec, const Theme& theme) {
    return std::make_unique<HistogramChart>(spec, theme);
}

} // namespace lw::app
