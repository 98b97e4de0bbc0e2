#include "app/charts/chart_forms.h"
#include "app/charts/series_words.h"
#include "app/paint/qt_values.h"
#include "app/paint/text_block.h"
#include "core/base/text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lw::app {
namespace {

/// More outlines than this on one radar can't be followed.
constexpr std::size_t mostOnOneRadar = 3;
constexpr double bestSmallRadius = 74;

/// A good that can't be made has no point and no spoke, and its name is struck out: any mark on the scale
/// would read as a value.
class RadarChart final : public ThemedChart {
public:
    RadarChart(SeriesChartSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)), top_(1.04 * highestValue(spec_)) {
        bool anyStruck = false;
        for (const ValueSeries& series : spec_.series) {
            QStringList lacking;
            for (int spoke = 0; spoke < spokes(); ++spoke) {
                lacking += series.values[spoke] ? QStringList() : QStringList{spec_.labels[spoke]};
                anyStruck |= isStruck(apart() ? std::span(&series, 1) : std::span(spec_.series), spoke);
            }
            if (!apart()) {
                addKey(KeyEntry::Mark::Line, legibleOn(theme, series.color),
                       series.name + (lacking.empty() || spec_.series.size() == 1
                                          ? QString()
                                          : " (can't make " + lacking.join(", ") + ')'));
            }
        }
        addKey(KeyEntry::Mark::DashedLine, theme.text, "Neutral");
        addKey(KeyEntry::Mark::Outline, theme.text, anyBefore(spec_) ? "Before" : "");
        addKey(KeyEntry::Mark::Struck, theme.muted, anyStruck ? unbuildableText : "");
        for (const QString& label : spec_.labels) {
            widestLabel_ = std::max(widestLabel_, textWidth(labelFont(), label));
        }
    }

    bool reads() const override { return spokes() >= 3 && labelsAreClear(); }

    QString tipAt(QPointF position) const override {
        const auto spoke = indexAt(position);
        return spoke ? seriesTip(spec_, *spoke) : QString();
    }

    std::optional<int> indexAt(QPointF position) const override {
        for (int radar = 0; radar < radars(); ++radar) {
            if (const QLineF ray(centreOf(radar), position); ray.length() < radius_ + 30) {
                return qRound((450 - ray.angle()) / 360 * spokes()) % spokes();
            }
        }
        return std::nullopt;
    }

protected:
    double bestBodyWidth() const override {
        const int across = radars() == 4 ? 2 : radars() <= 6 || radars() == 9 ? 3 : 4;
        return apart() ? across * bestCell().width() : std::max(560.0, 2 * (190 + widestLabel_));
    }

    double bestBodyHeight(double width) const override {
        const int across = std::clamp(static_cast<int>(width / bestCell().width() + 0.1), 1, radars());
        const int down = (radars() + across - 1) / across;
        return apart() ? down * (bestCell().height() + titleHeight(width / across)) : 390;
    }

    double arrange(const QRectF& room) override {
        origin_ = room.topLeft();
        radius_ = 0;
        for (int across = 1; across <= radars(); ++across) {
            const int down = (radars() + across - 1) / across;
            const QSizeF cell(room.width() / across, room.height() / down);
            const double radius = std::min(cell.width() / 2 - widestLabel_ - 8,
                                           (cell.height() - titleHeight(cell.width())) / 2 - 22);
            if (across == 1 || radius > radius_) {
                radius_ = radius;
                across_ = across;
                cell_ = cell;
            }
        }
        titleHeight_ = titleHeight(cell_.width());
        if (apart()) {
            return room.height();
        }
        // One radar is still taken in at a glance if it must be scrolled a little.
        while (!labelsAreClear() &&
               radius_ < std::min(room.width() / 2 - widestLabel_ - 8, bestSmallRadius)) {
            radius_ += 2;
            cell_.setHeight(2 * (radius_ + 22));
        }
        return cell_.height();
    }

    void paintBody(QPainter& painter) const override {
        for (int radar = 0; radar < radars(); ++radar) {
            const auto shown = apart() ? std::span(spec_.series).subspan(radar, 1) : std::span(spec_.series);
            const QPointF centre = centreOf(radar);
            if (apart()) {
                const QPointF corner = centre - QPointF(cell_.width() / 2 - 4, radius_ + 20 + titleHeight_);
                titleOf(shown.front()).paint(painter, corner.toPoint(), static_cast<int>(cell_.width()) - 8);
            }
            paintWeb(painter, centre, shown);
            paintSeries(painter, centre, shown);
            paintScale(painter, centre);
        }
    }

private:
    using Shown = std::span<const ValueSeries>;

    static bool isStruck(Shown shown, int spoke) {
        return std::ranges::none_of(
            shown, [spoke](const ValueSeries& one) { return one.values[spoke].has_value(); });
    }

    bool labelsAreClear() const {
        for (int spoke = 0; spoke < spokes(); ++spoke) {
            if (labelBox({}, spoke).intersects(labelBox({}, (spoke + 1) % spokes()))) {
                return false;
            }
        }
        return radius_ >= (apart() ? 45 : 30);
    }

    bool apart() const { return spec_.series.size() > mostOnOneRadar; }
    int radars() const { return apart() ? static_cast<int>(spec_.series.size()) : 1; }
    int spokes() const { return static_cast<int>(spec_.labels.size()); }
    QFont labelFont() const { return figureFont(apart() ? 10 : 11); }
    QSizeF bestCell() const {
        return {2 * (bestSmallRadius + widestLabel_ + 10), 2 * (bestSmallRadius + 24)};
    }

