#pragma once

#include "core/economy/production.h"

#include <QWidget>

class QLabel;

namespace lw::app {

class FiguresList;

/// What the village makes, uses and lacks in an hour, and which of its buildings break a rule.
class LedgerPanel final : public QWidget {
public:
    explicit LedgerPanel(QWidget* parent = nullptr);

    void showVillage(const village::Rules& rules, const Map& map, const economy::Modifiers& modifiers);

private:
    QLabel* flagged_;
    FiguresList* lines_;
    QLabel* note_;
};

} // namespace lw::app
