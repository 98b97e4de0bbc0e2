#include "core/io/sheets/sheet.h"

#include "core/base/text.h"
#include "core/io/sheets/heading_index.h"
#include "core/table/table.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace lw::io {
namespace {

std::string unescapedMarkdown(std::string text) {
    if (text.size() > 4 && text.starts_with("**") && text.ends_with("**")) {
        text = text.substr(2, text.size() - 4);
    }
    // Code has no escapes.
    if (text.size() > 2 && text.starts_with('`') && text.find('`', 1) == text.size() - 1) {
        return text.substr(1, text.size() - 2);
    }
    constexpr std::array<std::pair<std::string_view, char>, 3> entities{
        {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}}};
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        // It only keeps an address from becoming a link.
        constexpr std::string_view wordBreak = "<wbr/>";
        rest.remove_prefix(rest.starts_with(wordBreak) && rest.size() > wordBreak.size() ? wordBreak.size()
                                                                                         : 0);
        const auto* entity =
            std::ranges::find_if(entities, [&](const auto& known) { return rest.starts_with(known.first); });
        const bool escaped =
            rest.size() > 1 && rest[0] == '\\' && std::ispunct(static_cast<unsigned char>(rest[1])) != 0;
        plain += entity != entities.end() ? entity->second : rest[escaped ? 1 : 0];
        rest.remove_prefix(entity != entities.end() ? entity->first.size() : escaped ? 2 : 1);
    }
    return plain;
}

bool isMarkdownRule(const SheetRow& row) {
    return !row.fields.empty() && std::ranges::all_of(row.fields, [](const SheetField& field) {
        return field.text.find_first_not_of("-:") == std::string::npos;
    });
}

class SheetSplitter {
public:
    SheetSplitter(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    bool atEnd() const { return rest_.empty(); }

    Result<SheetRow> nextRow() {
        SheetRow row{line_};
        const bool markdown = separator_ == '|' && skipBlanksBefore('|');
        for (bool more = true; more && row.fields.size() <= maxSheetFields; ++row.width) {
            auto text = nextField(markdown);
            if (!text) {
                return fail(fmt::format("line {}, column {}", row.line, row.width + 1),
                            "this quote is never closed");
            }
            if (!text->empty() && !tidied(*text).empty()) {
                const std::size_t sign = text->find_first_not_of('\'');
                const bool guarded = !markdown && sign > 0 && sign != std::string::npos &&
                                     std::string_view("=+-@\t\r").find((*text)[sign]) != std::string::npos;
                row.fields.push_back({row.width, text->substr(guarded ? 1 : 0)});
            }
            more = rest_.starts_with(separator_);
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
        }
        ++line_;
        // The bar that ends a Markdown row starts no cell.
        row.width -= markdown && row.width > 1 && row.at(row.width - 1).empty() ? 1 : 0;
        return row;
    }

private:
    bool skipBlanksBefore(char mark) {
        const std::size_t first = rest_.find_first_not_of(' ');
        const bool found = first != std::string_view::npos && rest_[first] == mark;
        rest_.remove_prefix(found ? first + 1 : 0);
        return found;
    }

    /// Up to the next separator or line end.
    std::string_view takePlain(bool markdown) {
        std::size_t end = 0;
        while (end < rest_.size() && rest_[end] != separator_ && rest_[end] != '\n' && rest_[end] != '\r') {
            end += markdown && rest_[end] == '\\' && end + 1 < rest_.size() && rest_[end + 1] >= ' ' ? 2 : 1;
        }
        const std::string_view text = rest_.substr(0, end);
        rest_.remove_prefix(end);
        return trim(text);
    }

    std::optional<std::string> nextField(bool markdown) {
        const std::string_view start = rest_;
        if (markdown) {
            return unescapedMarkdown(std::string(takePlain(true)));
        }
        if (!skipBlanksBefore('"')) {
            return std::string(takePlain(false));
        }
        std::string text;
        for (;;) {
            const std::size_t quote = rest_.find('"');
            if (quote == std::string_view::npos) {
                return std::nullopt;
            }
            text += rest_.substr(0, quote);
            rest_.remove_prefix(quote + 1);
            if (!rest_.starts_with('"')) {
                break;
            }
            text += '"';
            rest_.remove_prefix(1);
        }
        if (!takePlain(false).empty()) {
            // Text after the closing quote shows that the quotes were part of the field.
            rest_ = start;
            return std::string(takePlain(false));
        }
        line_ += std::ranges::count(text, '\n');
        return text;
    }

    std::string_view rest_;
    char separator_;
    std::size_t line_ = 1;
};

std::string jsonFieldText(const Json& value) {
    if (value.is_string() || value.is_null()) {
        return value.is_null() ? "" : value.get<std::string>();
    }
    // An exponent keeps 1.125 from looking like a number with a thousands separator.
    const std::string text = formatJsonLine(value);
    return value.is_number_float() && text.find('e') == std::string::npos ? text + "e0" : text;
}

} // namespace