    TextBlock titleOf(const ValueSeries& series) const {
        return {series.name, figureFont(12, QFont::DemiBold), colors().text, Qt::AlignHCenter};
    }

    double titleHeight(double cellWidth) const {
        int height = 0;
        for (const ValueSeries& series : spec_.series) {
            height =
                std::max(height, titleOf(series).heightIn(std::max(static_cast<int>(cellWidth) - 8, 20)));
        }
        return apart() ? height + 2 : 0;
    }

    QPointF centreOf(int radar) const {
        const int row = radar / across_;
        return origin_ + QPointF((radar % across_ + 0.5) * cell_.width(),
                                 (row + 0.5) * cell_.height() + titleHeight_ / 2);
    }

    QPointF direction(int spoke) const {
        const double angle = 2 * std::numbers::pi * spoke / spokes();
        return {std::sin(angle), -std::cos(angle)};
    }

    QRectF labelBox(QPointF centre, int spoke) const {
        const QPointF out = direction(spoke);
        QRectF box(0, 0, textWidth(labelFont(), spec_.labels[spoke]), labelFont().pixelSize());
        const bool upright = std::abs(out.x()) < 0.01;
        box.moveCenter(
            centre + out * radius_ +
            QPointF(upright ? 0 : std::copysign(box.width() / 2 + 4, out.x()), out.y() * (upright ? 13 : 4)));
        return box;
    }

    /// Closed.
    ChartLine outlineOf(QPointF centre, const std::vector<std::optional<double>>& values) const {
        ChartLine line;
        for (int spoke = 0; !values.empty() && spoke <= spokes(); ++spoke) {
            const auto value = values[spoke % spokes()];
            line.points.push_back(value ? std::optional(centre + direction(spoke) * radius_ * *value / top_)
                                        : std::nullopt);
        }
        return line;
    }

    double ringStep() const { return std::exp2(std::ceil(std::log2(top_ / (radius_ > 90 ? 5 : 2.9)))); }

    void paintWeb(QPainter& painter, QPointF centre, Shown shown) const {
        painter.setPen(QPen(colors().line, 1));
        for (int ring = 1; ring * ringStep() <= top_; ++ring) {
            const double reach = radius_ * ring * ringStep() / top_;
            painter.drawEllipse(centre, reach, reach);
        }
        for (int spoke = 0; spoke < spokes(); ++spoke) {
            const QRectF box = labelBox(centre, spoke);
            const bool struck = isStruck(shown, spoke);
            paintText(painter, box.center(), Qt::AlignHCenter, spec_.labels[spoke], labelFont(),
                      struck ? colors().muted : colors().text);
            painter.setPen(struck ? QPen(colors().muted, 1) : gridPen(colors()));
            painter.drawLine(struck
                                 ? QLineF(box.left() - 1, box.center().y(), box.right() + 1, box.center().y())
                                 : QLineF(centre, centre + direction(spoke) * radius_));
        }
    }

    void paintScale(QPainter& painter, QPointF centre) const {
        for (int ring = 1; ring * ringStep() <= top_; ++ring) {
            paintText(painter, centre + QPointF(3, 6 - radius_ * ring * ringStep() / top_), Qt::AlignLeft,
                      qt("×" + shortNumber(ring * ringStep())), figureFont(9), colors().muted);
        }
    }

    void paintSeries(QPainter& painter, QPointF centre, Shown shown) const {
        std::vector<ChartLine> lines;
        for (const ValueSeries& series : shown) {
            ChartLine& line = lines.emplace_back(outlineOf(centre, series.values));
            line.color = legibleOn(colors(), series.color);
            QPolygonF area;
            for (const auto& point : line.points) {
                area += point.value_or(centre);
            }
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(line.color, shown.size() > 1 ? 26 : 70));
            painter.drawPolygon(area);
            painter.setBrush(Qt::NoBrush);
            paintThrough(painter, outlineOf(centre, series.before), beforePen(line.color));
        }
        paintLines(painter, lines);
        for (const ChartLine& line : lines) {
            // Earlier dots are larger, and show as rings round those that tie with them.
            const double radius = 2 + 1.3 * static_cast<double>(&lines.back() - &line);
            for (const auto& point : line.points) {
                if (point) {
                    paintDot(painter, *point, radius, line.color);
                }
            }
        }
        QPen neutral = referencePen(colors());
        neutral.setWidthF(0.9);
        paintThrough(painter, outlineOf(centre, {spec_.neutral.begin(), spec_.neutral.end()}), neutral);
    }

    static void paintThrough(QPainter& painter, const ChartLine& line, const QPen& pen) {
        painter.setPen(pen);
        for (std::size_t point = 1; point < line.points.size(); ++point) {
            if (line.points[point - 1] && line.points[point]) {
                painter.drawLine(*line.points[point - 1], *line.points[point]);
            }
        }
    }

    SeriesChartSpec spec_;
    double top_;
    double widestLabel_ = 0;
    QPointF origin_;
    QSizeF cell_;
    int across_ = 1;
    double radius_ = 0;
    double titleHeight_ = 0;
};

} // namespace

ChartPointer radarsChart(const SeriesChartSpec& spec, const Theme& theme) {
    return std::make_unique<RadarChart>(spec, theme);
}

} // namespace lw::app
