#include "app/charts/chart_forms.h"
#include "app/charts/number_axis.h"
#include "app/paint/qt_values.h"
#include "core/survey/share.h"

#include <QPainter>

#include <numeric>

namespace lw::app {
namespace {

/// One metric's bins along a side of the plot.
class ScatterScale {
public:
    explicit ScatterScale(const Bins& bins) : bins_(bins) {
        // A few bins would otherwise fill the plot as slabs.
        const int padding = std::max((10 - bins.count) / 2, 0);
        ends_ = {edge(bins.low(0) >= 0 ? -std::min<int>(padding, bins.first) : -padding),
                 edge(bins.count + padding)};
    }

    NumberRange ends() const { return ends_; }
    /// Where a bin starts, from 0 at the axis's low end to 1 at its high end.
    double startOf(int bin) const { return (edge(bin) - ends_.min) / (ends_.max - ends_.min); }

private:
    /// Whole numbers stand in the middle of their cells.
    double edge(int bin) const { return bins_.low(bin) - (bins_.whole ? 0.5 : 0); }

    Bins bins_;
    NumberRange ends_;
};

/// Shades a cell by its maps in steps of equal ratio, so that one odd map shows beside ten thousand.
class ScatterChart final : public ThemedChart {
public:
    ScatterChart(ScatterSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)), x_(spec_.grid.x), y_(spec_.grid.y),
          across_{x_.ends(), spec_.xTitle, spec_.grid.x.width},
          up_{y_.ends(), spec_.yTitle, spec_.grid.y.width}, most_(std::ranges::max(spec_.grid.counts)) {
        spec_.color = legibleOn(theme, spec_.color);
        for (int cell = 0; cell < std::ssize(counts()); ++cell) {
            missingX_ |= counts()[cell] > 0 && columnOf(cell) == spec_.grid.x.count;
            missingY_ |= counts()[cell] > 0 && rowOf(cell) == spec_.grid.y.count;
        }
        for (std::uint64_t power = 1; power <= most_; power *= 10) {
            shadeFloors_.push_back(power);
            if (3 * power <= most_ && most_ < 3000) {
                shadeFloors_.push_back(3 * power);
            }
        }
        for (const std::uint64_t floor : shadeFloors_) {
            addKey(KeyEntry::Mark::Block, colorOf(floor),
                   qt(groupedDigits(floor)) + (floor == shadeFloors_.back() ? "+ maps" : "+"));
        }
    }

    QString tipAt(QPointF position) const override {
        const auto cell = indexAt(position);
        if (!cell) {
            return {};
        }
        const Share share{counts()[*cell], std::reduce(counts().begin(), counts().end())};
        return QString("%1: %2\n%3: %4\n%5 of maps (%6)")
            .arg(spec_.xTitle, qt(spec_.grid.x.label(columnOf(*cell))), spec_.yTitle,
                 qt(spec_.grid.y.label(rowOf(*cell))), qt(percentText(share.value())),
                 qt(groupedDigits(share.part)));
    }

    /// A lone cell is small, so a click beside it counts.
    std::optional<int> indexAt(QPointF position) const override {
        std::optional<int> nearest;
        double least = 12;
        for (int cell = 0; cell < std::ssize(counts()); ++cell) {
            const QRectF rect = rectOf(cell);
            const double distance =
                std::hypot(position.x() - std::clamp(position.x(), rect.left(), rect.right()),
                           position.y() - std::clamp(position.y(), rect.top(), rect.bottom()));
            if (counts()[cell] > 0 && distance < least) {
                least = distance;
                nearest = cell;
            }
        }
        return nearest;
    }

protected:
    double bestBodyHeight(double /*width*/) const override { return 400; }

    double arrange(const QRectF& room) override {
        plot_ = room.adjusted(0, missingY_ ? stripGap + stripWidth : 0,
                              missingX_ ? -(stripGap + stripWidth + labelRoom) : 0, -NumberAxis::roomBelow);
        plot_.setHeight(std::max(plot_.height(), 50.0));
        plot_.setLeft(room.left() + std::max(up_.roomAtLeft(plot_.height()), missingY_ ? 48.0 : 0.0));
        return plot_.bottom() + NumberAxis::roomBelow - room.top();
    }

    std::vector<Plot> plots() const override { return {{plot_, &across_, &up_}}; }

