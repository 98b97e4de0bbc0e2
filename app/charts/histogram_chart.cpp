#include "app/charts/themed_chart.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/survey/share.h"

#include <QBarCategoryAxis>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

#include <numeric>

namespace lw::app {
namespace {

/// A rare bin keeps this many pixels: the rare maps are the ones that a designer is looking for.
constexpr double leastBarHeight = 2;

Share shareInBin(const std::vector<std::uint64_t>& counts, int bin) {
    return counts.empty() ? Share() : Share{counts[bin], std::reduce(counts.begin(), counts.end())};
}

/// Qt Charts supplies the axes. Its bar series can't stand on a number line, so the bars are marks.
class HistogramChart final : public ThemedChart {
public:
    HistogramChart(HistogramSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        bool compared = false;
        for (const HistogramRow& row : spec_.rows) {
            anyMissing_ |= row.counts.back() > 0 || (!row.before.empty() && row.before.back() > 0);
            compared |= !row.before.empty();
        }
        auto* frame = new QLineSeries;
        addSeries(frame);
        const int padding = std::max((12 - spec_.bins.count) / 2, 0);
        low_ = edge(spec_.bins.low(0) >= 0 ? -std::min<int>(padding, spec_.bins.first) : -padding);
        high_ = edge(spec_.bins.count + padding);
        QValueAxis* values = addValueAxis(Qt::AlignBottom, spec_.valueTitle, low_, high_, 9);
        values->setGridLineVisible(spec_.rows.size() > 1);
        values->setTickInterval(std::max(values->tickInterval(), spec_.bins.width));
        frame->attachAxis(values);
        values->setRange(low_, high_);
        addRowAxis(*frame);

        std::vector<KeyEntry> key{{KeyEntry::Mark::DashedLine, theme.text, "Median"}};
        if (compared) {
            key.push_back({KeyEntry::Mark::Block, savedColor(), spec_.beforeName});
        }
        setKey(key);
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
    void paintMarks(QPainter& painter) const override {
        if (spec_.picked) {
            painter.fillRect(column(*spec_.picked / binSlots(), *spec_.picked % binSlots()),
                             withAlpha(colors().accent, 45));
        }
        painter.setFont(figureFont(11));
        for (int row = 0; row < std::ssize(spec_.rows); ++row) {
            paintRow(painter, row);
        }
        if (anyMissing_) {
            const QRectF last = column(static_cast<int>(spec_.rows.size()) - 1, spec_.bins.count);
            painter.setPen(colors().muted);
            painter.drawText(QRectF(last.center().x() - 30, last.bottom() + 5, 60, 16), Qt::AlignCenter,
                             "No value");
        }
    }

    void resizeEvent(QGraphicsSceneResizeEvent* event) override {
        ThemedChart::resizeEvent(event);
        setMargins(margins() + QMargins(0, 0, anyMissing_ ? missingRoom : 0, 0));
    }

private:
    /// Pixels to the right of the axis for the bar of maps with no value.
    static constexpr int missingRoom = 64;

    int binSlots() const { return spec_.bins.count + 1; }
    QColor savedColor() const { return mix(colors().surface, colors().muted, 0.45); }

    /// Whole numbers stand in the middle of their bars.
    double edge(int bin) const { return spec_.bins.low(bin) - (spec_.bins.whole ? 0.5 : 0); }
    double xOf(double value) const {
        return plotArea().left() + (value - low_) / (high_ - low_) * plotArea().width();
    }

    /// The share that fills a row's height.
    double topShare(const HistogramRow& row) const {
        double top = 0.01;
        for (int bin = 0; bin < binSlots(); ++bin) {
            top = std::max({top, shareInBin(row.counts, bin).value(), shareInBin(row.before, bin).value()});
        }
        return top * (spec_.rows.size() == 1 ? 1.06 : 1.18);
    }

    void addRowAxis(QLineSeries& frame) {
        if (spec_.rows.size() == 1) {
            const double top = 100 * topShare(spec_.rows.front());
            QValueAxis* shares = addValueAxis(Qt::AlignLeft, "% of maps", 0, top);
            frame.attachAxis(shares);
            shares->setRange(0, top);
            return;
        }
        auto* names = new QBarCategoryAxis;
        addThemedAxis(names, Qt::AlignLeft);
        names->setTruncateLabels(false);
        QStringList labels;
        for (const HistogramRow& row : spec_.rows) {
            QString label =
                QFontMetrics(names->labelsFont()).elidedText(row.name, Qt::ElideRight, 120).toHtmlEscaped();
            // The axis drops a label that it already has.
            while (labels.contains(label)) {
                label += QChar(0x200B);
            }
            labels.prepend(label);
        }
        names->append(labels);
    }

    QRectF column(int row, int bin) const {
        const QRectF plot = plotArea();
        const double height = plot.height() / static_cast<double>(spec_.rows.size());
        const double top = plot.top() + row * height;
        if (bin == spec_.bins.count) {
            return anyMissing_ ? QRectF(plot.right() + 28, top, missingRoom - 36, height) : QRectF();
        }
        return {QPointF(xOf(edge(bin)), top), QPointF(xOf(edge(bin + 1)), top + height)};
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
            painter.fillRect(barOf(row.counts, bin),
                             spec_.picked == index * binSlots() + bin ? colors().accent : row.color);
            if (saved.height() > 0) {
                painter.fillRect(QRectF(saved.topLeft(), QSizeF(saved.width(), 1.2)), colors().muted);
            }
        }
        const QRectF band = column(index, 0);
        painter.setPen(colors().line);
        painter.drawLine(QLineF(plotArea().left(), band.bottom(), plotArea().right(), band.bottom()));
        if (row.median) {
            painter.setPen(referencePen());
            painter.drawLine(QLineF(xOf(*row.median), band.top() + 2, xOf(*row.median), band.bottom()));
        }
    }

    HistogramSpec spec_;
    double low_ = 0;
    double high_ = 1;
    bool anyMissing_ = false;
};

} // namespace

std::unique_ptr<ThemedChart> buildChart(const HistogramSpec& spec, const Theme& theme) {
    return std::make_unique<HistogramChart>(spec, theme);
}

} // namespace lw::app
