#include "app/kinds/village/layout/import/open_village_button.h"

#include "app/kinds/village/layout/import/import_village_dialog.h"
#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"

namespace lw::app {

OpenVillageButton::OpenVillageButton(LayoutEditor& editor, QWidget* parent)
    : QToolButton(parent), editor_(editor), workspace_(editor.workspace()) {
    setText("Open village…");
    setAccessibleName("Open a village from Tiled, LDtk, CSV or JSON");
    setToolTip(accessibleName());
    connect(this, &QToolButton::clicked, this, [this] {
        const QString path =
            askOpenPath(this, "Open Village",
                        "Villages (*.tmx *.tmj *.ldtk *.ldtkl *.csv *.tsv *.txt *.json);;All files (*)");
        if (!path.isEmpty()) {
            importVillage(editor_, path, this);
        }
    });
    connect(&workspace_, &Workspace::villageFileRequested, this,
            [this](const QString& path) { importVillage(editor_, path, this); });
    connect(&editor_, &LayoutEditor::changed, this, &OpenVillageButton::announceLayout);
}

void OpenVillageButton::showEvent(QShowEvent* event) {
    QToolButton::showEvent(event);
    announceLayout();
}

void OpenVillageButton::hideEvent(QHideEvent* event) {
    QToolButton::hideEvent(event);
    emit workspace_.importedLayoutShown({});
}

void OpenVillageButton::announceLayout() {
    if (isVisible()) {
        const village::Layout* layout = editor_.layout();
        emit workspace_.importedLayoutShown(layout != nullptr && layout->imported ? qt(layout->id)
                                                                                  : QString());
    }
}

} // namespace lw::app
