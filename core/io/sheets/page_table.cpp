#include "core/io/sheets/page_table.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace lw::io {
namespace {

/// Escaped cells, with the headings first.
struct PageGrid {
    std::vector<std::vector<std::string>> rows;
    std::vector<bool> alignsRight{false};
};

std::string markdownGrid(PageGrid grid) {
    std::vector<std::string> rule;
    rule.reserve(grid.alignsRight.size());
    for (const bool right : grid.alignsRight) {
        rule.emplace_back(right ? "---:" : "---");
    }
    grid.rows.insert(grid.rows.begin() + 1, rule);
    std::string out;
    for (const auto& row : grid.rows) {
        out += "| " + join(row, " | ") + " |\n";
    }
    return out;
}

std::string wikitextGrid(PageGrid grid) {
    // A wiki can't align a column, so the table is aligned as most are, and the other cells say otherwise.
    const bool mostRight = 2 * std::ranges::count(grid.alignsRight, true) > std::ssize(grid.alignsRight);
    std::string out =
        fmt::format("{{| class=\"wikitable\"{}\n|-\n! {}\n", mostRight ? R"( style="text-align: right")" : "",
                    join(grid.rows.front(), " !! "));
    for (std::size_t row = 1; row < grid.rows.size(); ++row) {
        for (std::size_t column = 0; column < grid.alignsRight.size(); ++column) {
            if (std::string& cell = grid.rows[row][column];
                grid.alignsRight[column] != mostRight && !cell.empty()) {
                cell = fmt::format(R"(style="text-align: {}" | {})", mostRight ? "left" : "right", cell);
            }
        }
        out += fmt::format("|-\n{}\n", trim("| " + join(grid.rows[row], " || ")));
    }
    return out + "|}\n";
}

std::string htmlGrid(const PageGrid& grid) {
    std::string out = "<table>\n<thead>\n";
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        out += "<tr>";
        for (std::size_t column = 0; column < grid.alignsRight.size(); ++column) {
            out += fmt::format("<{0}{1}{2}>{3}</{0}>", row == 0 || column == 0 ? "th" : "td",
                               row == 0      ? R"( scope="col")"
                               : column == 0 ? R"( scope="row")"
                                             : "",
                               grid.alignsRight[column] ? R"( style="text-align: right")" : "",
                               grid.rows[row][column]);
        }
        out += row == 0 ? "</tr>\n</thead>\n<tbody>\n" : "</tr>\n";
    }
    return out + "</tbody>\n</table>\n";
}

} // namespace

std::vector<std::vector<std::string>> readableRows(const Table& table) {
    std::vector<std::vector<std::string>> rows{{table.corner}};
    for (const TableHeading& column : table.columns) {
        rows.front().push_back(column.label);
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        rows.push_back({table.rows[row].label});
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const TableCell& cell = table.at(row, column);
            const bool impossible = std::holds_alternative<std::monostate>(cell.value) && !cell.note.empty();
            std::string text = impossible ? "–" : displayText(cell.value, table.decimals);
            std::ranges::replace_if(
                text, [](unsigned char letter) { return letter < ' '; }, ' ');
            rows.back().push_back(cell.assumed ? text + '*' : text);
        }
    }
    return rows;
}

bool isNumberColumn(const Table& table, std::size_t column) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (std::holds_alternative<double>(table.at(row, column).value)) {
            return true;
        }
    }
    return false;
}

std::string pageTable(const Table& table, Markup markup) {
    PageGrid grid{readableRows(table)};
    for (auto& row : grid.rows) {
        for (std::string& cell : row) {
            // No cell starts a line, where MDX differs.
            cell = escapeText(cell, markup == Markup::Mdx ? Markup::Markdown : markup);
        }
    }
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        grid.alignsRight.push_back(isNumberColumn(table, column));
    }
    const bool assumed = std::ranges::any_of(table.cells, &TableCell::assumed);
    if (markup == Markup::Markdown || markup == Markup::Mdx) {
        return markdownGrid(std::move(grid)) + (assumed ? "\n\\* assumed\n" : "");
    }
    // In a wiki too, where it would otherwise run into the page's next line.
    return (markup == Markup::Html ? htmlGrid(grid) : wikitextGrid(std::move(grid))) +
           (assumed ? "<p>* assumed</p>\n" : "");
}

std::string pageParagraph(std::string_view text, Markup markup) {
    const std::string line = escapeText(text, markup);
    return markup == Markup::Html ? "<p>" + line + "</p>\n" : line + '\n';
}

} // namespace lw::io
