#include "core/planner/tuning/sensitivity.h"

#include "core/base/text.h"
#include "core/planner/worth/figures.h"
#include "core/planner/worth/grounds.h"
#include "core/project/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::planner {
namespace {

constexpr double tenth = 0.1;
/// Estimates may misjudge the order, so this many more are measured than are listed.
constexpr std::size_t spareMeasures = 4;
/// So many numbers are first raised together. If the figure stays, none of them matters.
constexpr std::size_t numbersInGroup = 64;
/// Biomes often tie at a good, and no slope tells what breaking the tie does. So with up to this many
/// multipliers, the strengths are measured for each.
constexpr std::size_t mostMeasuredMultipliers = 200;
constexpr std::size_t namedAssumptions = 3;

class SensitivityRun {
public:
    SensitivityRun(const Project& project, const SensitivityRequest& request, double value,
                   const WorkOptions& options)
        : project_(project), options_(options),
          result_{request, value, {}, 0, {}, takesPlanner(request.expression) && !request.thorough},
          estimates_(estimatesNear(project)),
          forMultipliers_(
              estimatesNear(project, project.village().biomes.size() * project.village().goods.size() <=
                                             mostMeasuredMultipliers
                                         ? Estimated::Plans
                                         : Estimated::PlansAndStrengths)) {}

    Sensitivity run() && {
        std::vector<NumberEffect> found = screen();
        sortByEffect(found);
        result_.moving = static_cast<int>(found.size());
        for (const NumberEffect& effect : found) {
            if (effect.number.assumed) {
                result_.assumedNames.push_back(numberName(project_, effect.number.path));
            }
        }
        std::erase_if(found, [this](const NumberEffect& effect) {
            return result_.request.onlyAssumed && !effect.number.assumed;
        });
        const auto top = static_cast<std::size_t>(result_.request.top);
        if (result_.screened) {
            found.resize(std::min(found.size(), top + spareMeasures));
            forEachIndex(found.size(), options_, {0.4, 0.75}, [&](std::size_t index) {
                found[index].up = effectOf(found[index].number, tenth, plannedFigures());
            });
            sortByEffect(found);
        }
        found.resize(std::min(found.size(), top));
        forEachIndex(found.size(), options_, {0.75, 1}, [&](std::size_t index) {
            found[index].down = effectOf(found[index].number, -tenth, plannedFigures());
            found[index].name = numberName(project_, found[index].number.path);
        });
        result_.effects = std::move(found);
        return std::move(result_);
    }

private:
    /// Effects that differ only by rounding keep the file's order.
    void sortByEffect(std::vector<NumberEffect>& effects) const {
        std::erase_if(effects, [](const NumberEffect& effect) { return effect.up == 0; });
        std::ranges::stable_sort(effects, std::greater(), [](const NumberEffect& effect) {
            return static_cast<float>(std::abs(effect.up));
        });
    }

    /// Nothing if the project refuses the edits; no value if the figure then has none.
    std::optional<double> changeAfter(const Edits& edits, const PlannedFigures* planner) const {
        const auto edited = project_.with(edits);
        if (!edited) {
            return std::nullopt;
        }
        const auto value = evaluateValue(*edited, result_.request.expression, {planner, options_.stop});
        const double change = value ? value->number - result_.value : noValue;
        return std::abs(change) <= 1e-9 * std::abs(result_.value) ? 0 : change;
    }

    double effectOf(const ProjectNumber& number, double share, const PlannedFigures* planner) const {
        const double step = number.value * share;
        const double whole = std::copysign(std::max(1.0, std::round(std::abs(step))), step);
        for (const double by : {step, whole, -step, -whole}) {
            if (const auto change = changeAfter({Edit::setNumber(number.path, number.value + by)}, planner)) {
                return std::isnan(*change) ? 0 : *change * (step / by);
            }
        }
        return 0;
    }

