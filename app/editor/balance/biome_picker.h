#pragma once

#include "core/village/rules.h"

#include <QToolButton>

#include <set>

namespace lw::app {

/// A menu for choosing any number of biomes.
class BiomePicker final : public QToolButton {
    Q_OBJECT

public:
    explicit BiomePicker(QWidget* parent = nullptr);

    /// The first time, or when none of the chosen is left, a few are chosen to start with.
    void setBiomes(const std::vector<village::Biome>& biomes);
    /// Positions in the biomes.
    std::vector<std::size_t> chosen() const;

signals:
    void choiceChanged();

private:
    void fillMenu();

    std::vector<village::Biome> biomes_;
    std::set<std::string> chosenIds_;
};

} // namespace lw::app
