#include "core/planner/study.h"

#include "core/base/text.h"
#include "core/base/worker.h"
#include "core/planner/assumed.h"
#include "core/planner/obstacle.h"
#include "core/planner/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace lw::planner {
namespace {

/// Up to this many villages, whole buildings are quick to solve for and may decide the choice. With more they
/// are slow, and rounding them matters little.
constexpr int mostWholeVillages = 2;
constexpr double studyGap = 0.002;
constexpr std::int64_t studySteps = 20'000;
/// A step takes longer with each good in the program, so beyond this many there are fewer steps.
constexpr std::int64_t studyGoods = 32;

class StudyRun {
public:
    StudyRun(const Planner& planner, const Request& terms, const StudyOptions& options)
        : planner_(planner), options_(options), biomes_(planner.project().village().biomes.size()) {
        const Project& project = planner.project();
        study_.terms = {.buildings = terms.buildings,
                        .loss = terms.loss,
                        .conditions = terms.conditions,
                        .workers = terms.workers};
        study_.terms.realHaul = terms.realHaul;
        study_.ranks = studiedRanks(project.realm());
        for (std::size_t basket = 0; basket < project.realm().planning.baskets.size(); ++basket) {
            const Request request = requestFor({.basket = basket});
            study_.assumed |= !assumedValues(project, request, planner.problemFor(request).useful).empty();
        }
    }

    const Study& study() const { return study_; }

    /// Adds the cases of these ranks, with nothing lost yet.
    void addCases(std::span<const int> ranks, NumberRange progress) {
        const std::size_t first = study_.cases.size();
        for (const int rank : ranks) {
            for (std::size_t basket = 0; basket < planner_.project().realm().planning.baskets.size();
                 ++basket) {
                study_.cases.push_back(
                    {rank, basket, 0, std::vector<int>(biomes_), std::vector<double>(biomes_)});
            }
        }
        share(study_.cases.size() - first, progress, [&](std::size_t index) {
            StudyCase& each = study_.cases[first + index];
            const Problem problem = planner_.problemFor(requestFor(each));
            const Choice best = solve(problem);
            each.basketsPerHour = best.basketsPerHour;
            each.divisible = problem.villages > mostWholeVillages;
            for (const std::size_t place : best.places) {
                ++each.held[problem.places[place].where.biome];
            }
        });
    }

    /// Solves each case again without each of the wanted biomes that its plan holds.
    void addLosses(const std::function<bool(std::size_t)>& wanted, NumberRange progress) {
        std::vector<std::pair<StudyCase*, std::size_t>> trials;
        for (StudyCase& each : study_.cases) {
            for (std::size_t biome = 0; biome < biomes_; ++biome) {
                if (each.held[biome] > 0 && wanted(biome)) {
                    trials.emplace_back(&each, biome);
                }
            }
        }
        share(trials.size(), progress, [&](std::size_t index) {
            const auto [each, biome] = trials[index];
            Request request = requestFor(*each);
            request.without = {biome};
            each->lost[biome] =
                std::max(0.0, 1 - solve(planner_.problemFor(request)).basketsPerHour / each->basketsPerHour);
        });
    }

private:
    Request requestFor(const StudyCase& each) const {
        Request request = study_.terms;
        request.rank = each.rank;
        request.basket = each.basket;
        return request;
    }

    Choice solve(const Problem& problem) {
        if (plainObstacle(problem)) {
            return {};
        }
        const std::int64_t goods = std::ranges::count(problem.useful, true);
        const std::int64_t steps = studySteps * studyGoods / std::max(studyGoods, goods);
        SearchState state =
            searchBest(problem, {steps, studyGap, options_.stop, problem.villages > mostWholeVillages});
        if (!state.best.places.empty()) {
            const std::scoped_lock lock(mutex_);
            study_.gap = std::max(study_.gap, state.bound / state.best.basketsPerHour - 1);
        }
        return std::move(state.best);
    }

    void share(std::size_t count, NumberRange progress, const std::function<void(std::size_t)>& work) const {
        std::atomic<std::size_t> next = 0;
        runOnThreads(std::min(options_.threads, static_cast<int>(count)), [&] {
            for (std::size_t index = next++; index < count && !options_.stop.stop_requested();
                 index = next++) {
                if (options_.progress) {
                    options_.progress(progress.min + (progress.max - progress.min) *
                                                         static_cast<double>(index) /
                                                         static_cast<double>(count));
                }
                work(index);
            }
        });
    }

