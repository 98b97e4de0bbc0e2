#include "app/charts/chart_forms.h"
#include "app/charts/line_names.h"
#include "app/charts/number_axis.h"
#include "app/paint/qt_values.h"
#include "core/balance/timeline/timeline_words.h"
#include "core/base/text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace lw::app {
namespace {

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
        const double top = 1.08 * (asked > 0 ? std::min(highest, std::max(3 * asked, starting)) : highest);
        amounts_ = {{-0.06 * top, top}, "In stock"};
        end_ = std::max(spec_.hours.back(), 1.0 / 60);
        const bool inMinutes = end_ < 2.5;
        times_ = {.range = {0, inMinutes ? 60 * end_ : end_},
                  .title = inMinutes ? "Minutes from founding" : "Hours from founding",
                  .gridLines = false};
        std::vector<LineName> names;
        names.reserve(spec_.lines.size());
        for (const StockLine& line : spec_.lines) {
            names.push_back({qt(fixedNumber(line.amounts.back(), 0)) + ' ' + line.name,
                             legibleOn(theme, line.color),
                             1 - amounts_.yOf({0, 0, 1, 1}, line.amounts.back()), line.emphasised});
        }
        names_ = LineNames(std::move(names));
        addKey(KeyEntry::Mark::Block, theme.muted, spec_.events.empty() ? "" : "A building is finished");
    }

    QString tipAt(QPointF position) const override {
        if (!plot_.contains(position)) {
            return {};
        }
        const double hours =
            std::min(spec_.hours.back(), end_ * (position.x() - plot_.left()) / plot_.width());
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
    double bestBodyWidth() const override { return std::max(usualBodyWidth, names_.width() + 560); }
    double bestBodyHeight(double /*width*/) const override { return names_.bestHeight(); }

    double arrange(const QRectF& room) override {
        plot_ = names_.arrange(room);
        plot_.setLeft(room.left() + amounts_.roomAtLeft(plot_.height()));
        return plot_.height() + NumberAxis::roomBelow;
    }

    std::vector<Plot> plots() const override { return {{plot_, &times_, &amounts_}}; }

    void paintBody(QPainter& painter) const override {
        std::vector<ChartLine> lines;
        for (const bool emphasised : {false, true}) {
            for (const StockLine& line : spec_.lines) {
                if (line.emphasised == emphasised) {
                    lines.push_back(drawnLine(line));
                }
            }
        }
        painter.save();
        painter.setClipRect(plot_.adjusted(-4, 0, 4, 4), Qt::IntersectClip);
        paintLines(painter, lines);
        painter.setPen(QPen(colors().surface, 1));
        for (const StockEvent& event : spec_.events) {
            painter.setBrush(legibleOn(colors(), event.color));
            painter.drawRect(
                QRectF(pointAt(event.hours, 0.6 * amounts_.range.min) - QPointF(3.5, 3.5), QSizeF(7, 7)));
        }
        painter.restore();
        names_.paint(painter, colors(), plot_);
    }

private:
    QPointF pointAt(double hours, double amount) const {
        return {plot_.left() + plot_.width() * hours / end_, amounts_.yOf(plot_, amount)};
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

    ChartLine drawnLine(const StockLine& line) const {
        ChartLine drawn{{}, legibleOn(colors(), line.color), line.emphasised ? 3.2 : 1.6};
        for (std::size_t index = 0; index < spec_.hours.size(); ++index) {
            drawn.points.emplace_back(pointAt(spec_.hours[index], line.amounts[index]));
        }
        return drawn;
    }

    StockSpec spec_;
    /// In hours.
    double end_ = 1;
    NumberAxis amounts_;
    NumberAxis times_;
    LineNames names_;
    QRectF plot_;
};

} // namespace

ChartPointer buildChart(const StockSpec& spec, const Theme& theme) {
    return std::make_unique<StockChart>(spec, theme);
}

} // namespace lw::app
