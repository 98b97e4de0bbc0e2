#include "app/charts/row_layout.h"

#include "app/charts/chart_marks.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace lw::app {
namespace {

constexpr double rowPaneGap = 12;
constexpr int smallestRowText = 10;

} // namespace

TextBlock RowLayout::nameBlock(const RowName& name, int textSize, const QColor& color) const {
    return {name.text, figureFont(textSize, name.emphasised ? QFont::Bold : QFont::Normal), color,
            Qt::AlignRight};
}

double RowLayout::nameGap() const {
    return !names_.empty() && names_.front().dot ? 16 : 6;
}

double RowLayout::widestName(int textSize) const {
    int widest = 0;
    for (const RowName& name : names_) {
        widest = std::max(widest, nameBlock(name, textSize, {}).width());
    }
    return widest;
}

double RowLayout::bestHeight() const {
    const double closest = std::max(needs_.leastHeight + 4, 0.68 * needs_.bestHeight);
    return count() *
               std::max(closest, std::min(needs_.bestHeight, 10 * needs_.bestHeight / std::max(count(), 1))) +
           needs_.foot;
}

double RowLayout::arrange(const QRectF& room) {
    const double height = room.height() - needs_.foot;
    const double narrowestPane = widestName(smallestRowText) + nameGap() + needs_.leastWidth + rowPaneGap;
    const int rows = std::max(count(), 1);
    const auto rowsAmong = [rows](int panes) { return (rows + panes - 1) / panes; };
    int panes = 1;
    while (needs_.sideBySide && rowsAmong(panes) > 4 && rowsAmong(panes) * needs_.leastHeight > height &&
           (panes + 1) * narrowestPane <= room.width() + rowPaneGap) {
        ++panes;
    }
    rowsInPane_ = rowsAmong(panes);
    panes = (rows + rowsInPane_ - 1) / rowsInPane_;
    rowHeight_ = std::max(needs_.leastHeight, std::min(height / rowsInPane_, 1.5 * needs_.bestHeight));

    const double paneWidth = (room.width() + rowPaneGap) / panes - rowPaneGap;
    const double nameRoom = std::max(
        {20.0, 0.4 * paneWidth,
         std::min(panes > 1 ? paneWidth : 0.6 * paneWidth, paneWidth - nameGap() - needs_.leastWidth)});
    textSize_ = std::clamp(static_cast<int>(rowHeight_) - 2, smallestRowText, 12);
    while (textSize_ > smallestRowText && widestName(textSize_) > nameRoom) {
        --textSize_;
    }
    nameWidth_ = qCeil(std::min(widestName(textSize_), nameRoom));
    for (const RowName& name : names_) {
        if (const TextBlock block = nameBlock(name, textSize_, {}); block.width() > nameWidth_) {
            rowHeight_ = std::max<double>(rowHeight_, block.heightIn(nameWidth_) + 2);
        }
    }

    panes_.clear();
    for (int pane = 0; pane < panes; ++pane) {
        const double inset = nameWidth_ + nameGap();
        panes_.emplace_back(room.left() + pane * (paneWidth + rowPaneGap) + inset, room.top(),
                            std::max(paneWidth - inset, 10.0), rowsInPane_ * rowHeight_);
    }
    return rowsInPane_ * rowHeight_ + needs_.foot;
}

std::vector<Plot> RowLayout::plots(const NumberAxis& axis, std::optional<QRectF> part) const {
    const QRectF first = part.value_or(panes_.front());
    std::vector<Plot> all;
    all.reserve(panes_.size());
    for (const QRectF& pane : panes_) {
        all.push_back(
            {{pane.left() + first.left() - panes_.front().left(), pane.top(), first.width(), pane.height()},
             &axis});
    }
    return all;
}

QRectF RowLayout::row(int index) const {
    const QRectF& pane = panes_[index / rowsInPane_];
    return {pane.left(), pane.top() + index % rowsInPane_ * rowHeight_, pane.width(), rowHeight_};
}

std::optional<int> RowLayout::rowAt(QPointF position) const {
    for (int index = 0; index < count(); ++index) {
        if (row(index).adjusted(-nameWidth_ - nameGap(), 0, rowPaneGap, 0).contains(position)) {
            return index;
        }
    }
    return std::nullopt;
}

void RowLayout::paintNames(QPainter& painter, const Theme& theme) const {
    for (int index = 0; index < count(); ++index) {
        const QPointF end(row(index).left() - nameGap(), row(index).center().y());
        const TextBlock block = nameBlock(names_[index], textSize_, theme.text);
        if (block.width() <= nameWidth_) {
            paintText(painter, end, Qt::AlignRight, block.text, block.font, theme.text);
        } else {
            block.paint(painter, (end - QPointF(nameWidth_, block.heightIn(nameWidth_) / 2.0)).toPoint(),
                        nameWidth_);
        }
        if (const std::optional<QColor>& dot = names_[index].dot) {
            paintDot(painter, end + QPointF(8, 0), 3.5, legibleOn(theme, *dot));
        }
    }
}

} // namespace lw::app
