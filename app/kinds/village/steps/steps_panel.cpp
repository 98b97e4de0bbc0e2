#include "app/kinds/village/steps/steps_panel.h"

#include "app/kinds/village/steps/step_editor.h"
#include "app/kinds/village/steps/step_lighting.h"
#include "app/kinds/village/steps/step_list.h"
#include "app/kinds/village/steps/step_scope.h"
#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/fold.h"
#include "app/ui/widgets/live_panel.h"
#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/step_presets.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace lw::app {
namespace {

class StepsPanel final : public LivePanel {
public:
    explicit StepsPanel(Workspace& workspace)
        : workspace_(workspace), scope_(makeScopeSwitch("Biomes of a step's changes")), list_(new StepList),
          entries_(new EntryMenu(workspace.document(), this)),
          earlier_(makeIconButton("up", "Run the step earlier")),
          later_(makeIconButton("down", "Run the step later")), more_(makeMenuButton("Step", entries_)),
          light_(new QCheckBox("Light where it may go")), error_(new ErrorLabel), steps_(new QWidget) {
        buildSteps();
        stepsFold_ = new Fold("Steps", "Steps of the generator",
                              "What makes the map, in order: add, move and tune", steps_);
        auto* map = new QWidget;
        makeColumn(map, 7);
        for (const Parameter& parameter : mapParameters()) {
            mapRows_.push_back(new ParameterRow(workspace.document(), parameter));
            map->layout()->addWidget(mapRows_.back());
        }
        QVBoxLayout* column = makeColumn(this, 6);
        column->addWidget(stepsFold_);
        column->addWidget(new Fold("Map size, for all biomes", "Map size",
                                   "The size of every village and of its clearing", map));
        column->addStretch(1);

        connect(stepsFold_, &Fold::toggled, this, [this](bool open) {
            if (open) {
                invalidate();
                reveal();
            } else {
                setMinimumHeight(0);
                choose({});
            }
        });
        connect(&workspace_, &Workspace::inputsChanged, this, &LivePanel::invalidate);
        connect(&workspace_.document(), &Document::fileStateChanged, this, &LivePanel::invalidate);
        connect(&workspace_, &Workspace::mapChanged, this, &StepsPanel::followLight);
    }

protected:
    void refresh() override {
        if (workspace_.kind().id() != village::kindId) {
            return;
        }
        const std::vector<Parameter> parameters = mapParameters();
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            mapRows_[index]->showParameter(parameters[index]);
        }
        const bool hasSteps = !workspace_.project().game();
        stepsFold_->setVisible(hasSteps);
        if (!hasSteps && stepsFold_->isOpen()) {
            stepsFold_->setOpen(false);
        }
        if (!stepsFold_->isOpen()) {
            return;
        }
        const std::optional<std::size_t> step = chosenStep();
        list_->showSteps(rules(), rules().biomes[workspace_.variant()], chosen_);
        error_->setError({});
        earlier_->setEnabled(step > 0U);
        later_->setEnabled(step && *step + 1 < rules().steps.size());
        more_->setEnabled(step.has_value());
        light_->setVisible(step.has_value());
        if (step) {
            entries_->setSubject(EntryKind::Step, TableHeading{chosen_, rules().steps[*step].name});
        }
        showEditor(step);
    }

private:
    const village::Rules& rules() const { return workspace_.project().village(); }
    StepScope scope() const { return static_cast<StepScope>(scope_->current()); }

    std::optional<std::size_t> chosenStep() const {
        const auto index = indexOfId(rules().steps, chosen_, "step");
        return index ? std::optional(*index) : std::nullopt;
    }

    std::vector<Parameter> mapParameters() const {
        std::vector<Parameter> parameters =
            workspace_.project().game() ? workspace_.project().kind(village::kindId).value()->parameters(0)
                                        : village::constantParameters(village::rulesPath() / "generator");
        std::erase_if(parameters,
                      [](const Parameter& parameter) { return parameter.section != village::mapSection; });
        return parameters;
    }

