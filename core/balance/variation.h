#pragma once

#include "core/project/project.h"

// A setting is a number: a switch's is 0 or 1, and a choice's is its position.
namespace lw {

/// One of a generator's inputs, and the settings to try.
struct Variation {
    static constexpr std::size_t maxSettings = 201;

    Parameter parameter;
    /// Ascending.
    std::vector<double> settings;

    /// Both ends and what lies between, by default in about twenty round steps. A switch or a choice gets
    /// all of its settings, whatever the range.
    static Result<Variation> over(Parameter parameter, NumberRange range, std::optional<double> step = {});
    /// Reads PATH=FROM..TO, PATH=A,B,C, or PATH alone for its slider's range. The path is that of one of the
    /// parameters, or of any other number in the project.
    static Result<Variation> parse(std::string_view text, const Project& project,
                                   const std::vector<Parameter>& parameters, std::optional<double> step = {});
    /// What parse() reads back.
    std::string text() const;

    bool operator==(const Variation&) const = default;
};

/// With its section, where it has one.
std::string fullNameOf(const Parameter& parameter);
/// Whether its settings have names rather than amounts.
bool hasNamedSettings(const Parameter& parameter);

double settingIn(const Project& project, const Parameter& parameter);
/// As `--set` takes it: 0.35, true, small.
std::string settingId(const Parameter& parameter, double setting);
/// For people: 0.35, On, Small.
std::string settingName(const Parameter& parameter, double setting);
Edits editsToSet(const Parameter& parameter, double setting);

} // namespace lw
