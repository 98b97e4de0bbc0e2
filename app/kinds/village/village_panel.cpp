#include "app/kinds/village/village_panel.h"

#include "app/kinds/village/production_panel.h"
#include "app/kinds/village/steps/step_lighting.h"
#include "app/paint/qt_values.h"
#include "app/ui/rules/funnel_table.h"
#include "app/ui/widgets/basics.h"

#include <QStackedWidget>
#include <QTableWidget>

namespace lw::app {
namespace {

class VillagePanel final : public SidePanel {
public:
    explicit VillagePanel(Workspace& workspace)
        : workspace_(workspace), pages_(new QStackedWidget), heading_(makeParagraph({}, LabelRole::Heading)),
          outcome_(makeParagraph({})), funnel_(makeFunnelTable()) {
        outcome_->setAccessibleName("Where the step may paint");
        QToolButton* close = makeIconButton("close", "Put out the light");
        QHBoxLayout* top = makeRow();
        top->addWidget(heading_, 1);
        top->addWidget(close);
        auto* step = new QWidget;
        QVBoxLayout* column = makeColumn(step, 4, {14, 8, 6, 0});
        column->addLayout(top);
        column->addWidget(outcome_);
        column->addWidget(funnel_, 1);
        pages_->addWidget(new ProductionPanel(workspace));
        pages_->addWidget(step);
        makeColumn(this)->addWidget(pages_);

        connect(close, &QToolButton::clicked, this, [this] { lightStep(workspace_, {}); });
        onClausePicked(*funnel_, clause_, [this](std::optional<int> clause) { pickClause(clause); });
        connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
    }

    int inspectorShare() const override { return 2; }

protected:
    void refresh() override {
        const std::string id = litStep(workspace_);
        if (std::exchange(step_, id) != id) {
            pickClause(std::nullopt);
        }
        pages_->setCurrentIndex(id.empty() ? 0 : 1);
        if (id.empty()) {
            return;
        }
        const std::size_t step = workspace_.litPlaceable().value();
        const Eligibility& found = workspace_.eligibility(step);
        if (clause_ >= std::ssize(found.funnel)) {
            pickClause(std::nullopt);
        }
        heading_->setText(qt("Where " + workspace_.project().village().steps[step].name + " may go"));
        outcome_->setText(qt(found.outcome + '.'));
        fillFunnelTable(*funnel_, found.funnel);
    }

private:
    void pickClause(std::optional<int> clause) {
        if (!clause) {
            const QSignalBlocker quiet(funnel_);
            funnel_->clearSelection();
        }
        if (std::exchange(clause_, clause) != clause) {
            emit clausePicked(clause);
        }
    }

    Workspace& workspace_;
    QStackedWidget* pages_;
    QLabel* heading_;
    QLabel* outcome_;
    QTableWidget* funnel_;
    std::string step_;
    std::optional<int> clause_;
};

} // namespace

SidePanel* makeVillagePanel(Workspace& workspace) {
    return new VillagePanel(workspace);
}

} // namespace lw::app
