#pragma once

#include "core/base/result.h"

#include <QStringList>

class QWidget;

namespace lw::app {

/// Lists the problems in a message box, and waits until it is dismissed.
void showProblems(QWidget* parent, const QString& summary, const Diagnostics& problems);

/// Shows the problems of a result that has failed. Whether it has succeeded.
bool succeeded(QWidget* parent, const QString& summary, const Result<void>& result);

/// Asks for a file to write, adding the suggestion's extension if none is typed. Empty if cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter);

/// The same for a file that is updated in place, so there is no question about replacing it.
QString askUpdatePath(QWidget* parent, const QString& title, const QString& suggestion,
                      const QString& filter);

/// Empty if cancelled.
QString askFolder(QWidget* parent, const QString& title);
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter);

} // namespace lw::app
