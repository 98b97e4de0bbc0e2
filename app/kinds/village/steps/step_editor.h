#pragma once

#include "app/kinds/village/steps/terrain_picker.h"
#include "app/ui/widgets/parameter_row.h"
#include "core/kinds/village/parameters.h"
#include "core/project/step_edits.h"

class QFormLayout;

namespace lw::app {

/// The terrains, sliders and rule of a step of one type.
class StepEditor final : public QWidget {
public:
    StepEditor(Document& document, village::StepType type);

    /// `scope` is the one that the person chose.
    void showStep(std::size_t step, std::size_t biome, StepScope scope);

private:
    void addSlots(QFormLayout& form);
    void addFacing(QFormLayout& form);
    void showSettings(const village::Biome& biome);
    ParameterBinding bindingFor(const village::StepSetting& setting) const;
    void apply(const QString& description, const Edits& edits);

    Document& document_;
    const village::StepTypeInfo& type_;
    StepTarget target_;
    QLabel* heading_;
    QLabel* help_;
    QLabel* own_;
    std::vector<TerrainPicker*> pickers_;
    QComboBox* facing_ = nullptr;
    /// One for each of the type's settings. Those without effect are hidden, so that a drag keeps its slider.
    std::vector<ParameterRow*> rows_;
    QLabel* rule_;
    QCheckBox* keep_;
    QPushButton* share_;
    ErrorLabel* error_;
};

} // namespace lw::app
