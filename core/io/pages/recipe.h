#pragma once

#include "core/project/project.h"

namespace lw::io {

/// How a figure was made: a command with its options, and the project's values that went into it.
struct Recipe {
    /// The command: map, chart or table.
    std::string figure;
    /// The command's first argument: a kind of map, or a chart's or table's id.
    std::string kind;
    /// Empty where none was chosen.
    std::string biome;
    std::optional<Seed> seed;
    std::optional<int> generator;
    /// As on the command line: "--grid", "--style=flat".
    std::vector<std::string> options;
    /// A switch counts as 0 or 1.
    std::vector<std::pair<JsonPath, double>> values;
    /// Values that are an id or null, such as a size and the numbers that follow it, as JSON.
    std::vector<std::pair<JsonPath, std::string>> choices;
    /// A hash of what is shown, such as tiles, names and numbers, but not of how it is rasterised.
    std::string content;

    void addOption(std::string_view name, std::string_view value);
    void addFlag(std::string_view name, bool set);
    /// Adds every number at or below `path`.
    void addValues(const Project& project, const JsonPath& path);
    /// Adds the value at `path` if it is text or null.
    void addChoice(const Project& project, const JsonPath& path);
    void addContent(std::string_view text);

    /// Each value given for an option, such as "--style"; an empty one for a flag.
    std::vector<std::string> given(std::string_view name) const;

    /// One line of ASCII JSON.
    std::string text() const;
    static Result<Recipe> parse(std::string_view text);

    /// The arguments of landwright-cli that make the figure, apart from the project and the file.
    std::vector<std::string> words() const;
    /// Whether both lead to the same picture. Values that differ may have no effect on it.
    bool showsSameAs(const Recipe& other) const;

    /// The edits that give a project this recipe's values, for the places that it has.
    Edits editsFor(const Project& project) const;

    bool operator==(const Recipe&) const = default;
};

} // namespace lw::io
