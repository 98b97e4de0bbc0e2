#include "core/balance/variation.h"

#include "core/base/ids.h"
#include "core/survey/bins.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace lw {
namespace {

/// Rounding the step up leaves from 10 to this many.
constexpr double mostDefaultSteps = 24.5;
constexpr double finestSetting = 1.0 / Millionths::one;
constexpr NumberRange anyProjectNumber{-1e9, 1e9};

std::vector<ParameterChoice> namedSettings(const Parameter& parameter) {
    return parameter.type == ParameterType::Switch
               ? std::vector<ParameterChoice>{{"false", "Off"}, {"true", "On"}}
               : parameter.choices;
}

Result<void> checkSetting(const Parameter& parameter, double setting) {
    if (!parameter.allowed.contains(setting)) {
        return fail("", fmt::format("{} is out of range; {} takes {} to {}", exactNumber(setting),
                                    fullNameOf(parameter), exactNumber(parameter.allowed.min),
                                    exactNumber(parameter.allowed.max)));
    }
    if (parameter.type == ParameterType::Whole && setting != std::floor(setting)) {
        return fail(
            "", fmt::format("{} takes whole numbers, not {}", fullNameOf(parameter), exactNumber(setting)));
    }
    return {};
}

Result<double> parseSetting(const Parameter& parameter, std::string_view typed) {
    const std::string_view text = trim(typed);
    if (parameter.type == ParameterType::Switch && (text == "0" || text == "1")) {
        return text == "1" ? 1.0 : 0.0;
    }
    if (hasNamedSettings(parameter)) {
        return indexOfId(namedSettings(parameter), text, "setting").map([](std::size_t index) {
            return static_cast<double>(index);
        });
    }
    const auto number = parseNumber(text);
    if (!number) {
        return fail("", inQuotes(text) + " is not a number; write PATH=FROM..TO or PATH=A,B,C, with a dot "
                                         "in decimals");
    }
    return checkSetting(parameter, *number).map([&] { return *number; });
}

Result<Parameter> parameterAt(const JsonPath& path, const Project& project,
                              const std::vector<Parameter>& parameters) {
    if (const auto found = std::ranges::find(parameters, path, &Parameter::path); found != parameters.end()) {
        return *found;
    }
    const auto present = project.numberAt(path);
    if (!present) {
        std::vector<std::string> paths;
        paths.reserve(parameters.size());
        for (const Parameter& parameter : parameters) {
            paths.push_back(parameter.path.text());
        }
        return fail("", unknownName("setting", path.text(), paths));
    }
    // Only the project's reader knows what such a place takes.
    const auto takes = [&project](const Edit& edit) { return project.with({edit}).has_value(); };
    const ParameterType type = takes(Edit::setFlag(path, *present != 0)) ? ParameterType::Switch
                               : takes(Edit::setNumber(path, *present + finestSetting)) ||
                                       takes(Edit::setNumber(path, *present - finestSetting))
                                   ? ParameterType::Decimal
                                   : ParameterType::Whole;
    return Parameter{.path = path,
                     .name = path.text(),
                     .type = type,
                     .allowed = anyProjectNumber,
                     .step = type == ParameterType::Decimal ? finestSetting : 1};
}

Failure tooManySettings() {
    return fail("", fmt::format("a sweep tries at most {} settings; take a larger step or fewer settings",
                                Variation::maxSettings));
}

Result<Variation> listedVariation(const Parameter& parameter, std::string_view list) {
    Variation variation{parameter};
    for (const std::string& part : split(list, ',')) {
        const auto setting = parseSetting(parameter, part);
        if (!setting) {
            return fail(setting.error());
        }
        variation.settings.push_back(*setting);
    }
    std::ranges::sort(variation.settings);
    variation.settings.erase(std::unique(variation.settings.begin(), variation.settings.end()),
                             variation.settings.end());
    if (variation.settings.size() > Variation::maxSettings) {
        return tooManySettings();
    }
    return variation;
}

} // namespace

