#pragma once

#include "core/io/sheets/sheet_import.h"

#include <QListWidget>

namespace lw::app {

/// A workbook's sheets, each with how its import stands.
class SheetList final : public QListWidget {
public:
    SheetList();

    /// Keeps the current one. The first time, it picks one that needs attention, or else one that changes
    /// something. Emits nothing.
    void showSheets(const std::vector<io::SheetPreview>& sheets);
};

} // namespace lw::app
