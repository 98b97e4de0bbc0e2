#pragma once

class QWidget;

namespace lw::app {

/// Opens the manual, which is built into the program.
void showManual(QWidget* parent);

} // namespace lw::app
