#pragma once

#include "app/arguments/arguments.h"
#include "core/economy/production.h"
#include "core/project/project.h"

// Groups of arguments that several commands take.
namespace lw::app {

/// `--haul`, `--meadow`, `--boost`, `--modifier-set` and `--modifier`.
class ConditionArguments {
public:
    enum class Boost { Offered, Hidden };

    void declare(Arguments& arguments, Boost boost = Boost::Offered);
    /// Adds `--per`.
    void declarePeriod(Arguments& arguments);
    Result<economy::Conditions> resolve(const village::Rules& rules) const;

private:
    economy::Conditions conditions_;
    std::optional<std::string> set_;
    std::vector<std::string> modifiers_;
    std::optional<std::string> period_;
};

/// Prints the project's load warnings on standard error. `source` is its file or option.
void printLoadWarnings(const std::string& source, const Project& project);
void printEncodingWarning(const std::string& file);

/// Loads the file, and prints its warnings.
Result<Project> loadProjectArgument(const std::string& file);

/// A project file, or the built-in project for the word "defaults".
Result<Project> loadBaseline(const std::string& name);

struct ComparedProjects {
    Project before;
    Project after;
    economy::Conditions conditions;
};

/// `A` and `B`, and the conditions under which they are compared.
class ComparisonArguments {
public:
    void declareProjects(Arguments& arguments);
    ConditionArguments& conditions() { return conditions_; }
    Result<ComparedProjects> resolve(const Project& project) const;

private:
    std::string before_;
    std::optional<std::string> after_;
    ConditionArguments conditions_;
};

struct KindChoice {
    std::shared_ptr<const MapKind> kind;
    std::size_t variant = 0;
};

/// `KIND` and `--biome`.
class KindArguments {
public:
    void declare(Arguments& arguments);
    Result<KindChoice> resolve(const Project& project) const;
    bool namesBiome() const { return biome_.has_value(); }

private:
    std::string kind_;
    std::optional<std::string> biome_;
};

} // namespace lw::app
