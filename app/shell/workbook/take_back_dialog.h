#pragma once

#include "core/io/sheets/link/sheet_updates.h"

class QWidget;

namespace lw::app {

/// Lists the linked workbook's cells that differ from the project, and copies that list or a whole sheet.
void showTakeBackDialog(const QString& workbookName, const std::vector<io::SheetUpdate>& updates,
                        QWidget* parent);

} // namespace lw::app
