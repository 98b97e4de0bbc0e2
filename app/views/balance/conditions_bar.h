#pragma once

#include "app/document/workspace.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;

namespace lw::app {

class ErrorLabel;

/// Haul, the modifiers, meadow and boosts: what all rates are shown under.
class ConditionsBar final : public QWidget {
public:
    explicit ConditionsBar(Workspace& workspace, QWidget* parent = nullptr);

private:
    struct Field {
        QString name;
        QString help;
        NumberRange range;
        double step;
        std::function<double&(economy::Conditions&)> value;
    };

    void addSetChooser(QHBoxLayout* row);
    void addField(QHBoxLayout* row, const Field& field);

    Workspace& workspace_;
    ErrorLabel* error_;
};

} // namespace lw::app
