#include "app/views/balance/sensitivity_page.h"

#include "app/charts/chart_view.h"
#include "app/charts/worth_charts.h"
#include "app/paint/qt_values.h"
#include "app/publish/tornado_picture.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/work_status.h"
#include "core/project/values.h"
#include "core/survey/scan.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// The project refuses whatever a value doesn't take.
constexpr NumberRange anySetting{-1e9, 1e9};
constexpr int offeredRank = 10;

} // namespace

SensitivityPage::SensitivityPage(Workspace& workspace)
    : workspace_(workspace),
      expression_(makeTextField("Figure to explain", "Such as rate(iron_mine, mountains)")),
      onlyAssumed_(new QCheckBox("Assumed only")), thorough_(new QCheckBox("Thorough")),
      error_(new ErrorLabel), status_(new WorkStatus("sensitivity")), chart_(new ChartView),
      assumed_(makeParagraph({})), setter_(new QWidget), values_(makeComboBox("Value that matters")),
      value_(new NumberField("Setting of that value", anySetting, 0.05)), valueError_(new ErrorLabel) {
    expression_->setToolTip("Any figure that a number guard can use. Press Enter to chart it.");
    onlyAssumed_->setAccessibleName("Assumed values only");
    onlyAssumed_->setToolTip("List only the values that are still assumed");
    thorough_->setAccessibleName("Thorough");
    thorough_->setToolTip("For strengths, prices and plans: measure every value, with the generator's "
                          "constants, footprints and site rules. It is slow.");
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerFigures(*menu); });
    QHBoxLayout* figure = makeRow();
    figure->addWidget(makeMenuButton("Figure", menu));
    figure->addWidget(expression_, 1);
    QHBoxLayout* options = makeRow();
    options->addWidget(onlyAssumed_);
    options->addWidget(thorough_);
    options->addStretch();
    options->addWidget(status_);
    QVBoxLayout* top = makeColumn(nullptr, 2, {14, 8, 10, 0});
    top->addLayout(figure);
    top->addWidget(error_);
    top->addLayout(options);
    QHBoxLayout* setting = makeRow(setter_);
    setting->addWidget(makeLabel("Set"));
    setting->addWidget(values_, 1);
    setting->addWidget(makeLabel("to"));
    setting->addWidget(value_);
    setter_->hide();
    QVBoxLayout* bottom = makeColumn(nullptr, 4, {14, 0, 10, 8});
    bottom->addWidget(assumed_);
    bottom->addWidget(setter_);
    bottom->addWidget(valueError_);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(chart_, 1);
    column->addLayout(bottom);

    pause_.setParent(this);
    pause_.setSingleShot(true);
    pause_.setInterval(300);
    connect(&pause_, &QTimer::timeout, this, &SensitivityPage::start);
    connect(&workspace, &Workspace::productionChanged, this, &LivePanel::invalidate);
    connect(expression_, &QLineEdit::editingFinished, this, [this] { ask(expression_->text()); });
    for (QCheckBox* box : {onlyAssumed_, thorough_}) {
        connect(box, &QCheckBox::clicked, this, [this] {
            request_.onlyAssumed = onlyAssumed_->isChecked();
            request_.thorough = thorough_->isChecked();
            ask(expression_->text());
        });
    }
    connect(status_, &WorkStatus::cancelled, this, [this] {
        background_.abandon();
        status_->showEnded("Work it out");
    });
    connect(status_, &WorkStatus::moreAsked, this, &SensitivityPage::start);
    connect(&background_, &Background::failed, this, [this] { status_->showEnded(); });
    connect(chart_, &ChartView::picked, this, &SensitivityPage::choose);
    connect(values_, &QComboBox::activated, this, [this](int row) {
        choose(row);
        values_->setFocus();
    });
    connect(value_, &NumberField::refused, valueError_, &ErrorLabel::setError);
    connect(value_, &NumberField::entered, this, [this](double entered) {
        valueError_->setResult(
            workspace_.document().apply(qt("Change " + planner::numberName(workspace_.project(), chosen_)),
                                        {Edit::setNumber(chosen_, entered)}));
    });
}

void SensitivityPage::offerFigures(QMenu& menu) {
    const Project& project = workspace_.project();
    const village::Rules& rules = project.village();
    const village::Biome& here = rules.biomes[std::min(workspace_.variant(), rules.biomes.size() - 1)];
    const auto offer = [this](QMenu* list, const std::string& name, const std::string& expression) {
        list->addAction(qt(name).replace('&', "&&"), this, [this, expression] { ask(qt(expression)); });
    };
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    QMenu* strengths = menu.addMenu("Strength of");
    for (const village::Biome& biome : rules.biomes) {
        offer(strengths, biome.shortName, "strength(" + biome.id + ')');
    }
    offer(&menu, "Strongest biome less the weakest", "max(strength) - min(strength)");
    QMenu* baskets = menu.addMenu(QString("Baskets an hour at rank %1").arg(offeredRank));
    for (const realm::Basket& basket : project.realm().planning.baskets) {
        offer(baskets, basket.name, fmt::format("baskets({}, {})", basket.id, offeredRank));
    }
    QMenu* rates = menu.addMenu(qt("Rate in " + here.shortName + " of").replace('&', "&&"));
    QMenu* prices = menu.addMenu("Fair price of");
    for (village::GoodIndex index = 0; index < rules.goods.size(); ++index) {
        const village::Good& good = rules.goods[index];
        if (economy::bestOutput(rules, index, &here)) {
            offer(rates, good.name, fmt::format("rate({}, {})", good.id, here.id));
        }
        if (economy::makerOf(rules, index) != nullptr) {
            offer(prices, good.name, "price(" + good.id + ')');
        }
    }
}