    void paintBody(QPainter& painter) const override {
        painter.save();
        paintMissingStrips(painter);
        painter.setPen(Qt::NoPen);
        for (int cell = 0; cell < std::ssize(counts()); ++cell) {
            if (counts()[cell] > 0) {
                paintCell(painter, cell);
            }
        }
        if (spec_.picked) {
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(colors().surface, 5), QPen(colors().accent, 2.4)}) {
                painter.setPen(pen);
                painter.drawRoundedRect(rectOf(*spec_.picked).adjusted(-2, -2, 2, 2), 3, 3);
            }
        }
        painter.restore();
    }

private:
    /// Maps with no value stand in strips beside and above the plot.
    static constexpr int stripGap = 8;
    static constexpr int stripWidth = 14;
    static constexpr int labelRoom = 16;
    static constexpr double smallestDiscCell = 11;

    const std::vector<std::uint64_t>& counts() const { return spec_.grid.counts; }
    int columnOf(int cell) const { return cell % spec_.grid.columns(); }
    int rowOf(int cell) const { return cell / spec_.grid.columns(); }

    /// From a tint of the chart's colour, through the colour, to nearly that of text.
    QColor colorOf(std::uint64_t maps) const {
        const auto shade = std::ranges::upper_bound(shadeFloors_, maps) - shadeFloors_.begin() - 1;
        const double depth = shadeFloors_.size() > 1 ? 1.0 * shade / (std::ssize(shadeFloors_) - 1) : 0.4;
        return depth < 0.4 ? mix(colors().surface, spec_.color, 0.45 + 0.55 * depth / 0.4)
                           : mix(spec_.color, colors().text, 0.8 * (depth - 0.4) / 0.6);
    }

    QRectF rectOf(int cell) const {
        const int column = columnOf(cell);
        const int row = rowOf(cell);
        QRectF rect(plot_.right() + stripGap, plot_.top() - stripGap - stripWidth, stripWidth, stripWidth);
        if (column < spec_.grid.x.count) {
            rect.setLeft(plot_.left() + plot_.width() * x_.startOf(column));
            rect.setRight(plot_.left() + plot_.width() * x_.startOf(column + 1));
        }
        if (row < spec_.grid.y.count) {
            rect.setTop(plot_.bottom() - plot_.height() * y_.startOf(row + 1));
            rect.setBottom(plot_.bottom() - plot_.height() * y_.startOf(row));
        }
        return rect;
    }

    /// Where cells are large, a disc's size says the same as its shade.
    void paintCell(QPainter& painter, int cell) const {
        painter.setBrush(colorOf(counts()[cell]));
        const QRectF rect = rectOf(cell);
        const QRectF usual = rectOf(0);
        if (std::min(usual.width(), usual.height()) >= smallestDiscCell) {
            const double share = static_cast<double>(counts()[cell]) / static_cast<double>(most_);
            const double radius =
                std::lerp(3, std::min({rect.width(), rect.height(), 44.0}) / 2, std::cbrt(share));
            painter.drawEllipse(rect.center(), radius, radius);
        } else {
            const double gap = std::min(rect.width(), rect.height()) > 5 ? 0.5 : 0.2;
            painter.drawRoundedRect(rect.adjusted(gap, gap, -gap, -gap), 1.5, 1.5);
        }
    }

    void paintMissingStrips(QPainter& painter) const {
        const QColor ground = withAlpha(colors().line, 90);
        if (missingX_) {
            const QRectF strip(plot_.right() + stripGap, plot_.top(), stripWidth, plot_.height());
            painter.fillRect(strip, ground);
            paintText(painter, {strip.center().x(), strip.bottom() + 26}, Qt::AlignHCenter, "No value",
                      figureFont(11), colors().muted);
        }
        if (missingY_) {
            const QRectF strip(plot_.left(), plot_.top() - stripGap - stripWidth, plot_.width(), stripWidth);
            painter.fillRect(strip, ground);
            paintText(painter, {strip.left() - 6, strip.center().y()}, Qt::AlignRight, "No value",
                      figureFont(11), colors().muted);
        }
    }

    ScatterSpec spec_;
    ScatterScale x_;
    ScatterScale y_;
    NumberAxis across_;
    NumberAxis up_;
    QRectF plot_;
    std::uint64_t most_;
    /// The fewest maps of each shade, ascending.
    std::vector<std::uint64_t> shadeFloors_;
    bool missingX_ = false;
    bool missingY_ = false;
};

} // namespace

ChartPointer buildChart(const ScatterSpec& spec, const Theme& theme) {
    return std::make_unique<ScatterChart>(spec, theme);
}

} // namespace lw::app
