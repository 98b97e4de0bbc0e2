#include "tests/support/edited_worlds.h"

#include "core/map/strokes.h"

namespace lw::test {

WorldInHand::WorldInHand(const Project& start, std::string_view kind, Seed seed)
    : project(start), editing(worldEditingOf(start, kind)),
      world(newWorld(start, start.kind(kind).value()->generator(0)->generate(seed, StageIndex::Last),
                     nullptr)) {}

WorldInHand::WorldInHand(const Project& start, std::string_view kind, const MapFile& file)
    : project(start), editing(worldEditingOf(start, kind)),
      world(newWorld(start,
                     start.kind(kind)
                         .value()
                         ->generatorFor({.file = std::make_shared<MapFile>(file)})
                         ->generate(file.seed, StageIndex::Last),
                     &file)) {}

Project WorldInHand::saved() const {
    return Project::parse(project.with(worldEdits(project, world)).value().text()).value();
}

Map WorldInHand::map() const {
    const Project opened = saved();
    return opened.kind(world.kind)
        .value()
        ->generatorFor({.file = asMapFile(findWorld(opened, world.kind, world.id).value())})
        ->generate(world.seed, StageIndex::Last);
}

QString WorldInHand::flags() const {
    QString lines;
    for (const Flag& flag : editing->flags(world)) {
        lines += QString::fromStdString(flagInWords(flag)) + '\n';
    }
    return lines;
}

void WorldInHand::paint(const PaintChoice& choice, TileRect area) {
    editing->paint(world, choice, {tilesBetween({.size = world.now.size}, area.first, area.last)});
}

} // namespace lw::test
