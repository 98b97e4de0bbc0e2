#pragma once

#include "core/table/table.h"

#include <QWidget>

class QPlainTextEdit;
class QTableWidget;

namespace lw::app {

/// A table as a page shows it, above the text that it is written as.
class TextPreview final : public QWidget {
public:
    TextPreview();

    void showTable(const std::optional<Table>& table, const std::string& text);

private:
    QTableWidget* shown_;
    QPlainTextEdit* source_;
};

} // namespace lw::app
