#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/shared_arguments.h"
#include "app/render/map_figure.h"
#include "core/base/ids.h"
#include "core/io/map_writer.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

std::vector<double> everyMetric(const MapKind& kind, const Generator& generator, Seed seed,
                                StageIndex stage) {
    std::vector<MetricIndex> metrics(kind.metrics().size());
    for (std::size_t i = 0; i < metrics.size(); ++i) {
        metrics[i] = MetricIndex{i};
    }
    std::vector<double> values(metrics.size());
    generator.meter(metrics, stage)->measure(seed, values);
    return values;
}

class MapCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        kind_.declare(arguments);
        arguments.seed("--seed", seed_, "The seed (default: 1)");
        arguments.text("--village-id", villageId_, "Take the seed from a village's id");
        arguments.text("--stage", stage_, "Stop after this stage of the generator");
        output_.declare(arguments);
        arguments.integer("--tile-size", figure_.tileSize, {1, maxFigureSide}, "Pixels a tile (default: 20)");
        arguments.choice("--style", figure_.look.style, {"illustrated", "flat"}, "The picture's style");
        arguments.flag("--patterns", figure_.look.patterns,
                       "Mark each terrain of the flat style with a pattern");
        arguments.flag("--grid", figure_.look.grid, "Draw the grid");
        arguments.flag("--outlines", figure_.look.outlines,
                       "Outline the clearing and what was dropped in it");
        arguments.flag("--legend", figure_.legend, "Add a key with tile counts");
    }

    Result<ExitStatus> run(const Project& project) override {
        if (seed_ && villageId_) {
            return fail("--village-id", "gives the seed, so it can't be combined with --seed");
        }
        const auto format = output_.format();
        const auto choice = kind_.resolve(project);
        if (const Diagnostics problems = problemsOf(choice, format); !problems.empty()) {
            return fail(problems);
        }
        const MapKind& kind = *choice->kind;
        const auto stageIndex =
            stage_ ? indexOfId(kind.stages(), *stage_, "stage") : kind.stages().size() - 1;
        if (!stageIndex) {
            return failWithin("--stage", stageIndex.error());
        }
        const auto stage = static_cast<StageIndex>(*stageIndex);
        const Seed seed = villageId_ ? fnv1a(*villageId_) : seed_.value_or(1);
        const auto generator = kind.generator(choice->variant);
        const Map map = generator->generate(seed, stage);
        switch (*format) {
        case Format::Text:
            return output_.write(fmt::format("{}, seed {}\n\n{}", kind.variants()[choice->variant].name, seed,
                                             io::mapAsText(map)));
        case Format::Json:
            return output_.write(io::mapAsJson(map, kind, everyMetric(kind, *generator, seed, stage)));
        case Format::Csv:
            return output_.write(io::mapAsCsv(map));
        default:
            return output_.write(mapFigure(MapPainter(map), figure_, Theme::light()));
        }
    }

private:
    KindArguments kind_;
    std::optional<Seed> seed_;
    std::optional<std::string> villageId_;
    std::optional<std::string> stage_;
    Output output_{{Format::Text, Format::Json, Format::Csv, Format::Png, Format::Svg}};
    MapFigureOptions figure_;
};

} // namespace

std::unique_ptr<Command> makeMapCommand() {
    return std::make_unique<MapCommand>();
}

} // namespace lw::app
