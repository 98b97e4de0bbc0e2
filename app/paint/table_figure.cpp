#include "app/paint/table_figure.h"

#include "app/paint/qt_values.h"
#include "app/paint/text_block.h"

#include <QPainter>

#include <numeric>

namespace lw::app {
namespace {

constexpr int tableMargin = 28;
constexpr int tableText = 17;
constexpr QSize cellPadding(12, 6);
constexpr int widestCellText = 460;
constexpr int dotRoom = 20;

struct DrawnCell {
    TextBlock text;
    QColor tint = Qt::transparent;
    /// A dot before the text.
    std::optional<Color> dot;

    int inset() const { return dot ? dotRoom : 0; }
};

/// The heading row and all others, each with its heading first.
std::vector<std::vector<DrawnCell>> drawnCells(const Table& table, const Theme& theme) {
    const QFont strong = figureFont(tableText, QFont::DemiBold);
    const auto alignment = [&](std::size_t column) {
        return holdsNumbers(table, column) ? Qt::AlignRight : Qt::AlignLeft;
    };
    std::vector<std::vector<DrawnCell>> rows(1);
    rows.front().push_back({{qt(table.corner), strong, theme.muted}});
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const TableHeading& heading = table.columns[column];
        rows.front().push_back(
            {.text = {qt(heading.label), strong, theme.text, alignment(column)}, .dot = heading.color});
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        rows.emplace_back().push_back(
            {.text = {qt(table.rows[row].label), figureFont(tableText, QFont::Medium), theme.text},
             .dot = table.rows[row].color});
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const TableCell& cell = table.at(row, column);
            const bool quiet =
                !cell.note.empty() || (table.neutral && cell.value == CellValue(*table.neutral));
            const std::string text = shownCell(table, cell);
            rows.back().push_back(
                {{qt(text), figureFont(tableText), quiet ? theme.muted : theme.text, alignment(column)},
                 cellTint(table, cell, theme),
                 Color::parse(text)});
        }
    }
    return rows;
}

void paintCell(QPainter& painter, const DrawnCell& cell, const QRect& box) {
    painter.fillRect(box.adjusted(1, 1, -1, -2), cell.tint);
    const int width = box.width() - 2 * cellPadding.width() - cell.inset();
    const QPoint corner = box.topLeft() + QPoint(cellPadding.width() + cell.inset(), cellPadding.height());
    cell.text.paint(painter, corner, width);
    if (cell.dot) {
        const int slack = cell.text.alignment == Qt::AlignRight ? std::max(width - cell.text.width(), 0) : 0;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(qt(*cell.dot));
        painter.drawEllipse(QPointF(corner.x() + slack - dotRoom + 7, corner.y() + 11), 6, 6);
        painter.restore();
    }
}

} // namespace

Figure tableFigure(const Table& table, const FigureStyle& style) {
    const Theme theme = style.theme();
    const auto rows = drawnCells(table, theme);
    std::vector<int> widths(rows.front().size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], std::min(row[column].text.width(), widestCellText) +
                                                          row[column].inset() + 2 * cellPadding.width());
        }
    }
    const TextBlock title{qt(style.title.value_or(table.title)), figureFont(24, QFont::DemiBold), theme.text};
    const TextBlock note{std::ranges::any_of(table.cells, &TableCell::assumed) ? "* assumed" : "",
                         figureFont(14), theme.muted};
    widths.front() +=
        std::max(std::min(title.width(), widestCellText) - std::reduce(widths.begin(), widths.end()), 0);
    const int width = std::reduce(widths.begin(), widths.end());

    std::vector<int> tops{tableMargin + (title.text.isEmpty() ? 0 : title.heightIn(width) + 12)};
    for (const auto& row : rows) {
        int height = 0;
        for (std::size_t column = 0; column < row.size(); ++column) {
            height = std::max(height, row[column].text.heightIn(widths[column] - row[column].inset() -
                                                                2 * cellPadding.width()));
        }
        tops.push_back(tops.back() + height + 2 * cellPadding.height());
    }
    const QSize size(width + 2 * tableMargin,
                     tops.back() + (note.text.isEmpty() ? 0 : 10 + note.heightIn(width)) + tableMargin);
    const auto paint = [=](QPainter& painter) {
        title.paint(painter, {tableMargin, tableMargin}, width);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            int left = tableMargin;
            for (std::size_t column = 0; column < widths.size(); left += widths[column++]) {
                paintCell(painter, rows[row][column],
                          {left, tops[row], widths[column], tops[row + 1] - tops[row]});
            }
            // Smoothed, so that no rule vanishes when the figure is scaled down.
            painter.setRenderHint(QPainter::Antialiasing);
            painter.fillRect(QRectF(tableMargin, tops[row + 1] - 1, width, 1),
                             row == 0 ? theme.muted : theme.line);
        }
        note.paint(painter, {tableMargin, tops.back() + 10}, width);
    };
    const QSize room = style.size.value_or(size);
    return centredOn({size, paint, title.text.isEmpty() ? table.title : title.text.toStdString()}, room,
                     theme.surface, scaleToFit(size, room));
}

std::string shownCell(const Table& table, const TableCell& cell) {
    const bool impossible = std::holds_alternative<std::monostate>(cell.value) && !cell.note.empty();
    return (impossible ? "–" : displayText(cell.value, table.decimals)) + (cell.assumed ? "*" : "");
}

bool holdsNumbers(const Table& table, std::size_t column) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (std::holds_alternative<double>(table.at(row, column).value)) {
            return true;
        }
    }
    return false;
}

QColor cellTint(const Table& table, const TableCell& cell, const Theme& theme) {
    const auto* value = std::get_if<double>(&cell.value);
    if (value == nullptr || !table.neutral || !cell.note.empty()) {
        return Qt::transparent;
    }
    // Half and double are equally far from neutral.
    const double doublings = std::clamp(std::log2(*value / *table.neutral), -1.0, 1.0);
    return withAlpha(doublings > 0 ? theme.above : theme.below, qRound(std::abs(doublings) * 150));
}

} // namespace lw::app
