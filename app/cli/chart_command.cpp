#include "app/cli/command.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/cli/plan_arguments.h"
#include "app/cli/shared_arguments.h"
#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/comparison_pictures.h"
#include "app/publish/map_subject.h"
#include "app/publish/realm_pictures.h"
#include "core/base/ids.h"
#include "core/io/files/files.h"
#include "core/project/first_steps.h"
#include "core/survey/scan.h"

namespace lw::app {
namespace {

std::vector<std::string> everyChartId(const Project& project) {
    std::vector<std::string> ids = idsOf(chartInfos());
    std::ranges::transform(offeredCharts(project), std::back_inserter(ids), &OfferedChart::id);
    std::ranges::copy(idsOf(studyChartInfos()), std::back_inserter(ids));
    return ids;
}

class ChartCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("NAME", name_, "One of " + listInWords(everyChartId(Project::defaults()), "or"));
        arguments.text("--good", good_,
                       "The good to chart (default: the one that differs most between biomes)");
        arguments.text("--building", building_, "The building to chart, instead of a good's best maker");
        arguments.text("--baseline", baseline_, "A project file, or defaults, to show as before");
        arguments.texts("--biome", biomes_, "A biome to show or emphasise; may be repeated");
        arguments.seed("--seed", seed_, "For a world's chart: the seed (default: 1)");
        arguments.text("--from", world_.file, "For a world's chart: a map file, such as a .MAP");
        arguments.text("--layout", world_.layout, "For a world's chart: one of the project's edited worlds");
        arguments.texts("--assume", world_.assumed, "For a world's chart: NAME=CHOICE; may be repeated");
        terms_.declare(arguments);
        conditions_.declare(arguments);
        conditions_.declarePeriod(arguments);
        figure_.declare(arguments, 200);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const village::Rules& rules = project.village();
        if (const auto ids = everyChartId(project); std::ranges::find(ids, name_) == ids.end()) {
            return fail("", unknownName("chart", name_, ids));
        }
        const auto chart = indexOfId(chartInfos(), name_, "chart");
        if (const auto started = requireEntries(project, EntryKind::Good);
            !started && (chart || findById(studyChartInfos(), name_) != nullptr)) {
            return fail(started.error());
        }
        const auto good = good_ ? indexOfId(rules.goods, *good_, "good") : mostTellingGood(rules);
        const auto biomes = biomesNamed(rules, biomes_.empty() ? idsOf(rules.biomes) : biomes_, "--biome");
        const auto conditions = conditions_.resolve(rules);
        const auto building = building_ ? indexOfId(rules.buildings, *building_, "building") : std::size_t{0};
        const auto baseline =
            loadBaseline(baseline_.value_or("defaults")).map([&project](const Project& loaded) {
                return loaded.withGame(project.game());
            });
        if (const Diagnostics problems = problemsOf(good, biomes, conditions, building, baseline);
            !problems.empty()) {
            return fail(problems);
        }
        if (const StudyChartInfo* study = findById(studyChartInfos(), name_)) {
            return writeStudy(*study, project, *baseline, *conditions);
        }
        if (!terms_.given().empty()) {
            return fail(terms_.given(), "is for the charts of the realm");
        }
        if (!chart) {
            return writeComparison(project, *baseline);
        }
        if (seed_ || world_.file || world_.layout || !world_.assumed.empty()) {
            return fail(seed_         ? "--seed"
                        : world_.file ? "--from"
                                      : "--assume",
                        "is for the charts of worlds");
        }
        ChartSubject subject{*good, *biomes, *conditions, baseline_ ? &baseline->village() : nullptr};
        if (building_) {
            subject.building = &rules.buildings[*building];
            if (!subject.building->product()) {
                return fail("--building", subject.building->name + " makes nothing");
            }
            subject.good = good_ && subject.building->makes(*good) ? *good : *subject.building->product();
        }
        subject.project = &project;
        subject.baselineProject = baseline_ ? &*baseline : nullptr;
        const ChartInfo& info = chartInfos()[*chart];
        const economy::Conditions plain;
        if (info.takesPlanner && (conditions->haul != plain.haul ||
                                  conditions->meadowShare != plain.meadowShare || conditions->boosted)) {
            return fail("", name_ + " takes the real haul and meadow, and the planner chooses the boosts; it "
                                    "takes no --haul, --meadow or --boost");
        }
        return output_.write(chartPicture(info.build(rules, subject),
                                          chartRecipe(project, info, subject, baseline_.value_or("")),
                                          figure_.resolve()));
    }

private:
    Result<ExitStatus> writeComparison(const Project& project, const Project& baseline) {
        if (good_ || building_ || !biomes_.empty()) {
            return fail(good_       ? "--good"
                        : building_ ? "--building"
                                    : "--biome",
                        "is for the charts of villages");
        }
        const OfferedChart chart = *findById(offeredCharts(project), name_);
        world_.seed = seed_.value_or(1);
        world_.seedFromFile = !seed_;
        return requestedSubject(project, **project.kind(chart.kind), world_)
            .and_then([&](const MapSubject& subject) {
                const ComparisonRequest request{
                    chart, subject, subject.file ? subject.file->seed : world_.seed,
                    baseline_ ? std::optional(baseline) : std::nullopt, baseline_.value_or("")};
                return output_.write(comparisonPicture(project, request, figure_.resolve()));
            });
    }

    Result<ExitStatus> writeStudy(const StudyChartInfo& chart, const Project& project,
                                  const Project& baseline, const economy::Conditions& conditions) const {
        if (good_ || building_ || !biomes_.empty() || seed_ || world_.file || world_.layout ||
            !world_.assumed.empty() || conditions.boosted) {
            return fail("", name_ + " is about every biome and good, and the planner chooses the boosts; it "
                                    "takes no --good, --building, --biome, --boost or world");
        }
        const auto studyOf = [&](const Project& subject) {
            return StudiedProject{subject, *planner::studyBiomes(planner::Planner(subject),
                                                                 terms_.resolve(subject, conditions),
                                                                 {availableThreads()})};
        };
        return output_.format().and_then([&](Format) {
            const auto before = baseline_ ? std::optional(studyOf(baseline)) : std::nullopt;
            return output_.write(studyPicture(chart, studyOf(project), before ? &*before : nullptr,
                                              baseline_.value_or(""), figure_.resolve()));
        });
    }

    std::string name_;
    std::optional<std::string> good_;
    std::optional<std::string> building_;
    std::optional<std::string> baseline_;
    std::vector<std::string> biomes_;
    std::optional<Seed> seed_;
    MapRequest world_;
    PlanArguments terms_;
    ConditionArguments conditions_;
    FigureArguments figure_;
    Output output_{{Format::Png, Format::Svg}};
};

} // namespace

std::unique_ptr<Command> makeChartCommand() {
    return std::make_unique<ChartCommand>();
}

} // namespace lw::app
