#include "app/charts/column_names.h"

#include "app/charts/chart_marks.h"

#include <QPainter>

#include <algorithm>
#include <numbers>

namespace lw::app {

ColumnNames::ColumnNames(std::vector<RowName> names, double columnWidth)
    : names_(std::move(names)), columnWidth_(columnWidth) {
    const auto staysWhole = [this](const RowName& name) {
        const TextBlock block = blockOf(name, {});
        return std::ranges::all_of(
                   name.text.split(' '),
                   [&](const QString& word) { return textWidth(block.font, word) + 1 <= levelWidth(); }) &&
               block.heightIn(levelWidth()) < 4.5 * textSize_;
    };
    while (textSize_ > 10 && !std::ranges::all_of(names_, staysWhole)) {
        --textSize_;
    }
    if (!std::ranges::all_of(names_, staysWhole)) {
        angle_ = columnWidth_ >= 17 ? 45 : 90;
        textSize_ = columnWidth_ >= 24 ? 11 : 10;
    }
    for (const RowName& name : names_) {
        const TextBlock block = blockOf(name, {});
        height_ = std::max(height_, areLevel()     ? block.heightIn(levelWidth()) + 5
                                    : angle_ == 90 ? block.width() + 5
                                                   : block.width() / std::numbers::sqrt2 + 10);
    }
}

TextBlock ColumnNames::blockOf(const RowName& name, const QColor& color) const {
    return {name.text, figureFont(textSize_, name.emphasised ? QFont::Bold : QFont::Normal), color,
            Qt::AlignHCenter};
}

double ColumnNames::overhang(Qt::Edge side) const {
    double reach = 0;
    for (std::size_t index = 0; angle_ == 45 && index < names_.size(); ++index) {
        const auto columns = static_cast<double>(side == Qt::BottomEdge ? index : names_.size() - 1 - index);
        reach = std::max(reach, blockOf(names_[index], {}).width() / std::numbers::sqrt2 -
                                    (columns + 0.5) * columnWidth_);
    }
    return reach;
}

void ColumnNames::paint(QPainter& painter, const Theme& theme, const QRectF& columns, Qt::Edge side) const {
    const bool below = side == Qt::BottomEdge;
    double x = columns.left() + columnWidth_ / 2;
    for (const RowName& name : names_) {
        const TextBlock block = blockOf(name, theme.text);
        if (areLevel()) {
            const double top =
                below ? columns.bottom() + 4 : columns.top() - 3 - block.heightIn(levelWidth());
            block.paint(painter, QPointF(x - levelWidth() / 2.0, top).toPoint(), levelWidth());
        } else {
            const double gap = angle_ == 90 ? 4 : 6;
            painter.save();
            painter.translate(x, below ? columns.bottom() + gap : columns.top() - gap);
            painter.rotate(-angle_);
            paintText(painter, {}, below ? Qt::AlignRight : Qt::AlignLeft, name.text, block.font, theme.text);
            painter.restore();
        }
        x += columnWidth_;
    }
}

} // namespace lw::app
