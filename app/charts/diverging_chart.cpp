#include "app/charts/themed_chart.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/survey/bins.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace lw::app {
namespace {

constexpr double divergingAxisHeight = 32;
constexpr double divergingGap = 10;
constexpr double tallestDivergingRow = 46;
/// Of the width that the labels leave.
constexpr double partsShare = 0.48;

class DivergingChart final : public ThemedChart {
public:
    DivergingChart(DivergingSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        range_ = {-spec_.leastReach, spec_.leastReach};
        std::vector<KeyEntry> key;
        key.reserve(spec_.key.size() + 2);
        for (const NamedColor& entry : spec_.key) {
            key.push_back({KeyEntry::Mark::Block, entry.color, entry.name});
        }
        key.push_back({KeyEntry::Mark::DashedLine, theme.text, spec_.centreName});
        bool anyBefore = false;
        for (const DivergingRow& row : spec_.rows) {
            for (const DivergingBar& bar : row.bars) {
                const auto [low, high] = std::minmax({bar.value.value_or(0), bar.before.value_or(0)});
                range_ = {std::min(range_.min, low), std::max(range_.max, high)};
                anyBefore |= bar.before.has_value();
            }
        }
        range_.max = range_.max > range_.min ? range_.max : 1;
        if (anyBefore) {
            key.push_back({KeyEntry::Mark::Outline, theme.text, "Before"});
        }
        setKey(std::move(key));
    }

    QString tipAt(QPointF position) const override {
        const auto row = indexAt(position);
        return row ? spec_.rows[*row].tip : QString();
    }

    std::optional<int> indexAt(QPointF position) const override {
        const Areas at = areas();
        const double row = (position.y() - at.bars.top()) / at.rowHeight;
        return row >= 0 && row < static_cast<double>(spec_.rows.size()) ? std::optional(static_cast<int>(row))
                                                                        : std::nullopt;
    }

protected:
    void paintMarks(QPainter& painter) const override {
        const Areas at = areas();
        paintAxis(painter, at);
        for (std::size_t index = 0; index < spec_.rows.size(); ++index) {
            const DivergingRow& row = spec_.rows[index];
            const double middle = at.bars.top() + (static_cast<double>(index) + 0.5) * at.rowHeight;
            const QRectF band(0, middle - 0.36 * at.rowHeight, 0, 0.72 * at.rowHeight);
            painter.setFont(at.font);
            painter.setPen(colors().text);
            if (at.lettered) {
                painter.drawText(
                    QRectF(at.labels.left(), middle - 10, at.labels.width(), 20),
                    Qt::AlignRight | Qt::AlignVCenter,
                    QFontMetricsF(at.font).elidedText(row.label, Qt::ElideMiddle, at.labels.width()));
            }
            paintBars(painter, at, row, band);
            paintParts(painter, at, row, band);
        }
        painter.setPen(referencePen());
        painter.drawLine(QPointF(xOf(at, 0), at.bars.top()), QPointF(xOf(at, 0), at.bars.bottom()));
    }

private:
    struct Areas {
        QRectF labels;
        /// Without the room for the texts at their ends.
        QRectF bars;
        QRectF parts;
        double rowHeight = 1;
        QFont font;
        /// Whether the rows are high enough for text.
        bool lettered = true;
    };

    Areas areas() const {
        const QRectF all =
            QRectF({}, size()).marginsRemoved(QMarginsF(margins())).adjusted(8, 2, 0, -divergingAxisHeight);
        const auto rows = static_cast<double>(std::max<std::size_t>(1, spec_.rows.size()));
        Areas at{.rowHeight = std::clamp(all.height() / rows, 1.0, tallestDivergingRow)};
        at.font = figureFont(static_cast<int>(std::clamp(at.rowHeight, 8.0, 12.0)));
        at.lettered = at.rowHeight >= 7;
        const QFontMetricsF metrics(at.font);
        double label = 0;
        std::array<double, 2> texts{0, 0};
        for (const DivergingRow& row : spec_.rows) {
            label = std::max(label, metrics.horizontalAdvance(row.label) + 1);
            for (const DivergingBar& bar : row.bars) {
                double& side = texts[bar.value.value_or(0) < 0 ? 0 : 1];
                side = std::max(side, metrics.horizontalAdvance(bar.text) + 4);
            }
        }
        at.labels = {all.left(), all.top(), std::min(label, 0.42 * all.width()), rows * at.rowHeight};
        const double rest = all.right() - at.labels.right() - divergingGap;
        const double parts = spec_.partsTitle.isEmpty() ? 0 : partsShare * rest;
        at.parts = {all.right() - parts, all.top(), parts, at.labels.height()};
        at.bars = {at.labels.right() + divergingGap + texts[0], all.top(),
                   std::max(20.0, rest - parts - texts[0] - texts[1] - (parts > 0 ? divergingGap : 0)),
                   at.labels.height()};
        return at;
    }

