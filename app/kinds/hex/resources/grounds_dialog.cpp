#include "app/kinds/hex/resources/grounds_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/map/map_drawer.h"
#include "app/ui/rules/rule_editor.h"
#include "app/ui/rules/rules_dialog.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/kinds/hex/ground_edits.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMenu>

namespace lw::app {
namespace {

struct DepositField {
    const char* key;
    const char* name;
    NumberRange range;
    /// Luxuries are counted by region instead.
    bool forLuxuries;
};

constexpr std::array<DepositField, 4> depositFields{
    {{"tiles_per", "Tiles per deposit", hexworld::densityRange, false},
     {"share", "Share %", hexworld::shareRange, false},
     {"least_radius", "Least radius", hexworld::radiusRange, true},
     {"most_radius", "Most radius", hexworld::radiusRange, true}}};

class GroundsDialog final : public RulesDialog {
public:
    GroundsDialog(Document& document, std::string id, QWidget* parent)
        : RulesDialog(document, "Grounds", parent), id_(std::move(id)),
          path_(hexworld::rulesPath() / "resources" / id_), list_(makeColumn()),
          defined_(makeComboBox("Ground to define")) {
        QLabel* heading = makeLabel({}, LabelRole::Heading);
        QLabel* hint = makeParagraph({});
        content().addWidget(heading);
        content().addWidget(hint);
        content().addLayout(list_);
        addFollower([this, heading, hint] {
            heading->setText(qt("Grounds of " + resource().name));
            hint->setText(
                resource().deposits.empty() ? "It lies on no ground, so no world is given any."
                : isLuxury()
                    ? "It goes to the first ground that has room. Other luxuries keep a radius away."
                    : "Each ground has one deposit for so many tiles, and this resource gets its share of "
                      "them. Others of its kind keep a radius away. A share of 0 gives only minor deposits.");
            showDeposits();
        });
        addMenus();
        addDefinition();
        follow(path_);
    }

private:
    const hexworld::Rules& rules() const { return document().project().rules<hexworld::Rules>(); }
    const hexworld::Resource& resource() const { return *findById(rules().resources, id_); }
    bool isLuxury() const { return resource().kind == hexworld::ResourceKind::Luxury; }
    const hexworld::Ground& definedGround() const {
        const hexworld::Ground* chosen = findById(rules().grounds, definedId_);
        return chosen != nullptr
                   ? *chosen
                   : rules().grounds[resource().deposits.empty() ? 0 : resource().deposits.front().ground];
    }

    /// The rows are made again only when the grounds change, so that a field keeps the focus.
    void showDeposits() {
        std::vector<std::string> shape{isLuxury() ? "luxury" : ""};
        for (const hexworld::Deposit& deposit : resource().deposits) {
            shape.push_back(rules().grounds[deposit.ground].id + '\n' + rules().grounds[deposit.ground].name);
        }
        if (std::exchange(shape_, shape) != shape) {
            buildRows();
        }
        for (const auto& [field, path] : fields_) {
            const hexworld::Deposit unset;
            field->setValue(document().project().numberAt(path).value_or(
                path.lastKey() == "share" ? unset.share : unset.tilesPer));
            field->setToolTip(document().project().isAssumed(path) ? "Assumed" : "");
        }
    }

    void buildRows() {
        if (rows_ != nullptr) {
            rows_->hide();
            rows_->deleteLater();
        }
        fields_.clear();
        rows_ = new QWidget;
        auto* grid = new QGridLayout(rows_);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(10);
        grid->setVerticalSpacing(4);
        grid->setColumnMinimumWidth(0, 170);
        grid->setColumnStretch(static_cast<int>(depositFields.size()) + 2, 1);
        for (std::size_t index = 0; index < resource().deposits.size(); ++index) {
            addRow(*grid, index);
        }
        list_->addWidget(rows_);
    }

    void addRow(QGridLayout& grid, std::size_t index) {
        const hexworld::Ground& ground = rules().grounds[resource().deposits[index].ground];
        const QString name = qt(ground.name);
        const int row = static_cast<int>(index) + 1;
        int column = 0;
        grid.addWidget(makeLabel(name), row, column++);
        for (const DepositField& spec : depositFields) {
            if (isLuxury() && !spec.forLuxuries) {
                continue;
            }
            if (index == 0) {
                grid.addWidget(makeLabel(spec.name, LabelRole::Muted), 0, column);
            }
            auto* field = new NumberField(name + ": " + spec.name, spec.range, 1);
            const JsonPath path = path_ / "grounds" / ground.id / spec.key;
            connect(field, &NumberField::refused, &error(), &ErrorLabel::setError);
            connect(field, &NumberField::entered, this,
                    [this, path](double value) { apply("Change Deposit", {Edit::setNumber(path, value)}); });
            fields_.emplace_back(field, path);
            grid.addWidget(field, row, column++, Qt::AlignLeft);
        }
        QToolButton* earlier = makeIconButton("up", "Try " + name + " earlier");
        QToolButton* remove = makeIconButton("close", "Remove " + name);
        earlier->setEnabled(index > 0);
        connect(earlier, &QToolButton::clicked, this, [this, index] {
            apply("Reorder Grounds",
                  {hexworld::depositMovedUp(document().project().sections(), resource(), index)});
        });
        connect(remove, &QToolButton::clicked, this,
                [this, id = ground.id] { apply("Remove Ground", {Edit::remove(path_ / "grounds" / id)}); });
        QHBoxLayout* buttons = makeRow(nullptr, 0);
        buttons->addWidget(earlier);
        buttons->addWidget(remove);
        grid.addLayout(buttons, row, column);
    }

