#pragma once

#include <QString>

class QWidget;

namespace lw::app {

/// Opens the manual, which is built into the program.
void showManual(QWidget* parent, const QString& page = "README.md");

} // namespace lw::app
