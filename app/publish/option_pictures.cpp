#include "app/publish/option_pictures.h"

#include "app/paint/qt_values.h"
#include "app/paint/table_figure.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/figure_recipe.h"
#include "core/io/sheets/table_writer.h"

namespace lw::app {
namespace {

/// The main project is grey; the rest differ in lightness too.
constexpr std::array<Color, 8> optionColors{
    {{0x9AA3AD}, {0x2A6FDB}, {0xF2A33C}, {0x1B7F5C}, {0xE58FB8}, {0x6B3FA0}, {0x7FD0E0}, {0x8C4A2F}}};

io::Recipe optionsRecipe(const OptionQuestion& question) {
    io::Recipe recipe{.figure = "compare", .options = question.options};
    recipe.addOption("--rank", std::to_string(question.rank));
    for (const auto& [name, values] : {std::pair{"--rate", &question.rates},
                                       {"--metrics", &question.metrics},
                                       {"--show", &question.expressions}}) {
        for (const std::string& value : *values) {
            recipe.addOption(name, value);
        }
    }
    if (!question.metrics.empty()) {
        recipe.addOption("--seeds", question.seeds.text());
    }
    return recipe;
}

} // namespace

BarChartSpec optionsChart(const OptionComparison& comparison, const ComparedGroup& group) {
    BarChartSpec spec{
        .heading = {qt(group.title + ", by option"), group.assumed ? "Rests on assumed values." : ""},
        .orientation = Qt::Vertical,
        .valueTitle = qt(group.title),
        .decimals = group.decimals,
        .referenceName = group.neutral ? "The mean" : "",
        .missingText = "none"};
    for (const TableHeading& row : group.rows) {
        spec.categories.push_back({qt(row.label), group.neutral});
    }
    for (std::size_t option = 0; option < comparison.options.size(); ++option) {
        BarSeries series{qt(comparison.options[option].name), qt(optionColors[option % optionColors.size()])};
        for (std::size_t row = 0; row < group.rows.size(); ++row) {
            const CellValue& value = group.values[row][option];
            const auto* number = std::get_if<double>(&value);
            series.bars.push_back(
                {number != nullptr ? std::optional(*number) : std::nullopt,
                 series.name + qt(", " + group.rows[row].label + ": " + displayText(value, group.decimals))});
        }
        spec.series.push_back(std::move(series));
    }
    return spec;
}

Figure optionsPicture(const OptionQuestion& question, const OptionComparison& comparison,
                      const ComparedGroup& group, const FigureStyle& style) {
    io::Recipe recipe = optionsRecipe(question);
    recipe.addOption("--chart", group.id);
    return chartPicture(optionsChart(comparison, group), std::move(recipe), style);
}

Figure optionsTablePicture(const OptionQuestion& question, const OptionComparison& comparison,
                           const FigureStyle& style) {
    io::Recipe recipe = optionsRecipe(question);
    const Table table = comparison.table();
    recipe.addContent(io::writeTable(table, io::TableFormat::Text));
    return withRecipe(tableFigure(table, style), std::move(recipe), style);
}

} // namespace lw::app
