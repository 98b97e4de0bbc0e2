#include "app/publish/html_table.h"

#include "app/paint/table_figure.h"
#include "core/io/pages/markup.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

std::string headingHtml(const TableHeading& heading) {
    return (heading.color
                ? fmt::format(R"(<span class="dot" style="background:{}"></span>)", heading.color->hex())
                : "") +
           io::escapeMarkup(heading.label);
}

std::string cellHtml(const Table& table, std::size_t row, std::size_t column, const Table* before) {
    const TableCell& cell = table.at(row, column);
    std::string attributes = holdsNumbers(table, column) ? R"( class="number")" : "";
    if (const QColor tint = cellTint(table, cell, Theme::light()); tint.alpha() > 0) {
        attributes += fmt::format(R"( style="background:{}{:02x}")", tint.name().toStdString(), tint.alpha());
    }
    if (!cell.note.empty()) {
        attributes += fmt::format(R"( title="{}")", io::escapeMarkup(cell.note));
    }
    std::string text = io::escapeMarkup(shownCell(table, cell));
    const TableCell* old =
        before != nullptr ? before->find(table.rows[row].id, table.columns[column].id) : nullptr;
    if (old != nullptr && shownCell(*before, *old) != shownCell(table, cell)) {
        text = fmt::format("<del>{}</del> <ins>{}</ins>", io::escapeMarkup(shownCell(*before, *old)), text);
    }
    return fmt::format("<td{}>{}</td>", attributes, text);
}

} // namespace

std::string tableAsHtml(const Table& table, const Table* before) {
    std::string out =
        fmt::format("<h3>{}</h3>\n<div class=\"table\"><table>\n<thead><tr><th scope=\"col\">{}</th>",
                    io::escapeMarkup(table.title), io::escapeMarkup(table.corner));
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        out += fmt::format(R"(<th scope="col"{}>{}</th>)",
                           holdsNumbers(table, column) ? R"( class="number")" : "",
                           headingHtml(table.columns[column]));
    }
    out += "</tr></thead>\n<tbody>\n";
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        out += fmt::format(R"(<tr><th scope="row">{}</th>)", headingHtml(table.rows[row]));
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            out += cellHtml(table, row, column, before);
        }
        out += "</tr>\n";
    }
    out += "</tbody></table></div>\n";
    return std::ranges::any_of(table.cells, &TableCell::assumed) ? out + "<p class=\"note\">* assumed</p>\n"
                                                                 : out;
}

} // namespace lw::app
