#include "app/kinds/village/layout/build_panel.h"

#include "app/kinds/village/layout/site_rules_dialog.h"
#include "app/map_art/site_overlay.h"
#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/segments.h"
#include "core/base/ids.h"
#include "core/economy/deposits.h"
#include "core/economy/score.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/placement/site_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPainter>
#include <QPushButton>
#include <fmt/format.h>

namespace lw::app {
namespace {

class SiteRamp final : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        for (int x = 0; x < width(); ++x) {
            painter.fillRect(x, height() / 2 - 4, 1, 8, siteColor(1.0 * x / width()));
        }
    }
};

QString siteRuleText(const Project& project, const village::Building& building) {
    const std::string own = describe(building.site, project.village().terrains.classes);
    const std::string ground =
        describe(project.village().placement.ground, project.village().terrains.classes);
    const bool ownAssumed = project.isAssumed(buildingPath(building) / "site");
    const bool sizeAssumed = project.isAssumed(buildingPath(building) / "width") ||
                             project.isAssumed(buildingPath(building) / "height");
    std::vector<std::string> needs{ownAssumed ? own + " (assumed)" : own, ground};
    std::erase(needs, "");
    return qt(fmt::format("{} × {} tiles{}. {}", building.footprint.width, building.footprint.height,
                          sizeAssumed ? " (assumed)" : "",
                          needs.empty() ? "Stands anywhere." : "Needs " + join(needs, ", and ") + '.'));
}

} // namespace

BuildPanel::BuildPanel(LayoutEditor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), tool_(editor), building_(makeComboBox("Building")),
      rule_(makeParagraph({})), lightUp_(new QCheckBox), scale_(new QWidget),
      worst_(makeLabel({}, LabelRole::Muted)), best_(makeLabel({}, LabelRole::Muted)),
      count_(new NumberField("How many to place", {1, village::maxPlacedBuildings}, 1)),
      place_(new QPushButton("Place on best sites")) {
    auto* rules = new QPushButton("Rules…");
    rules->setAccessibleName("Edit site rules");
    auto* mode = new Segments("Click action", {"Place and move", "Remove"});
    lightUp_->setAccessibleName("Light up sites");
    lightUp_->setChecked(true);
    lightUp_->setToolTip("How many fit at once is a lower bound: it comes from packing them row by row.");
    place_->setAccessibleName("Place on best sites");
    count_->setValue(3);
    rule_->setMinimumHeight(32);
    rule_->setAlignment(Qt::AlignTop);

    QVBoxLayout* column = makeColumn(this, 7);
    QHBoxLayout* choice = makeRow();
    choice->addWidget(building_, 1);
    choice->addWidget(rules);
    column->addLayout(choice);
    column->addWidget(rule_);
    column->addWidget(lightUp_);
    QHBoxLayout* scale = makeRow(scale_);
    scale->addWidget(worst_);
    scale->addWidget(new SiteRamp, 1);
    scale->addWidget(best_);
    column->addWidget(scale_);
    QHBoxLayout* several = makeRow();
    several->addWidget(count_);
    several->addWidget(place_, 1);
    column->addLayout(several);
    column->addWidget(mode);
    column->addStretch();

    connect(building_, &QComboBox::currentIndexChanged, this, [this](int index) {
        chosen_ = ids_[index];
        emit choiceChanged();
    });
    connect(lightUp_, &QCheckBox::toggled, this, &BuildPanel::choiceChanged);
    connect(mode, &Segments::chosen, this, [this](int index) { tool_.setRemoving(index == 1); });
    connect(count_, &NumberField::entered, this,
            [this](double count) { count_->setValue(std::round(count)); });
    connect(count_, &NumberField::refused, &editor_, &LayoutEditor::remarked);
    connect(place_, &QPushButton::clicked, this, &BuildPanel::placeSeveral);
    connect(rules, &QPushButton::clicked, this,
            [this] { showSiteRules(editor_.workspace().document(), chosen_, window()); });
}

void BuildPanel::refresh() {
    const village::Rules& rules = editor_.rules();
    std::vector<ComboItem> items;
    ids_.clear();
    const auto list = [&](const auto& buildings) {
        for (const auto& building : buildings) {
            items.push_back({qt(building.name)});
            ids_.push_back(building.id);
        }
    };
    list(rules.buildings);
    list(rules.placement.civic);
    if (std::ranges::find(ids_, chosen_) == ids_.end()) {
        const Workspace& workspace = editor_.workspace();
        const village::Building* maker =
            workspace.maker() != nullptr
                ? workspace.maker()
                : economy::makerIn(rules, workspace.good(), nullptr, workspace.conditions());
        chosen_ = maker != nullptr ? maker->id : ids_.front();
    }
    fillComboBox(*building_, items, std::ranges::find(ids_, chosen_) - ids_.begin());
    tool_.setBuilding(chosen_);
    showSites();
}

MapOverlay BuildPanel::overlay() const {
    return lightUp_->isChecked() ? sitesOverlay(free_) : MapOverlay();
}

std::optional<std::string> BuildPanel::litBuilding() const {
    return lightUp_->isChecked() && producer() != nullptr ? std::optional(chosen_) : std::nullopt;
}

void BuildPanel::lightUp(const std::optional<std::string>& building) {
    chosen_ = building.value_or(chosen_);
    lightUp_->setChecked(building.has_value());
    emit choiceChanged();
}

const village::Building* BuildPanel::producer() const {
    return findById(editor_.rules().buildings, chosen_);
}

void BuildPanel::showSites() {
    const village::Building* building = producer();
    free_ = building != nullptr
                ? freeSites(editor_.rules(), *building, editor_.map().map(), editor_.workspace().conditions())
                : economy::FreeSites();
    rule_->setText(building != nullptr ? siteRuleText(editor_.workspace().project(), *building)
                                       : "Stands in the clearing. There is one, so placing it moves it.");
    lightUp_->setText(free_.sites.empty()
                          ? "No free site"
                          : qt(fmt::format("{}; room for at least {}",
                                           counted(std::ssize(free_.sites), "site"), free_.packed.size())));
    for (QWidget* control : std::initializer_list<QWidget*>{lightUp_, scale_, count_, place_}) {
        control->setEnabled(!free_.sites.empty());
    }
    const economy::Conditions& shown = editor_.workspace().conditions();
    const bool rated = !free_.sites.empty() && free_.sites.front().perHour > 0;
    worst_->setText(rated ? qt(shown.shownText(free_.sites.back().perHour)) : "");
    best_->setText(rated ? qt(shown.shownText(free_.sites.front().perHour) + ' ' + shown.per()) : "");
}

void BuildPanel::placeSeveral() {
    const auto wanted = static_cast<int>(count_->value());
    const std::vector<economy::RatedSite> sites =
        economy::sparingDeposits(editor_.rules(), *producer(), editor_.map().map(), free_).pick(wanted);
    const bool spared = sites.size() < free_.pick(wanted).size();
    const auto placed =
        sites.empty() || editor_.edit(QString("Place %1 × %2").arg(sites.size()).arg(qt(producer()->name)),
                                      [&](village::Layout& layout) {
                                          for (const economy::RatedSite& site : sites) {
                                              layout.buildings.push_back({chosen_, site.corner});
                                          }
                                      });
    if (placed && std::ssize(sites) < wanted) {
        emit editor_.remarked(QString("There was room for only %1 of the %2").arg(sites.size()).arg(wanted) +
                              (spared ? ", without covering a deposit that another building needs." : "."));
    }
}

} // namespace lw::app
