#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"

namespace lw {

/// One edit in words. No markup: names are as the designer typed them.
struct PatchNote {
    /// "Mountains". Empty for a setting of the whole game.
    std::string subject;
    /// "iron mines make 10% more (143.5 to 157.8 an hour)".
    std::string text;

    /// The two as one line.
    std::string line() const;
    bool operator==(const PatchNote&) const = default;
};

struct PatchNoteGroup {
    std::string title;
    std::vector<PatchNote> notes;
};

struct PatchNotes {
    /// What players can feel. None is empty.
    std::vector<PatchNoteGroup> groups;
    /// Every other change.
    std::vector<PatchNote> forDesigners;
    /// Those, counted: "2 colours and 1 check".
    std::string designersTally;

    std::size_t countForPlayers() const;
    std::size_t count() const { return countForPlayers() + forDesigners.size(); }
    /// With a last group for designers, if there is anything in it.
    std::vector<PatchNoteGroup> allGroups() const;
};

/// Every difference is told once: by a line of its own, or by the line of the edit that it followed from.
PatchNotes patchNotes(const Project& before, const Project& after,
                      const economy::Conditions& conditions = {});

} // namespace lw
