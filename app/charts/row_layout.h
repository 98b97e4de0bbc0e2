#pragma once

#include "app/charts/number_axis.h"
#include "app/paint/text_block.h"
#include "app/paint/theme.h"

#include <optional>
#include <vector>

namespace lw::app {

struct RowName {
    QString text;
    bool emphasised = false;
    /// A dot between the name and its row.
    std::optional<QColor> dot;
};

/// In pixels.
struct RowNeeds {
    double leastHeight = 12;
    /// In a figure of few rows that chooses its size.
    double bestHeight = 32;
    /// Of what is drawn beside a name.
    double leastWidth = 90;
    /// Under the rows.
    double foot = 0;
    bool sideBySide = true;
};

/// Named rows in which no name is cut or left out. Rows too many for the height continue in panes side by
/// side, names too long for the width wrap, and after that the rows outgrow their room.
class RowLayout {
public:
    RowLayout() = default;
    RowLayout(std::vector<RowName> names, RowNeeds needs) : names_(std::move(names)), needs_(needs) {}

    int count() const { return static_cast<int>(names_.size()); }
    double widestName(int textSize) const;
    /// For one pane.
    double bestHeight() const;
    /// Gives the height that it takes.
    double arrange(const QRectF& room);

    /// Without the names, as is a row.
    const std::vector<QRectF>& panes() const { return panes_; }
    /// One in each pane, as wide as it or as a part of the first.
    std::vector<Plot> plots(const NumberAxis& axis, std::optional<QRectF> part = {}) const;
    QRectF row(int index) const;
    double rowHeight() const { return rowHeight_; }
    int textSize() const { return textSize_; }
    /// A row's name counts as part of it.
    std::optional<int> rowAt(QPointF position) const;

    void paintNames(QPainter& painter, const Theme& theme) const;

private:
    TextBlock nameBlock(const RowName& name, int textSize, const QColor& color) const;
    double nameGap() const;

    std::vector<RowName> names_;
    RowNeeds needs_;
    std::vector<QRectF> panes_;
    int rowsInPane_ = 1;
    double rowHeight_ = 1;
    int nameWidth_ = 0;
    int textSize_ = 12;
};

} // namespace lw::app
