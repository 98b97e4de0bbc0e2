#pragma once

#include "app/views/realm/plan_choices.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QToolButton;
class QVBoxLayout;

namespace lw::app {

class ErrorLabel;
class NumberField;
class TickSlider;

/// Rank, basket, buildings, workers, loss, and the villages that are pinned or left out.
class QuestionPanel final : public QWidget {
public:
    QuestionPanel(Workspace& workspace, PlanChoices& choices);

    void refresh();
    /// The study tries every basket at ranks of its own, so it leaves only the limits and the loss.
    void showOnlyTerms(bool only);

private:
    struct NumberRow {
        QLabel* note;
        TickSlider* slider;
        NumberField* field;
        QToolButton* reset;
        ErrorLabel* error;

        void show(double value, int sliderEnd, const QString& words, bool changed) const;
    };

    /// `set` is given nothing for a reset.
    NumberRow addNumberRow(QVBoxLayout* column, const QString& name, NumberRange range, bool whole,
                           const std::function<void(PlanQuestion&, std::optional<double>)>& set);
    QToolButton* makeBiomeMenu(const QString& name, const std::function<void(const std::string&)>& choose);
    void showWorkers(const planner::Request& request);
    void showVillages();

    Workspace& workspace_;
    PlanChoices& choices_;
    /// What only a single plan has.
    std::array<QWidget*, 2> planOnly_;
    NumberRow rank_{};
    QComboBox* basket_;
    NumberRow buildings_{};
    /// Shown once a building needs workers.
    QWidget* workersHolder_ = nullptr;
    NumberRow workers_{};
    NumberRow loss_{};
    QLabel* terms_;
    QCheckBox* realHaul_ = nullptr;
    QLabel* villagesNote_;
    QToolButton* pin_ = nullptr;
    QVBoxLayout* villages_;
    QStringList shownVillages_;
};

} // namespace lw::app
