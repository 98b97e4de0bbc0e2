#include "tests/app/chart_samples.h"

#include "app/charts/production_charts.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/project/entries.h"
#include "core/project/plain_entries.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace lw::test {
namespace {

app::BarChartSpec sampleTimes(const village::Rules& rules, Qt::Orientation orientation) {
    app::BarChartSpec spec{.heading = {"Time until 100 swords", "Median of 20 maps"},
                           .orientation = orientation,
                           .valueTitle = "Hours",
                           .decimals = 2,
                           .series = {{}},
                           .missingText = "stalls"};
    for (int index = 0; index < std::ssize(rules.biomes); ++index) {
        const double hours = 2 + index % 4;
        spec.categories.push_back(
            {app::qt(rules.biomes[index].shortName), {}, app::qt(rules.biomes[index].color)});
        spec.series.front().bars.push_back(
            index == 4 ? app::Bar() : app::Bar{hours, "", NumberRange{hours / 2, hours + index % 3}});
    }
    return spec;
}

app::DivergingSpec sampleStrengths(const village::Rules& rules) {
    app::DivergingSpec spec{.heading = {"Biome strength", "What a village there adds to a realm"},
                            .valueTitle = "% against the mean",
                            .centreName = "Mean",
                            .partsTitle = "The goods that earn it",
                            .leastReach = 10};
    for (int index = 0; index < std::ssize(rules.biomes); ++index) {
        const int percent = 11 * (index % 5) - 22;
        app::DivergingRow row{
            app::qt(rules.biomes[index].shortName),
            "",
            {{percent, app::qt(rules.biomes[index].color), QString::asprintf("%+d%%", percent)}}};
        for (const int part : {1, 2, 3}) {
            const village::Good& good = rules.goods[(index + part) % rules.goods.size()];
            row.parts.push_back({{app::qt(good.name), app::qt(good.color)}, 0.6 / part / part});
        }
        spec.rows.push_back(std::move(row));
    }
    return spec;
}

app::HistogramSpec sampleHistogram(const village::Rules& rules) {
    app::HistogramSpec spec{
        {"Iron by biome", "1,000 maps each"}, "Iron (tiles)", {.first = 0, .width = 5, .count = 20}};
    for (int index = 0; index < std::ssize(rules.biomes); ++index) {
        app::HistogramRow row{app::qt(rules.biomes[index].shortName), app::qt(rules.biomes[index].color)};
        for (int bin = 0; bin <= spec.bins.count; ++bin) {
            row.counts.push_back(std::max(50 - 12 * std::abs(bin - index - 2), 0));
        }
        row.median = 5 * index + 12 > 95 ? std::nullopt : std::optional(5 * index + 12);
        spec.rows.push_back(std::move(row));
    }
    return spec;
}

app::SweepSpec sampleSweep(const QStringList& names) {
    app::SweepSpec spec{
        {"Land against the setting", "200 maps a setting"}, "Setting", "Land (tiles)", Qt::darkGreen, true};
    for (int index = 0; index < names.size(); ++index) {
        const double median = 40 + 3 * index;
        spec.columns.push_back(
            {1.0 * index, names[index],
             app::SweepSpread{median, {{{median - 4, median + 4}, {median - 9, median + 9}, {5, 120}}}}});
    }
    spec.columns.back().missing = 0.25;
    return spec;
}

app::StockSpec sampleStocks(const village::Rules& rules) {
    app::StockSpec spec{{"100 swords after 4 hours", "A good build order"}, {0, 1, 4}};
    for (int index = 0; index < std::ssize(rules.biomes); ++index) {
        spec.lines.push_back({app::qt(rules.biomes[index].shortName),
                              app::qt(rules.biomes[index].color),
                              {0, 10.0 * (index % 3), 50.0 * (index % 4 + 1)},
                              index == 1});
    }
    return spec;
}

} // namespace

Project projectOfBiomes(int count, bool longNames) {
    Json root = Project::defaults().json();
    village::Rules grown = Project::defaults().village();
    Json biomes;
    for (int index = 0; index < std::max(count, 7); ++index) {
        const std::string model = grown.biomes[index % 7].id;
        Json biome = root["village"]["biomes"][model];
        std::string name = biome["short_name"];
        if (index >= 7) {
            name.insert(0, index < 14 ? "New " : "Far ");
            biome["color"] = spareBiomeColor(grown);
            grown.biomes.push_back(grown.biomes.front());
            grown.biomes.back().color = *Color::parse(biome["color"].get<std::string>());
        }
        biome["name"] = biome["short_name"] = name + (longNames ? " of the Northern Marches" : "");
        biomes[index < 7 ? model : model + std::to_string(index)] = std::move(biome);
    }
    root["village"]["biomes"] = std::move(biomes);
    for (Json& building : root["village"]["buildings"]) {
        building["name"] = (longNames ? "Royal Chartered Guild " : "") + building["name"].get<std::string>();
    }
    Project project = Project::parse(root.dump()).value();
    while (std::ssize(project.village().biomes) > count) {
        const Removal removal =
            removeEntry(project, EntryKind::Biome, project.village().biomes.back().id).value();
        project = project.with(removal.edits).value();
    }
    return project;
}

std::vector<ChartSample> chartSamples(const Project& project) {
    const village::Rules& rules = project.village();
    QStringList biomes;
    for (const village::Biome& biome : rules.biomes) {
        biomes += app::qt(biome.shortName);
    }
    std::vector<ChartSample> samples{
        {"columns", sampleTimes(rules, Qt::Vertical), biomes},
        {"rows", sampleTimes(rules, Qt::Horizontal), biomes},
        {"strength", sampleStrengths(rules), biomes},
        {"histogram", sampleHistogram(rules), biomes.size() > 1 ? biomes : QStringList()},
        {"sweep", sampleSweep(biomes), biomes},
        {"stocks", sampleStocks(rules), biomes}};
    for (const app::ChartInfo& info : app::chartInfos()) {
        if (info.generatesMaps) {
            continue;
        }
        const bool ofOne = info.biomes == app::ChartInfo::Biomes::One;
        app::ChartSubject subject{indexOfId(rules.goods, ofOne ? "bread" : "iron", "good").value(),
                                  std::vector<std::size_t>(biomes.size()),
                                  {.boosted = true}};
        std::iota(subject.biomes.begin(), subject.biomes.end(), 0);
        const bool nothingToShow = info.id == "spread" && biomes.size() == 1;
        samples.push_back({app::qt(std::string(info.id)), info.build(rules, subject),
                           nothingToShow ? QStringList()
                           : ofOne       ? biomes.first(1)
                                         : biomes});
    }
    return samples;
}

} // namespace lw::test