Result<Variation> Variation::over(Parameter parameter, NumberRange range, std::optional<double> step) {
    std::vector<double> settings;
    if (hasNamedSettings(parameter)) {
        settings.resize(namedSettings(parameter).size());
        std::iota(settings.begin(), settings.end(), 0.0);
        return Variation{std::move(parameter), settings};
    }
    if (const auto allowed =
            checkSetting(parameter, range.min).and_then([&] { return checkSetting(parameter, range.max); });
        !allowed) {
        return fail(allowed.error());
    }
    if (range.min > range.max) {
        return fail("", fmt::format("the range {0}..{1} is reversed; the lower end comes first",
                                    exactNumber(range.min), exactNumber(range.max)));
    }
    if (step && parameter.type == ParameterType::Whole && *step != std::floor(*step)) {
        return fail("", fullNameOf(parameter) + " takes whole numbers, so its step must be whole");
    }
    const double finest = parameter.type == ParameterType::Whole ? 1 : finestSetting;
    const Millionths stride = Millionths::from(
        step.value_or(roundStep(std::max((range.max - range.min) / mostDefaultSteps, finest))));
    for (Millionths setting = Millionths::from(range.min); setting < Millionths::from(range.max);
         setting = setting + stride) {
        if (settings.size() + 1 == maxSettings) {
            return tooManySettings();
        }
        settings.push_back(setting.toDouble());
    }
    settings.push_back(range.max);
    return Variation{std::move(parameter), settings};
}

Result<Variation> Variation::parse(std::string_view text, const Project& project,
                                   const std::vector<Parameter>& parameters, std::optional<double> step) {
    const std::size_t equals = text.find('=');
    const auto parameter =
        parameterAt(JsonPath(std::string(trim(text.substr(0, equals)))), project, parameters);
    if (!parameter) {
        return fail(parameter.error());
    }
    if (equals == std::string_view::npos) {
        if (!hasNamedSettings(*parameter) && parameter->slider == NumberRange()) {
            return fail("", "that number has no slider, so give its range as PATH=FROM..TO");
        }
        return over(*parameter, parameter->slider, step);
    }
    const std::string_view values = text.substr(equals + 1);
    const std::size_t dots = values.find("..");
    if (dots == std::string_view::npos) {
        return step ? fail("", "a list of settings takes no step") : listedVariation(*parameter, values);
    }
    const auto from = parseSetting(*parameter, values.substr(0, dots));
    const auto to = parseSetting(*parameter, values.substr(dots + 2));
    if (!from || !to) {
        return fail(from ? to.error() : from.error());
    }
    return over(*parameter, {*from, *to}, step).map([&](Variation variation) {
        if (hasNamedSettings(*parameter)) {
            const NumberRange between{std::min(*from, *to), std::max(*from, *to)};
            std::erase_if(variation.settings,
                          [between](double setting) { return !between.contains(setting); });
        }
        return variation;
    });
}

std::string Variation::text() const {
    std::vector<std::string> ids;
    ids.reserve(settings.size());
    for (const double setting : settings) {
        ids.push_back(settingId(parameter, setting));
    }
    const bool isRange =
        !hasNamedSettings(parameter) && over(parameter, {settings.front(), settings.back()}) == *this;
    return parameter.path.text() + '=' + (isRange ? ids.front() + ".." + ids.back() : join(ids, ","));
}

std::string fullNameOf(const Parameter& parameter) {
    return parameter.section.empty() ? parameter.name : parameter.section + ": " + parameter.name;
}

bool hasNamedSettings(const Parameter& parameter) {
    return parameter.type == ParameterType::Switch || parameter.type == ParameterType::Choice;
}

double settingIn(const Project& project, const Parameter& parameter) {
    if (parameter.type == ParameterType::Choice) {
        return static_cast<double>(indexOfId(parameter.choices, parameter.chosen, "choice").value_or(0));
    }
    return project.numberAt(parameter.path).value_or(parameter.automatic.value_or(0));
}

std::string settingId(const Parameter& parameter, double setting) {
    return hasNamedSettings(parameter) ? namedSettings(parameter)[static_cast<std::size_t>(setting)].id
                                       : exactNumber(setting);
}

std::string settingName(const Parameter& parameter, double setting) {
    return hasNamedSettings(parameter) ? namedSettings(parameter)[static_cast<std::size_t>(setting)].name
                                       : exactNumber(setting);
}

Edits editsToSet(const Parameter& parameter, double setting) {
    if (parameter.type != ParameterType::Choice) {
        return {parameter.type == ParameterType::Switch ? Edit::setFlag(parameter.path, setting != 0)
                                                        : Edit::setNumber(parameter.path, setting)};
    }
    Edits edits{Edit::setText(parameter.path, settingId(parameter, setting))};
    for (const JsonPath& follower : parameter.followers) {
        edits.push_back(Edit::setJson(follower, nullptr));
    }
    return edits;
}

} // namespace lw
