#include "app/publish/html_table.h"

#include "app/paint/table_figure.h"
#include "core/base/text.h"
#include "core/io/pages/markup.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::app {
namespace {

// Widths are estimates, in ems, so that they hold for the smaller type of a printed page too.
constexpr double emsOfALetter = 0.6;
constexpr double emsAroundACell = 1.4;
constexpr int widestHtmlTable = 72;
constexpr int htmlTableWidthStep = 6;
/// Longer text wraps, and a longer word breaks.
constexpr std::size_t lettersInATextCell = 20;
constexpr std::size_t lettersOfADot = 2;

constexpr std::string_view plainTableStyle = R"(
.table { container-type: inline-size; overflow-x: auto; margin-bottom: 14px; font-size: 13.5px; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3em .7em; border-bottom: 1px solid var(--line); text-align: left; }
th { font-weight: 500; }
thead th { border-bottom-color: var(--muted); font-weight: 600; vertical-align: bottom; }
.number { text-align: right; }
.long { overflow-wrap: anywhere; min-width: 12em; }
td[title] { color: var(--muted); }
del { opacity: .75; font-size: .9em; }
ins { font-weight: 700; text-decoration: none; }
.dot { display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 50%; }
@media (max-width: 1100px) { .table { font-size: 12.5px; } }
@media print { .table { font-size: 9.5px; overflow-x: visible; } }
)";

constexpr std::string_view stackedTableStyle = R"(@container (width < {0}em) {{
.w{0}, .w{0} tbody {{ display: block; }}
.w{0} thead, .w{0} td:empty {{ display: none; }}
.w{0} tr {{ display: grid; grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr)); gap: 2px;
  padding: .4em 0; border-bottom: 1px solid var(--line); }}
.w{0} th, .w{0} td {{ padding: .1em .4em; border: 0; text-align: left; }}
.w{0} th {{ font-weight: 600; }}
.w{0} th, .w{0} .long {{ grid-column: 1 / -1; }}
.w{0} td::before {{ content: attr(data-label); display: block; font-size: .85em; opacity: .75; }}
}}
)";

std::size_t lettersOfLongestWord(std::string_view text) {
    std::size_t most = 0;
    for (const std::string& word : split(text, ' ')) {
        most = std::max(most, characterCount(word));
    }
    return most;
}

double emsOfColumn(std::size_t letters) {
    return emsAroundACell + emsOfALetter * static_cast<double>(std::min(letters, lettersInATextCell));
}

std::string classOfText(std::string_view text) {
    return characterCount(text) > lettersInATextCell ? R"( class="long")" : "";
}

class HtmlTableWriter {
public:
    HtmlTableWriter(const Table& table, const Table* before) : table_(table), before_(before) {
        std::size_t nameLetters = lettersOfLongestWord(table.corner);
        for (const TableHeading& row : table.rows) {
            nameLetters = std::max(nameLetters, characterCount(row.label) + (row.color ? lettersOfADot : 0));
        }
        namesWidth_ = emsOfColumn(nameLetters);
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const TableHeading& heading = table.columns[column];
            std::size_t letters = lettersOfLongestWord(heading.label) + (heading.color ? lettersOfADot : 0);
            for (std::size_t row = 0; row < table.rows.size(); ++row) {
                letters = std::max({letters, characterCount(shownCell(table, table.at(row, column))),
                                    characterCount(oldText(row, column).value_or(""))});
            }
            widths_.push_back(emsOfColumn(letters));
            numeric_.push_back(holdsNumbers(table, column));
        }
    }

    std::string html() const {
        // The least room that needs no more pieces makes them about equal.
        const std::size_t pieces = cutsWithin(widestHtmlTable).size();
        int room = widestHtmlTable;
        while (room > 1 && cutsWithin(room - 1).size() == pieces) {
            --room;
        }
        std::string out;
        std::size_t first = 0;
        for (const std::size_t end : cutsWithin(room)) {
            out += pieceHtml(first, end);
            first = end;
        }
        return out;
    }

