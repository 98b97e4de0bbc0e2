#include "app/kinds/village/steps/step_editor.h"

#include "app/kinds/village/steps/step_rule_dialog.h"
#include "app/kinds/village/steps/step_scope.h"
#include "app/paint/qt_values.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/placement/site_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace lw::app {

StepEditor::StepEditor(Document& document, village::StepType type)
    : document_(document), type_(infoOf(type)), heading_(makeParagraph({}, LabelRole::Heading)),
      help_(makeParagraph({})), own_(makeParagraph({}, LabelRole::Warning)), rule_(makeParagraph({})),
      keep_(new QCheckBox("Keep it from later steps")), share_(makeTextButton("Use the shared settings")),
      error_(new ErrorLabel) {
    auto* form = new QFormLayout;
    form->setContentsMargins(2, 0, 4, 0);
    addSlots(*form);
    if (type == village::StepType::Edge) {
        addFacing(*form);
    }
    QPushButton* editRule = makeTextButton("Edit rule…");
    QHBoxLayout* where = makeRow(nullptr, 6, {2, 0, 4, 0});
    where->addWidget(makeLabel("Where"), 1);
    where->addWidget(editRule);
    rule_->setContentsMargins(2, 0, 0, 0);
    keep_->setAccessibleName(keep_->text());
    keep_->setToolTip("Later steps don't paint over it");
    share_->setToolTip("Drops this biome's own settings for the step");

    QVBoxLayout* column = makeColumn(this, 7);
    column->addWidget(heading_);
    column->addWidget(help_);
    column->addWidget(own_);
    column->addLayout(form);
    column->addLayout(where);
    column->addWidget(rule_);
    column->addWidget(keep_);
    column->addWidget(error_);
    for (const village::SettingInfo& setting : type_.settings) {
        Parameter parameter = setting.parameter({});
        parameter.section = "Step";
        rows_.push_back(new ParameterRow(document, parameter));
        column->addWidget(rows_.back());
    }
    column->addWidget(share_, 0, Qt::AlignLeft);

    connect(editRule, &QPushButton::clicked, this, [this] { showStepRule(document_, target_, window()); });
    connect(keep_, &QCheckBox::clicked, this, [this](bool checked) {
        apply("Change Keep", setStepKeep(document_.project(), target_, checked));
    });
    connect(share_, &QPushButton::clicked, this,
            [this] { apply("Use the Shared Settings", dropStepOverride(document_.project(), target_)); });
}

void StepEditor::addSlots(QFormLayout& form) {
    for (const village::SlotInfo& slot : type_.terrainSlots) {
        pickers_.push_back(
            new TerrainPicker(document_, slot, [this, &slot](const Project& project, ClassSet terrains) {
                return setStepTerrains(project, target_, slot.slot, terrains);
            }));
        form.addRow(slot.name, pickers_.back());
    }
}

void StepEditor::addFacing(QFormLayout& form) {
    facing_ = makeComboBox("Side of the map");
    form.addRow("Side", facing_);
    connect(facing_, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index <= std::ssize(village::mapSideIds)) {
            apply("Change Side",
                  setStepFacing(document_.project(), target_, {(std::uint64_t{1} << index) / 2}));
        }
    });
}

void StepEditor::showStep(std::size_t step, std::size_t biome, StepScope scope) {
    const village::Rules& rules = document_.project().village();
    target_ = targetOf(rules, step, biome, scope);
    const village::Biome scoped = biomeInScope(rules, target_);
    const village::Step& shown = scoped.steps[step];
    own_->setText(qt(ownSettingsWarning(rules, target_)));
    own_->setVisible(!own_->text().isEmpty());
    const bool alone = targetOf(rules, step, biome, StepScope::ThisBiome).scope == StepScope::AllBiomes;
    heading_->setText(
        qt(shown.name + ": changes " + scopeInWords(rules, biome, alone ? StepScope::ThisBiome : scope)));
    help_->setText(
        qt(shown.enabled ? type_.help : "It is off in this biome. Tick it in the list to see it here."));
    for (std::size_t index = 0; index < pickers_.size(); ++index) {
        pickers_[index]->showTerrains(shown[type_.terrainSlots[index].slot]);
    }
    if (facing_ != nullptr) {
        std::vector<ComboItem> sides{{"By seed"}, {"North"}, {"East"}, {"South"}, {"West"}};
        if (std::popcount(shown.facing.bits) > 1) {
            sides.push_back({"Several"});
        }
        fillComboBox(*facing_, sides,
                     std::popcount(shown.facing.bits) > 1 ? sides.size() - 1
                                                          : std::bit_width(shown.facing.bits));
    }
    rule_->setText(qt(shown.where ? "Needs " + describe(*shown.where, rules.terrains.classes) + '.'
                                  : "Anywhere outside the clearing."));
    keep_->setChecked(shown.keep);
    share_->setVisible(!shown.overrides.empty());
    error_->setError({});
    showSettings(scoped);
    // Within the scrolled panel, its wrapped lines would otherwise take their room from the sliders.
    layout()->invalidate();
    setMinimumHeight(layout()->heightForWidth(parentWidget()->width()));
}

void StepEditor::showSettings(const village::Biome& biome) {
    const village::Rules& rules = document_.project().village();
    const village::Step& step = biome.steps[target_.step];
    const std::vector<village::StepSetting> settings = stepSettings(rules, biome, target_.step);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const village::SettingInfo& info = type_.settings[index];
        const auto setting = std::ranges::find(settings, info.setting, &village::StepSetting::setting);
        rows_[index]->setVisible(setting != settings.end());
        if (setting == settings.end()) {
            continue;
        }
        Parameter parameter = setting->parameter;
        // Where the value comes from changes with a drag's first move, which must not end its undo step.
        parameter.path = stepPath(step, target_.scope == StepScope::ThisBiome ? &biome : nullptr) / info.key;
        if (setting->overridden) {
            parameter.consequence += parameter.consequence.empty() ? "only here" : ", only here";
        }
        rows_[index]->setEnabled(step.enabled || target_.scope == StepScope::AllBiomes);
        rows_[index]->showParameter(parameter, bindingFor(*setting));
    }
}

ParameterBinding StepEditor::bindingFor(const village::StepSetting& setting) const {
    const Project& project = document_.project();
    ParameterBinding binding{setting.value, [this, changed = setting.setting](double value) {
                                 return setStepSetting(document_.project(), target_, changed, value);
                             }};
    if (setting.overridden) {
        binding.reset = {"Use the value that the other biomes share",
                         dropStepOverride(project, target_, type_[setting.setting].key)};
    } else if (target_.scope == StepScope::AllBiomes) {
        binding.reset = bindingOf(document_, setting.parameter).reset;
        if (!binding.reset && setting.mayFollowValue && !setting.followsValue) {
            binding.reset = {"Leave it to each biome's slider for this terrain",
                             setStepSetting(project, target_, setting.setting, std::nullopt)};
        }
    }
    return binding;
}

void StepEditor::apply(const QString& description, const Edits& edits) {
    error_->setResult(document_.apply(description, edits));
}

} // namespace lw::app
