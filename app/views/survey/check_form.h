#pragma once

#include "app/ui/widgets/result_widgets.h"

class QFormLayout;

namespace lw::app {

class NumberField;

/// Edits one check. Each field that is left makes one undo step.
class CheckForm final : public QWidget {
public:
    explicit CheckForm(Workspace& workspace);

    void setCheck(const std::optional<Check>& check);
    void startEditing();

private:
    /// The menus that write a map check's condition for someone who doesn't know its words.
    void buildAids();
    void listReadyMade(QMenu& menu);
    void listMeasures(QMenu& menu);
    void store(const std::function<Result<void>(Check&)>& change);

    Workspace& workspace_;
    std::optional<Check> check_;
    QFormLayout* form_;
    QLineEdit* name_;
    QComboBox* biome_;
    QLineEdit* statement_;
    NumberField* percent_;
    QLineEdit* seeds_;
    QWidget* aids_;
    QToolButton* ready_ = nullptr;
    ErrorLabel* error_;
};

} // namespace lw::app
