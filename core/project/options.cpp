#include "core/project/options.h"

#include "core/base/ids.h"
#include "core/base/json_overlay.h"
#include "core/project/entries.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

constexpr NumberRange changedPlaceCounts{0, 100'000};

JsonPath optionPath(std::string_view id) {
    return JsonPath(optionsKey) / id;
}

Result<void> requireFreeOptionName(const Project& project, const Option& named) {
    const auto hasTheName = [&](const Option& other) {
        return other.id != named.id && lowerAscii(other.name) == lowerAscii(named.name);
    };
    if (lowerAscii(named.name) == mainOptionId || std::ranges::any_of(optionsOf(project), hasTheName)) {
        return fail("", "There is already an option called " + inQuotes(named.name) + ".");
    }
    return {};
}

} // namespace

void checkOptions(const Reader& in, const Project& /*project*/) {
    for (const Reader& option : in.entries({0, maxOptions})) {
        if (option.key() == mainOptionId) {
            option.report("stands for the project without any option; give this one another id");
        }
        option["name"].name();
        if (option["changes"].present() && option["changes"].keys().empty()) {
            option["changes"].entries({0, 0});
        }
        for (const char* key : {"replaces", "removes"}) {
            for (const Reader& place :
                 option[key].present() ? option[key].items(changedPlaceCounts) : std::vector<Reader>()) {
                place.text();
            }
        }
        option.expectNoOtherKeys();
    }
}

std::vector<Option> optionsOf(const Project& project) {
    std::vector<Option> options;
    if (const Json* section = project.sections().section(optionsKey)) {
        for (const auto& [id, option] : withoutAssumedMark(*section).items()) {
            options.push_back(
                {id, withoutAssumedMark(withoutAssumedMark(option)["name"]).get<std::string>()});
        }
    }
    return options;
}

Project withoutOptions(const Project& project) {
    return project.sections().section(optionsKey) != nullptr
               ? project.with({Edit::remove(JsonPath(optionsKey))}).value()
               : project;
}

Result<Project> withOption(const Project& project, std::string_view id) {
    if (id == mainOptionId) {
        return withoutOptions(project);
    }
    const std::vector<Option> options = optionsOf(project);
    if (options.empty()) {
        return fail("", "there is no option " + inQuotes(id) + ": this project has no options");
    }
    return indexOfId(options, id, "option").and_then([&](std::size_t index) -> Result<Project> {
        Edits edits = overlayEdits(project.sections(), withoutAssumedMark(*project.find(optionPath(id))));
        edits.push_back(Edit::remove(JsonPath(optionsKey)));
        auto changed = project.with(edits);
        return changed ? changed
                       : failWithin("option " + options[index].name + " doesn't fit the main project",
                                    changed.error());
    });
}

std::string nextOptionName(const Project& project) {
    std::string name = "A";
    while (!requireFreeOptionName(project, {"", name})) {
        ++name.front();
    }
    return name;
}

Result<Option> newOption(const Project& project, const std::string& name) {
    const std::vector<Option> options = optionsOf(project);
    if (std::ssize(options) == maxOptions) {
        return fail("", fmt::format("A project holds at most {} options. Remove one first.", maxOptions));
    }
    const std::string stem = idStem(name).value_or("option");
    std::string id = stem;
    for (int number = 2; id == mainOptionId || findById(options, id) != nullptr; ++number) {
        id = fmt::format("{}_{}", stem, number);
    }
    return requireFreeOptionName(project, {id, name}).map([&] { return Option{id, name}; });
}

Result<Project> saveOption(const Project& project, const Option& option, const Project& changed) {
    Json saved{{"name", option.name}};
    saved.update(overlayBetween(withoutOptions(project).sections(), withoutOptions(changed).sections()));
    return project.with({optionsOf(project).empty()
                             ? Edit::setJson(JsonPath(optionsKey), {{option.id, std::move(saved)}})
                             : Edit::setJson(optionPath(option.id), std::move(saved))});
}

Result<Project> renameOption(const Project& project, const Option& renamed) {
    return requireFreeOptionName(project, renamed).and_then([&] {
        return project.with({Edit::setText(optionPath(renamed.id) / "name", renamed.name)});
    });
}

Result<Project> removeOption(const Project& project, const std::string& id) {
    const std::vector<Option> options = optionsOf(project);
    return indexOfId(options, id, "option").and_then([&](std::size_t /*index*/) {
        return project.with({Edit::remove(options.size() == 1 ? JsonPath(optionsKey) : optionPath(id))});
    });
}

Result<Project> adoptOption(const Project& project, const std::string& id) {
    return withOption(project, id)
        .and_then(
            [&](const Project& changed) { return changed.with({project.editToMatch(JsonPath(optionsKey))}); })
        .and_then([&](const Project& adopted) { return removeOption(adopted, id); });
}

} // namespace lw
