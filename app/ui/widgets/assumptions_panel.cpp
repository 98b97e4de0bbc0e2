#include "app/ui/widgets/assumptions_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"

#include <QCheckBox>
#include <QComboBox>

namespace lw::app {

AssumptionsPanel::AssumptionsPanel(Workspace& workspace, Qt::Orientation orientation, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), orientation_(orientation) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    connect(&workspace_, &Workspace::productionChanged, this, &LivePanel::invalidate);
}

void AssumptionsPanel::refresh() {
    const std::vector<Assumption> assumptions = workspace_.shownGenerator()->assumptions();
    if (idsOf(assumptions) != ids_) {
        buildControls(assumptions);
    }
    for (std::size_t i = 0; i < assumptions.size(); ++i) {
        const std::size_t choice = assumptions[i].choiceIn(workspace_.subject().assumed);
        if (auto* box = qobject_cast<QComboBox*>(controls_[i])) {
            std::vector<ComboItem> items;
            items.reserve(assumptions[i].choices.size());
            for (const Assumption::Choice& each : assumptions[i].choices) {
                items.push_back({qt(each.name)});
            }
            fillComboBox(*box, items, choice);
        } else {
            static_cast<QCheckBox*>(controls_[i])->setChecked(choice > 0);
        }
    }
}

void AssumptionsPanel::buildControls(const std::vector<Assumption>& assumptions) {
    qDeleteAll(std::exchange(controls_, {}));
    ids_ = idsOf(assumptions);
    auto* grid = static_cast<QGridLayout*>(layout());
    for (const Assumption& assumption : assumptions) {
        const int index = static_cast<int>(controls_.size());
        const auto choose = [this, index](int choice) {
            const Assumption chosen = workspace_.shownGenerator()->assumptions()[index];
            Assumed assumed = workspace_.subject().assumed;
            assumed[chosen.id] = chosen.choices[choice].id;
            workspace_.setAssumed(assumed);
        };
        if (assumption.isSwitch()) {
            auto* box = new QCheckBox(qt(assumption.name));
            box->setAccessibleName(qt(assumption.name));
            connect(box, &QCheckBox::clicked, this, [choose](bool checked) { choose(checked ? 1 : 0); });
            controls_.push_back(box);
        } else {
            QComboBox* box = makeComboBox(qt(assumption.name));
            box->setMinimumContentsLength(orientation_ == Qt::Horizontal ? 12 : 6);
            connect(box, &QComboBox::currentIndexChanged, this, choose);
            controls_.push_back(box);
        }
        if (orientation_ == Qt::Horizontal) {
            grid->addWidget(controls_.back(), 0, index);
        } else if (index == 0) {
            grid->addWidget(controls_.back(), 0, 0, 1, 2);
        } else {
            grid->addWidget(controls_.back(), (index + 1) / 2, (index + 1) % 2);
        }
        controls_.back()->show();
    }
}

} // namespace lw::app
