#include "app/shell/inputs/inputs_panel.h"

#include "app/paint/qt_values.h"
#include "app/shell/inputs/map_file_panel.h"
#include "app/shell/inputs/parameter_row.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/assumptions_panel.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/seed_control.h"

#include <QComboBox>
#include <QScrollArea>

namespace lw::app {
namespace {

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
    QToolButton* fold = makeIconButton("next", "Generator constants");
    fold->setText("Generator");
    fold->setToolTip("The constants that all maps of this kind share");
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setProperty("role", "fold");
    makeColumn(constants_, 7);
    constants_->hide();

    QVBoxLayout* assumed = makeColumn(assumptions_, 8);
    assumed->addWidget(makeLabel("Yields assume", LabelRole::Heading));
    assumed->addWidget(new AssumptionsPanel(workspace, Qt::Vertical));
    assumed->addWidget(makeRule());
    assumptions_->hide();
    QVBoxLayout* sliders = makeColumn(sliders_, 8);
    sliders->addWidget(makeLabel("Terrain", LabelRole::Heading));
    sliders->addLayout(mainRows_);
    sliders->addWidget(makeRule());
    sliders->addWidget(fold);
    sliders->addWidget(constants_);

    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, 8, {14, 12, 10, 12});
    column->addWidget(new MapFilePanel(workspace));
    column->addWidget(heading_);
    column->addWidget(variant_);
    column->addWidget(description_);
    column->addWidget(makeRule());
    column->addWidget(new SeedControl(workspace));
    column->addWidget(makeRule());
    column->addWidget(assumptions_);
    column->addWidget(sliders_);
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    makeColumn(this)->addWidget(scroll);
    setMinimumWidth(248);

    connect(fold, &QToolButton::clicked, this, [this, fold] {
        constants_->setVisible(constants_->isHidden());
        fold->setIcon(themedIcon(constants_->isHidden() ? "next" : "down"));
        invalidate();
    });
    connect(variant_, &QComboBox::currentIndexChanged, this,
            [this](int index) { workspace_.setVariant(static_cast<std::size_t>(index)); });
    connect(&workspace_, &Workspace::inputsChanged, this, &LivePanel::invalidate);
    connect(&workspace_.document(), &Document::fileStateChanged, this, &LivePanel::invalidate);
    // Built now rather than when shown, so that the rows take their place in the tab order.
    buildRows(workspace_.kind().parameters(workspace_.variant()));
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
    for (QWidget* generated : std::initializer_list<QWidget*>{heading_, description_, sliders_}) {
        generated->setVisible(!workspace_.subject().file);
    }
    assumptions_->setVisible(!workspace_.shownGenerator()->assumptions().empty());

    const std::vector<Parameter> parameters = workspace_.kind().parameters(workspace_.variant());
    if (rowsKind_ != layoutKey(workspace_.kind(), parameters)) {
        buildRows(parameters);
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (parameters[i].section.empty() || !constants_->isHidden()) {
            rows_[i]->showParameter(parameters[i]);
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
}

} // namespace lw::app
