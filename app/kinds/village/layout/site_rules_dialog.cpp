#include "app/kinds/village/layout/site_rules_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/rules/rule_editor.h"
#include "app/ui/rules/rules_dialog.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"
#include "core/kinds/village/layout/layout_map.h"

#include <QCheckBox>

namespace lw::app {
namespace {

JsonPath placementPath() {
    return village::rulesPath() / "placement";
}

class SiteRulesDialog final : public RulesDialog {
public:
    SiteRulesDialog(Document& document, const std::string& id, QWidget* parent)
        : RulesDialog(document, "Site Rules", parent) {
        setObjectName("site-rules");
        const village::Building* producer = findById(rules().buildings, id);
        const JsonPath path = producer != nullptr ? buildingPath(*producer) : placementPath() / "civic" / id;

        content().addWidget(makeLabel(qt(village::buildingAt(rules(), id, {}).label), LabelRole::Heading));
        QHBoxLayout* footprint = makeRow();
        addNumber(footprint, "Width", path / "width", village::footprintRange, "Change Footprint");
        addNumber(footprint, "Height", path / "height", village::footprintRange, "Change Footprint");
        footprint->addStretch();
        content().addLayout(footprint);
        if (producer != nullptr) {
            addRule(new RuleEditor(rules().terrains.classes), [this, id, path] {
                return std::pair{findById(rules().buildings, id)->site, path / "site"};
            });
        }
        content().addWidget(makeRule());
        content().addWidget(makeLabel("Every building", LabelRole::Heading));
        addRule(new RuleEditor(rules().terrains.classes), [this] {
            return std::pair{rules().placement.ground, placementPath() / "ground"};
        });
        addOpenClearing();
        content().addWidget(
            makeParagraph("Distances count from the footprint's edge, a diagonal step as one. "
                          "Distance 0 is the footprint itself."));
        // The controls know terrains by their positions.
        addFollower([this, terrains = idsOf(rules().terrains.classes)] {
            if (terrains != idsOf(rules().terrains.classes)) {
                close();
            }
        });
        follow(path);
        resize(700, 420);
    }

private:
    const village::Rules& rules() const { return document().project().village(); }

    void addOpenClearing() {
        auto* open = new QCheckBox("Any building may stand in the clearing");
        open->setAccessibleName(open->text());
        content().addWidget(open);
        connect(open, &QCheckBox::clicked, this, [this](bool checked) {
            apply("Change Clearing Rule", {Edit::setFlag(placementPath() / "open_clearing", checked)});
        });
        addFollower([this, open] { open->setChecked(rules().placement.openClearing); });
    }
};

} // namespace

void showSiteRules(Document& document, const std::string& buildingId, QWidget* parent) {
    for (QDialog* open : parent->findChildren<QDialog*>("site-rules")) {
        open->close();
    }
    (new SiteRulesDialog(document, buildingId, parent))->show();
}

} // namespace lw::app
