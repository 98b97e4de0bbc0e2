#include "core/balance/findings.h"

#include "core/base/text.h"
#include "core/economy/chain.h"
#include "core/economy/score.h"
#include "core/project/checks.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

using village::GoodIndex;

class FindingSearch {
public:
    explicit FindingSearch(const village::Rules& rules) : rules_(rules) {
        for (const village::Biome& biome : rules.biomes) {
            auto& row = outputs_.emplace_back();
            for (GoodIndex good = 0; good < rules.goods.size(); ++good) {
                const auto best = economy::bestOutput(rules, good, &biome);
                row.push_back(best ? std::optional(best->perHour) : std::nullopt);
            }
        }
    }

    std::vector<Finding> run() && {
        if (!rules_.hasGoods() || !rules_.hasBiomes()) {
            return {};
        }
        for (std::size_t biome = 0; biome < rules_.biomes.size(); ++biome) {
            checkMultipliers(biome);
            checkRivals(biome);
        }
        for (GoodIndex good = 0; good < rules_.goods.size(); ++good) {
            checkGood(good);
        }
        for (const auto& cycle : economy::recipeCycles(rules_)) {
            reportCycle(cycle);
        }
        for (const village::Building& building : rules_.buildings) {
            checkUpkeep(building);
        }
        return std::move(found_);
    }

private:
    void add(village::FindingKey key, JsonPath path, std::string message,
             Severity severity = Severity::Warning) {
        found_.push_back(makeFinding(rules_, std::move(key), std::move(path), std::move(message), severity));
    }

    void checkMultipliers(std::size_t index) {
        const village::Biome& biome = rules_.biomes[index];
        bool anyStrong = false;
        bool anyWeak = false;
        for (GoodIndex good = 0; good < rules_.goods.size(); ++good) {
            const double multiplier = biome.productivity[good];
            if (outputs_[index][good]) {
                anyStrong |= multiplier > 1;
                anyWeak |= multiplier < 1;
            } else if (multiplier != 1) {
                const village::Building* maker = economy::makerOf(rules_, good);
                add({"never_applies", biome.id, rules_.goods[good].id},
                    multiplierPath(biome, rules_.goods[good]),
                    fmt::format("{} ×{} in {} can never apply: {}", rules_.goods[good].name,
                                exactNumber(multiplier), biome.shortName,
                                maker == nullptr
                                    ? "no building makes it"
                                    : fmt::format("{} can't be built there, as {}", maker->name,
                                                  *economy::buildingRefusal(rules_, *maker, biome))));
            }
        }
        const JsonPath path = biomePath(biome) / "productivity";
        if (!anyStrong) {
            add({"no_strong_good", biome.id}, path,
                biome.shortName + " has no strong good: no multiplier that applies is above 1");
        }
        if (!anyWeak) {
            add({"no_weak_good", biome.id}, path,
                biome.shortName + " has no weak good: no multiplier that applies is below 1");
        }
    }

    /// At least as good at every good, and better at one.
    bool beats(std::size_t winner, std::size_t loser) const {
        bool better = false;
        for (GoodIndex good = 0; good < rules_.goods.size(); ++good) {
            const double lead = outputs_[winner][good].value_or(0) - outputs_[loser][good].value_or(0);
            if (lead < 0) {
                return false;
            }
            better |= lead > 0;
        }
        return better;
    }

    void checkRivals(std::size_t index) {
        std::vector<std::string> winners;
        for (std::size_t rival = 0; rival < rules_.biomes.size(); ++rival) {
            if (beats(rival, index)) {
                winners.push_back(rules_.biomes[rival].shortName);
            }
        }
        if (!winners.empty()) {
            const village::Biome& biome = rules_.biomes[index];
            add({"dominated", biome.id}, biomePath(biome) / "productivity",
                fmt::format("{} is beaten or matched at every good by {}", biome.shortName,
                            listInWords(winners)));
        }
    }

