#pragma once

#include "core/kinds/village/rules.h"

#include <QListWidget>

namespace lw::app {

/// A biome's steps in their order, each with a tick and what it makes. Rows can be dragged.
class StepList final : public QListWidget {
    Q_OBJECT

public:
    StepList();

    /// Emits nothing. `chosen` is an id, or empty.
    void showSteps(const village::Rules& rules, const village::Biome& biome, const std::string& chosen);

signals:
    void switched(std::size_t step, bool enabled);
    void dragged(std::size_t step, std::size_t position);
};

} // namespace lw::app
