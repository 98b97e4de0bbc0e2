#include "app/charts/themed_chart.h"
#include "app/paint/qt_values.h"
#include "core/balance/timeline/timeline_words.h"
#include "core/base/text.h"

#include <QPainter>
#include <QValueAxis>

#include <ranges>

namespace lw::app {
namespace {

constexpr double stockLabelHeight = 14;

/// Qt Charts supplies the axes; the lines, their names and the events are marks.
class StockChart final : public ThemedChart {
public:
    StockChart(StockSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        double highest = 1;
        double asked = 0;
        double starting = 0;
        for (const StockLine& line : spec_.lines) {
            highest = std::max(highest, std::ranges::max(line.amounts));
            asked = std::max(asked, line.emphasised ? std::ranges::max(line.amounts) : 0);
            starting = std::max(starting, line.amounts.front());
        }
        // A heap of surplus mustn't flatten what was asked about.
        top_ = 1.08 * (asked > 0 ? std::min(highest, std::max(3 * asked, starting)) : highest);
        // The room on the right is for the lines' names.
        end_ = 1.2 * std::max(spec_.hours.back(), 1.0 / 60);
        addValueAxis(Qt::AlignLeft, "In stock", -0.06 * top_, top_);
        const bool inMinutes = end_ < 3;
        addValueAxis(Qt::AlignBottom, inMinutes ? "Minutes from founding" : "Hours from founding", 0,
                     inMinutes ? 60 * end_ : end_, 8)
            ->setGridLineVisible(false);
        if (!spec_.events.empty()) {
            setKey({{KeyEntry::Mark::Block, theme.muted, "A building is finished"}});
        }
    }

    QString tipAt(QPointF position) const override {
        if (!plotArea().contains(position)) {
            return {};
        }
        const double hours =
            std::min(spec_.hours.back(), end_ * (position.x() - plotArea().left()) / plotArea().width());
        QStringList lines{qt("After " + timeline::durationText(hours))};
        for (const StockEvent& event : spec_.events) {
            if (std::abs(pointAt(event.hours, 0).x() - position.x()) < 5) {
                lines += event.name + " is finished";
            }
        }
        for (const StockLine& line : spec_.lines) {
            lines += line.name + ": " + qt(shortNumber(amountAt(line, hours), 1));
        }
        return lines.join('\n');
    }

    std::optional<int> indexAt(QPointF /*position*/) const override { return std::nullopt; }

protected:
    void paintMarks(QPainter& painter) const override {
        painter.save();
        painter.setClipRect(plotArea(), Qt::IntersectClip);
        for (const bool emphasised : {false, true}) {
            for (const StockLine& line : spec_.lines) {
                if (line.emphasised == emphasised) {
                    paintLine(painter, line);
                }
            }
        }
        painter.setPen(QPen(colors().surface, 1));
        for (const StockEvent& event : spec_.events) {
            painter.setBrush(legible(event.color));
            painter.drawRect(QRectF(pointAt(event.hours, -0.03 * top_) - QPointF(3.5, 3.5), QSizeF(7, 7)));
        }
        painter.restore();
        paintNames(painter);
    }

private:
    /// Flour and salt are as pale as the paper.
    QColor legible(const QColor& color) const {
        return std::abs(color.lightnessF() - colors().surface.lightnessF()) < 0.35
                   ? mix(color, colors().text, 0.35)
                   : color;
    }

    QPointF pointAt(double hours, double amount) const {
        return {plotArea().left() + plotArea().width() * hours / end_,
                plotArea().bottom() - plotArea().height() * (amount / top_ + 0.06) / 1.06};
    }

    double amountAt(const StockLine& line, double hours) const {
        const auto next =
            static_cast<std::size_t>(std::ranges::upper_bound(spec_.hours, hours) - spec_.hours.begin());
        if (next == 0 || next == spec_.hours.size()) {
            return next == 0 ? line.amounts.front() : line.amounts.back();
        }
        return std::lerp(line.amounts[next - 1], line.amounts[next],
                         (hours - spec_.hours[next - 1]) / (spec_.hours[next] - spec_.hours[next - 1]));
    }

    void paintLine(QPainter& painter, const StockLine& line) const {
        QPolygonF points;
        for (std::size_t index = 0; index < spec_.hours.size(); ++index) {
            points += pointAt(spec_.hours[index], line.amounts[index]);
        }
        painter.setPen(QPen(legible(line.color), line.emphasised ? 3.2 : 1.6, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.drawPolyline(points);
    }

    /// At the lines' ends, moved apart as little as they need.
    void paintNames(QPainter& painter) const {
        std::vector<std::pair<double, const StockLine*>> names;
        std::ranges::transform(spec_.lines, std::back_inserter(names), [this](const StockLine& line) {
            return std::pair(pointAt(0, line.amounts.back()).y(), &line);
        });
        std::ranges::stable_sort(names, {}, [](const auto& name) { return name.first; });
        double free = plotArea().top() + stockLabelHeight / 2;
        for (auto& name : names) {
            name.first = std::max(name.first, free);
            free = name.first + stockLabelHeight;
        }
        free = plotArea().bottom() - stockLabelHeight / 2;
        for (auto& name : std::views::reverse(names)) {
            name.first = std::min(name.first, free);
            free = name.first - stockLabelHeight;
        }
        painter.save();
        const double left = pointAt(spec_.hours.back(), 0).x() + 6;
        for (const auto& [y, line] : names) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(legible(line->color));
            painter.drawEllipse(QPointF(left + 3, y), 3, 3);
            painter.setFont(figureFont(11, line->emphasised ? QFont::DemiBold : QFont::Normal));
            painter.setPen(colors().text);
            const QRectF box(left + 10, y - stockLabelHeight / 2, size().width() - left - 12,
                             stockLabelHeight);
            painter.drawText(
                box, Qt::AlignLeft | Qt::AlignVCenter,
                painter.fontMetrics().elidedText(qt(fixedNumber(line->amounts.back(), 0)) + ' ' + line->name,
                                                 Qt::ElideRight, qRound(box.width())));
        }
        painter.restore();
    }

    StockSpec spec_;
    double top_ = 1;
    double end_ = 1;
};

} // namespace

std::unique_ptr<ThemedChart> buildChart(const StockSpec& spec, const Theme& theme) {
    return std::make_unique<StockChart>(spec, theme);
}

} // namespace lw::app
