#pragma once

#include "app/document/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace lw::app {

class ErrorLabel;
class TickSlider;

/// Steps the seed, stopping at either end of its range.
void stepSeed(Workspace& workspace, int steps);
void pickRandomSeed(Workspace& workspace);

/// The seed: typed as a number or a village id, stepped, drawn at random, or dragged within a window of
/// a thousand seeds.
class SeedControl final : public QWidget {
public:
    explicit SeedControl(Workspace& workspace, QWidget* parent = nullptr);

private:
    void showSeed();
    void takeTypedText();

    Workspace& workspace_;
    /// Shown in place of the seed for as long as it hashes to it.
    QString villageId_;
    QLineEdit* field_;
    TickSlider* slider_;
    QLabel* note_;
    ErrorLabel* error_;
};

} // namespace lw::app
