#include "app/publish/balance_pictures.h"

#include "app/charts/chart_view.h"
#include "app/paint/qt_values.h"
#include "app/paint/table_figure.h"
#include "app/publish/figure_recipe.h"
#include "core/base/text.h"
#include "core/io/sheets/table_writer.h"
#include "core/project/planned_figures.h"
#include "core/project/tables.h"

#include <QtMath>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw::app {
namespace {

constexpr double naturalChartScale = 1.5;

/// Rounded, so that the last digit of a division can't make a page stale.
QString chartNumber(std::optional<double> value) {
    return value ? qt(fixedNumber(*value, 4)) : "none";
}

QStringList chartContent(const BarChartSpec& chart) {
    QStringList parts{chart.valueTitle, chart.referenceName, chart.missingText};
    for (const BarCategory& category : chart.categories) {
        parts << category.label << chartNumber(category.reference)
              << category.color.value_or(QColor()).name();
    }
    for (const BarSeries& series : chart.series) {
        parts << series.name << series.color.name();
        for (const Bar& bar : series.bars) {
            const NumberRange spread = bar.spread.value_or(NumberRange());
            parts << chartNumber(bar.value) << chartNumber(bar.before) << chartNumber(spread.min)
                  << chartNumber(spread.max);
        }
    }
    return parts;
}

QStringList chartContent(const SeriesChartSpec& chart) {
    QStringList parts = chart.labels + QStringList{chart.valueTitle, chart.positionTitle};
    std::ranges::transform(chart.neutral, std::back_inserter(parts), chartNumber);
    for (const ValueSeries& series : chart.series) {
        parts << series.name << series.color.name();
        std::ranges::transform(series.values, std::back_inserter(parts), chartNumber);
        std::ranges::transform(series.before, std::back_inserter(parts), chartNumber);
    }
    return parts;
}

QStringList chartContent(const DiagramSpec& chart) {
    QStringList parts;
    for (const DiagramBox& box : chart.boxes) {
        parts << box.title << box.lines << box.badge << box.color.name();
    }
    for (const DiagramArrow& arrow : chart.arrows) {
        parts << QString::number(arrow.from) << QString::number(arrow.to);
    }
    return parts;
}

QStringList chartContent(const HistogramSpec& chart) {
    QStringList parts{chart.valueTitle};
    for (const HistogramRow& row : chart.rows) {
        parts << row.name << row.color.name() << qt(fmt::format("{}", fmt::join(row.counts, ",")));
    }
    return parts;
}

QStringList chartContent(const SweepSpec& chart) {
    QStringList parts{chart.valueTitle, chart.color.name(), chartNumber(chart.present)};
    for (const SweepColumn& column : chart.columns) {
        const SweepSpread spread = column.spread.value_or(SweepSpread());
        parts << column.label << chartNumber(column.missing) << chartNumber(spread.median);
        for (const NumberRange& band : spread.bands) {
            parts << chartNumber(band.min) << chartNumber(band.max);
        }
    }
    return parts;
}

QStringList chartContent(const StockSpec& chart) {
    QStringList parts;
    std::ranges::transform(chart.hours, std::back_inserter(parts), chartNumber);
    for (const StockLine& line : chart.lines) {
        parts << line.name << line.color.name();
        std::ranges::transform(line.amounts, std::back_inserter(parts), chartNumber);
    }
    return parts;
}

QStringList chartContent(const ScatterSpec& chart) {
    return {chart.color.name(), qt(chart.grid.x.label(0)), qt(chart.grid.y.label(0)),
            qt(fmt::format("{}", fmt::join(chart.grid.counts, ",")))};
}

QStringList chartContent(const DivergingSpec& chart) {
    QStringList parts{chart.valueTitle, chart.centreName};
    for (const DivergingRow& row : chart.rows) {
        parts << row.label;
        for (const DivergingBar& bar : row.bars) {
            parts << chartNumber(bar.value) << chartNumber(bar.before) << bar.color.name();
        }
        for (const RowPart& part : row.parts) {
            parts << part.what.name << part.what.color.name() << qt(fixedNumber(part.share, 2));
        }
    }
    return parts;
}

} // namespace