Failure tooManyFields() {
    return fail("",
                fmt::format("has more than {} cells, far more than any table of a project", maxSheetFields));
}

std::string columnLetters(std::size_t column) {
    return (column < 26 ? "" : columnLetters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

bool SheetRow::reaches(std::size_t column) const {
    return column < width || std::ranges::binary_search(fields, column, {}, &SheetField::column);
}

std::string_view SheetRow::at(std::size_t column) const {
    const SheetField* found = field(column);
    return found != nullptr ? found->text : std::string_view();
}

const SheetField* SheetRow::field(std::size_t column) const {
    const auto found = std::ranges::lower_bound(fields, column, {}, &SheetField::column);
    return found != fields.end() && found->column == column ? &*found : nullptr;
}

Result<Sheet> splitSheet(std::string_view text, char separator, BlankRows blankRows) {
    Sheet sheet;
    std::size_t fields = 0;
    bool gap = false;
    for (SheetSplitter splitter(text, separator); !splitter.atEnd();) {
        auto row = splitter.nextRow();
        if (!row) {
            return fail(row.error());
        }
        fields += row->fields.size();
        if (separator == '|' && isMarkdownRule(*row)) {
            if (!sheet.empty() && row->width > 1) {
                sheet.back().ruledOff = true;
            }
            continue;
        }
        row->afterGap = std::exchange(gap, row->fields.empty());
        if (!row->fields.empty() || blankRows == BlankRows::Keep) {
            sheet.push_back(std::move(*row));
        }
        if (std::max(fields, sheet.size()) > maxSheetFields) {
            return tooManyFields();
        }
    }
    return sheet;
}

Result<Sheet> sheetFromJson(const Json& json) {
    Sheet sheet(1);
    std::map<std::string, std::size_t> columns;
    std::set<std::string> names;
    std::size_t fields = 0;
    for (const auto& entry : json.items()) {
        if (!entry.value().is_object()) {
            return fail(entry.key(),
                        "must be an object with a value for each column, as in a table's JSON export");
        }
        const std::string nameKey = !json.is_array() ? "" : entry.value().contains("id") ? "id" : "name";
        if (json.is_array() && !entry.value().contains(nameKey)) {
            return fail(entry.key(), R"(needs an "id" that names its row)");
        }
        SheetRow row{0, {{0, json.is_array() ? jsonFieldText(entry.value()[nameKey]) : entry.key()}}};
        if (!names.insert(row.fields.front().text).second) {
            return fail(entry.key(), inQuotes(row.at(0)) + " appears twice; keep one of them");
        }
        for (const auto& cell : entry.value().items()) {
            if (json.is_array() && cell.key() == nameKey) {
                continue;
            }
            const std::string key = cell.key() == alsoAssumedKey ? assumedKey : cell.key();
            const auto [column, isNew] = columns.emplace(key, columns.size() + 1);
            if (isNew) {
                sheet.front().fields.push_back({column->second, key});
            }
            if (const auto same = std::ranges::find(row.fields, column->second, &SheetField::column);
                same != row.fields.end()) {
                same->text += ' ' + jsonFieldText(cell.value());
            } else {
                row.fields.push_back({column->second, jsonFieldText(cell.value())});
            }
        }
        fields += row.fields.size();
        if (fields > maxSheetFields) {
            return tooManyFields();
        }
        std::ranges::sort(row.fields, {}, &SheetField::column);
        sheet.push_back(std::move(row));
    }
    return sheet;
}

} // namespace lw::io
