#include "app/cli/balance_commands.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/cli/shared_arguments.h"
#include "app/publish/timeline_pictures.h"
#include "core/base/ids.h"
#include "core/io/results/timeline_writer.h"
#include "core/io/sheets/table_writer.h"
#include "core/project/first_steps.h"
#include "core/project/founding.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

class SimulateCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("--until", until_, "A condition on the stock, such as \"swords >= 100\"");
        arguments.text("--biome", biome_, "The biome's id (default: the first; with --seeds, all)");
        arguments.seed("--seed", seed_, "The map's seed (default: 1)");
        arguments.text("--seeds", seeds_, "Compare biomes over these seeds, such as 1..100");
        arguments.texts("--stock", stock_, "GOOD=AMOUNT at the founding; may be repeated");
        arguments.text("--order", order_,
                       "Buildings' ids, with commas (default: the project's order, or a good one)");
        arguments.flag("--find-order", findOrder_, "Look for a good order, though the project has its own");
        conditions_.declare(arguments, ConditionArguments::Boost::Hidden);
        figure_.declare(arguments, 200);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        if (const auto started = requireEntries(project, EntryKind::Building); !started) {
            return fail(started.error());
        }
        const village::Rules& rules = project.village();
        const auto target =
            until_ ? timeline::StockTarget::parse(*until_, rules)
                   : fail("", "is required, such as --until \"" + rules.goods.back().id + " >= 100\"");
        const auto biome = biome_ ? indexOfId(rules.biomes, *biome_, "biome") : std::size_t{0};
        const auto stock = startingStock(project);
        const auto order = buildOrder(project);
        const auto conditions = conditions_.resolve(rules);
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(target ? target : failWithin("--until", target.error()),
                                                    biome, stock, order, conditions, format);
            !problems.empty()) {
            return fail(problems);
        }
        if (conditions->haul != economy::Conditions().haul || conditions->meadowShare > 0) {
            return fail("", "simulate takes haul and meadow from each building's real site");
        }
        const timeline::Question question{*target, *stock, *order, conditions->modifiers};
        return seeds_ ? compareBiomes(project, question, *biome, *format)
                      : follow(project, question, *biome, *format);
    }

private:
    Result<std::vector<double>> startingStock(const Project& project) const {
        std::vector<double> stock = foundingOf(project).stock;
        for (const std::string& assignment : stock_) {
            const std::vector<std::string> parts = split(assignment, '=');
            const auto good = indexOfId(project.village().goods, trim(parts.front()), "good");
            const auto amount = parts.size() == 2 ? parseNumber(trim(parts.back())) : std::nullopt;
            if (!good) {
                return failWithin("--stock", good.error());
            }
            if (!amount || !village::costRange.contains(*amount)) {
                return fail("--stock", fmt::format("{} must be GOOD=AMOUNT, from 0 to {}",
                                                   inQuotes(assignment), village::costRange.max));
            }
            stock[*good] = *amount;
        }
        return stock;
    }

    Result<std::optional<timeline::BuildOrder>> buildOrder(const Project& project) const {
        if (!order_) {
            return findOrder_ ? std::nullopt : foundingOf(project).order;
        }
        const std::vector<std::string> ids = split(*order_, ',');
        if (findOrder_ || std::ssize(ids) > maxBuildOrder) {
            return fail("--order", findOrder_ ? "can't be given with --find-order"
                                              : fmt::format("holds at most {} buildings", maxBuildOrder));
        }
        timeline::BuildOrder order;
        for (const std::string& id : ids) {
            const auto building = indexOfId(project.village().buildings, trim(id), "building");
            if (!building) {
                return failWithin("--order", building.error());
            }
            order.push_back(*building);
        }
        return order;
    }

    Result<ExitStatus> follow(const Project& project, const timeline::Question& question, std::size_t biome,
                              Format format) const {
        const timeline::Answer answer = answerOn(project, question, biome, seed_.value_or(1));
        const auto written =
            isPicture(format) ? output_.write(stocksPicture(project, question, answer, figure_.resolve()))
            : format == Format::Json ? output_.write(io::timelineAsJson(project, question, answer))
            : format == Format::Csv
                ? output_.write(io::writeTable(io::stocksTable(project.village(), answer.timeline),
                                               io::TableFormat::Csv))
                : output_.write(io::timelineAsText(project, question, answer));
        return written && answer.stall ? ExitStatus::CheckFailed : written;
    }

    Result<ExitStatus> compareBiomes(const Project& project, const timeline::Question& question,
                                     std::size_t chosen, Format format) const {
        const auto seeds = SeedRange::parse(*seeds_);
        if (!seeds) {
            return failWithin("--seeds", seeds.error());
        }
        if (seed_ || seeds->count() > timeline::mostTimedSeeds) {
            return fail("--seeds",
                        seed_ ? "can't be given with --seed"
                              : fmt::format("holds at most {} seeds here", timeline::mostTimedSeeds));
        }
        std::vector<timeline::BiomeTimes> times;
        for (std::size_t biome = 0; biome < project.village().biomes.size(); ++biome) {
            if (!biome_ || biome == chosen) {
                times.push_back(timesIn(project, question, biome, *seeds));
            }
        }
        if (isPicture(format)) {
            return output_.write(timesPicture(project, question, *seeds, times, figure_.resolve()));
        }
        return output_.write(io::writeTable(io::timesTable(project, question, times),
                                            format == Format::Json  ? io::TableFormat::Json
                                            : format == Format::Csv ? io::TableFormat::Csv
                                                                    : io::TableFormat::Text));
    }

    std::optional<std::string> until_;
    std::optional<std::string> biome_;
    std::optional<Seed> seed_;
    std::optional<std::string> seeds_;
    std::vector<std::string> stock_;
    std::optional<std::string> order_;
    bool findOrder_ = false;
    ConditionArguments conditions_;
    FigureArguments figure_;
    Output output_{{Format::Text, Format::Json, Format::Csv, Format::Png, Format::Svg}};
};

} // namespace

std::unique_ptr<Command> makeSimulateCommand() {
    return std::make_unique<SimulateCommand>();
}

} // namespace lw::app
