#include "app/shell/inputs/inputs_panel.h"

#include "app/kinds/kinds.h"
#include "app/paint/qt_values.h"
#include "app/shell/inputs/imported_layout_panel.h"
#include "app/shell/inputs/map_file_panel.h"
#include "app/ui/table/entry_menu.h"
#include "app/ui/widgets/assumptions_panel.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/fold.h"
#include "app/ui/widgets/parameter_row.h"
#include "app/ui/widgets/seed_control.h"
#include "core/base/ids.h"

#include <QComboBox>

namespace lw::app {
namespace {

constexpr int leastPanelWidth = 248;

/// A row that the other settings leave without effect is disabled, and shows the value in force.
void showInRow(ParameterRow& row, const Document& document, const Parameter& parameter) {
    ParameterBinding binding = bindingOf(document, parameter);
    if (isIdle(parameter)) {
        binding.value = parameter.slider.min;
        binding.assumed = false;
    }
    row.setEnabled(!isIdle(parameter));
    row.showParameter(parameter, std::move(binding));
}

/// Rows can be kept while this stays the same. A project's entries may bring parameters of their own.
std::string layoutKey(const MapKind& kind, const std::vector<Parameter>& parameters) {
    std::string key = kind.id();
    for (const Parameter& parameter : parameters) {
        key += '\n' + parameter.section + '\n' + parameter.name;
    }
    return key;
}

} // namespace

InputsPanel::InputsPanel(Workspace& workspace, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), heading_(makeLabel("Biome", LabelRole::Heading)),
      variant_(makeComboBox("Biome")), description_(makeParagraph({})), sliders_(new QWidget),
      assumptions_(new QWidget), mainRows_(makeColumn(nullptr, 7)), constants_(new QWidget) {
    description_->setAlignment(Qt::AlignTop);
    makeColumn(constants_, 7);
    fold_ = new Fold("Generator", "Generator constants", "The constants that all maps of this kind share",
                     constants_);
    variantMenu_ = new EntryMenu(workspace.document(), this);
    variantButton_ = makeIconButton("plus", "Add, rename or remove a biome");
    variantButton_->setMenu(variantMenu_);
    variantButton_->setPopupMode(QToolButton::InstantPopup);
    QHBoxLayout* variantRow = makeRow(nullptr, 2);
    variantRow->addWidget(variant_, 1);
    variantRow->addWidget(variantButton_);

    QVBoxLayout* assumed = makeColumn(assumptions_, 8);
    assumed->addWidget(makeLabel("Yields assume", LabelRole::Heading));
    assumed->addWidget(new AssumptionsPanel(workspace, Qt::Vertical));
    assumed->addWidget(makeRule());
    assumptions_->hide();
    QVBoxLayout* sliders = makeColumn(sliders_, 8);
    sliders->addWidget(makeLabel("Terrain", LabelRole::Heading));
    sliders->addLayout(mainRows_);
    sliders->addWidget(makeRule());
    sliders->addWidget(fold_);

    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, 8, {14, 2, 10, 12});
    column->addWidget(description_);
    column->addWidget(makeRule());
    column->addWidget(new SeedControl(workspace));
    column->addWidget(makeRule());
    column->addWidget(assumptions_);
    column->addWidget(new ImportedLayoutPanel(workspace, sliders_));
    column->addStretch();
    // It stays in sight, since every control below it is about that biome.
    QVBoxLayout* top = makeColumn(nullptr, 8, {14, 12, 10, 6});
    top->addWidget(new MapFilePanel(workspace));
    top->addWidget(heading_);
    top->addLayout(variantRow);
    QVBoxLayout* whole = makeColumn(this);
    whole->addLayout(top);
    whole->addWidget(makeScrolled(content), 1);
    whole->addStrut(leastPanelWidth);

