#include "app/kinds/village/steps/terrain_picker.h"

#include "app/kinds/village/art/terrain_art.h"
#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/dialogs.h"
#include "core/base/text.h"
#include "core/project/step_presets.h"

namespace lw::app {
namespace {

QString terrainMenuText(const std::string& name) {
    return qt(name).replace('&', "&&");
}

} // namespace

TerrainPicker::TerrainPicker(Document& document, const village::SlotInfo& slot, Choose choose)
    : document_(document), slot_(slot), choose_(std::move(choose)), entries_(new EntryMenu(document, this)) {
    setAccessibleName(slot.name);
    setToolTip(slot.help);
    setProperty("role", "picker");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &TerrainPicker::fillMenu);
    connect(entries_, &EntryMenu::added, this, [this](const std::string& id) { this->choose({}, id); });
}

void TerrainPicker::showTerrains(ClassSet terrains) {
    chosen_ = terrains;
    const std::vector<TileClass>& classes = document_.project().village().terrains.classes;
    std::vector<std::string> names;
    terrains.forEach([&](std::size_t index) { names.push_back(classes[index].name); });
    setText(names.empty() ? "None"
                          : terrainMenuText(names.size() > 2 ? counted(std::ssize(names), "terrain")
                                                             : join(names, ", ")));
    setIcon(names.size() == 1 ? swatchIcon(qt(classes[std::countr_zero(terrains.bits)].color)) : QIcon());
}

QIcon TerrainPicker::terrainIcon(const std::string& art, Color color) const {
    return QPixmap::fromImage(
        terrainSwatch(art, color, document_.project().village().biomes.front().ground, 32));
}

void TerrainPicker::fillMenu() {
    qDeleteAll(menu()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    const std::vector<TileClass>& classes = document_.project().village().terrains.classes;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        QAction* action = menu()->addAction(terrainMenuText(classes[index].name), this,
                                            [this, id = classes[index].id] { choose({}, id); });
        action->setCheckable(true);
        action->setChecked(chosen_.contains(index));
        // A swatch would hide the tick.
        action->setIcon(slot_.takesSeveral() ? QIcon() : swatchIcon(qt(classes[index].color)));
    }
    if (slot_.takesSeveral()) {
        return;
    }
    menu()->addSeparator();
    addNewTerrains();
    if (chosen_.bits != 0) {
        addTerrainChanges(classes[std::countr_zero(chosen_.bits)]);
    }
}

void TerrainPicker::addNewTerrains() {
    QMenu* added = menu()->addMenu("&New Terrain");
    for (const TileClass& preset : terrainPresets(document_.project())) {
        added->addAction(terrainIcon(preset.art, preset.color), terrainMenuText(preset.name), this,
                         [this, id = preset.id] { choose(addTerrainPreset(document_.project(), id), id); });
    }
    added->addSeparator();
    entries_->setSubject(EntryKind::Terrain, std::nullopt);
    added->addAction("&Your Own…", entries_, &EntryMenu::add);
}

void TerrainPicker::addTerrainChanges(const TileClass& terrain) {
    const JsonPath path = village::terrainPath(terrain);
    QMenu* change = menu()->addMenu("&Change " + terrainMenuText(terrain.name));
    QMenu* arts = change->addMenu("&Art");
    for (const TerrainArt& art : terrainArts()) {
        QAction* action = arts->addAction(
            terrainIcon(art.id, terrain.color), qt(art.name), this,
            [this, path, id = art.id] { apply("Change Terrain Art", {Edit::setText(path / "art", id)}); });
        action->setCheckable(true);
        action->setChecked(art.id == terrain.art);
    }
    QAction* walkable = change->addAction("&Walkable", this, [=, this](bool checked) {
        apply("Change Walkable", {Edit::setFlag(path / "walkable", checked)});
    });
    walkable->setCheckable(true);
    walkable->setChecked(terrain.walkable);
    entries_->setSubject(EntryKind::Terrain, TableHeading{terrain.id, terrain.name, "", terrain.color});
    // From the separator on: what comes before it adds other terrains.
    change->addActions(entries_->actions().mid(2));
}

void TerrainPicker::choose(const Edits& first, const std::string& id) {
    const auto changed = document_.project().with(first).and_then([&](const Project& project) {
        const std::uint64_t bit = std::uint64_t{1} << indexOf(project.village().terrains.find(id).value());
        // Choosing it again takes it out, unless it is the last of a slot that needs one.
        const std::uint64_t toggled = slot_.takesSeveral() || chosen_.bits == bit ? chosen_.bits ^ bit : bit;
        return project.with(choose_(project, {toggled == 0 && slot_.required ? bit : toggled}));
    });
    succeeded(this, "The step can't have that terrain.", changed.map([this](const Project& project) {
        document_.replace("Change Step Terrain", project);
    }));
}

void TerrainPicker::apply(const QString& description, const Edits& edits) {
    succeeded(this, "The terrain wasn't changed.", document_.apply(description, edits));
}

} // namespace lw::app