    const Planner& planner_;
    const StudyOptions& options_;
    std::size_t biomes_;
    Study study_;
    std::mutex mutex_;
};

} // namespace

std::string casesInWords(const Project& project, const Study& study) {
    std::vector<std::string> ranks;
    ranks.reserve(study.ranks.size());
    for (const int rank : study.ranks) {
        ranks.push_back(std::to_string(rank));
    }
    return fmt::format("{} at rank{} {}", counted(std::ssize(project.realm().planning.baskets), "basket"),
                       ranks.size() > 1 ? "s" : "", listInWords(ranks));
}

BiomeWorth Study::worthOf(std::size_t biome) const {
    BiomeWorth worth;
    for (const StudyCase& each : cases) {
        if (each.possible()) {
            const double lost = each.lost[biome];
            worth.leastLost = worth.cases++ == 0 ? lost : std::min(worth.leastLost, lost);
            worth.mostLost = std::max(worth.mostLost, lost);
            worth.meanLost += lost;
            worth.held += each.held[biome] > 0 ? 1 : 0;
        }
    }
    worth.meanLost /= std::max(1, worth.cases);
    return worth;
}

std::vector<int> studiedRanks(const realm::Rules& rules) {
    std::vector<int> ranks;
    std::ranges::transform(rules.titles, std::back_inserter(ranks), &realm::Title::rank);
    if (ranks.empty()) {
        ranks = {1, std::min(1 + (rules.maxVillages - 1) * rules.ranksPerVillage,
                             static_cast<int>(realm::rankRange.max))};
    }
    std::ranges::sort(ranks);
    const auto sameVillages = [&rules](int a, int b) { return rules.villagesAt(a) == rules.villagesAt(b); };
    ranks.erase(std::unique(ranks.begin(), ranks.end(), sameVillages), ranks.end());
    return ranks;
}

std::optional<Study> studyBiomes(const Planner& planner, const Request& terms, const StudyOptions& options) {
    StudyRun run(planner, terms, options);
    run.addCases(run.study().ranks, {0, 0.2});
    run.addLosses([](std::size_t) { return true; }, {0.2, 1});
    return options.stop.stop_requested() ? std::nullopt : std::optional(run.study());
}

std::vector<Finding> studyFindings(const Project& project, const Study& study) {
    const village::Rules& rules = project.village();
    std::vector<Finding> found;
    for (std::size_t index = 0; index < rules.biomes.size() && rules.biomes.size() > 1; ++index) {
        const village::Biome& biome = rules.biomes[index];
        const BiomeWorth worth = study.worthOf(index);
        const auto add = [&](const std::string& rule, const std::string& message) {
            found.push_back(makeFinding(rules, {rule, biome.id}, biomePath(biome) / "productivity",
                                        message + (study.assumed ? ". This rests on assumed values" : ""),
                                        study.assumed ? Severity::Note : Severity::Warning));
        };
        if (worth.cases > 0 && worth.held == 0) {
            add(neverWorthRule, fmt::format("{} is never worth holding: it is in no best plan for {}",
                                            biome.shortName, casesInWords(project, study)));
        } else if (worth.leastLost >= 1) {
            add(alwaysRequiredRule, fmt::format("{} is always required: without it, there is no plan for {}",
                                                biome.shortName, casesInWords(project, study)));
        } else if (worth.leastLost > studyGap) {
            add(alwaysRequiredRule,
                fmt::format("{} is always required: without it, {} loses {} or more", biome.shortName,
                            "every plan for " + casesInWords(project, study), percentText(worth.leastLost)));
        }
    }
    return found;
}

std::vector<Finding> worthFindings(const Project& project, const StudyOptions& options) {
    const Planner planner(project, options.stop);
    StudyRun run(planner, defaultRequest(project, 1), options);
    const auto inEveryPlan = [&run](std::size_t biome) {
        const BiomeWorth worth = run.study().worthOf(biome);
        return worth.held == worth.cases;
    };
    for (const int& rank : run.study().ranks) {
        run.addCases({&rank, 1}, {});
        bool cleared = true;
        for (std::size_t biome = 0; biome < project.village().biomes.size(); ++biome) {
            cleared &= run.study().worthOf(biome).held > 0 && !inEveryPlan(biome);
        }
        if (cleared) {
            return {};
        }
    }
    run.addLosses(inEveryPlan, {});
    return options.stop.stop_requested() ? std::vector<Finding>() : studyFindings(project, run.study());
}

} // namespace lw::planner
