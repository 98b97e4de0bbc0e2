#include "app/ui/dialogs.h"

#include "app/paint/qt_values.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace lw::app {
namespace {

constexpr std::ptrdiff_t problemsInSight = 8;
constexpr const char* lastFolderKey = "lastFolder";

QString chosenPath(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

QString chosenSavePath(QFileDialog& dialog, const QString& suggestion) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    return chosenPath(dialog);
}

} // namespace

void showProblems(QWidget* parent, const QString& summary, const Diagnostics& problems) {
    const std::ptrdiff_t shown = std::min(std::ssize(problems), problemsInSight);
    QString list;
    for (const Diagnostic& problem : std::span(problems).first(shown)) {
        list += "<p>" + html(qt(Diagnostics{problem})) + "</p>";
    }
    QMessageBox box(QMessageBox::Warning, "Landwright", "<b>" + html(summary) + "</b>" + list,
                    QMessageBox::Ok, parent);
    if (shown < std::ssize(problems)) {
        box.setInformativeText(QString("The details list all %1 problems.").arg(problems.size()));
        box.setDetailedText(qt(problems));
    }
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

bool succeeded(QWidget* parent, const QString& summary, const Result<void>& result) {
    if (!result) {
        showProblems(parent, summary, result.error());
    }
    return result.has_value();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter) {
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString(), filter);
    return chosenSavePath(dialog, suggestion);
}

QString askUpdatePath(QWidget* parent, const QString& title, const QString& suggestion,
                      const QString& filter) {
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString(), filter);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    return chosenSavePath(dialog, suggestion);
}

QString askFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenPath(dialog);
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenPath(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

} // namespace lw::app
