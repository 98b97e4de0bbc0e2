#include "core/base/text.h"
#include "core/io/maps/tile_grid.h"
#include "core/io/sheets/sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace lw::io {
namespace {

/// The part of a sheet that is the map. Rows are positions in the sheet, and `bottom` is one past the last.
struct MapArea {
    std::size_t top = 0;
    std::size_t bottom = 0;
    std::size_t left = std::string::npos;
    std::size_t right = 0;

    bool separated() const { return right > 0; }
    std::size_t width() const { return right - left + 1; }
    std::span<const SheetRow> rowsOf(const Sheet& sheet) const {
        return std::span(sheet).subspan(top, bottom - top);
    }
};

/// From the first row of several tiles to the last.
MapArea filledArea(const Sheet& sheet) {
    MapArea area;
    for (const SheetRow& row : sheet) {
        if (row.fields.size() > 1) {
            area.left = std::min(area.left, row.fields.front().column);
            area.right = std::max(area.right, row.fields.back().column);
        }
    }
    const auto isTiles = [&](const SheetRow& row) { return row.fields.size() > (area.separated() ? 1 : 0); };
    area.bottom = std::find_if(sheet.rbegin(), sheet.rend(), isTiles).base() - sheet.begin();
    area.top = std::min<std::size_t>(std::ranges::find_if(sheet, isTiles) - sheet.begin(), area.bottom);
    return area;
}

/// The corner doesn't count, since numbered rows and columns leave it empty.
bool hasEmptyTiles(const Sheet& sheet, const MapArea& area) {
    return std::ranges::any_of(area.rowsOf(sheet), [&](const SheetRow& row) {
        const bool corner = &row == &sheet[area.top] && row.at(area.left).empty();
        return row.fields.size() + (corner ? 1 : 0) < area.width();
    });
}

/// Whether a row of at most one cell is a row of the map, and not a title or a note.
bool isSparseTileRow(const Sheet& sheet, const MapArea& area, const SheetRow& row) {
    if (row.width <= area.right || row.fields.empty()) {
        return row.width > area.right;
    }
    const std::string& id = row.fields.front().text;
    const bool placedAsTitle = row.fields.front().column <= area.left || id.find(' ') != std::string::npos;
    return !placedAsTitle || parseNumber(id) ||
           std::ranges::any_of(area.rowsOf(sheet), [&](const SheetRow& other) {
               return std::ranges::count(other.fields, id, &SheetField::text) > 0;
           });
}

/// Takes in the map's edges where they are empty, or have a single tile.
MapArea withSparseEdges(const Sheet& sheet, MapArea area) {
    const MapArea filled = area;
    const auto belongs = [&](std::size_t index) { return isSparseTileRow(sheet, filled, sheet[index]); };
    while (area.top > 0 && area.bottom - area.top <= TileGrid::maxSide + 1 && belongs(area.top - 1)) {
        --area.top;
    }
    while (area.bottom < sheet.size() && area.bottom - area.top <= TileGrid::maxSide + 1 &&
           belongs(area.bottom)) {
        ++area.bottom;
    }
    // Empty rows that lead to a title or a note set it apart.
    const bool titled = area.top > 0 || area.bottom < sheet.size();
    while (area.top > 0 && sheet[area.top].fields.empty()) {
        ++area.top;
    }
    while (area.bottom < sheet.size() && sheet[area.bottom - 1].fields.empty()) {
        --area.bottom;
    }
    std::size_t cells = std::string::npos;
    for (const SheetRow& row : area.rowsOf(sheet)) {
        cells = std::min(cells, row.width);
        if (!row.fields.empty()) {
            area.left = std::min(area.left, row.fields.front().column);
            area.right = std::max(area.right, row.fields.back().column);
        }
    }
    // Some programs end each row with a separator.
    const bool onlyTrailing = area.left == 0 && cells == area.right + 2;
    if (cells > area.right && (cells == area.bottom - area.top || !(titled || onlyTrailing))) {
        area.left = 0;
        area.right = cells - 1;
    }
    return area;
}

/// Drops a heading row and a heading column that merely number the tiles.
void dropCoordinates(std::vector<IdRow>& rows, std::vector<std::string>& skipped) {
    const auto countsUp = [](std::size_t count, const auto& idAt) {
        const auto start = count > 4 ? parseNumber(idAt(1)) : std::nullopt;
        bool ascending = start && *start <= 2;
        for (std::size_t i = 2; ascending && i < count; ++i) {
            ascending = parseNumber(idAt(i)) == *start + static_cast<double>(i - 1);
        }
        return ascending;
    };
    const bool numberedRows =
        countsUp(rows.size(), [&](std::size_t y) { return rows[y].ids.empty() ? "" : rows[y].ids.front(); });
    if (!rows.empty() &&
        countsUp(rows.front().ids.size(), [&](std::size_t x) { return rows.front().ids[x]; })) {
        skipped.push_back("the column numbers on " + rows.front().place);
        rows.erase(rows.begin());
    }
    if (!numberedRows) {
        return;
    }
    skipped.emplace_back("the row numbers");
    for (IdRow& row : rows) {
        row.ids.erase(row.ids.begin(), row.ids.begin() + (row.ids.empty() ? 0 : 1));
    }
}

std::vector<std::string> partsOutside(const Sheet& sheet, const MapArea& area, bool emptyIsTile) {
    std::vector<std::string> parts;
    for (const auto rows : {std::span(sheet).first(area.top), std::span(sheet).subspan(area.bottom)}) {
        if (!rows.empty()) {
            parts.push_back(rows.size() == 1
                                ? fmt::format("line {}", rows.front().line)
                                : fmt::format("lines {} to {}", rows.front().line, rows.back().line));
        }
    }
    if (area.separated()) {
        const std::size_t cells = std::max(sheet[area.top].width, area.width());
        if (area.left > 0 || cells > area.width() + (emptyIsTile ? 0 : 1)) {
            parts.push_back(counted(static_cast<long long>(cells - area.width()), "empty column"));
        }
    }
    return parts;
}

} // namespace

