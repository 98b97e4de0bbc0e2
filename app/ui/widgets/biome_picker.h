#pragma once

#include "core/kinds/village/rules.h"

#include <QToolButton>

#include <set>

namespace lw::app {

/// A menu for choosing any number of biomes.
class BiomePicker final : public QToolButton {
    Q_OBJECT

public:
    explicit BiomePicker(QWidget* parent = nullptr);

    /// Until the designer has chosen, the choice is the current biome and one other.
    void setBiomes(const std::vector<village::Biome>& biomes, std::size_t current);
    /// As if by hand.
    void choose(const std::vector<std::string>& ids);
    /// Positions in the biomes.
    std::vector<std::size_t> chosen() const;

signals:
    void choiceChanged();

private:
    void fillMenu();

    std::vector<village::Biome> biomes_;
    std::set<std::string> chosenIds_;
    bool chosenByHand_ = false;
};

} // namespace lw::app
