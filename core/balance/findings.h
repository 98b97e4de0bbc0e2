#pragma once

#include "core/project/project.h"

namespace lw {

/// A note never fails a check, however strict.
enum class Severity { Note, Warning, Error };

/// Something in a valid project that a designer probably didn't mean.
struct Finding {
    Severity severity = Severity::Warning;
    /// The value to look at.
    JsonPath path;
    std::string message;
    /// The designer has seen it and wants it so. An accepted finding is never an error.
    bool accepted = false;
    /// Why it was accepted.
    std::string note;
    village::FindingKey key;

    /// A failing guard can't be accepted: the guard itself says what is wanted.
    bool isGuard() const { return key.rule == "guard"; }
    bool operator==(const Finding&) const = default;
};

/// "note", "warning" or "error".
std::string_view severityId(Severity severity);

/// The finding, with its acceptance if the rules have one.
Finding makeFinding(const village::Rules& rules, village::FindingKey key, JsonPath path, std::string message,
                    Severity severity);

/// Those that concern every kind of map: failing guards, and unknown keys that are probably slips.
std::vector<Finding> generalFindings(const Project& project);

/// What to warn of whenever the project is loaded: its doubtful keys, less the accepted ones.
Diagnostics loadWarnings(const Project& project);

/// The general ones, and those about the villages' balance. Errors first, accepted findings last.
std::vector<Finding> findings(const Project& project);

/// Accepts the finding with a note, or without one withdraws its acceptance.
Edit acceptanceEdit(const Project& project, const village::FindingKey& key,
                    const std::optional<std::string>& note);

Edit spreadLimitEdit(const Project& project, double limit);

} // namespace lw
