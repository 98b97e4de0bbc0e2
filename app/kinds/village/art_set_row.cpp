#include "app/kinds/village/art_set_row.h"

#include "app/document/workspace.h"
#include "app/kinds/village/art/biome_art.h"
#include "app/kinds/village/art/terrain_art.h"
#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/live_panel.h"
#include "core/kinds/village/art_sets.h"
#include "core/kinds/village/village_kind.h"

#include <QComboBox>

namespace lw::app {
namespace {

class ArtSetRow final : public LivePanel {
public:
    explicit ArtSetRow(Workspace& workspace) : workspace_(workspace), sets_(makeComboBox("Art set")) {
        for (const BiomeArt& art : biomeArts()) {
            sets_->addItem(QPixmap::fromImage(artSetSwatch(art.id, 40)), qt(art.name), qt(art.id));
        }
        sets_->setIconSize({20, 20});
        sets_->setMaxVisibleItems(sets_->count());
        sets_->setToolTip(
            "The trees, rocks and ground of this biome in the illustrated style. No tile changes.");
        QHBoxLayout* heading = makeRow();
        heading->addWidget(makeLabel("Art set"), 1);
        heading->addWidget(makeLabel("this biome", LabelRole::Muted));
        QVBoxLayout* column = makeColumn(this, 4);
        column->addLayout(heading);
        column->addWidget(sets_);

        connect(sets_, &QComboBox::activated, this, &ArtSetRow::choose);
        connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
    }

protected:
    void refresh() override {
        if (const village::Biome* biome = shownBiome()) {
            sets_->setCurrentIndex(sets_->findData(qt(biome->artSet)));
            setEnabled(workspace_.look().style != MapStyle::Flat);
        }
    }

private:
    const village::Biome* shownBiome() const {
        const std::vector<village::Biome>& biomes = workspace_.project().village().biomes;
        return workspace_.kind().id() == village::kindId && workspace_.variant() < biomes.size()
                   ? &biomes[workspace_.variant()]
                   : nullptr;
    }

    void choose(int index) {
        const village::Biome* biome = shownBiome();
        const std::string& id = biomeArts()[index].id;
        if (biome == nullptr || id == biome->artSet) {
            return;
        }
        // A biome that states no set leaves the project in format 1.
        const JsonPath path = biomePath(*biome) / village::artSetKey;
        const Edit edit =
            id == village::impliedArtSet(biome->id) ? Edit::remove(path) : Edit::setText(path, id);
        succeeded(this, "The art set wasn't changed.", workspace_.document().apply("Change Art Set", {edit}));
    }

    Workspace& workspace_;
    QComboBox* sets_;
};

} // namespace

QWidget* makeArtSetRow(Workspace& workspace) {
    return new ArtSetRow(workspace);
}

} // namespace lw::app
