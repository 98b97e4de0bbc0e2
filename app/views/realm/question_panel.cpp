#include "app/views/realm/question_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/tick_slider.h"
#include "core/base/ids.h"
#include "core/planner/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <fmt/format.h>

#include <cmath>

namespace lw::app {
namespace {

QHBoxLayout* headingWithNote(const QString& name, QLabel* note) {
    note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = makeRow();
    row->addWidget(makeLabel(name, LabelRole::Heading));
    row->addWidget(note, 1);
    return row;
}

} // namespace

QuestionPanel::QuestionPanel(Workspace& workspace, PlanChoices& choices)
    : workspace_(workspace), choices_(choices), planOnly_{new QWidget, new QWidget},
      basket_(makeComboBox("Basket")), terms_(makeParagraph({})),
      villagesNote_(makeLabel({}, LabelRole::Muted)), villages_(makeColumn()) {
    QVBoxLayout* first = makeColumn(planOnly_[0], 3);
    rank_ = addNumberRow(first, "Rank", realm::rankRange, true, [](PlanQuestion& question, auto rank) {
        question.rank = static_cast<int>(rank.value_or(PlanQuestion().rank));
    });
    QHBoxLayout* basketRow = makeRow(nullptr, 10, {0, 0, 0, 6});
    basketRow->addWidget(makeLabel("Basket", LabelRole::Heading));
    basketRow->addWidget(basket_, 1);
    first->addLayout(basketRow);

    QVBoxLayout* column = makeColumn(this, 3);
    column->addWidget(planOnly_[0]);
    buildings_ = addNumberRow(column, "Buildings a village", realm::villageBuildingsRange, true,
                              [](PlanQuestion& question, auto count) {
                                  question.buildings =
                                      count ? std::optional(static_cast<int>(*count)) : std::nullopt;
                              });
    workersHolder_ = new QWidget;
    workers_ =
        addNumberRow(makeColumn(workersHolder_, 3), "Workers a village", {0, realm::villageWorkersRange.max},
                     true, [](PlanQuestion& question, auto count) {
                         question.workers = count ? std::optional(static_cast<int>(*count)) : std::nullopt;
                     });
    column->addWidget(workersHolder_);
    loss_ =
        addNumberRow(column, "Loss on the way, %", {0, 100}, false, [](PlanQuestion& question, auto percent) {
            question.loss =
                percent ? std::optional(Millionths::from(*percent / 100).toDouble()) : std::nullopt;
        });
    realHaul_ = new QCheckBox("Real haul and meadow");
    realHaul_->setAccessibleName("Real haul and meadow");
    realHaul_->setToolTip(
        "Rate each building on its best sites in each biome, and not by the Balance view's haul and meadow");
    connect(realHaul_, &QCheckBox::clicked, this, [this](bool checked) {
        choices_.change([checked](PlanQuestion& question) { question.realHaul = checked; });
    });
    column->addWidget(realHaul_);
    column->addWidget(terms_);
    column->addWidget(planOnly_[1]);

    QVBoxLayout* last = makeColumn(planOnly_[1], 3, {0, 6, 0, 0});
    last->addWidget(makeRule());
    last->addSpacing(4);
    last->addLayout(headingWithNote("Villages", villagesNote_));
    last->addLayout(villages_);
    pin_ = makeBiomeMenu("Pin a biome", [this](const std::string& id) {
        choices_.setPinned({id, ""}, true);
    });
    QHBoxLayout* menus = makeRow();
    menus->addWidget(pin_);
    menus->addWidget(makeBiomeMenu("Leave out", [this](const std::string& id) {
        choices_.change([&id](PlanQuestion& question) {
            std::erase(question.without, id);
            question.without.push_back(id);
        });
    }));
    menus->addStretch();
    last->addLayout(menus);
    setFocusProxy(rank_.slider);

    connect(basket_, &QComboBox::currentIndexChanged, this, [this](int index) {
        choices_.change([&](PlanQuestion& question) {
            question.basket = workspace_.project().realm().planning.baskets[index].id;
        });
    });
}

QuestionPanel::NumberRow
QuestionPanel::addNumberRow(QVBoxLayout* column, const QString& name, NumberRange range, bool whole,
                            const std::function<void(PlanQuestion&, std::optional<double>)>& set) {
    const NumberRow row{
        makeLabel({}, LabelRole::Muted), new TickSlider(name), new NumberField(name, range, 1),
        makeIconButton("reset", "Reset " + name.section(',', 0, 0).toLower()), new ErrorLabel};
    row.slider->setMinimum(static_cast<int>(range.min));
    QHBoxLayout* controls = makeRow(nullptr, 4);
    controls->addWidget(row.slider, 1);
    controls->addWidget(row.field);
    controls->addWidget(row.reset);
    column->addLayout(headingWithNote(name, row.note));
    column->addLayout(controls);
    column->addWidget(row.error);
    column->addSpacing(4);

    const auto take = [this, set, whole, error = row.error](std::optional<double> value) {
        const bool refused = whole && value && *value != std::floor(*value);
        error->setError(refused ? "Enter a whole number." : "");
        if (!refused) {
            choices_.change([&](PlanQuestion& question) { set(question, value); });
        }
    };
    connect(row.slider, &QSlider::valueChanged, this, take);
    connect(row.field, &NumberField::entered, this, take);
    connect(row.field, &NumberField::refused, row.error, &ErrorLabel::setError);
    connect(row.reset, &QToolButton::clicked, this, [take] { take(std::nullopt); });
    return row;
}

void QuestionPanel::NumberRow::show(double value, int sliderEnd, const QString& words, bool changed) const {
    const QSignalBlocker quiet(slider);
    slider->setMaximum(sliderEnd);
    slider->setValue(qRound(value));
    field->setValue(value);
    note->setText(words);
    reset->setEnabled(changed);
}

QToolButton* QuestionPanel::makeBiomeMenu(const QString& name,
                                          const std::function<void(const std::string&)>& choose) {
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, choose] {
        menu->clear();
        for (const village::Biome& biome : workspace_.project().village().biomes) {
            menu->addAction(swatchIcon(qt(biome.color)), qt(biome.shortName).replace('&', "&&"), this,
                            [choose, id = biome.id] { choose(id); });
        }
    });
    return makeMenuButton(name, menu);
}