io::Recipe chartRecipe(const Project& project, const ChartInfo& chart, const ChartSubject& subject,
                       const std::string& baselineName) {
    const village::Rules& rules = project.village();
    io::Recipe recipe{.figure = "chart", .kind = std::string(chart.id)};
    if (subject.biomes.size() < rules.biomes.size()) {
        for (const std::size_t biome : subject.biomes) {
            recipe.biome += (recipe.biome.empty() ? "" : ",") + rules.biomes[biome].id;
        }
    }
    if (chart.usesGood) {
        recipe.addOption("--good", rules.goods[subject.good].id);
    }
    if (chart.usesGood && subject.building != nullptr) {
        recipe.addOption("--building", subject.building->id);
    }
    if (subject.baseline != nullptr) {
        recipe.addOption("--baseline", baselineName);
    }
    if (chart.takesPlanner) {
        addConditions(recipe, {.modifiers = subject.conditions.modifiers});
        addPlannedValues(recipe, project);
        return recipe;
    }
    addConditions(recipe, subject.conditions);
    addProductionValues(recipe, project);
    if (chart.generatesMaps) {
        recipe.addValues(project, village::rulesPath() / "generator");
        recipe.addValues(project, village::rulesPath() / "buildings");
    }
    return recipe;
}

Figure chartPicture(ChartSpec spec, io::Recipe recipe, const FigureStyle& style) {
    ChartHeading& heading = std::visit([](auto& typed) -> ChartHeading& { return typed.heading; }, spec);
    const QString ownTitle = std::exchange(heading.title, style.title ? qt(*style.title) : heading.title);
    recipe.addContent((heading.title + heading.subtitle).toStdString());
    recipe.addContent(
        std::visit([](const auto& typed) { return chartContent(typed); }, spec).join('\n').toStdString());
    const QSize best = bestChartSize(spec);
    const double natural = std::min(naturalChartScale, scaleToFit(best, {maxFigureSide, maxFigureSide}));
    const QSize size =
        style.size.value_or(QSize(qCeil(best.width() * natural), qCeil(best.height() * natural))
                                .boundedTo({maxFigureSide, maxFigureSide}));
    // A larger picture gets larger text rather than more empty space.
    Figure figure =
        chartFigure(spec, size, style.size ? std::max(1.0, scaleToFit(best, size)) : natural, style.theme());
    figure.description = (heading.title.isEmpty() ? ownTitle : heading.title).toStdString();
    return withRecipe(std::move(figure), std::move(recipe), style);
}

Result<Figure> tablePicture(const Project& project, std::string_view id,
                            const economy::Conditions& conditions, const FigureStyle& style) {
    return buildTable(project, id, conditions).map([&](const Table& table) {
        return shapedTablePicture(project, id, table, {}, conditions, style);
    });
}

Figure shapedTablePicture(const Project& project, std::string_view id, const Table& table,
                          const io::TableShape& shape, const economy::Conditions& conditions,
                          const FigureStyle& style) {
    io::Recipe recipe{.figure = "table", .kind = std::string(id)};
    recipe.options = shape.options();
    addConditions(recipe, conditions);
    for (const TableCell& cell : table.cells) {
        if (cell.editable()) {
            recipe.addValues(project, cell.path);
        }
    }
    if (std::ranges::count(plannedTableIds, id) > 0) {
        addPlannedValues(recipe, project);
    } else if (!table.editable()) {
        addProductionValues(recipe, project);
    }
    recipe.addContent(io::writeTable(table, io::TableFormat::Text));
    for (const auto* headings : {&table.rows, &table.columns}) {
        for (const TableHeading& heading : *headings) {
            recipe.addContent(heading.color.value_or(Color()).hex());
        }
    }
    return withRecipe(tableFigure(table, style), std::move(recipe), style);
}

} // namespace lw::app
