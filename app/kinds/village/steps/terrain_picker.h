#pragma once

#include "app/document/document.h"
#include "app/ui/table/entry_menu.h"
#include "core/kinds/village/steps/step_types.h"

#include <QPushButton>

namespace lw::app {

/// The terrain, or terrains, in one of a step's slots. It also offers new terrains, and changes the chosen
/// one.
class TerrainPicker final : public QPushButton {
public:
    /// Gives the edits that put these terrains in the slot of that project's step.
    using Choose = std::function<Edits(const Project& project, ClassSet terrains)>;

    TerrainPicker(Document& document, const village::SlotInfo& slot, Choose choose);

    void showTerrains(ClassSet terrains);

private:
    QIcon terrainIcon(const std::string& art, Color color) const;
    void fillMenu();
    void addNewTerrains();
    void addTerrainChanges(const TileClass& terrain);
    /// One undo step: `first`, and then the choice of this terrain.
    void choose(const Edits& first, const std::string& id);
    void apply(const QString& description, const Edits& edits);

    Document& document_;
    village::SlotInfo slot_;
    Choose choose_;
    ClassSet chosen_;
    /// Outlives the rest of the menu, since its dialogs stay open after that is gone.
    EntryMenu* entries_;
};

} // namespace lw::app
