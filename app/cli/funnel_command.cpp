#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/publish/map_subject.h"
#include "core/base/ids.h"
#include "core/base/json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

/// What was asked about one tile.
struct TileVerdict {
    Tile tile;
    std::optional<std::string> refusal;
};

std::string funnelAsText(const Placeable& placeable, const Eligibility& found,
                         const std::optional<TileVerdict>& verdict) {
    std::string out = fmt::format("{}\n\n{:>7} {:>7}  Needs\n{:>7} {:>7}\n", placeable.name, "Removed",
                                  "Left", "", found.refusedBy.size());
    for (const FunnelStep& step : found.funnel) {
        out += fmt::format("{:>7} {:>7}  {}{}\n", step.removed, step.left, step.clause,
                           step.shared ? " (every " + placeable.type + ')' : "");
    }
    out += fmt::format("\n{}. {}\n", counted(std::ssize(found.tiles), "eligible tile"), found.outcome);
    if (verdict) {
        out += fmt::format("At {}, {} it {}.\n", verdict->tile.x, verdict->tile.y,
                           verdict->refusal.value_or("may stand"));
    }
    return out;
}

std::string funnelAsJson(const Placeable& placeable, Seed seed, const Eligibility& found,
                         const std::optional<TileVerdict>& verdict) {
    Json json{{"id", placeable.id},      {"seed", std::to_string(seed)}, {"tiles", found.refusedBy.size()},
              {"funnel", Json::array()}, {"eligible", Json::array()},    {"outcome", found.outcome}};
    for (const FunnelStep& step : found.funnel) {
        json["funnel"].push_back({{"clause", step.clause},
                                  {"shared", step.shared},
                                  {"removed", step.removed},
                                  {"left", step.left}});
    }
    for (const Tile tile : found.tiles) {
        json["eligible"].push_back({{"x", tile.x}, {"y", tile.y}});
    }
    if (verdict) {
        json["at"] = {{"x", verdict->tile.x},
                      {"y", verdict->tile.y},
                      {"refusal", verdict->refusal ? Json(*verdict->refusal) : Json()}};
    }
    return formatJson(json);
}

class FunnelCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("KIND", request_.kind, "The kind of map, such as hex");
        arguments.text("ID", id_, "What is to be placed, such as the wonder mt_fuji or the step iron");
        arguments.text("--biome", request_.variant, "A village's biome (default: the first)");
        arguments.seed("--seed", seed_, "The seed (default: 1)");
        arguments.text("--from", request_.file, "Read the map from a file, such as a .Civ5Map");
        arguments.text("--layout", request_.layout, "Take one of the project's edited worlds");
        arguments.custom(
            "--at", "X,Y",
            [this](const std::string& text) -> Result<void> {
                const auto area = parseArea(text + ",1x1");
                if (!area) {
                    return fail("", "must be a column and a row, such as 12,30, not " + inQuotes(text));
                }
                at_ = area->first;
                return {};
            },
            "Also say which clause refuses this tile");
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto kind = project.kind(request_.kind);
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(kind, format); !problems.empty()) {
            return fail(problems);
        }
        const std::vector<Placeable> placeables = (*kind)->placeables();
        if (placeables.empty()) {
            return fail("", (*kind)->name() + " maps have no wonders or steps");
        }
        request_.seed = seed_.value_or(1);
        const auto index = indexOfId(placeables, id_, placeables.front().type);
        auto subject = requestedSubject(project, **kind, request_);
        const auto variant =
            request_.variant ? indexOfId((*kind)->variants(), *request_.variant, "biome") : std::size_t{0};
        if (const Diagnostics problems = problemsOf(index, subject, variant); !problems.empty()) {
            return fail(problems);
        }
        if ((request_.file || request_.layout) && !subject->file) {
            return request_.file
                       ? fail("--from", "a map from a file has no steps")
                       : fail("--layout", "is for edited worlds; a village's steps come before its layout");
        }
        subject->variant = *variant;
        const auto generator = (*kind)->generatorFor(*subject);
        std::optional<TileVerdict> verdict;
        if (at_) {
            if (const GridSize size = generator->generate(request_.seed, StageIndex{0}).size;
                !size.contains(*at_)) {
                return fail("--at", fmt::format("{},{} is off the map, whose last tile is {},{}", at_->x,
                                                at_->y, size.width - 1, size.height - 1));
            }
            verdict = {*at_, generator->whyNot(request_.seed, StageIndex::Last, *index, *at_)};
        }
        const Eligibility found = generator->eligibility(request_.seed, StageIndex::Last, *index);
        return output_.write(*format == Format::Json
                                 ? funnelAsJson(placeables[*index], request_.seed, found, verdict)
                                 : funnelAsText(placeables[*index], found, verdict));
    }

private:
    MapRequest request_;
    std::string id_;
    std::optional<Seed> seed_;
    std::optional<Tile> at_;
    Output output_{{Format::Text, Format::Json}};
};

} // namespace

std::unique_ptr<Command> makeFunnelCommand() {
    return std::make_unique<FunnelCommand>();
}

} // namespace lw::app
