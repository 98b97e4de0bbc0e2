#include "app/charts/chart_forms.h"
#include "app/charts/column_names.h"
#include "app/charts/series_words.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <QPainter>

#include <cmath>

namespace lw::app {
namespace {

/// A row for each series and a column for each category. Columns too many for the width go on in further
/// blocks below.
class NumberGridChart final : public ThemedChart {
public:
    NumberGridChart(BarChartSpec spec, const Theme& theme)
        : ThemedChart(headingWithUnit(spec), theme), spec_(std::move(spec)), highest_(highestValue(spec_)) {
        std::vector<RowName> names;
        for (const BarSeries& series : spec_.series) {
            names.push_back({series.name, false, series.color});
            for (const Bar& bar : series.bars) {
                widestText_ = std::max(widestText_, textWidth(figureFont(10), textOf(bar)));
            }
        }
        rows_ = {std::move(names), {.bestHeight = 30, .leastWidth = 200, .sideBySide = false}};
        if (!spec_.referenceName.isEmpty()) {
            addKey(KeyEntry::Mark::Block, withAlpha(theme.above, 130),
                   "Above " + spec_.referenceName.toLower());
            addKey(KeyEntry::Mark::Block, withAlpha(theme.below, 130), "Below");
        }
        addKey(KeyEntry::Mark::Outline, theme.text,
               anyBar(spec_, [](const Bar& bar) { return bar.before.has_value(); }) ? "Changed" : "");
        addKey(KeyEntry::Mark::Hatching, theme.muted,
               anyBar(spec_, [](const Bar& bar) { return !bar.value; }) ? spec_.missingText : "");
    }

    QString tipAt(QPointF position) const override {
        const auto cell = cellAt(position);
        return cell ? spec_.categories[cell->x()].label + '\n' + spec_.series[cell->y()].bars[cell->x()].tip
                    : QString();
    }

    std::optional<int> indexAt(QPointF position) const override {
        const auto cell = cellAt(position);
        return cell ? std::optional(cell->x()) : std::nullopt;
    }

protected:
    double bestBodyWidth() const override {
        return std::max(usualBodyWidth,
                        rows_.widestName(12) + 50 + std::min(count(), 32) * (1.1 * widestText_ + 10));
    }

    double bestBodyHeight(double width) const override {
        const std::vector<Block> blocks = blocksIn({0, 0, width, 0}, rows_.bestHeight());
        return blocks.empty() ? 0 : blocks.back().bottom();
    }

    double arrange(const QRectF& room) override {
        blocks_ = blocksIn(room, std::nullopt);
        return blocks_.empty() ? 0 : blocks_.back().bottom() - room.top();
    }

    void paintBody(QPainter& painter) const override {
        for (const Block& block : blocks_) {
            block.rows.paintNames(painter, colors());
            block.names.paint(painter, colors(), block.rows.panes().front(), Qt::TopEdge);
            const int textSize =
                block.pitch >= 1.1 * widestText_ + 6 ? std::min(block.rows.textSize(), 11) : 10;
            for (int row = 0; row < block.rows.count(); ++row) {
                for (int category = block.first; category < block.end; ++category) {
                    paintCell(painter, row, category, block.cell(row, category), figureFont(textSize));
                }
            }
        }
    }

private:
    struct Block {
        /// Its categories.
        int first = 0;
        int end = 0;
        double pitch = 0;
        RowLayout rows;
        ColumnNames names;

        double bottom() const { return rows.panes().front().bottom() + 6; }

        QRectF cell(int row, int category) const {
            return {rows.row(row).topLeft() + QPointF((category - first) * pitch, 0),
                    QSizeF(pitch, rows.rowHeight())};
        }
    };

    /// There is no axis to give it.
    static ChartHeading headingWithUnit(const BarChartSpec& spec) {
        ChartHeading heading = spec.heading;
        if (!heading.title.contains(spec.valueTitle)) {
            heading.subtitle = spec.valueTitle + (heading.subtitle.isEmpty() ? "" : ". ") + heading.subtitle;
        }
        return heading;
    }

