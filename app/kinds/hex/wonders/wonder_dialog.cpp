#include "app/kinds/hex/wonders/wonder_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/rules/rule_editor.h"
#include "app/ui/rules/rules_dialog.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"
#include "core/kinds/hex/rules.h"

#include <QCheckBox>
#include <QComboBox>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

class WonderDialog final : public RulesDialog {
public:
    WonderDialog(Document& document, std::string id, QWidget* parent)
        : RulesDialog(document, "Natural Wonder", parent), id_(std::move(id)),
          path_(hexworld::rulesPath() / "wonders" / id_) {
        setObjectName("wonder-rules");
        QLabel* heading = makeLabel({}, LabelRole::Heading);
        addFollower([this, heading] { heading->setText(qt(placeable().name)); });
        QHBoxLayout* top = addRow();
        top->addWidget(heading);
        top->addSpacing(16);
        addNumber(top, "Weight", path_ / "weight", hexworld::weightRange, "Change Weight");
        if (const auto& variants =
                findById(document.project().rules<hexworld::Rules>().wonders, id_)->variants;
            !variants.empty()) {
            addChoice(top, "Rule", "variant", variants);
        }
        top->addStretch();
        addRule(new RuleEditor(kind().siteClasses(), ClassesPerTile::Several), [this] {
            return std::pair{placeable().rule, placeable().rulePath};
        });
        content().addWidget(makeParagraph("Distance 0 is the wonder's own tile, and 1 the six around it."));
        addChanges();
        addYields();
        addSection("Every wonder");
        addRule(new RuleEditor(kind().siteClasses(), ClassesPerTile::Several), [this] {
            return std::pair{placeable().sharedRule, placeable().sharedRulePath};
        });
        follow(path_);
        // Low and to the left, so that the funnel and the top of the map stay in sight.
        resize(890, 380);
        move(parent->mapToGlobal(QPoint(12, std::max(parent->height() - height() - 40, 0))));
    }

private:
    const MapKind& kind() const { return *document().project().kind(hexworld::kindId).value(); }
    Placeable placeable() const { return *findById(kind().placeables(), id_); }

    QHBoxLayout* addRow() {
        QHBoxLayout* row = makeRow();
        content().addLayout(row);
        return row;
    }

    void addSection(const QString& title) {
        content().addWidget(makeRule());
        content().addWidget(makeLabel(title, LabelRole::Heading));
    }

    std::vector<ParameterChoice> choicesIn(std::string_view group) const {
        std::vector<ParameterChoice> choices{{"", "Unchanged"}};
        for (const TileClass& trait : kind().siteClasses()) {
            if (trait.group == group) {
                choices.push_back({trait.id, trait.name});
            }
        }
        return choices;
    }

    void addChanges() {
        addSection("Once placed");
        std::vector<ParameterChoice> sides{{"", "None"}};
        for (const std::string& side : hexworld::sideIds) {
            sides.push_back(
                {side, (qt(side).left(1).toUpper() + qt(side).mid(1).replace('_', '-')).toStdString()});
        }
        QHBoxLayout* row = addRow();
        addChoice(row, "Terrain", "terrain", choicesIn("Terrain"));
        addChoice(row, "Elevation", "elevation", choicesIn("Elevation"));
        addChoice(row, "Second tile", "second_tile", sides);
        row->addStretch();
        row = addRow();
        addSwitch(row, "Water around it becomes coast", "coast_around");
        addSwitch(row, "The first land beside it becomes a mountain", "mountain_beside");
        row->addStretch();
        row = addRow();
        addNumber(row, "Tiles kept clear", path_ / "clearance", hexworld::radiusRange, "Change Clearance");
        addNumber(row, "Tiles kept clear of fish", path_ / "fish_clearance", hexworld::radiusRange,
                  "Change Clearance");
        row->addStretch();
    }

    void addYields() {
        QHBoxLayout* row = addRow();
        for (const hexworld::Output& output : hexworld::outputs) {
            addNumber(row, output.name, path_ / output.id, hexworld::yieldRange, "Change Yield");
        }
        row->addStretch();
    }

    /// The choice with an empty id is held as null.
    void addChoice(QHBoxLayout* row, const QString& name, const char* key,
                   const std::vector<ParameterChoice>& choices) {
        QComboBox* box = makeComboBox(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row->addWidget(makeLabel(name));
        row->addWidget(box);
        row->addSpacing(10);
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, name, choices, path = path_ / key](int index) {
                    const std::string& id = choices[index].id;
                    apply("Change " + name,
                          {id.empty() ? Edit::setJson(path, nullptr) : Edit::setText(path, id)});
                });
        addFollower([this, box, choices, path = path_ / key] {
            const Json* stored = document().project().find(path);
            std::vector<ComboItem> items;
            std::size_t chosen = 0;
            for (const ParameterChoice& choice : choices) {
                chosen =
                    stored != nullptr && withoutAssumedMark(*stored) == choice.id ? items.size() : chosen;
                items.push_back({qt(choice.name)});
            }
            fillComboBox(*box, items, chosen);
        });
    }

    void addSwitch(QHBoxLayout* row, const QString& name, const char* key) {
        auto* box = new QCheckBox(name);
        box->setAccessibleName(name);
        row->addWidget(box);
        row->addSpacing(10);
        connect(box, &QCheckBox::clicked, this, [this, path = path_ / key](bool checked) {
            apply("Change Wonder", {Edit::setFlag(path, checked)});
        });
        addFollower(
            [this, box, path = path_ / key] { box->setChecked(document().project().numberAt(path) == 1); });
    }

    std::string id_;
    JsonPath path_;
};

} // namespace

void showWonderDialog(Document& document, const std::string& wonderId, QWidget* parent) {
    for (QDialog* open : parent->findChildren<QDialog*>("wonder-rules")) {
        open->close();
    }
    (new WonderDialog(document, wonderId, parent))->show();
}

} // namespace lw::app