    void buildSteps() {
        auto* presets = new QMenu(this);
        presets->setToolTipsVisible(true);
        for (const StepPreset& preset : stepPresets()) {
            presets->addAction(qt(preset.name), this, [this, preset] { add(preset); })
                ->setToolTip(qt(preset.help));
        }
        QToolButton* addStep = makeMenuButton("Add", presets);
        addStep->setAccessibleName("Add a step");
        more_->setAccessibleName("Duplicate, rename or remove the step");
        entries_->actions().constFirst()->setVisible(false);
        light_->setAccessibleName(light_->text());
        light_->setChecked(true);
        QHBoxLayout* tools = makeRow(nullptr, 2);
        tools->addWidget(addStep);
        tools->addWidget(more_);
        tools->addStretch();
        for (QToolButton* move : {earlier_, later_}) {
            move->setToolTip(move->toolTip() + ". All biomes share one order.");
            tools->addWidget(move);
        }
        QVBoxLayout* column = makeColumn(steps_, 6);
        column->addWidget(scope_, 0, Qt::AlignLeft);
        column->addWidget(list_);
        column->addLayout(tools);
        column->addWidget(error_);
        column->addWidget(light_);

        connect(scope_, &Segments::chosen, this, &LivePanel::invalidate);
        connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
            const QModelIndexList rows = list_->selectionModel()->selectedRows();
            choose(rows.isEmpty() ? "" : rules().steps[rows.front().row()].id);
        });
        connect(list_, &StepList::switched, this, [this](std::size_t step, bool enabled) {
            apply(enabled ? "Switch On" : "Switch Off", step,
                  setStepEnabled(workspace_.project(), {step, workspace_.variant(), scope()}, enabled));
        });
        connect(list_, &StepList::dragged, this, &StepsPanel::moveTo);
        connect(earlier_, &QToolButton::clicked, this, [this] { moveTo(*chosenStep(), *chosenStep() - 1); });
        connect(later_, &QToolButton::clicked, this, [this] { moveTo(*chosenStep(), *chosenStep() + 1); });
        connect(entries_, &EntryMenu::added, this, &StepsPanel::choose);
        connect(light_, &QCheckBox::clicked, this, [this] { choose(std::string(chosen_)); });
    }

    void showEditor(std::optional<std::size_t> step) {
        StepEditor* shown = nullptr;
        if (step) {
            StepEditor*& editor = editors_[rules().steps[*step].type];
            if (editor == nullptr) {
                editor = new StepEditor(workspace_.document(), rules().steps[*step].type);
                steps_->layout()->addWidget(editor);
            }
            shown = editor;
            shown->showStep(*step, workspace_.variant(), scope());
        }
        for (const auto& [type, editor] : editors_) {
            // Left alone, Qt would hand its focus to a button, where Space would press it.
            if (editor != shown && editor->isAncestorOf(focusWidget())) {
                list_->setFocus();
            }
            editor->setVisible(editor == shown);
        }
    }

    void choose(const std::string& id) {
        chosen_ = id;
        lightStep(workspace_, light_->isChecked() ? id : "");
        invalidate();
    }

    /// A step may be lit, or the light put out, from elsewhere in the window.
    void followLight() {
        const std::string lit = litStep(workspace_);
        if (!lit.empty() || (chosenStep() && workspace_.kind().id() == village::kindId)) {
            light_->setChecked(!lit.empty());
        }
        if (!lit.empty() && lit != chosen_) {
            chosen_ = lit;
            stepsFold_->setOpen(true);
            invalidate();
        }
    }

    /// Scrolls the list to the top, and keeps the room under it, so that it stays put from step to step.
    void reveal() {
        QTimer::singleShot(0, this, [this] {
            for (QWidget* outer = this; outer != nullptr; outer = outer->parentWidget()) {
                if (auto* scroll = qobject_cast<QScrollArea*>(outer)) {
                    setMinimumHeight(scroll->viewport()->height());
                    // Each pass lays out one more of the widgets around this one.
                    for (QWidget* inner = this; inner != scroll; inner = inner->parentWidget()) {
                        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                    }
                    scroll->verticalScrollBar()->setValue(mapTo(scroll->widget(), QPoint()).y() - 4);
                }
            }
        });
    }

    void add(const StepPreset& preset) {
        const std::string biome =
            scope() == StepScope::ThisBiome ? rules().biomes[workspace_.variant()].id : "";
        const auto added = addStep(workspace_.project(), {preset.id, biome});
        const auto applied = added.and_then([&](const AddedStep& step) {
            return workspace_.document().apply("Add " + qt(lowerAscii(preset.name)), step.edits);
        });
        if (applied) {
            choose(added->id);
        }
        error_->setResult(applied);
    }

    void moveTo(std::size_t step, std::size_t position) {
        apply("Move", step, moveStep(workspace_.project(), step, position));
    }

    void apply(const QString& verb, std::size_t step, const Edits& edits) {
        const auto applied = workspace_.document().apply(verb + ' ' + qt(rules().steps[step].name), edits);
        invalidate();
        error_->setResult(applied);
    }

    Workspace& workspace_;
    Segments* scope_;
    StepList* list_;
    EntryMenu* entries_;
    QToolButton* earlier_;
    QToolButton* later_;
    QToolButton* more_;
    QCheckBox* light_;
    ErrorLabel* error_;
    QWidget* steps_;
    Fold* stepsFold_ = nullptr;
    std::map<village::StepType, StepEditor*> editors_;
    std::vector<ParameterRow*> mapRows_;
    /// An id, so that it outlasts a move.
    std::string chosen_;
};

} // namespace

QWidget* makeStepsPanel(Workspace& workspace) {
    return new StepsPanel(workspace);
}

} // namespace lw::app
