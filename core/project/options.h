#pragma once

#include "core/project/project.h"

// Options: named sets of changes to the main project, kept in it.
namespace lw {

constexpr const char* optionsKey = "options";
/// Stands for the project without any option, wherever an option's id is taken.
constexpr const char* mainOptionId = "main";
constexpr int maxOptions = 16;

struct Option {
    std::string id;
    std::string name;

    bool operator==(const Option&) const = default;
};

/// Whether an option still applies is found only when it is used, so that a stale one locks nobody out.
void checkOptions(const Reader& in, const Project& project);

std::vector<Option> optionsOf(const Project& project);
Project withoutOptions(const Project& project);
/// The main project with the option's changes. It has no options of its own.
Result<Project> withOption(const Project& project, std::string_view id);

/// A, B, C: the first that is free.
std::string nextOptionName(const Project& project);
/// Refuses a name that another option has, and gives an id that none has.
Result<Option> newOption(const Project& project, const std::string& name);

/// Adds or replaces the option, so that it leads from the main project to `changed`.
Result<Project> saveOption(const Project& project, const Option& option, const Project& changed);
/// The id stays, since scripts and pages use it.
Result<Project> renameOption(const Project& project, const Option& renamed);
Result<Project> removeOption(const Project& project, const std::string& id);
/// The option's changes become the main project's. The other options keep their own changes.
Result<Project> adoptOption(const Project& project, const std::string& id);

} // namespace lw
