#include "core/io/sheets/table_writer.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/io/sheets/heading_index.h"
#include "core/io/sheets/page_table.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw::io {
namespace {

bool hasAssumedCells(const Table& table) {
    return std::ranges::any_of(table.cells, &TableCell::assumed);
}

bool holdsFigures(const TableCell& cell) {
    return std::holds_alternative<double>(cell.value) || cell.format.type == CellType::Amounts;
}

std::string tableAsJson(const Table& table) {
    Json rows = Json::object();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        Json& cells = rows[table.rows[row].id] = Json::object();
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const CellValue& value = table.at(row, column).value;
            Json& cell = cells[table.columns[column].id];
            if (const auto* number = std::get_if<double>(&value)) {
                cell = jsonNumber(*number);
            } else if (const auto* flag = std::get_if<bool>(&value)) {
                cell = *flag;
            } else if (const auto* text = std::get_if<std::string>(&value)) {
                cell = *text;
            }
        }
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (table.at(row, column).assumed) {
                const bool released = column < table.releasedColumns.value_or(table.columns.size());
                cells[released ? assumedKey : alsoAssumedKey].push_back(table.columns[column].id);
            }
        }
    }
    return formatJson(rows);
}

std::string tableAsDelimited(const Table& table, char separator, DecimalMark mark = DecimalMark::Dot) {
    const bool listAssumed = hasAssumedCells(table);
    std::string out = spreadsheetField(table.corner, separator);
    const std::vector<std::string> rowLabels = distinctLabels(table.rows);
    for (const std::string& label : distinctLabels(table.columns)) {
        out += separator + spreadsheetField(label, separator);
    }
    out += listAssumed ? std::string(1, separator) + "Assumed\n" : "\n";
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        out += spreadsheetField(rowLabels[row], separator);
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            out += separator + cellField(table.at(row, column), separator, mark);
        }
        out += (listAssumed ? separator + join(assumedColumns(table, row), " ") : "") + '\n';
    }
    return out;
}

std::string tableAsText(const Table& table) {
    const auto rows = readableRows(table);
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], characterCount(row[column]));
        }
    }
    std::string out = table.title + "\n\n";
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - characterCount(row[column]), ' ');
            const bool alignRight = column > 0 && isNumberColumn(table, column - 1);
            out += (alignRight ? padding + row[column] : row[column] + padding) + "  ";
        }
        out.erase(out.find_last_not_of(' ') + 1);
        out += '\n';
    }
    return hasAssumedCells(table) ? out + "\n* assumed\n" : out;
}

} // namespace

std::vector<std::string> assumedColumns(const Table& table, std::size_t row) {
    std::vector<std::string> ids;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (table.at(row, column).assumed) {
            ids.push_back(table.columns[column].id);
        }
    }
    return ids;
}

std::string writeTable(const Table& table, TableFormat format) {
    switch (format) {
    case TableFormat::Json:
        return tableAsJson(table);
    case TableFormat::Csv:
        return tableAsDelimited(table, ',');
    case TableFormat::Tsv:
        return tableAsDelimited(table, '\t');
    case TableFormat::Markdown:
        return pageTable(table, Markup::Markdown);
    case TableFormat::Wikitext:
        return pageTable(table, Markup::Wikitext);
    case TableFormat::Html:
        return pageTable(table, Markup::Html);
    case TableFormat::Text:
        break;
    }
    return tableAsText(table);
}

std::string writeTitledTable(const Table& table, TableFormat format) {
    if (format < TableFormat::Markdown) {
        return writeTable(table, format);
    }
    const Markup markup = format == TableFormat::Markdown ? Markup::Markdown
                          : format == TableFormat::Html   ? Markup::Html
                                                          : Markup::Wikitext;
    return pageParagraph(table.title, markup) + '\n' + pageTable(table, markup);
}

std::string tableForClipboard(const Table& table, DecimalMark mark) {
    return tableAsDelimited(table, '\t', mark);
}

std::string typedText(const TableCell& cell, DecimalMark mark) {
    std::string text = displayText(cell.value);
    if (holdsFigures(cell) && mark == DecimalMark::Comma) {
        std::ranges::replace(text, '.', ',');
    }
    return text;
}

std::string cellField(const TableCell& cell, char separator, DecimalMark mark) {
    std::string text = typedText(cell, mark);
    // Tabs give no hint of the decimal mark.
    if (separator == '\t' && cell.editable() && holdsFigures(cell)) {
        text = withUnmistakableNumbers(text, cell.format.range);
    }
    return std::holds_alternative<std::string>(cell.value) ? spreadsheetField(text, separator) : text;
}

std::string spreadsheetField(std::string_view text, char separator) {
    // Text that already has apostrophes before a formula sign gets one more, so that reading can take one
    // off.
    const std::size_t first = text.find_first_not_of('\'');
    const bool looksLikeFormula = first != std::string_view::npos &&
                                  std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
    std::string field = (looksLikeFormula ? "'" : "") + std::string(text);
    if (field.find_first_of(std::string{separator, ';', '\t', '"', '\n', '\r'}) == std::string::npos &&
        trim(field) == field) {
        return field;
    }
    return '"' + join(split(field, '"'), "\"\"") + '"';
}

} // namespace lw::io
