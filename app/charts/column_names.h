#pragma once

#include "app/charts/row_layout.h"

namespace lw::app {

/// The names of columns of one width: level where they have room, otherwise slanted or upright.
class ColumnNames {
public:
    ColumnNames() = default;
    ColumnNames(std::vector<RowName> names, double columnWidth);

    /// The least width of a column whose name doesn't touch the next.
    static constexpr double narrowestColumn = 12;

    bool areLevel() const { return angle_ == 0; }
    double height() const { return height_; }
    /// How far the names reach to the left of the first column if below, or right of the last if above.
    double overhang(Qt::Edge side) const;
    /// Beside the top or bottom edge of all the columns.
    void paint(QPainter& painter, const Theme& theme, const QRectF& columns, Qt::Edge side) const;

private:
    TextBlock blockOf(const RowName& name, const QColor& color) const;
    int levelWidth() const { return static_cast<int>(columnWidth_) - 4; }

    std::vector<RowName> names_;
    double columnWidth_ = 1;
    int textSize_ = 12;
    int angle_ = 0;
    double height_ = 0;
};

} // namespace lw::app
