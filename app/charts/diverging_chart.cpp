#include "app/charts/chart_forms.h"
#include "app/charts/number_axis.h"
#include "app/charts/row_layout.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace lw::app {
namespace {

constexpr double divergingGap = 10;
/// Of the width that the labels leave.
constexpr double partsShare = 0.48;

class DivergingChart final : public ThemedChart {
public:
    DivergingChart(DivergingSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        NumberRange range{-spec_.leastReach, spec_.leastReach};
        for (const NamedColor& entry : spec_.key) {
            addKey(KeyEntry::Mark::Block, entry.color, entry.name);
        }
        addKey(KeyEntry::Mark::DashedLine, theme.text, spec_.centreName);
        bool compared = false;
        bool anyStacked = false;
        std::vector<RowName> names;
        for (const DivergingRow& row : spec_.rows) {
            names.push_back({row.label});
            anyStacked |= isStacked(row);
            for (const DivergingBar& bar : row.bars) {
                const auto [low, high] = std::minmax({bar.value.value_or(0), bar.before.value_or(0)});
                range = {std::min(range.min, low), std::max(range.max, high)};
                compared |= bar.before.has_value();
            }
        }
        axis_.range = {range.min, range.max > range.min ? range.max : 1};
        rows_ = {std::move(names),
                 {.leastHeight = anyStacked ? 22.0 : 12.0,
                  .leastWidth = hasParts() ? 290.0 : 180.0,
                  .foot = NumberAxis::roomBelow}};
        addKey(KeyEntry::Mark::Outline, theme.text, compared ? "Before" : "");
    }

    QString tipAt(QPointF position) const override {
        const auto row = indexAt(position);
        return row ? spec_.rows[*row].tip : QString();
    }

    std::optional<int> indexAt(QPointF position) const override { return rows_.rowAt(position); }

protected:
    double bestBodyWidth() const override {
        return std::max(usualBodyWidth, rows_.widestName(12) + (hasParts() ? 640 : 480));
    }

    double bestBodyHeight(double /*width*/) const override { return rows_.bestHeight(); }

    double arrange(const QRectF& room) override {
        const double height = rows_.arrange(room);
        textRoom_ = {};
        for (const DivergingRow& row : spec_.rows) {
            for (const DivergingBar& bar : row.bars) {
                double& side = textRoom_[bar.value.value_or(0) < 0 ? 0 : 1];
                side = std::max(side, textWidth(valueFont(), bar.text) + 5);
            }
        }
        return height;
    }

    std::vector<Plot> plots() const override { return rows_.plots(axis_, barsIn(rows_.panes().front())); }

    void paintBody(QPainter& painter) const override {
        for (const QRectF& pane : rows_.panes()) {
            QRectF titled = barsIn(pane).adjusted(-textRoom_[0], 0, textRoom_[1], 0);
            titled.setRight(std::min(titled.right(), pane.right() -
                                                         textWidth(figureFont(11), spec_.partsTitle) -
                                                         (hasParts() ? divergingGap : 0)));
            paintAxisTitle(painter, colors(), titled, spec_.valueTitle);
            paintAxisTitle(painter, colors(), partsIn(pane), spec_.partsTitle);
        }
        rows_.paintNames(painter, colors());
        for (int index = 0; index < rows_.count(); ++index) {
            const double gap = std::clamp((rows_.rowHeight() - 10) / 2, 0.0, 0.14 * rows_.rowHeight());
            const QRectF band = rows_.row(index).adjusted(0, gap, 0, -gap);
            paintBars(painter, spec_.rows[index], barsIn(band));
            paintParts(painter, spec_.rows[index], partsIn(band));
        }
        painter.setPen(referencePen(colors()));
        for (const QRectF& pane : rows_.panes()) {
            const double x = axis_.xOf(barsIn(pane), 0);
            painter.drawLine(QLineF(x, pane.top(), x, pane.bottom()));
        }
    }

private:
    /// Two bars that point the same way share the row's height, so that neither hides the other.
    static bool isStacked(const DivergingRow& row) {
        return row.bars.size() == 2 &&
               (row.bars[0].value.value_or(0) < 0) == (row.bars[1].value.value_or(0) < 0);
    }

    bool hasParts() const { return !spec_.partsTitle.isEmpty(); }
    QFont valueFont() const { return figureFont(std::min(rows_.textSize(), 11)); }

    QRectF partsIn(const QRectF& area) const {
        return area.adjusted(area.width() * (hasParts() ? 1 - partsShare : 1), 0, 0, 0);
    }

    /// Without the room for the texts at the bars' ends.
    QRectF barsIn(const QRectF& area) const {
        QRectF bars = area.adjusted(
            textRoom_[0], 0, -textRoom_[1] - (hasParts() ? partsIn(area).width() + divergingGap : 0), 0);
        bars.setWidth(std::max(bars.width(), 20.0));
        return bars;
    }

    void paintBars(QPainter& painter, const DivergingRow& row, QRectF band) const {
        const bool stacked = isStacked(row);
        band.setHeight(band.height() / (stacked ? 2 : 1));
        for (const DivergingBar& bar : row.bars) {
            const auto reach = [&](double value) {
                return QRectF(QPointF(axis_.xOf(band, 0), band.top()),
                              QPointF(axis_.xOf(band, value), band.bottom()))
                    .normalized();
            };
            const QRectF taken = reach(bar.value.value_or(0));
            painter.fillRect(taken, legibleOn(colors(), bar.color));
            if (bar.before) {
                paintOutline(painter, reach(*bar.before), beforePen(colors().text));
            }
            const QFont font = stacked && band.height() < 11 ? figureFont(9) : valueFont();
            QRectF box(0, band.center().y() - 4.5, textWidth(font, bar.text) + 2, 9);
            box.moveLeft(bar.value.value_or(0) < 0 ? taken.left() - 3 - box.width() : taken.right() + 3);
            painter.fillRect(box, colors().surface);
            paintText(painter, box.center(), Qt::AlignHCenter, bar.text, font,
                      bar.value ? colors().text : colors().muted);
            band.translate(0, stacked ? band.height() : 0);
        }
    }

    void paintParts(QPainter& painter, const DivergingRow& row, const QRectF& strip) const {
        if (!row.parts.empty()) {
            painter.fillRect(strip, withAlpha(colors().line, 150));
        }
        QRectF band = strip;
        for (const RowPart& part : row.parts) {
            const QColor color = legibleOn(colors(), part.what.color);
            band.setWidth(part.share * strip.width());
            painter.fillRect(band, color);
            painter.fillRect(QRectF(band.right() - 1, band.top(), 1, band.height()), colors().surface);
            for (const QFont& font : {valueFont(), figureFont(9)}) {
                if (textWidth(font, part.what.name) + 4 <= band.width()) {
                    paintText(painter, band.center(), Qt::AlignHCenter, part.what.name, font, inkOn(color));
                    break;
                }
            }
            band.moveLeft(band.right());
        }
    }

    DivergingSpec spec_;
    NumberAxis axis_;
    RowLayout rows_;
    /// For the texts left and right of the bars.
    std::array<double, 2> textRoom_{};
};

} // namespace

ChartPointer buildChart(const DivergingSpec& spec, const Theme& theme) {
    return std::make_unique<DivergingChart>(spec, theme);
}

} // namespace lw::app