Result<TileGrid> readDelimitedGrid(std::string_view text, bool emptyIsTile) {
    const char separator = std::ranges::max(
        {',', ';', '\t'}, {}, [text](char candidate) { return std::ranges::count(text, candidate); });
    auto sheet = splitSheet(text, separator, BlankRows::Keep);
    if (!sheet) {
        return fail(sheet.error());
    }
    // A line of separators is a row of empty tiles, but a line of nothing is no row.
    std::erase_if(*sheet, [](const SheetRow& row) { return row.fields.empty() && row.width < 2; });
    MapArea area = filledArea(*sheet);
    if (area.separated()) {
        emptyIsTile = emptyIsTile || hasEmptyTiles(*sheet, area);
        area = emptyIsTile ? withSparseEdges(*sheet, area) : area;
    }
    if (area.separated() && area.width() > TileGrid::maxSide + 1) {
        return fail(
            checkGridSize(static_cast<long long>(area.width()), std::ssize(area.rowsOf(*sheet))).error());
    }
    if (area.bottom - area.top > TileGrid::maxSide + 1) {
        return fail("", fmt::format("the map has {} rows; at most {} are allowed", area.bottom - area.top,
                                    TileGrid::maxSide));
    }
    std::vector<IdRow> rows;
    for (const SheetRow& row : area.rowsOf(*sheet)) {
        IdRow& ids = rows.emplace_back(IdRow{fmt::format("line {}", row.line), {}});
        if (!area.separated() && !row.fields.empty()) {
            ids.ids = splitUnseparated(trim(row.fields.front().text));
        }
        for (std::size_t x = area.left; area.separated() && x <= area.right && x < row.width; ++x) {
            ids.ids.emplace_back(trim(row.at(x)));
        }
    }
    std::vector<std::string> skipped = partsOutside(*sheet, area, emptyIsTile);
    dropCoordinates(rows, skipped);
    return gridOfRows(std::move(rows)).map([&skipped](TileGrid grid) {
        if (!skipped.empty()) {
            grid.notices.push_back("Skipped as titles, notes or margins: " + listInWords(skipped) + '.');
        }
        return grid;
    });
}

} // namespace lw::io