    int count() const { return static_cast<int>(spec_.categories.size()); }
    QString textOf(const Bar& bar) const {
        return bar.value ? qt(fixedNumber(*bar.value, spec_.decimals)) : "";
    }

    std::vector<RowName> namesOf(int first, int end) const {
        std::vector<RowName> names;
        names.reserve(end - first);
        for (int category = first; category < end; ++category) {
            names.push_back({spec_.categories[category].label, spec_.categories[category].emphasised});
        }
        return names;
    }

    /// What the slanted names of blocks of so many columns leave of a width.
    double columnsWidth(double room, int inBlock) const {
        double width = room;
        // Narrower columns push the names further out, by less each time.
        for (int round = 0; round < 3; ++round) {
            for (int first = 0; first < count(); first += inBlock) {
                const int end = std::min(first + inBlock, count());
                const double overhang =
                    ColumnNames(namesOf(first, end), width / inBlock).overhang(Qt::TopEdge);
                width = std::max(std::min(width, (room + 8 - overhang) * inBlock / (end - first)), 10.0);
            }
        }
        return width;
    }

    /// Without a height for each block's rows, they share the room's.
    std::vector<Block> blocksIn(const QRectF& room, std::optional<double> rowsHeight) const {
        RowLayout rows = rows_;
        rows.arrange({room.topLeft(), QSizeF(room.width(), rowsHeight.value_or(room.height()))});
        const double narrowest = std::max(widestText_ + 3, ColumnNames::narrowestColumn);
        int blockCount = 0;
        int inBlock = 0;
        double width = 0;
        do {
            ++blockCount;
            inBlock = std::max(1, (count() + blockCount - 1) / blockCount);
            width = columnsWidth(rows.panes().front().width(), inBlock);
        } while (width < inBlock * narrowest && inBlock > 1);
        std::vector<Block> blocks;
        for (int first = 0; first < count(); first += inBlock) {
            Block block{first, std::min(first + inBlock, count()), std::min(width / inBlock, 120.0), rows};
            block.names = {namesOf(first, block.end), block.pitch};
            const double top = (blocks.empty() ? room.top() : blocks.back().bottom()) + block.names.height();
            block.rows.arrange({room.left(), top, room.width(),
                                rowsHeight.value_or(room.height() / blockCount - block.names.height() - 6)});
            blocks.push_back(std::move(block));
        }
        return blocks;
    }

    /// The category across, and the series down.
    std::optional<QPoint> cellAt(QPointF position) const {
        for (const Block& block : blocks_) {
            const auto row = block.rows.rowAt(position);
            for (int category = block.first; row && category < block.end; ++category) {
                if (block.cell(*row, category).contains(position)) {
                    return QPoint(category, *row);
                }
            }
        }
        return std::nullopt;
    }

    void paintCell(QPainter& painter, int row, int category, const QRectF& cell, const QFont& font) const {
        const Bar& bar = spec_.series[row].bars[category];
        const QRectF box = cell.adjusted(0.5, 0.5, -0.5, -0.5);
        if (!bar.value) {
            paintHatching(painter, box, colors());
        } else {
            // Half and double are equally far from neutral.
            const double reference = spec_.categories[category].reference.value_or(0);
            const double depth = std::clamp(reference > 0 ? std::log2(std::max(*bar.value / reference, 0.5))
                                                          : *bar.value / highest_,
                                            -1.0, 1.0);
            const bool plain = std::abs(depth) < 0.005;
            painter.fillRect(box, plain ? withAlpha(colors().line, 45)
                                        : withAlpha(depth > 0 ? colors().above : colors().below,
                                                    20 + qRound(150 * std::abs(depth))));
            paintText(painter, box.center(), Qt::AlignHCenter, textOf(bar), font,
                      plain ? colors().muted : colors().text);
        }
        if (bar.before) {
            paintOutline(painter, box, beforePen(colors().text));
        }
    }

    BarChartSpec spec_;
    double highest_;
    double widestText_ = 0;
    RowLayout rows_;
    std::vector<Block> blocks_;
};

} // namespace

ChartPointer numberGridChart(const BarChartSpec& spec, const Theme& theme) {
    return std::make_unique<NumberGridChart>(spec, theme);
}

} // namespace lw::app
