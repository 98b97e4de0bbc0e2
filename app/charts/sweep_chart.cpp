#include "app/charts/chart_forms.h"
#include "app/charts/column_names.h"
#include "app/charts/number_axis.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/survey/share.h"

#include <QPainter>

#include <cmath>
#include <functional>

namespace lw::app {
namespace {

struct SweepBand {
    const char* name;
    /// How much of the chart's colour it has.
    double strength;
};

constexpr std::array<SweepBand, 3> sweepBands{
    {{"Middle half", 0.8}, {"9 in 10 maps", 0.42}, {"All maps", 0.16}}};

class SweepChart final : public ThemedChart {
public:
    SweepChart(SweepSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        spec_.color = legibleOn(theme, spec_.color);
        NumberRange values;
        bool anyMissing = false;
        bool anyRefused = false;
        for (const SweepColumn& column : spec_.columns) {
            anyMissing |= column.missing > 0;
            anyRefused |= !column.refusal.isEmpty();
            if (column.spread) {
                values = {std::min(values.min, column.spread->bands.back().min),
                          std::max(values.max, column.spread->bands.back().max)};
            }
        }
        const double span = values.max > values.min ? values.max - values.min : 1;
        values_ = {{values.min - 0.02 * span, values.min + span * 1.06}, spec_.valueTitle};
        gapsHeight_ = anyMissing ? 30 : anyRefused ? 18 : 0;
        placeSettings();

        addKey(KeyEntry::Mark::Line, medianColor(), "Median");
        for (const SweepBand& band : sweepBands) {
            addKey(KeyEntry::Mark::Block, colorOf(band), band.name);
        }
        addKey(KeyEntry::Mark::Cross, theme.muted, anyMissing ? "Maps with no value" : "");
        addKey(KeyEntry::Mark::Cross, theme.error, anyRefused ? "Not allowed" : "");
        addKey(KeyEntry::Mark::DashedLine, theme.text,
               settings_.range.contains(spec_.present) ? "Present setting" : "");
    }

    QString tipAt(QPointF position) const override {
        const auto index = indexAt(position);
        if (!index) {
            return {};
        }
        const SweepColumn& column = spec_.columns[*index];
        QStringList lines{spec_.settingTitle + ": " + column.label};
        if (column.spread) {
            lines += qt("Median: " + shortNumber(column.spread->median));
            for (std::size_t band = 0; band < sweepBands.size(); ++band) {
                const NumberRange range = column.spread->bands[band];
                lines += sweepBands[band].name +
                         qt(": " + shortNumber(range.min) + " to " + shortNumber(range.max));
            }
        }
        if (column.missing > 0) {
            lines += qt("No value: " + percentText(column.missing) + " of maps");
        }
        return (column.refusal.isEmpty() ? lines : lines << column.refusal).join('\n');
    }

    std::optional<int> indexAt(QPointF position) const override {
        const auto nearest = std::ranges::min_element(spec_.columns, {}, [&](const SweepColumn& column) {
            return std::abs(pointAt(column, 0).x() - position.x());
        });
        return plot_.adjusted(-12, -gapsHeight_, 24, 24).contains(position)
                   ? std::optional<int>(nearest - spec_.columns.begin())
                   : std::nullopt;
    }

protected:
    double bestBodyHeight(double width) const override {
        return 370 +
               ColumnNames(settingNames(), (width - 60) / static_cast<double>(spec_.columns.size())).height();
    }

    double arrange(const QRectF& room) override {
        const auto foot = [this] { return spec_.named ? names_.height() + 16 : NumberAxis::roomBelow; };
        // The axis's width and the names' height depend on each other, and settle at once.
        plot_ = room.adjusted(0, gapsHeight_, 0, 0);
        for (int round = 0; round < 3; ++round) {
            plot_.setLeft(std::max(plot_.left(), room.left() + std::max(values_.roomAtLeft(plot_.height()),
                                                                        names_.overhang(Qt::BottomEdge))));
            names_ = {settingNames(), columnWidth()};
            plot_.setHeight(std::max(room.height() - gapsHeight_ - foot(), 50.0));
        }
        return gapsHeight_ + plot_.height() + foot();
    }

    std::vector<Plot> plots() const override {
        return {{plot_, spec_.named ? nullptr : &settings_, &values_}};
    }

    void paintBody(QPainter& painter) const override {
        if (spec_.named) {
            names_.paint(painter, colors(), plot_, Qt::BottomEdge);
            paintAxisTitle(painter, colors(), plot_.adjusted(0, 0, 0, names_.height() - 18),
                           spec_.settingTitle);
        }
        painter.save();
        // Bands run between neighbours that both have values; any other column is a box of its own.
        for (auto first = spec_.columns.begin(); first != spec_.columns.end();) {
            auto end = first + 1;
            while (!spec_.named && first->spread && end != spec_.columns.end() && end->spread) {
                ++end;
            }
            if (first->spread) {
                paintStretch(painter, {first, end});
            }
            first = end;
        }
        paintGaps(painter);
        if (settings_.range.contains(spec_.present)) {
            const double x = xOf(spec_.present);
            painter.setPen(referencePen(colors()));
            painter.drawLine(QLineF(x, plot_.top(), x, plot_.bottom()));
        }
        painter.restore();
    }

private:
    QColor colorOf(const SweepBand& band) const { return mix(colors().surface, spec_.color, band.strength); }
    QColor medianColor() const { return mix(spec_.color, colors().text, 0.72); }
    double columnWidth() const { return plot_.width() / static_cast<double>(spec_.columns.size()); }

