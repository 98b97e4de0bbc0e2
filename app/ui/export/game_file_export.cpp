#include "app/ui/export/game_file_export.h"

#include "app/document/workspace.h"
#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/map/game_file.h"
#include "core/project/worlds.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QRegularExpression>

namespace lw::app {

void exportGameFile(const Workspace& workspace, QWidget* parent) {
    static const QRegularExpression separators("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const MapKind& kind = workspace.kind();
    const GameFormat& format = *gameFormatOf(kind.id());
    const MapFile* source = workspace.subject().file.get();
    const QString title =
        editedWorldIn(source) != nullptr ? qt(source->name)
        : source != nullptr
            ? QFileInfo(qt(source->name)).completeBaseName()
            : QString("%1, seed %2").arg(qt(kind.variants()[workspace.variant()].name)).arg(workspace.seed());
    const Map map = workspace.shownGenerator()->generate(workspace.seed(), StageIndex::Last);
    const auto file =
        format.write(workspace.project().rulesOf(kind.id()), {map, title.toStdString(), source});
    if (!file) {
        return showProblems(parent, "The map can't be exported.", file.error());
    }
    const QString path =
        askSavePath(parent, QString("Export %1").arg(format.name),
                    title.toLower().split(separators, Qt::SkipEmptyParts).join('-') + '.' + format.extension,
                    QString("%1s (*.%2)").arg(format.name, format.extension));
    if (!path.isEmpty() && succeeded(parent, "The map was not exported.", io::writeFile(path, file->bytes)) &&
        !file->notices.empty()) {
        QMessageBox::information(parent, "Landwright",
                                 "<b>The map was exported.</b><p>" + html(qt(join(file->notices, "\n"))));
    }
}

} // namespace lw::app