private:
    /// Where each piece's columns end.
    std::vector<std::size_t> cutsWithin(int room) const {
        std::vector<std::size_t> ends;
        double width = namesWidth_;
        for (std::size_t column = 0; column < widths_.size(); ++column) {
            if (column > 0 && width + widths_[column] > room) {
                ends.push_back(column);
                width = namesWidth_;
            }
            width += widths_[column];
        }
        ends.push_back(widths_.size());
        return ends;
    }

    /// Nothing unless it differs.
    std::optional<std::string> oldText(std::size_t row, std::size_t column) const {
        const TableCell* old =
            before_ != nullptr ? before_->find(table_.rows[row].id, table_.columns[column].id) : nullptr;
        return old != nullptr && shownCell(*before_, *old) != shownCell(table_, table_.at(row, column))
                   ? std::optional(shownCell(*before_, *old))
                   : std::nullopt;
    }

    std::string cellHtml(std::size_t row, std::size_t column) const {
        const TableCell& cell = table_.at(row, column);
        const std::string shown = shownCell(table_, cell);
        const std::optional<std::string> old = oldText(row, column);
        std::string attributes =
            fmt::format(R"( data-label="{}"{})", io::escapeMarkup(table_.columns[column].label),
                        numeric_[column] ? R"( class="number")" : classOfText(shown + old.value_or("")));
        if (const QColor tint = cellTint(table_, cell, Theme::light()); tint.alpha() > 0) {
            attributes +=
                fmt::format(R"( style="background:{}{:02x}")", tint.name().toStdString(), tint.alpha());
        }
        if (!cell.note.empty()) {
            attributes += fmt::format(R"( title="{}")", io::escapeMarkup(cell.note));
        }
        const std::string text = io::escapeMarkup(shown);
        return fmt::format("<td{}>{}</td>", attributes,
                           old ? fmt::format("<del>{}</del> <ins>{}</ins>", io::escapeMarkup(*old), text)
                               : text);
    }

    std::string pieceHtml(std::size_t first, std::size_t end) const {
        double width = namesWidth_;
        std::string headings;
        for (std::size_t column = first; column < end; ++column) {
            const TableHeading& heading = table_.columns[column];
            width += widths_[column];
            headings +=
                fmt::format(R"(<th scope="col"{}>{}</th>)",
                            lettersOfLongestWord(heading.label) > lettersInATextCell ? R"( class="long")"
                            : numeric_[column]                                       ? R"( class="number")"
                                                                                     : "",
                            dottedName(heading.label, heading.color));
        }
        std::string out =
            fmt::format("<div class=\"table\"><table class=\"w{}\">\n<thead><tr><th "
                        "scope=\"col\">{}</th>{}</tr></thead>\n<tbody>\n",
                        static_cast<int>(std::ceil(width / htmlTableWidthStep)) * htmlTableWidthStep,
                        io::escapeMarkup(table_.corner), headings);
        for (std::size_t row = 0; row < table_.rows.size(); ++row) {
            const TableHeading& heading = table_.rows[row];
            out += fmt::format(R"(<tr><th scope="row"{}>{}</th>)", classOfText(heading.label),
                               dottedName(heading.label, heading.color));
            for (std::size_t column = first; column < end; ++column) {
                out += cellHtml(row, column);
            }
            out += "</tr>\n";
        }
        return out + "</tbody></table></div>\n";
    }

    const Table& table_;
    const Table* before_;
    double namesWidth_ = 0;
    std::vector<double> widths_;
    std::vector<bool> numeric_;
};

} // namespace

std::string dottedName(std::string_view name, const std::optional<Color>& color) {
    return (color ? fmt::format(R"(<span class="dot" style="background:{}"></span>&#8288;)", color->hex())
                  : "") +
           io::escapeMarkup(name);
}

std::string tableAsHtml(const Table& table, const Table* before) {
    if (table.cells.empty()) {
        return {};
    }
    return fmt::format(
        "<h3>{}</h3>\n{}{}", io::escapeMarkup(table.title), HtmlTableWriter(table, before).html(),
        std::ranges::any_of(table.cells, &TableCell::assumed) ? "<p class=\"note\">* assumed</p>\n" : "");
}

std::string htmlTableStyle() {
    std::string style(plainTableStyle);
    for (int width = 4 * htmlTableWidthStep; width <= widestHtmlTable; width += htmlTableWidthStep) {
        style += fmt::format(stackedTableStyle, width);
    }
    return style;
}

} // namespace lw::app