    /// None for numbers.
    std::vector<RowName> settingNames() const {
        std::vector<RowName> names;
        for (const SweepColumn& column : spec_.columns) {
            if (spec_.named) {
                names.push_back({column.label});
            }
        }
        return names;
    }

    /// Named settings stand at 0, 1, 2 and so on.
    void placeSettings() {
        const double first = spec_.columns.front().setting;
        const double last = spec_.columns.back().setting;
        if (!spec_.named) {
            const double padding = last > first ? 0.025 * (last - first) : 1;
            const bool whole = std::ranges::all_of(spec_.columns, [](const SweepColumn& column) {
                return column.setting == std::floor(column.setting);
            });
            settings_ = {{first - padding, last + padding}, spec_.settingTitle, whole ? 1.0 : 0.0, false};
            return;
        }
        settings_.range = {-0.5, static_cast<double>(spec_.columns.size()) - 0.5};
        double present = -1;
        double place = 0;
        for (SweepColumn& column : spec_.columns) {
            present = column.setting == spec_.present ? place : present;
            column.setting = place++;
        }
        spec_.present = present;
    }

    double xOf(double setting) const { return settings_.xOf(plot_, setting); }

    QPointF pointAt(const SweepColumn& column, double value) const {
        return {xOf(column.setting), values_.yOf(plot_, value)};
    }

    QPolygonF lineThrough(std::span<const SweepColumn> columns,
                          const std::function<double(const SweepSpread&)>& value) const {
        QPolygonF line;
        for (const SweepColumn& column : columns) {
            line += pointAt(column, value(*column.spread));
        }
        const QPointF reach(std::min(0.3 * columnWidth(), 44.0), 0);
        return line.size() > 1 ? line : QPolygonF({line.front() - reach, line.front() + reach});
    }

    void paintStretch(QPainter& painter, std::span<const SweepColumn> columns) const {
        painter.setPen(Qt::NoPen);
        double beneath = 0;
        for (std::size_t band = sweepBands.size(); band-- > 0;) {
            QPolygonF outline =
                lineThrough(columns, [band](const SweepSpread& spread) { return spread.bands[band].min; });
            std::ranges::reverse(outline);
            outline +=
                lineThrough(columns, [band](const SweepSpread& spread) { return spread.bands[band].max; });
            // Translucent, so that the grid shows through, and adding up to the key's colour.
            const double strength = sweepBands[band].strength;
            painter.setBrush(withAlpha(spec_.color, qRound(255 * (strength - beneath) / (1 - beneath))));
            painter.drawPolygon(outline);
            beneath = strength;
        }
        painter.setPen(QPen(medianColor(), 2.2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(lineThrough(columns, &SweepSpread::median));
        for (const SweepColumn& column : columns) {
            const bool present = column.setting == spec_.present;
            if (present || columnWidth() >= 10) {
                painter.setPen(QPen(colors().surface, 1));
                painter.setBrush(present ? colors().accent : medianColor());
                const double radius = present ? 5.5 : 3.2;
                painter.drawEllipse(pointAt(column, column.spread->median), radius, radius);
            }
        }
    }

    /// In a strip off the scale, so that they stand at no value: where maps have no value, and where there
    /// are no maps.
    void paintGaps(QPainter& painter) const {
        if (gapsHeight_ > 0) {
            painter.fillRect(QRectF(plot_.left(), plot_.top() - gapsHeight_, plot_.width(), gapsHeight_ - 4),
                             withAlpha(colors().line, 90));
        }
        painter.setFont(figureFont(10));
        double freeFrom = 0;
        for (const SweepColumn& column : spec_.columns) {
            const QPointF top(xOf(column.setting), plot_.top() - gapsHeight_ + 7);
            if (!column.refusal.isEmpty()) {
                paintCross(painter, top, colors().error);
            } else if (column.missing > 0) {
                paintCross(painter, top, colors().muted);
                const QString share =
                    column.missing < 0.01 ? "<1%" : QString("%1%").arg(std::floor(100 * column.missing));
                QRectF box(0, top.y() + 5, painter.fontMetrics().horizontalAdvance(share) + 4, 13);
                box.moveLeft(top.x() - box.width() / 2);
                if (box.left() >= freeFrom) {
                    painter.drawText(box, Qt::AlignCenter, share);
                    freeFrom = box.right();
                }
            }
        }
    }

    SweepSpec spec_;
    NumberAxis settings_;
    NumberAxis values_;
    ColumnNames names_;
    QRectF plot_;
    double gapsHeight_ = 0;
};

} // namespace

ChartPointer buildChart(const SweepSpec& spec, const Theme& theme) {
    return std::make_unique<SweepChart>(spec, theme);
}

} // namespace lw::app
