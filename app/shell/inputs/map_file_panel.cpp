#include "app/shell/inputs/map_file_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "core/io/maps/map_files.h"
#include "core/map/edited_world.h"

#include <QFileInfo>
#include <QTimer>

namespace lw::app {

MapFilePanel::MapFilePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), name_(makeLabel({}, LabelRole::Heading)),
      note_(makeParagraph({})) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* close = makeIconButton("close", "Close the map file");
    QHBoxLayout* row = makeRow();
    row->addWidget(name_, 1);
    row->addWidget(close);
    QVBoxLayout* column = makeColumn(this, 4);
    column->addLayout(row);
    column->addWidget(note_);
    // Only once it has a parent can it be shown without becoming a window.
    hide();
    QTimer::singleShot(0, this, &MapFilePanel::showFile);

    connect(close, &QToolButton::clicked, &workspace_, &Workspace::closeMapFile);
    connect(&workspace_, &Workspace::mapChanged, this, &MapFilePanel::showFile);
}

void MapFilePanel::showFile() {
    const auto& file = workspace_.subject().file;
    setVisible(file != nullptr);
    if (editedWorldIn(file.get()) != nullptr) {
        name_->setText(qt(file->name));
        name_->setToolTip(html(name_->text()));
        note_->setText("An edited world, saved in the project. It keeps its tiles whatever the settings are. "
                       "Close it, or choose another seed, to go back to the generator.");
    } else if (file) {
        name_->setText(QFileInfo(qt(file->name)).fileName());
        name_->setToolTip(html(qt(file->name)));
        note_->setText(
            "Read-only: the Layout view edits a copy. Its figures are worked out from this project's "
            "tables." +
            (file->seedDoubt.empty() || workspace_.seed() != file->seed ? "" : "\n\n" + qt(file->seedDoubt)));
    }
}

bool openIfMapFile(Workspace& workspace, const QString& path, QWidget* window) {
    if (!io::kindForFile(workspace.project(), path) && io::isTileMapFile(path)) {
        workspace.showVillages();
        workspace.requestView("layout");
        emit workspace.villageFileRequested(path);
        return true;
    }
    if (!io::kindForFile(workspace.project(), path)) {
        return false;
    }
    if (const auto opened = workspace.openMapFile(path); !opened) {
        showProblems(window, "The map can't be opened. Nothing was changed.", opened.error());
    }
    return true;
}

void askToOpenMapFile(Workspace& workspace, QWidget* window) {
    QStringList all{"*.tmx", "*.tmj", "*.ldtk", "*.ldtkl"};
    QStringList filters{QString("Tiled and LDtk maps (%1)").arg(all.join(' '))};
    for (const auto& kind : workspace.project().kinds()) {
        if (const auto type = kind->fileType()) {
            QStringList patterns;
            for (const std::string& extension : type->extensions) {
                // In any case: the games write .MAP and .Civ5Map.
                QString pattern = "*.";
                for (const QChar letter : qt(extension)) {
                    pattern +=
                        letter.isLetter() ? QString("[%1%2]").arg(letter).arg(letter.toUpper()) : letter;
                }
                patterns << pattern;
            }
            all += patterns;
            filters += QString("%1 (%2)").arg(qt(type->name), patterns.join(' '));
        }
    }
    filters.prepend(QString("All maps (%1)").arg(all.join(' ')));
    const QString path = askOpenPath(window, "Open Map File", filters.join(";;"));
    if (!path.isEmpty() && !openIfMapFile(workspace, path, window)) {
        succeeded(window, "The map can't be opened. Nothing was changed.", workspace.openMapFile(path));
    }
}

} // namespace lw::app
