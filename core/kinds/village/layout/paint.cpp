#include "core/kinds/village/layout/paint.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <charconv>

namespace lw::village {
namespace {

using PaintRow = std::vector<std::optional<Terrain>>;

std::string symbolKey(const Terrains& terrains) {
    std::vector<std::string> symbols{fmt::format("{} (unpainted)", unpaintedSymbol)};
    for (const TileClass& terrain : terrains.classes) {
        symbols.push_back(fmt::format("{} ({})", terrain.symbol, terrain.id));
    }
    return join(symbols, " ");
}

PaintRow readPaintRow(const Reader& in, const Terrains& terrains) {
    const std::string text = in.text(4 * Paint::maxSide);
    const char* const end = text.data() + text.size();
    PaintRow row;
    for (const char* next = text.data(); next != end; ++next) {
        std::size_t count = 1;
        const auto [symbol, error] = std::from_chars(next, end, count);
        if (error == std::errc::result_out_of_range || count > Paint::maxSide - row.size()) {
            in.report(fmt::format("is longer than {} tiles", Paint::maxSide));
            return {};
        }
        next = symbol;
        const auto terrain =
            std::ranges::find(terrains.classes, next != end ? *next : '\0', &TileClass::symbol);
        if (next == end || (terrain == terrains.classes.end() && *next != unpaintedSymbol)) {
            in.report(fmt::format("character {} must be a count or one of {}", next - text.data() + 1,
                                  symbolKey(terrains)));
            return {};
        }
        row.insert(row.end(), count,
                   *next == unpaintedSymbol ? std::nullopt
                                            : std::optional(terrainAt(terrain - terrains.classes.begin())));
    }
    return row;
}

std::string paintRowText(const PaintRow& row, const Terrains& terrains) {
    std::string text;
    for (auto run = row.begin(); run != row.end();) {
        const auto next = std::find_if(run, row.end(), [&](const auto& tile) { return tile != *run; });
        if (*run || next != row.end()) {
            text += next - run > 1 ? std::to_string(next - run) : "";
            text += *run ? terrains[**run].symbol : unpaintedSymbol;
        }
        run = next;
    }
    return text;
}

} // namespace

Paint Paint::read(const Reader& in, const Terrains& terrains) {
    Paint paint;
    for (const Reader& row : in.items({0, maxSide})) {
        paint.rows_.push_back(readPaintRow(row, terrains));
    }
    return paint;
}

std::vector<std::string> Paint::rows(const Terrains& terrains) const {
    std::vector<std::string> texts(extent().height);
    for (std::size_t y = 0; y < texts.size(); ++y) {
        texts[y] = paintRowText(rows_[y], terrains);
    }
    return texts;
}

void Paint::shift(int tiles) {
    margin_ = std::max(-tiles, 0);
    if (tiles > 0) {
        for (PaintRow& row : rows_) {
            row.insert(row.begin(), tiles, std::nullopt);
            row.resize(std::min<std::size_t>(row.size(), maxSide));
        }
        rows_.insert(rows_.begin(), tiles, PaintRow());
        rows_.resize(std::min<std::size_t>(rows_.size(), maxSide));
    }
}

std::optional<Terrain> Paint::at(Tile tile) const {
    tile = tile + Tile{margin_, margin_};
    return tile.y < std::ssize(rows_) && tile.x < std::ssize(rows_[tile.y]) ? rows_[tile.y][tile.x]
                                                                            : std::nullopt;
}

void Paint::set(Tile tile, std::optional<Terrain> terrain) {
    tile = tile + Tile{margin_, margin_};
    rows_.resize(std::max<std::size_t>(rows_.size(), tile.y + 1));
    PaintRow& row = rows_[tile.y];
    row.resize(std::max<std::size_t>(row.size(), tile.x + 1));
    row[tile.x] = terrain;
}

GridSize Paint::extent() const {
    GridSize extent;
    for (int y = 0; y < std::ssize(rows_); ++y) {
        for (int x = 0; x < std::ssize(rows_[y]); ++x) {
            if (rows_[y][x]) {
                extent = {std::max(extent.width, x + 1), y + 1};
            }
        }
    }
    return extent;
}

int Paint::count() const {
    int painted = 0;
    for (const PaintRow& row : rows_) {
        painted += static_cast<int>(std::ssize(row) - std::ranges::count(row, std::optional<Terrain>()));
    }
    return painted;
}

} // namespace lw::village