    /// Each by a share of its own, so that no two cancel out.
    static Edits raisedTogether(std::span<const ProjectNumber> numbers) {
        Edits edits;
        edits.reserve(numbers.size());
        for (const ProjectNumber& number : numbers) {
            const double raised =
                number.value *
                (1 + tenth + tenth * std::fmod(0.618034 * static_cast<double>(edits.size()), 1.0));
            const bool mayBeWhole = number.value == std::floor(number.value) && !isMultiplier(number.path);
            edits.push_back(Edit::setNumber(
                number.path,
                mayBeWhole ? std::ceil(raised) + static_cast<double>(edits.size() % 2) : raised));
        }
        return edits;
    }

    void screenGroup(std::span<const ProjectNumber> numbers, std::vector<NumberEffect>& found) const {
        const PlannedFigures* planner = !result_.screened                    ? plannedFigures()
                                        : isMultiplier(numbers.front().path) ? forMultipliers_.get()
                                                                             : estimates_.get();
        if (numbers.size() == 1) {
            found.push_back({numbers.front(), {}, effectOf(numbers.front(), tenth, planner)});
        } else if (!options_.stop.stop_requested() && changeAfter(raisedTogether(numbers), planner) != 0) {
            screenGroup(numbers.first(numbers.size() / 2), found);
            screenGroup(numbers.subspan(numbers.size() / 2), found);
        }
    }

    std::vector<NumberEffect> screen() const {
        const std::string& expression = result_.request.expression;
        std::vector<ProjectNumber> numbers = numbersFor(project_, expression);
        std::erase_if(numbers, [&](const ProjectNumber& number) {
            const bool named = expression.find(number.path.text()) != std::string::npos;
            const bool ofBiome = (village::rulesPath() / "biomes").covers(number.path);
            return number.value == 0 || (result_.screened && mayShapeMaps(number.path) && !ofBiome && !named);
        });
        // Nearly every number moves the planner's figures, so groups would only add work.
        const std::size_t size = takesPlanner(expression) ? 1 : numbersInGroup;
        std::vector<std::vector<NumberEffect>> groups((numbers.size() + size - 1) / size);
        forEachIndex(groups.size(), options_, {0, result_.screened ? 0.4 : 0.75}, [&](std::size_t index) {
            const auto rest = std::span(numbers).subspan(index * size);
            screenGroup(rest.first(std::min(size, rest.size())), groups[index]);
        });
        std::vector<NumberEffect> found;
        for (std::vector<NumberEffect>& group : groups) {
            std::ranges::move(group, std::back_inserter(found));
        }
        return found;
    }

    const Project& project_;
    const WorkOptions& options_;
    Sensitivity result_;
    std::unique_ptr<PlannedFigures> estimates_;
    std::unique_ptr<PlannedFigures> forMultipliers_;
};

} // namespace

std::string Sensitivity::assumedText() const {
    if (assumedNames.empty()) {
        return "No assumed value moves it.";
    }
    std::vector<std::string> named;
    std::ranges::transform(std::span(assumedNames).first(std::min(namedAssumptions, assumedNames.size())),
                           std::back_inserter(named), inQuotes);
    return fmt::format("It rests on {}. Set {} first.", counted(std::ssize(assumedNames), "assumed value"),
                       listInWords(named));
}

Result<Sensitivity> sensitivityOf(const Project& project, const SensitivityRequest& request,
                                  const WorkOptions& options) {
    const auto value = evaluateValue(project, request.expression, {.stop = options.stop});
    if (!value) {
        return fail(value.error());
    }
    if (options.stop.stop_requested()) {
        return Sensitivity{request};
    }
    if (value->type != ValueType::Number) {
        return fail("", inQuotes(trim(request.expression)) +
                            " is not a number; give a figure, such as rate(iron_mine, mountains). "
                            "For a comparison, give one side less the other");
    }
    if (!value->present()) {
        return fail("", inQuotes(trim(request.expression)) + " has no value in this project");
    }
    return SensitivityRun(project, request, value->number, options).run();
}

} // namespace lw::planner
