#pragma once

#include "app/paint/figure.h"
#include "core/economy/production.h"
#include "core/io/pages/recipe.h"

// The parts of a recipe that all figures share.
namespace lw::app {

inline const std::vector<std::string> backdropIds{"light", "dark", "transparent"};

/// Has the figure carry the recipe, completed by the style's options.
Figure withRecipe(Figure figure, io::Recipe recipe, const FigureStyle& style);

/// The recipe that a PNG or SVG file carries. A problem's place is the file.
Result<io::Recipe> loadRecipe(const QString& path);

void addConditions(io::Recipe& recipe, const economy::Conditions& conditions);
/// Options that the recipe lacks or has wrong keep their defaults.
economy::Conditions conditionsIn(const io::Recipe& recipe);

/// Every number that a rate or a score can depend on.
void addProductionValues(io::Recipe& recipe, const Project& project);

/// Every number that the planner's figures can depend on.
void addPlannedValues(io::Recipe& recipe, const Project& project);

/// The variant's inputs and the generator's constants.
void addGeneratorValues(io::Recipe& recipe, const Project& project, const MapKind& kind, std::size_t variant);

/// The command that makes the figure. Empty for one that exists only in the editor.
std::vector<std::string> commandOf(const io::Recipe& recipe);

/// The words, quoted as a POSIX shell needs them.
std::string shellCommand(const std::vector<std::string>& words);

} // namespace lw::app