void SensitivityPage::ask(const QString& expression) {
    if (expression != expression_->text()) {
        expression_->setText(expression);
    }
    request_.expression = expression.toStdString();
    thorough_->setEnabled(takesPlanner(request_.expression));
    if (asked_ != std::pair(workspace_.project(), request_)) {
        start();
    }
}

void SensitivityPage::refresh() {
    if (!asked_ && request_.expression.empty()) {
        const std::vector<village::Biome>& biomes = workspace_.project().village().biomes;
        ask(qt("strength(" + biomes[std::min(workspace_.variant(), biomes.size() - 1)].id + ')'));
    } else if (asked_ != std::pair(workspace_.project(), request_) ||
               asked_->first.game() != workspace_.project().game()) {
        asked_.reset();
        background_.abandon();
        chart_->setStale(true);
        status_->showRunning(0);
        pause_.start();
    }
    showChosen();
}

void SensitivityPage::hideEvent(QHideEvent* event) {
    LivePanel::hideEvent(event);
    if (status_->property("busy").toBool() && !event->spontaneous()) {
        pause_.stop();
        background_.abandon();
        asked_.reset();
        invalidate();
    }
}

void SensitivityPage::start() {
    pause_.stop();
    asked_ = {workspace_.project(), request_};
    error_->setError({});
    if (!found_) {
        chart_->setSpec(DiagramSpec{
            {qt("What moves " + request_.expression), "Trying each value a tenth higher and lower…"}});
    }
    chart_->setStale(true);
    status_->showRunning(0);
    background_.start([this, project = asked_->first, request = request_](const std::stop_token& stop,
                                                                          const Background::Post& post) {
        Pace pace(Background::reportInterval);
        const auto result = planner::sensitivityOf(
            project, request, {availableThreads(), stop, [&](double share) {
                                   if (pace.due()) {
                                       post([this, share] { status_->showRunning(share); });
                                   }
                               }});
        post([this, project, result] { showResult(project, result); });
    });
}

void SensitivityPage::showResult(const Project& project, const Result<planner::Sensitivity>& result) {
    status_->showEnded();
    chart_->setStale(false);
    found_ = result ? std::optional(Found{project, *result}) : std::nullopt;
    error_->setError(problemText(problemsOf(result)));
    chart_->setSpec(
        result ? tornadoChart(*result)
               : DiagramSpec{{"What moves a figure", "Choose one from the Figure menu, or type one."}});
    assumed_->setText(result ? qt(result->assumedText()) +
                                   (result->effects.empty() ? "" : " Click a bar to go to its cell.")
                             : "");
    showChosen();
}

void SensitivityPage::choose(int row) {
    if (found_ && row < std::ssize(found_->sensitivity.effects)) {
        chosen_ = found_->sensitivity.effects[row].number.path;
        valueError_->setError({});
        showChosen();
        value_->setFocus();
        value_->selectAll();
        emit picked(JsonPath(chosen_));
    }
}

void SensitivityPage::showChosen() {
    const std::span effects =
        found_ ? std::span(found_->sensitivity.effects) : std::span<planner::NumberEffect>();
    setter_->setVisible(!effects.empty());
    if (effects.empty()) {
        return;
    }
    std::vector<ComboItem> items;
    std::size_t current = 0;
    for (const planner::NumberEffect& effect : effects) {
        current = effect.number.path == chosen_ ? items.size() : current;
        items.push_back({qt(effect.name)});
    }
    chosen_ = effects[current].number.path;
    fillComboBox(*values_, items, current);
    value_->setValue(workspace_.project().numberAt(chosen_).value_or(0));
}

std::vector<ShownFigure> SensitivityPage::shownFigures() const {
    if (!found_) {
        return {};
    }
    return {{ExportSubject::Chart, headingOf(chart_->spec()).title,
             std::bind_front(tornadoPicture, found_->project, found_->sensitivity)}};
}

bool SensitivityPage::showFigure(const FigureRequest& request) {
    const auto* restored = request.as<planner::SensitivityRequest>();
    if (restored != nullptr) {
        request_ = *restored;
        onlyAssumed_->setChecked(request_.onlyAssumed);
        thorough_->setChecked(request_.thorough);
        ask(qt(restored->expression));
        emit wanted();
    }
    return restored != nullptr;
}

} // namespace lw::app