    void checkGood(GoodIndex index) {
        const village::Good& good = rules_.goods[index];
        // A multiplier of 0 switches a good off on purpose, so it is no end of a spread.
        std::vector<economy::BiomeRate> rates;
        for (std::size_t biome = 0; biome < rules_.biomes.size(); ++biome) {
            if (const double perHour = outputs_[biome][index].value_or(0); perHour > 0) {
                rates.push_back({&rules_.biomes[biome], perHour});
            }
        }
        const auto ends = economy::extremesOf(rates);
        if (!ends) {
            reportUnmade(index);
        } else if (ends->spread() > rules_.balance.spreadLimit + 1e-9) {
            const auto names = [](const economy::RateExtreme& end) {
                std::vector<std::string> list;
                std::ranges::transform(end.biomes, std::back_inserter(list), &village::Biome::shortName);
                return listInWords(list) + (end.tied() ? " (tied)" : "");
            };
            add({"spread", "", good.id}, multiplierPath(*ends->best.biomes.front(), good),
                fmt::format("{} has a spread of ×{} from {} to {}, beyond the limit of ×{}", good.name,
                            shortNumber(ends->spread()), names(ends->worst), names(ends->best),
                            exactNumber(rules_.balance.spreadLimit)));
        }
    }

    void reportUnmade(GoodIndex index) {
        const village::Good& good = rules_.goods[index];
        const village::Building* maker = economy::makerOf(rules_, index);
        std::vector<std::string> starved;
        bool isMoney = false;
        for (const village::Building& building : rules_.buildings) {
            if (amountOf(building.inputs, index) > 0 ||
                (maker != nullptr && amountOf(building.costs.upkeep, index) > 0)) {
                starved.push_back(building.name);
            }
            isMoney |= maker == nullptr && amountOf(building.costs.upkeep, index) > 0;
        }
        const std::string ending = !starved.empty() ? ". That stops " + listInWords(starved)
                                   : isMoney        ? ". As upkeep, it is taken to be paid from outside"
                                                    : "";
        add({"unmade", "", good.id}, goodPath(good),
            fmt::format("Nobody can make {}: {}{}", good.name,
                        maker == nullptr ? "no building has it as its output"
                                         : "no biome lets " + maker->name + " work",
                        ending),
            !starved.empty() ? Severity::Error
            : isMoney        ? Severity::Note
                             : Severity::Warning);
    }

    void checkUpkeep(const village::Building& building) {
        for (const village::Ingredient& due : building.costs.upkeep) {
            if (due.good != building.product()) {
                continue;
            }
            double most = 0;
            for (const village::Biome& biome : rules_.biomes) {
                most = std::max(most, economy::rateOfGood(rules_, building, due.good, &biome).output.perHour);
            }
            if (most <= due.amount) {
                const village::Good& good = rules_.goods[due.good];
                add({"upkeep_exceeds_output", "", good.id}, buildingPath(building) / "upkeep",
                    fmt::format("{} never pays its way: its upkeep is {} {} an hour, and it makes at most {}",
                                building.name, shortNumber(due.amount), good.name, shortNumber(most, 1)));
            }
        }
    }

    void reportCycle(const std::vector<GoodIndex>& cycle) {
        const village::Good& first = rules_.goods[cycle.front()];
        const GoodIndex ingredient = cycle[1 % cycle.size()];
        const auto building = std::ranges::find_if(rules_.buildings, [&](const village::Building& candidate) {
            return candidate.product() == cycle.front() && economy::consumes(candidate, ingredient);
        });
        std::vector<std::string> names;
        for (std::size_t step = 1; step <= cycle.size(); ++step) {
            names.push_back(rules_.goods[cycle[step % cycle.size()]].name);
        }
        const bool isBoost = building->boost && building->boost->uses.good == ingredient;
        add({"cycle", "", first.id}, buildingPath(*building) / (isBoost ? "boost.good" : "inputs"),
            fmt::format("The recipes form a cycle: {} uses {}", first.name, join(names, ", which uses ")));
    }

    const village::Rules& rules_;
    /// By biome, then good; nothing where no building for the good can stand.
    std::vector<std::vector<std::optional<double>>> outputs_;
    std::vector<Finding> found_;
};

Finding keyFinding(const Project& project, const Diagnostic& key) {
    return makeFinding(project.village(), {"unknown_key:" + key.place}, JsonPath(key.place),
                       fmt::format("In {}, the {}",
                                   JsonPath(key.place).parent().empty() ? "the project"
                                                                        : JsonPath(key.place).parent().text(),
                                   key.message),
                       Severity::Warning);
}