    double xOf(const Areas& at, double value) const {
        return at.bars.left() + at.bars.width() * (value - range_.min) / (range_.max - range_.min);
    }

    void paintAxis(QPainter& painter, const Areas& at) const {
        painter.setFont(figureFont(11));
        const double step = roundStep((range_.max - range_.min) / std::max(2.0, at.bars.width() / 48));
        for (auto tick = static_cast<int>(std::ceil(range_.min / step)); tick * step <= range_.max; ++tick) {
            const double x = xOf(at, tick * step);
            painter.setPen(QPen(withAlpha(colors().line, 150), 1));
            painter.drawLine(QPointF(x, at.bars.top()), QPointF(x, at.bars.bottom()));
            painter.setPen(colors().muted);
            painter.drawText(QRectF(x - 40, at.bars.bottom() + 2, 80, 14), Qt::AlignCenter,
                             (tick > 0   ? "+"
                              : tick < 0 ? "−"
                                         : "") +
                                 qt(shortNumber(std::abs(tick * step), 8)));
        }
        const auto title = [&](const QRectF& over, const QString& text) {
            painter.drawText(QRectF(over.left(), over.bottom() + 17, over.width(), 14),
                             Qt::AlignCenter | Qt::TextDontClip, text);
        };
        title(at.bars, spec_.valueTitle);
        title(at.parts, spec_.partsTitle);
    }

    void paintBars(QPainter& painter, const Areas& at, const DivergingRow& row, QRectF band) const {
        // Two bars that point the same way share the row's height, so that neither hides the other.
        const bool stacked = row.bars.size() == 2 &&
                             (row.bars[0].value.value_or(0) < 0) == (row.bars[1].value.value_or(0) < 0);
        band.setHeight(band.height() / (stacked ? 2 : 1));
        for (const DivergingBar& bar : row.bars) {
            const auto reach = [&](double value) {
                return QRectF(QPointF(xOf(at, 0), band.top()), QPointF(xOf(at, value), band.bottom()))
                    .normalized();
            };
            const QRectF taken = reach(bar.value.value_or(0));
            painter.fillRect(taken, bar.color);
            if (bar.before) {
                painter.setPen(beforePen(colors().text));
                painter.drawRect(reach(*bar.before));
            }
            const bool left = bar.value.value_or(0) < 0;
            painter.setPen(bar.value ? colors().text : colors().muted);
            if (at.lettered && (!stacked || band.height() >= 9 || &bar == row.bars.data())) {
                const double width = QFontMetricsF(at.font).horizontalAdvance(bar.text) + 2;
                const QRectF box(left ? taken.left() - 3 - width : taken.right() + 3, band.center().y() - 6,
                                 width, 12);
                painter.fillRect(box, bar.before ? colors().surface : Qt::transparent);
                painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, bar.text);
            }
            band.translate(0, stacked ? band.height() : 0);
        }
    }

    void paintParts(QPainter& painter, const Areas& at, const DivergingRow& row, QRectF band) const {
        const QFont font = figureFont(std::min(11, at.font.pixelSize()));
        band.moveLeft(at.parts.left());
        if (!row.parts.empty()) {
            painter.fillRect(QRectF(band.topLeft(), QSizeF(at.parts.width(), band.height())),
                             withAlpha(colors().line, 150));
        }
        for (const RowPart& part : row.parts) {
            band.setWidth(part.share * at.parts.width());
            painter.fillRect(band, part.what.color);
            painter.fillRect(QRectF(band.right() - 1, band.top(), 1, band.height()), colors().surface);
            const auto fits = [&](const QFont& tried) {
                return QFontMetricsF(tried).horizontalAdvance(part.what.name) + 2 <= band.width();
            };
            painter.setFont(fits(font) ? font : figureFont(9));
            if (at.lettered && fits(painter.font())) {
                painter.setPen(qGray(part.what.color.rgb()) > 140 ? Qt::black : Qt::white);
                painter.drawText(band, Qt::AlignCenter | Qt::TextDontClip, part.what.name);
            }
            band.moveLeft(band.right());
        }
    }

    DivergingSpec spec_;
    NumberRange range_;
};

} // namespace

std::unique_ptr<ThemedChart> buildChart(const DivergingSpec& spec, const Theme& theme) {
    return std::make_unique<DivergingChart>(spec, theme);
}

} // namespace lw::app