    connect(fold_, &Fold::toggled, this, &LivePanel::invalidate);
    connect(variantMenu_, &EntryMenu::added, this, [this](const std::string& id) {
        workspace_.setVariant(indexOfId(workspace_.kind().variants(), id, "biome").value_or(0));
    });
    connect(variant_, &QComboBox::currentIndexChanged, this,
            [this](int index) { workspace_.setVariant(static_cast<std::size_t>(index)); });
    connect(&workspace_, &Workspace::inputsChanged, this, &LivePanel::invalidate);
    connect(&workspace_.document(), &Document::fileStateChanged, this, &LivePanel::invalidate);
    // Built now rather than when shown, so that the rows take their place in the tab order.
    buildRows(shownParameters());
    showOwnPanel();
}

std::vector<Parameter> InputsPanel::shownParameters() const {
    std::vector<Parameter> parameters = workspace_.kind().parameters(workspace_.variant());
    if (faceOf(workspace_.kind().id()).makeGeneratorPanel != nullptr) {
        std::erase_if(parameters, [](const Parameter& parameter) { return !parameter.section.empty(); });
    }
    return parameters;
}

void InputsPanel::showOwnPanel() {
    const std::string kind = workspace_.kind().id();
    if (const auto make = faceOf(kind).makeGeneratorPanel; make != nullptr && !ownPanels_.contains(kind)) {
        ownPanels_[kind] = make(workspace_);
        sliders_->layout()->addWidget(ownPanels_[kind]);
    }
    for (const auto& [id, panel] : ownPanels_) {
        panel->setVisible(id == kind);
    }
}

void InputsPanel::refresh() {
    const std::vector<Variant> variants = workspace_.kind().variants();
    std::vector<ComboItem> items;
    items.reserve(variants.size());
    for (const Variant& variant : variants) {
        items.push_back({qt(variant.name), qt(variant.color)});
    }
    fillComboBox(*variant_, items, workspace_.variant());
    description_->setText(qt(variants[workspace_.variant()].description));
    description_->setToolTip(html(description_->text()));
    const bool hasBiomes = workspace_.kind().hasBiomes();
    // Room for three lines, so that the sliders stay put from biome to biome.
    description_->setFixedHeight(hasBiomes ? 46 : 32);
    heading_->setText(hasBiomes ? "Biome" : qt(variants.front().name));
    variant_->setVisible(hasBiomes);
    const std::optional<EntryKind> entries = faceOf(workspace_.kind().id()).variants;
    variantButton_->setVisible(entries.has_value());
    if (const Variant& variant = variants[workspace_.variant()]; entries) {
        variantMenu_->setSubject(*entries,
                                 TableHeading{variant.id, variant.shortName, variant.name, variant.color});
    }
    const bool generated = !workspace_.subject().file;
    heading_->setVisible(generated);
    sliders_->setVisible(generated);
    description_->setVisible(generated && std::ranges::any_of(variants, [](const Variant& variant) {
                                 return !variant.description.empty();
                             }));
    assumptions_->setVisible(!workspace_.shownGenerator()->assumptions().empty());

    showOwnPanel();
    const std::vector<Parameter> parameters = shownParameters();
    if (rowsKind_ != layoutKey(workspace_.kind(), parameters)) {
        buildRows(parameters);
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (parameters[i].section.empty() || fold_->isOpen()) {
            showInRow(*rows_[i], workspace_.document(), parameters[i]);
        }
    }
}

void InputsPanel::buildRows(const std::vector<Parameter>& parameters) {
    qDeleteAll(rows_);
    qDeleteAll(constants_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    rows_.clear();
    rowsKind_ = layoutKey(workspace_.kind(), parameters);
    std::string section;
    for (const Parameter& parameter : parameters) {
        if (std::exchange(section, parameter.section) != parameter.section) {
            QLabel* heading = makeLabel(qt(section), LabelRole::Heading);
            heading->setContentsMargins(0, 6, 0, 0);
            constants_->layout()->addWidget(heading);
        }
        rows_.push_back(new ParameterRow(workspace_.document(), parameter));
        (section.empty() ? mainRows_ : constants_->layout())->addWidget(rows_.back());
    }
    fold_->setVisible(constants_->layout()->count() > 0);
}

} // namespace lw::app
