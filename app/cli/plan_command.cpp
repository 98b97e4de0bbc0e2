#include "app/cli/command.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/cli/plan_arguments.h"
#include "app/cli/shared_arguments.h"
#include "app/cli/work_progress.h"
#include "app/publish/map_subject.h"
#include "app/publish/plan_csv.h"
#include "app/publish/plan_page.h"
#include "app/publish/realm_pictures.h"
#include "app/publish/requested_art.h"
#include "core/base/ids.h"
#include "core/planner/alternatives.h"
#include "core/planner/settlements.h"
#include "core/planner/words.h"
#include "core/project/first_steps.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::app {
namespace {

/// A village id begins with its world's kind and seed.
Result<planner::Pin> pinNamed(const Project& project, const std::string& id,
                              const std::optional<std::string>& file) {
    const std::vector<std::string> parts = split(id, '-');
    const auto seed = parseSeed(parts.size() > 1 ? parts[1] : "");
    if (!seed) {
        return fail("",
                    inQuotes(id) + " is no village id; `map classic --format json` lists a world's sites");
    }
    const auto kind = project.kind(parts.front());
    if (!kind) {
        return fail(kind.error());
    }
    MapRequest request;
    request.file = file;
    request.seed = *seed;
    return requestedSubject(project, **kind, request)
        .and_then([&](const MapSubject& subject) -> Result<planner::Pin> {
            std::vector<Marker> settlements =
                (*kind)->generatorFor(subject)->generate(*seed, StageIndex::Last).markers;
            std::erase_if(settlements, [&](const Marker& marker) {
                return !planner::pinAtSettlement(project.village(), marker);
            });
            if (settlements.empty()) {
                return fail("", fmt::format("{} map {} has no sites", parts.front(), *seed));
            }
            return indexOfId(settlements, id, "site").map([&](std::size_t settlement) {
                return *planner::pinAtSettlement(project.village(), settlements[settlement]);
            });
        });
}

class PlanCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.integer("--rank", rank_, realm::rankRange, "The rank, which sets the number of villages");
        arguments.text("--basket", basket_, "The basket's id or name (default: the first)");
        terms_.declare(arguments);
        arguments.texts("--pin", pins_, "A biome that must have a village; may be repeated");
        arguments.texts("--without", without_, "A biome that may not be chosen; may be repeated");
        arguments.texts("--site", settlements_,
                        "The village id of a world's site that must be held; may be repeated");
        arguments.text("--from", worldFile_, "The map file that those sites are on, if any");
        arguments.number("--gap", effort_.gap, {0, 1},
                         "Stop once no plan can be better by more than this share (default: 0)");
        arguments.number("--effort", effortFactor_, {0.01, 10'000},
                         "Search up to this many times as long as usual (default: 1)");
        arguments.number(
            "--steady", steadiness_, {0, 0.5},
            "Give up to this share for a steadier capital, as the editor does with 0.001 (default: 0)");
        arguments.integer("--runners-up", runnersUp_, {0, 20},
                          "How many runners-up to list in text and JSON (default: 3)");
        conditions_.declare(arguments, ConditionArguments::Boost::Hidden);
        figure_.declare(arguments, 200);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        if (const auto started = requireEntries(project, EntryKind::Good); !started) {
            return fail(started.error());
        }
        const village::Rules& rules = project.village();
        const std::vector<realm::Basket>& baskets = project.realm().planning.baskets;
        const auto rank = rank_ > 0 ? Result<void>() : fail("--rank", "is required, such as --rank 10");
        const auto basket = basketNamed(baskets, basket_.value_or(baskets.front().id));
        const auto conditions = conditions_.resolve(rules);
        const auto pinned = biomesNamed(rules, pins_, "--pin");
        const auto without = biomesNamed(rules, without_, "--without");
        const auto settlements = sitePins(project);
        const auto format = output_.format();
        if (const Diagnostics problems =
                problemsOf(rank, basket, conditions, pinned, without, settlements, format);
            !problems.empty()) {
            return fail(problems);
        }
        planner::Request request = terms_.resolve(project, *conditions);
        request.rank = rank_;
        request.basket = *basket;
        request.without = *without;
        request.pins = *settlements;
        for (const std::size_t biome : *pinned) {
            request.pins.push_back({biome});
        }
        effort_.steps = std::llround(static_cast<double>(effort_.steps) * effortFactor_);
        WorkProgress interrupt(1);
        effort_.stop = interrupt.options().stop;
        const planner::Planner planner(project, effort_.stop);
        auto plan = planner.plan(request, effort_);
        if (!plan) {
            return failWithin(pins_.empty() ? "--site" : "--pin", plan.error());
        }
        planner::steadyCapital(*plan, planner, steadiness_, effort_.stop);
        if (*format == Format::Text || *format == Format::Json) {
            planner::addRunnersUp(*plan, planner, runnersUp_, effort_.stop);
        }
        return write(project, *plan, *format).map([&](ExitStatus done) {
            return interrupt.interrupted() ? interruptedStatus
                   : plan->found()         ? done
                                           : ExitStatus::CheckFailed;
        });
    }

private:
    Result<ExitStatus> write(const Project& project, const planner::Plan& plan, Format format) const {
        if (format == Format::Text || format == Format::Json) {
            return output_.write(format == Format::Json ? planner::planAsJson(project, plan)
                                                        : planner::planAsText(project, plan));
        }
        if (const auto markup = markupOfFormat(format)) {
            return output_.write(planAsPage(project, plan, *markup));
        }
        if (!plan.found()) {
            printMessage(planner::verdictText(project.village(), plan));
            return ExitStatus::CheckFailed;
        }
        if (format == Format::Csv) {
            return output_.write(planAsCsv(project, plan));
        }
        std::ranges::for_each(brokenArt(project, "village"), printMessage);
        return output_.write(planPicture(project, plan, figure_.resolve()));
    }

    Result<std::vector<planner::Pin>> sitePins(const Project& project) const {
        if (settlements_.empty() && worldFile_) {
            return fail("--from", "is for --site");
        }
        std::vector<planner::Pin> pins;
        for (const std::string& id : settlements_) {
            const auto pin = pinNamed(project, id, worldFile_);
            if (!pin) {
                return failWithin("--site", pin.error());
            }
            pins.push_back(*pin);
        }
        return pins;
    }

    int rank_ = 0;
    std::optional<std::string> basket_;
    PlanArguments terms_;
    std::vector<std::string> pins_;
    std::vector<std::string> without_;
    std::vector<std::string> settlements_;
    std::optional<std::string> worldFile_;
    planner::Effort effort_;
    double effortFactor_ = 1;
    double steadiness_ = 0;
    int runnersUp_ = planner::usualRunnersUp;
    ConditionArguments conditions_;
    FigureArguments figure_;
    Output output_{{Format::Text, Format::Json, Format::Csv, Format::Markdown, Format::Wiki, Format::Html,
                    Format::Png, Format::Svg}};
};

} // namespace

std::unique_ptr<Command> makePlanCommand() {
    return std::make_unique<PlanCommand>();
}

} // namespace lw::app
