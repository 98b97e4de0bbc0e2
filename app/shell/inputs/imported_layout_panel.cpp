#include "app/shell/inputs/imported_layout_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"
#include "core/kinds/village/layout/clearing.h"

#include <QPushButton>

namespace lw::app {

ImportedLayoutPanel::ImportedLayoutPanel(Workspace& workspace, QWidget* sliders, QWidget* parent)
    : QWidget(parent), workspace_(workspace), sliders_(new QWidget), notes_(new QWidget),
      warning_(makeParagraph({}, LabelRole::Warning)), clear_(new QPushButton("Clear the clearing")) {
    makeColumn(sliders_)->addWidget(sliders);
    clear_->setAccessibleName(clear_->text());
    clear_->setToolTip("Turn those tiles into open ground");
    QVBoxLayout* notes = makeColumn(notes_, 8);
    notes->addWidget(makeLabel("Terrain from a file", LabelRole::Heading));
    notes->addWidget(makeParagraph("No slider shapes this map: change it with Paint. The biome gives it its "
                                   "multipliers and its look."));
    notes->addWidget(warning_);
    notes->addWidget(clear_, 0, Qt::AlignLeft);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(notes_);
    column->addWidget(sliders_);
    notes_->hide();

    connect(&workspace_, &Workspace::importedLayoutShown, this, &ImportedLayoutPanel::showLayout);
    connect(clear_, &QPushButton::clicked, this, &ImportedLayoutPanel::clearCentre);
}

void ImportedLayoutPanel::showLayout(const QString& id) {
    id_ = id.toStdString();
    const village::Rules& rules = workspace_.project().village();
    const village::Layout* layout = findById(rules.layouts, id_);
    const auto warning = layout != nullptr ? village::clearingWarning(rules, *layout) : std::nullopt;
    warning_->setText(qt(warning.value_or("")));
    warning_->setVisible(warning.has_value());
    clear_->setVisible(warning.has_value());
    notes_->setVisible(layout != nullptr);
    sliders_->setVisible(layout == nullptr);
}

void ImportedLayoutPanel::clearCentre() {
    const village::Rules& rules = workspace_.project().village();
    village::Layout layout = *findById(rules.layouts, id_);
    village::clearCentre(rules, layout);
    succeeded(this, "The clearing can't be cleared.",
              workspace_.document().apply("Clear the Clearing", village::layoutEdits(rules, layout)));
}

} // namespace lw::app
