#include "app/charts/chart_view.h"
#include "app/charts/production_charts.h"
#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/shared_arguments.h"
#include "core/base/ids.h"

namespace lw::app {
namespace {

/// A larger picture gets larger text rather than more empty space.
constexpr QSize naturalChartSize(800, 450);

class ChartCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("NAME", name_, "One of " + listInWords(idsOf(chartInfos()), "or"));
        arguments.text("--good", good_,
                       "The good to chart (default: the one that differs most between biomes)");
        arguments.texts("--biome", biomes_, "A biome to show or emphasise; may be repeated");
        conditions_.declare(arguments);
        arguments.size("--size", size_.rwidth(), size_.rheight(), {200, maxFigureSide},
                       "Pixels (default: 1200x675)");
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const village::Rules& rules = project.village();
        const auto chart = indexOfId(chartInfos(), name_, "chart");
        const auto good = good_ ? indexOfId(rules.goods, *good_, "good") : mostTellingGood(rules);
        const auto biomes = chosenBiomes(rules);
        const auto conditions = conditions_.resolve(rules);
        if (const Diagnostics problems = problemsOf(chart, good, biomes, conditions); !problems.empty()) {
            return fail(problems);
        }
        const double scale = std::max(1.0, std::min(1.0 * size_.width() / naturalChartSize.width(),
                                                    1.0 * size_.height() / naturalChartSize.height()));
        const ChartSpec spec = chartInfos()[*chart].build(rules, {*good, *biomes, *conditions});
        return output_.write(chartFigure(spec, size_, scale, Theme::light()));
    }

private:
    /// All of them, unless some are named.
    Result<std::vector<std::size_t>> chosenBiomes(const village::Rules& rules) const {
        std::vector<std::size_t> chosen;
        for (const std::string& id : biomes_.empty() ? idsOf(rules.biomes) : split(join(biomes_, ","), ',')) {
            const auto biome = indexOfId(rules.biomes, id, "biome");
            if (!biome) {
                return failWithin("--biome", biome.error());
            }
            chosen.push_back(*biome);
        }
        return chosen;
    }

    std::string name_;
    std::optional<std::string> good_;
    std::vector<std::string> biomes_;
    ConditionArguments conditions_;
    QSize size_{1200, 675};
    Output output_{{Format::Png, Format::Svg}};
};

} // namespace

std::unique_ptr<Command> makeChartCommand() {
    return std::make_unique<ChartCommand>();
}

} // namespace lw::app
