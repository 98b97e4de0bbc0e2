#include "app/kinds/village/steps/step_rule_dialog.h"

#include "app/kinds/village/steps/step_lighting.h"
#include "app/kinds/village/steps/step_scope.h"
#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/rules/rule_editor.h"
#include "app/ui/rules/rules_dialog.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"
#include "core/project/step_presets.h"

namespace lw::app {
namespace {

constexpr const char* stepRuleName = "step-rule";

class StepRuleDialog final : public RulesDialog {
public:
    StepRuleDialog(Document& document, StepTarget opened, QWidget* parent)
        : RulesDialog(document, "Step Rule", parent), step_(rules().steps[opened.step].id),
          biome_(rules().biomes[opened.biome].id), heading_(makeLabel({}, LabelRole::Heading)),
          scope_(makeScopeSwitch("Biomes of the rule")), editor_(new RuleEditor(rules().terrains.classes)) {
        setObjectName(stepRuleName);
        scope_->setCurrent(static_cast<int>(opened.scope));
        QHBoxLayout* top = makeRow();
        top->addWidget(heading_, 1);
        top->addWidget(scope_);
        content().addLayout(top);
        content().addWidget(own_);
        content().addWidget(editor_);
        content().addWidget(makeParagraph(
            QString("The rule is judged on the map as it stands when this step runs. ") +
            (rules().steps[opened.step].type == village::StepType::Clumps
                 ? "With a rule, every tile of a clump passes it, and the clump lies whole on the map."
                 : "Only the tiles that pass it are painted.") +
            " Distance 0 is the tile itself."));

        connect(scope_, &Segments::chosen, this, &StepRuleDialog::showRule);
        connect(editor_, &RuleEditor::refused, &error(), &ErrorLabel::setError);
        connect(editor_, &RuleEditor::edited, this, [this] {
            apply("Change Step Rule",
                  setStepRule(this->document().project(), target().value(), editor_->rule()));
        });
        addFollower([this] { showRule(); });
        follow(stepPath(rules().steps[opened.step]));
        // A focus ring on the first scope would look like the choice.
        editor_->setFocus();
        resize(720, 260);
    }

private:
    const village::Rules& rules() const { return document().project().village(); }

    StepScope scope() const { return static_cast<StepScope>(scope_->current()); }

    /// Nothing once the step, the biome or the terrains that the controls list are gone.
    std::optional<StepTarget> target() const {
        const auto step = indexOfId(rules().steps, step_, "step");
        const auto biome = indexOfId(rules().biomes, biome_, "biome");
        return step && biome && idsOf(editor_->classes()) == idsOf(rules().terrains.classes)
                   ? std::optional(targetOf(rules(), *step, *biome, scope()))
                   : std::nullopt;
    }

    void showRule() {
        const std::optional<StepTarget> shown = target();
        if (!shown) {
            close();
            return;
        }
        const village::Step step = biomeInScope(rules(), *shown).steps[shown->step];
        own_->setText(qt(ownSettingsWarning(rules(), *shown)));
        own_->setVisible(!own_->text().isEmpty());
        const bool alone =
            targetOf(rules(), shown->step, shown->biome, StepScope::ThisBiome).scope == StepScope::AllBiomes;
        scope_->setVisible(!alone);
        heading_->setText(qt("Where " + step.name + " may go, " +
                             scopeInWords(rules(), shown->biome, alone ? StepScope::ThisBiome : scope())));
        editor_->setRule(step.where.value_or(SiteRule()));
    }

    std::string step_;
    std::string biome_;
    QLabel* heading_;
    QLabel* own_ = makeParagraph({}, LabelRole::Warning);
    Segments* scope_;
    RuleEditor* editor_;
};

/// Whether the check asks for a walk to a deposit, in a biome where no step clears one.
bool lacksPath(const village::Rules& rules, const SeedCheck& test, std::size_t biome) {
    const auto isAsked = [&](village::Terrain deposit) {
        return test.where.find("cut_off." + rules.terrains[deposit].id) != std::string::npos;
    };
    return std::ranges::any_of(rules.deposits, isAsked) &&
           std::ranges::none_of(rules.biomes[biome].steps, [](const village::Step& step) {
               return step.type == village::StepType::Path && step.enabled;
           });
}

} // namespace

void showStepRule(Document& document, StepTarget target, QWidget* parent) {
    for (QDialog* open : parent->findChildren<QDialog*>(stepRuleName)) {
        open->close();
    }
    auto* dialog = new StepRuleDialog(document, target, parent);
    // In the corner, so that most of the map stays in sight while the rule changes it.
    dialog->move(parent->geometry().bottomRight() - QPoint(dialog->width() + 8, dialog->height() + 32));
    dialog->show();
}

std::vector<Remedy> stepRemedies(Workspace& workspace, const Check& check, const CheckResult& result) {
    if (workspace.project().game()) {
        return {};
    }
    const village::Rules& rules = workspace.project().village();
    const std::size_t biome = indexOfId(rules.biomes, result.source.biome, "biome").value_or(0);
    const StepScope scope =
        std::get<SeedCheck>(check.test).onEveryBiome() ? StepScope::AllBiomes : StepScope::ThisBiome;
    const Seed seed = result.failingSeeds.empty() ? workspace.seed() : result.failingSeeds.front();
    std::vector<Remedy> remedies;
    if (lacksPath(rules, std::get<SeedCheck>(check.test), biome)) {
        const std::string only = scope == StepScope::ThisBiome ? rules.biomes[biome].id : "";
        const auto add = [only, &workspace](QWidget& window) {
            succeeded(&window, "The path wasn't added.",
                      addStep(workspace.project(), {"path", only}).and_then([&](const AddedStep& step) {
                          return workspace.document().apply("Add a path", step.edits);
                      }));
        };
        remedies.push_back({"Add a path to every deposit", add});
    }
    for (const std::size_t step : stepsBehind(workspace.project(), check, biome)) {
        const auto open = [=, &workspace, id = rules.steps[step].id](QWidget& window) {
            workspace.showVillages();
            workspace.setVariant(biome);
            workspace.setSeed(seed);
            workspace.requestView("map");
            lightStep(workspace, id);
            showStepRule(workspace.document(), {step, biome, scope}, &window);
        };
        remedies.push_back({qt("Edit the rule of " + rules.steps[step].name + "…"), open});
    }
    return remedies;
}

} // namespace lw::app
