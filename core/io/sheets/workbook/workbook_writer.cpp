#include "core/io/sheets/workbook/workbook_writer.h"

#include "core/base/ids.h"
#include "core/io/files/files.h"
#include "core/io/sheets/cell_reader.h"
#include "core/io/sheets/sheet.h"
#include "core/io/sheets/table_writer.h"
#include "core/io/sheets/workbook/zip_archive.h"
#include "core/project/tables.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>
#ifndef LANDWRIGHT_WITHOUT_XLSXWRITER
#include <xlsxwriter.h>
#endif

#include <algorithm>
#include <clocale>

namespace lw::io {

std::string sheetNameOf(std::string_view tableId) {
    const QString name = QString::fromStdString(std::string(tableId)).replace('-', ' ');
    return (name.left(1).toUpper() + name.mid(1)).toStdString();
}

bool isUntouchedExport(std::string_view bytes) {
    auto archive = ZipArchive::open(bytes);
    const auto holds = [&](const char* part, const char* text) {
        return archive->unpack(part).value_or(QByteArray()).contains(text);
    };
    // Excel names whoever saved it last. LibreOffice may not, but it gives its own version.
    return archive && holds("docProps/core.xml", "lastModifiedBy>Landwright<") &&
           holds("docProps/app.xml", "<AppVersion>12.0000<");
}

#ifdef LANDWRIGHT_WITHOUT_XLSXWRITER

bool writesWorkbooks() {
    return false;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): as in the build that uses it.
Result<std::string> writeWorkbook(const Project&, const economy::Conditions&, std::vector<std::string>) {
    return fail(
        "", "this Landwright was built without libxlsxwriter, which writes workbooks; export CSV instead");
}

#else

namespace {

class XlsxWriter {
public:
    explicit XlsxWriter(lxw_workbook* book)
        : book_(book), heading_(workbook_add_format(book)), text_(workbook_add_format(book)),
          assumed_(workbook_add_format(book)) {
        // As text, a name such as =1+1 or 3-4 stays one when someone edits its cell.
        for (lxw_format* format : {heading_, text_}) {
            format_set_num_format(format, "@");
        }
        format_set_bold(heading_);
        format_set_bg_color(heading_, 0xEEF0F3);
        format_set_italic(assumed_);
        format_set_font_color(assumed_, 0x6B7280);
    }

    void add(const std::string& name, const Table& table) {
        sheet_ = workbook_add_worksheet(book_, name.c_str());
        widths_.assign(table.columns.size() + 2, 8);
        write({0, 0}, table.corner, heading_);
        const std::vector<std::string> rows = distinctLabels(table.rows);
        const std::vector<std::string> columns = distinctLabels(table.columns);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            write({0, column + 1}, columns[column], heading_);
        }
        if (std::ranges::any_of(table.cells, &TableCell::assumed)) {
            write({0, columns.size() + 1}, "Assumed", heading_);
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            write({row + 1, 0}, rows[row], text_);
            for (std::size_t column = 0; column < columns.size(); ++column) {
                const TableCell& cell = table.at(row, column);
                write({row + 1, column + 1}, cell.value,
                      holdsText(cell) ? text_
                      : cell.assumed  ? assumed_
                                      : nullptr);
            }
            write({row + 1, columns.size() + 1}, join(assumedColumns(table, row), " "), assumed_);
        }
        for (std::size_t column = 0; column < widths_.size(); ++column) {
            const auto at = static_cast<lxw_col_t>(column);
            worksheet_set_column(
                sheet_, at, at, static_cast<double>(std::min<std::size_t>(widths_[column], 40) + 3), nullptr);
        }
        worksheet_freeze_panes(sheet_, 1, 1);
    }

private:
    void write(SheetPlace place, const CellValue& value, lxw_format* format) {
        static const QRegularExpression looksEscaped("_(?=x[0-9A-Fa-f]{4}_)");
        const auto row = static_cast<lxw_row_t>(place.row);
        const auto column = static_cast<lxw_col_t>(place.column);
        if (const auto* number = std::get_if<double>(&value)) {
            worksheet_write_number(sheet_, row, column, *number, format);
        } else if (const auto* flag = std::get_if<bool>(&value)) {
            worksheet_write_boolean(sheet_, row, column, *flag ? 1 : 0, format);
        } else if (const auto* text = std::get_if<std::string>(&value); text != nullptr && !text->empty()) {
            const QByteArray escaped =
                QString::fromStdString(*text).replace(looksEscaped, "_x005F_").toUtf8();
            worksheet_write_string(sheet_, row, column, escaped.constData(), format);
            widths_[place.column] = std::max(widths_[place.column], characterCount(*text));
        }
    }

    lxw_workbook* book_;
    lxw_format* heading_;
    lxw_format* text_;
    lxw_format* assumed_;
    lxw_worksheet* sheet_ = nullptr;
    std::vector<std::size_t> widths_;
};

} // namespace

bool writesWorkbooks() {
    return true;
}

Result<std::string> writeWorkbook(const Project& project, const economy::Conditions& conditions,
                                  std::vector<std::string> tableIds) {
    std::vector<std::pair<std::string, Table>> tables;
    const bool all = tableIds.empty();
    for (const std::string& id : all ? idsOf(tableInfos()) : std::move(tableIds)) {
        auto table = buildTable(project, id, conditions);
        if (!table) {
            return fail(table.error());
        }
        if (!all || !table->cells.empty()) {
            tables.emplace_back(sheetNameOf(id), std::move(*table));
        }
    }
    std::ranges::stable_partition(tables, [](const auto& named) { return named.second.editable(); });

    // The library writes only to files, and prints numbers with the locale's decimal mark.
    const QTemporaryDir folder;
    const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restore = qScopeGuard([plain, before = uselocale(plain)] {
        uselocale(before);
        freelocale(plain);
    });
    const QString path = folder.filePath("tables.xlsx");
    lxw_workbook* book = folder.isValid() ? workbook_new(QFile::encodeName(path).constData()) : nullptr;
    if (book == nullptr) {
        return fail("", "the workbook can't be made: " + folder.errorString().toStdString());
    }
    std::string author = "Landwright";
    lxw_doc_properties properties{};
    properties.author = author.data();
    workbook_set_properties(book, &properties);
    XlsxWriter writer(book);
    for (const auto& [name, table] : tables) {
        writer.add(name, table);
    }
    if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR) {
        return fail("", std::string("the workbook can't be made: ") + lxw_strerror(error));
    }
    return readFile(path);
}

#endif

} // namespace lw::io
