#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/basics.h"
#include "core/balance/variation.h"

namespace lw::app {

class NumberField;

/// "[A setting] from [a number] to [a number]", out of whatever the kind's parameters describe.
class SettingPicker final : public QWidget {
    Q_OBJECT

public:
    SettingPicker(Workspace& workspace, ErrorLabel& error);

    /// Catches up with the workspace. In another biome it finds the setting of the same name.
    void follow();
    /// Takes what Variation::parse reads. Emits nothing.
    void choose(std::string_view text);
    const Variation& variation() const { return variation_; }

signals:
    void changed();

private:
    void setRange(NumberRange range);

    Workspace& workspace_;
    ErrorLabel& error_;
    /// Those in the list.
    std::vector<Parameter> offered_;
    Variation variation_;
    QComboBox* parameter_;
    QWidget* range_;
    NumberField* from_;
    NumberField* to_;
};

} // namespace lw::app
