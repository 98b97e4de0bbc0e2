#include "app/ui/widgets/biome_picker.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QMenu>
#include <QWidgetAction>

namespace lw::app {

BiomePicker::BiomePicker(QWidget* parent) : QToolButton(parent) {
    setAccessibleName("Compared biomes");
    setIcon(themedIcon("down"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &BiomePicker::fillMenu);
}

void BiomePicker::setBiomes(const std::vector<village::Biome>& biomes, std::size_t current) {
    biomes_ = biomes;
    if (!chosenByHand_ || chosen().empty()) {
        chosenIds_ = {biomes[current].id, biomes[current == 0 ? biomes.size() / 2 : 0].id};
    }
    setText(qt("Compare " + counted(std::ssize(chosen()), "biome")));
}

void BiomePicker::choose(const std::vector<std::string>& ids) {
    chosenIds_ = {ids.begin(), ids.end()};
    chosenByHand_ = true;
    emit choiceChanged();
}

std::vector<std::size_t> BiomePicker::chosen() const {
    std::vector<std::size_t> positions;
    for (std::size_t i = 0; i < biomes_.size(); ++i) {
        if (chosenIds_.contains(biomes_[i].id)) {
            positions.push_back(i);
        }
    }
    return positions;
}

void BiomePicker::fillMenu() {
    menu()->clear();
    for (const village::Biome& biome : biomes_) {
        // Check boxes rather than checkable actions, so that the menu stays open for the next one.
        auto* box = new QCheckBox(qt(biome.name).replace('&', "&&"));
        box->setIcon(swatchIcon(qt(biome.color)));
        box->setChecked(chosenIds_.contains(biome.id));
        box->setStyleSheet("padding: 4px 10px");
        connect(box, &QCheckBox::clicked, this, [this, box, id = biome.id](bool checked) {
            chosenByHand_ = true;
            if (checked) {
                chosenIds_.insert(id);
            } else if (chosen().size() > 1) {
                chosenIds_.erase(id);
            }
            box->setChecked(chosenIds_.contains(id));
            emit choiceChanged();
        });
        auto* action = new QWidgetAction(menu());
        action->setDefaultWidget(box);
        menu()->addAction(action);
    }
}

} // namespace lw::app