/// A building that needs more workers than a village has can stand in no plan.
void checkWorkers(const Project& project, std::vector<Finding>& found) {
    const village::Rules& rules = project.village();
    const std::optional<int> limit = project.realm().planning.workers;
    for (const village::Building& building : rules.buildings) {
        if (limit && building.costs.workers > *limit) {
            const auto good = building.product();
            found.push_back(makeFinding(rules, {"too_many_workers", "", good ? rules.goods[*good].id : ""},
                                        buildingPath(building) / "workers",
                                        fmt::format("{} needs {}, and a village has only {}", building.name,
                                                    counted(building.costs.workers, "worker"), *limit),
                                        Severity::Warning));
        }
    }
}

} // namespace

std::string_view severityId(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

Finding makeFinding(const village::Rules& rules, village::FindingKey key, JsonPath path, std::string message,
                    Severity severity) {
    const auto& accepted = rules.balance.accepted;
    const auto acceptance = std::ranges::find(accepted, key, &village::Acceptance::finding);
    const bool isAccepted = acceptance != accepted.end();
    return {isAccepted ? std::min(severity, Severity::Warning) : severity,
            std::move(path),
            std::move(message),
            isAccepted,
            isAccepted ? acceptance->note : "",
            std::move(key)};
}

std::vector<Finding> generalFindings(const Project& project) {
    std::vector<Finding> found;
    for (const Check& check : project.checks()) {
        const auto* guard = std::get_if<Guard>(&check.test);
        if (guard == nullptr) {
            continue;
        }
        if (const CheckResult result = runCheck(project, check, {}); !result.passed) {
            found.push_back({.severity = Severity::Error,
                             .path = JsonPath("checks") / check.id,
                             .message = fmt::format("The guard \"{}\" fails. It asks for {}{}", check.name,
                                                    guard->statement,
                                                    result.summary.empty() ? "" : ", but " + result.summary),
                             .key = {"guard"}});
        }
    }
    for (const Diagnostic& key : project.doubtfulKeys()) {
        found.push_back(keyFinding(project, key));
    }
    return found;
}

Diagnostics loadWarnings(const Project& project) {
    Diagnostics warnings = project.doubtfulKeys();
    std::erase_if(warnings, [&](const Diagnostic& key) { return keyFinding(project, key).accepted; });
    return warnings;
}

std::vector<Finding> findings(const Project& project) {
    std::vector<Finding> found = generalFindings(project);
    std::ranges::move(FindingSearch(project.village()).run(), std::back_inserter(found));
    checkWorkers(project, found);
    std::ranges::stable_sort(found, {}, [](const Finding& finding) {
        return std::pair(finding.accepted, finding.severity != Severity::Error);
    });
    return found;
}

Edit acceptanceEdit(const Project& project, const village::FindingKey& key,
                    const std::optional<std::string>& note) {
    const village::BalanceRules& rules = project.village().balance;
    const JsonPath list = village::balancePath() / "accepted";
    const auto existing = std::ranges::find(rules.accepted, key, &village::Acceptance::finding);
    const JsonPath path = list / std::to_string(existing - rules.accepted.begin());
    if (!note) {
        return Edit::remove(path);
    }
    Json item{{"rule", key.rule}};
    if (!key.biome.empty()) {
        item["biome"] = key.biome;
    }
    if (!key.good.empty()) {
        item["good"] = key.good;
    }
    item["note"] = *note;
    if (project.find(list) == nullptr) {
        return Edit::setJson(village::balancePath(), {{"spread_limit", jsonNumber(rules.spreadLimit)},
                                                      {"accepted", Json::array({item})}});
    }
    return Edit::setJson(path, std::move(item));
}

Edit spreadLimitEdit(const Project& project, double limit) {
    const JsonPath path = village::balancePath() / "spread_limit";
    return project.numberAt(path)
               ? Edit::setNumber(path, limit)
               : Edit::setJson(village::balancePath(),
                               {{"spread_limit", jsonNumber(limit)}, {"accepted", Json::array()}});
}

} // namespace lw