    void addMenus() {
        auto* grounds = new QMenu(this);
        auto* fallbacks = new QMenu(this);
        QToolButton* fallbackButton = makeMenuButton("Fallback grounds", fallbacks);
        fallbackButton->setToolTip(
            "Where strategic balance puts it for a start that has none of these. Plates has no fallbacks.");
        QHBoxLayout* row = makeRow();
        row->addWidget(makeMenuButton("Add a ground", grounds));
        row->addWidget(fallbackButton);
        row->addStretch();
        content().addLayout(row);
        connect(grounds, &QMenu::aboutToShow, this, [this, grounds] { offerGrounds(*grounds); });
        connect(fallbacks, &QMenu::aboutToShow, this, [this, fallbacks] { offerFallbacks(*fallbacks); });
        addFollower([this, fallbackButton] { fallbackButton->setVisible(resource().balanced); });
    }

    void offerGrounds(QMenu& menu) {
        menu.clear();
        for (std::size_t index = 0; index < rules().grounds.size(); ++index) {
            if (const hexworld::Ground& ground = rules().grounds[index];
                !resource().grounds.contains(index)) {
                menu.addAction(qt(ground.name).replace('&', "&&"), this, [this, id = ground.id] {
                    definedId_ = id;
                    apply("Add Ground", {hexworld::depositAdded(resource(), id)});
                });
            }
        }
        menu.addSeparator();
        menu.addAction("A New Ground…", this, [this] {
            if (const QString name = QInputDialog::getText(this, "New Ground", "Name").trimmed();
                !name.isEmpty()) {
                definedId_ = hexworld::freeGroundId(rules(), name.toStdString());
                apply("Add Ground", {hexworld::groundAdded(definedId_, name.toStdString()),
                                     hexworld::depositAdded(resource(), definedId_)});
            }
        });
    }

    void offerFallbacks(QMenu& menu) {
        menu.clear();
        for (std::size_t index = 0; index < rules().grounds.size(); ++index) {
            QAction* action =
                menu.addAction(qt(rules().grounds[index].name).replace('&', "&&"), this, [this, index] {
                    apply("Change Fallback Grounds", {hexworld::fallbackToggled(rules(), resource(), index)});
                });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(resource().fallbackGrounds, index) > 0);
        }
    }

    void addDefinition() {
        defined_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        QLabel* users = makeParagraph({});
        QHBoxLayout* row = makeRow();
        row->addWidget(makeLabel("What counts as", LabelRole::Heading));
        row->addWidget(defined_);
        row->addStretch();
        content().addWidget(makeRule());
        content().addLayout(row);
        content().addWidget(users);
        addFollower([this, users] {
            std::vector<ComboItem> items;
            items.reserve(rules().grounds.size());
            for (const hexworld::Ground& ground : rules().grounds) {
                items.push_back({qt(ground.name)});
            }
            const std::size_t index = &definedGround() - rules().grounds.data();
            fillComboBox(*defined_, items, index);
            std::vector<std::string> names;
            for (const hexworld::Resource& each : rules().resources) {
                if (each.grounds.contains(index)) {
                    names.push_back(each.name);
                }
            }
            users->setText(qt(names.empty() ? "No resource lies on it."
                                            : "A change here moves " + listInWords(names) + '.'));
        });
        addRule(new RuleEditor(hexworld::traitClasses(rules()), ClassesPerTile::Several), [this] {
            return std::pair{definedGround().site,
                             hexworld::rulesPath() / "grounds" / definedGround().id / "site"};
        });
        connect(defined_, &QComboBox::currentIndexChanged, this, [this](int index) {
            definedId_ = rules().grounds[index].id;
            apply({}, {});
        });
    }

    std::string id_;
    JsonPath path_;
    QVBoxLayout* list_;
    QWidget* rows_ = nullptr;
    std::vector<std::string> shape_;
    std::vector<std::pair<NumberField*, JsonPath>> fields_;
    QComboBox* defined_;
    /// Until one is chosen, the resource's first is shown.
    std::string definedId_;
};

} // namespace

void showGroundsDialog(Document& document, const std::string& resourceId, QWidget* parent) {
    MapDrawer::open(new GroundsDialog(document, resourceId, parent), *parent);
}

} // namespace lw::app