void QuestionPanel::showOnlyTerms(bool only) {
    for (QWidget* part : planOnly_) {
        part->setVisible(!only);
    }
}

void QuestionPanel::refresh() {
    const Project& project = workspace_.project();
    const realm::Rules& rules = project.realm();
    const planner::Request request = choices_.request();
    const PlanQuestion& question = choices_.question();
    const auto title = std::ranges::find(rules.titles, request.rank, &realm::Title::rank);
    std::vector<int> steps;
    for (int rank = 1; std::ssize(steps) < rules.maxVillages && realm::rankRange.contains(rank);
         rank += rules.ranksPerVillage) {
        steps.push_back(rank);
    }
    rank_.show(request.rank, std::max(steps.back(), 2),
               qt((title != rules.titles.end() ? title->name + ", " : "") +
                  counted(rules.villagesAt(request.rank), "village")),
               request.rank != PlanQuestion().rank);
    rank_.slider->setTicks(steps);

    std::vector<ComboItem> baskets;
    baskets.reserve(rules.planning.baskets.size());
    for (const realm::Basket& basket : rules.planning.baskets) {
        baskets.push_back({qt(basket.name)});
    }
    fillComboBox(*basket_, baskets, request.basket);
    const auto assumed = [&project](const char* key) {
        return project.isAssumed(realm::planningPath() / key);
    };
    buildings_.show(request.buildings, std::max(100, 2 * rules.planning.buildings),
                    !question.buildings && assumed("buildings") ? "assumed" : "",
                    question.buildings.has_value());
    loss_.show(Millionths::from(100 * request.loss).toDouble(), 100,
               !question.loss && assumed("loss") ? "assumed" : "", question.loss.has_value());
    showWorkers(request);
    std::string terms = rules.planning.baskets[request.basket].automatic && planOnly_[0]->isVisibleTo(this)
                            ? "Until it lists goods, the basket holds one of each that can be made. "
                            : "";
    if (rules.planning.ration > 0) {
        terms += fmt::format("Each village eats {} food an hour, of {}{}. ",
                             exactNumber(rules.planning.ration), counted(rules.planning.variety, "kind"),
                             assumed("ration") || assumed("variety") ? " (assumed)" : "");
    }
    terms_->setText(qt(terms + "Rates as in the Balance view: " + planner::conditionsText(request) + '.'));
    realHaul_->setChecked(question.realHaul);
    const auto open = rules.villagesAt(request.rank) - std::ssize(request.pins);
    villagesNote_->setText(open < 0 ? QString("%1 too many").arg(-open) : QString("%1 to choose").arg(open));
    pin_->setEnabled(open > 0);
    showVillages();
}

void QuestionPanel::showWorkers(const planner::Request& request) {
    int most = 0;
    for (const village::Building& building : workspace_.project().village().buildings) {
        most = std::max(most, building.costs.workers);
    }
    workersHolder_->setVisible(most > 0);
    workers_.show(request.workers.value_or(0),
                  std::max(most * request.buildings, request.workers.value_or(0)),
                  request.workers ? "" : "no limit", choices_.question().workers.has_value());
}

void QuestionPanel::showVillages() {
    const PlanQuestion& question = choices_.question();
    const std::vector<village::Biome>& biomes = workspace_.project().village().biomes;
    QStringList texts;
    for (const PinChoice& pin : question.pins) {
        const QStringList place = qt(pin.settlement).split('-');
        texts += qt(findById(biomes, pin.biome)->shortName) +
                 (place.size() >= 2 ? " at " + place.last(2).join(", ") : ", pinned");
    }
    for (const std::string& id : question.without) {
        texts += qt("Without " + findById(biomes, id)->shortName);
    }
    if (std::exchange(shownVillages_, texts) == texts) {
        return;
    }
    while (const QLayoutItem* item = villages_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (qsizetype index = 0; index < texts.size(); ++index) {
        const bool isPin = index < std::ssize(question.pins);
        auto* line = new QWidget;
        QLabel* label = makeLabel(texts[index]);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton* remove = makeIconButton("close", isPin ? "Unpin" : "Allow again");
        remove->setAccessibleName(remove->toolTip() + ": " + texts[index]);
        QHBoxLayout* row = makeRow(line, 6, {4, 0, 0, 0});
        row->addWidget(label, 1);
        row->addWidget(remove);
        villages_->addWidget(line);
        connect(remove, &QToolButton::clicked, this, [this, index, isPin] {
            choices_.change([&](PlanQuestion& changed) {
                if (isPin) {
                    changed.pins.erase(changed.pins.begin() + index);
                } else {
                    changed.without.erase(changed.without.begin() + (index - std::ssize(changed.pins)));
                }
            });
        });
    }
}

} // namespace lw::app
