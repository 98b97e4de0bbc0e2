#pragma once

#include "core/balance/notes/versions.h"

// What each place in a project is called in patch notes.
namespace lw::notes {

/// How a value is read out.
enum class Shape { Plain, Share, Text, Amounts, Factors, Boost, Rule, Set, Order, Presence };

struct Wording {
    /// A star stands for any key.
    const char* pattern;
    /// {0} and {1} are the names of what the stars stand for. For a switch, or for what is there or not, it
    /// says "when on|when off". For a rule it is what needs it.
    const char* label;
    Shape shape = Shape::Plain;
    /// After each number.
    const char* unit = "";
    /// If it isn't the name of what the first star stands for.
    const char* subject = nullptr;
};

/// Null for a place that has no words of its own.
const Wording* wordingOf(const JsonPath& path);

/// The recipe, rule or the like that holds this place, and that is told as a whole.
std::optional<JsonPath> wholeValueAround(const JsonPath& path);

/// Whether it comes and goes as one thing.
bool isEntry(const JsonPath& path, const Json& value);

/// What one of an object's members is: "biome", "natural wonder".
std::string memberNoun(const JsonPath& collection);

/// A line in the group for this place.
Line lineAbout(const Versions& versions, const JsonPath& path, PatchNote note);

} // namespace lw::notes
