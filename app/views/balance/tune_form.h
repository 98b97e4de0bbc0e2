#pragma once

#include "app/document/workspace.h"
#include "core/planner/tuning/tune.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace lw::app {

class ErrorLabel;
class Fold;
class NumberField;

/// A goal, what may vary, what is locked, and the step.
class TuneForm final : public QWidget {
    Q_OBJECT

public:
    explicit TuneForm(Workspace& workspace);

    /// If it can't be read, the cause is shown.
    std::optional<planner::TuneRequest> request();
    /// Beside the field that each is about.
    void showProblems(const Diagnostics& problems);
    void lock(const JsonPath& path);

signals:
    /// Enter was pressed in the goal.
    void submitted();

private:
    QWidget* makeLimits();
    /// A field of patterns, with a menu that adds the usual ones.
    void addPatternRow(QGridLayout& grid, const QString& name, QLineEdit* field, bool withKinds);
    void showGoalKind();

    Workspace& workspace_;
    QComboBox* kind_;
    NumberField* within_;
    QLabel* percent_;
    QLineEdit* goal_;
    ErrorLabel* goalError_;
    QLineEdit* vary_;
    QLineEdit* lock_;
    QLineEdit* step_;
    QLineEdit* most_;
    QCheckBox* character_;
    ErrorLabel* limitsError_;
    Fold* limits_;
};

} // namespace lw::app
