#pragma once

#include "core/project/worlds.h"

#include <QString>

namespace lw::test {

/// A world and its project, edited as the editor does it.
class WorldInHand {
public:
    WorldInHand(const Project& start, std::string_view kind, Seed seed);
    WorldInHand(const Project& start, std::string_view kind, const MapFile& file);

    Project project;
    std::unique_ptr<WorldEditing> editing;
    EditedWorld world;

    /// The project with the world in it, after a trip through its file.
    Project saved() const;
    /// Of the world as that project holds it.
    Map map() const;
    /// A line each.
    QString flags() const;
    void paint(const PaintChoice& choice, TileRect area);
};

} // namespace lw::test
