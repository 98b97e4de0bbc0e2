#include "core/io/results/timeline_writer.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace lw::io {
namespace {

Json amountsByGood(const village::Rules& rules, const std::vector<double>& amounts) {
    Json json = Json::object();
    for (village::GoodIndex good = 0; good < amounts.size(); ++good) {
        if (amounts[good] != 0) {
            json[rules.goods[good].id] = jsonNumber(amounts[good]);
        }
    }
    return json;
}

} // namespace

std::string timelineVerdict(const timeline::Question& question, const timeline::Answer& answer) {
    return answer.stall
               ? answer.stall->cause
               : question.target.words() + " after " + timeline::durationText(*answer.timeline.hours) + ".";
}

std::string timelineAsText(const Project& project, const timeline::Question& question,
                           const timeline::Answer& answer) {
    const village::Rules& rules = project.village();
    std::string text = fmt::format("{}, seed {}: {}\n\n", rules.biomes[answer.biome].shortName, answer.seed,
                                   timelineVerdict(question, answer));
    for (const timeline::Construction& item : answer.timeline.order) {
        text += fmt::format("{:>14}  {}\n",
                            item.finished  ? timeline::durationText(*item.finished)
                            : item.leftOut ? timeline::lackText(*item.leftOut)
                                           : "not built",
                            rules.buildings[item.building].name);
    }
    if (!question.order && !answer.stall) {
        text += "\nThis order was found by a search, and isn't proven best.";
    }
    const std::string assumed = timeline::assumedText(project, question, orderOf(answer.timeline));
    return text + (assumed.empty() ? "" : '\n' + assumed) + '\n';
}

std::string timelineAsJson(const Project& project, const timeline::Question& question,
                           const timeline::Answer& answer) {
    const village::Rules& rules = project.village();
    const timeline::Timeline& history = answer.timeline;
    Json json{{"reached", history.hours.has_value()},
              {"hours", history.hours ? jsonNumber(*history.hours) : Json()},
              {"built", Json::array()},
              {"not_built", Json::array()},
              {"biome", rules.biomes[answer.biome].id},
              {"seed", std::to_string(answer.seed)},
              {"order_found", !question.order},
              {"assumed", !timeline::assumedText(project, question, orderOf(history)).empty()}};
    for (const timeline::Construction& item : history.order) {
        const std::string& id = rules.buildings[item.building].id;
        if (item.finished) {
            json["built"].push_back({{"building", id},
                                     {"at_hours", jsonNumber(*item.finished)},
                                     {"begun_hours", jsonNumber(*item.begun)},
                                     {"x", item.corner.x},
                                     {"y", item.corner.y}});
        } else {
            json["not_built"].push_back(
                {{"building", id},
                 {"why", item.leftOut ? timeline::lackText(*item.leftOut) : "not reached"}});
        }
    }
    if (answer.stall) {
        json["stall"] = {{"lacking", answer.stall->lacking}, {"cause", answer.stall->cause}};
    }
    for (const auto& [key, amounts] : {std::pair{"starting_stock", &question.stock},
                                       {"made", &history.made},
                                       {"used", &history.used},
                                       {"spent_on_building", &history.spentOnBuilding},
                                       {"billed", &history.billed},
                                       {"stock", &history.moments.back().stock},
                                       {"per_hour", &history.perHour}}) {
        json[key] = amountsByGood(rules, *amounts);
    }
    return formatJson(json);
}

Table stocksTable(const village::Rules& rules, const timeline::Timeline& timeline) {
    Table table{"Stock over time", "Moment", {}, {{"hours", "Hours"}}};
    table.decimals = 3;
    std::vector<village::GoodIndex> held;
    for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
        if (std::ranges::any_of(timeline.moments,
                                [good](const auto& moment) { return moment.stock[good] > 0; })) {
            held.push_back(good);
            table.columns.push_back({rules.goods[good].id, rules.goods[good].name});
        }
    }
    for (const timeline::Moment& moment : timeline.moments) {
        const std::string number = std::to_string(table.rows.size() + 1);
        table.rows.push_back({number, number});
        table.cells.push_back({moment.hours});
        for (const village::GoodIndex good : held) {
            table.cells.push_back({moment.stock[good]});
        }
    }
    return table;
}

Table timesTable(const Project& project, const timeline::Question& question,
                 const std::vector<timeline::BiomeTimes>& times) {
    Table table{"Hours until " + question.target.words(),
                "Biome",
                {},
                {{"median", "Median"},
                 {"p5", "Quickest 5%"},
                 {"p95", "Slowest 5%"},
                 {"maps", "Maps"},
                 {"stalled", "Stalled"},
                 {"first_stall", "First stall"}}};
    for (const timeline::BiomeTimes& each : times) {
        const village::Biome& biome = project.village().biomes[each.biome];
        table.rows.push_back({biome.id, biome.shortName, biome.name, biome.color});
        const bool assumed = !timeline::assumedText(project, question, each.order).empty();
        for (const double percent : {50, 5, 95}) {
            const auto hours = each.percentile(percent);
            table.cells.push_back(hours ? TableCell{std::round(1000 * *hours) / 1000, {}, assumed}
                                        : TableCell{.note = "Every map stalls"});
        }
        table.cells.push_back({static_cast<double>(each.maps)});
        table.cells.push_back({static_cast<double>(each.maps - each.hours.size())});
        table.cells.push_back(
            {each.stall ? fmt::format("Seed {}. {}", *each.stalledSeed, each.stall->cause) : ""});
    }
    return table;
}

} // namespace lw::io
