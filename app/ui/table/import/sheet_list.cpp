#include "app/ui/table/import/sheet_list.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "core/base/text.h"
#include "core/io/sheets/import_tally.h"

#include <algorithm>

namespace lw::app {
namespace {

std::string sheetState(const io::SheetPreview& sheet) {
    const io::ImportTally tally({&sheet, 1});
    return !sheet.tableId                      ? "Skipped"
           : !tally.obstaclesInWords().empty() ? tally.obstaclesInWords()
           : tally.changedValues > 0 ? counted(static_cast<long long>(tally.changedValues), "change")
           : !tally.created.empty()  ? tally.changesInWords()
                                     : "No change";
}

} // namespace

SheetList::SheetList() {
    setAccessibleName("Sheets");
    setProperty("role", "findings");
    setFixedWidth(190);
    setIconSize({18, 18});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SheetList::showSheets(const std::vector<io::SheetPreview>& sheets) {
    const QSignalBlocker quiet(this);
    const auto interest = [](const io::SheetPreview& sheet) {
        return std::pair(!sheet.reading.problems.empty(), !sheet.reading.changes.empty());
    };
    const int current =
        currentRow() >= 0 ? currentRow()
                          : static_cast<int>(std::ranges::max_element(sheets, {}, interest) - sheets.begin());
    clear();
    for (const io::SheetPreview& sheet : sheets) {
        const char* icon = !sheet.tableId ? "minus" : sheet.reading.problems.empty() ? "accepted" : "warning";
        auto* item = new QListWidgetItem(themedIcon(icon), qt(sheet.name + '\n' + sheetState(sheet)), this);
        item->setToolTip(html(item->text()));
        item->setSizeHint({0, 44});
    }
    setCurrentRow(current);
}

} // namespace lw::app
