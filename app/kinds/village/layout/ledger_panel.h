#pragma once

#include "core/economy/production.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lw::app {

class ValueList;

/// What the village makes, uses and lacks in an hour, and which of its buildings break a rule.
class LedgerPanel final : public QWidget {
    Q_OBJECT

public:
    explicit LedgerPanel(QWidget* parent = nullptr);

    void showVillage(const village::Rules& rules, const Map& map, const economy::Conditions& conditions);

signals:
    void removeIdleRequested();

private:
    QLabel* flagged_;
    QPushButton* removeIdle_;
    ValueList* lines_;
    QLabel* note_;
};

} // namespace lw::app
