#include "core/kinds/hex/civ5_file.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <array>
#include <map>
#include <ranges>

namespace lw::hexworld {
namespace {

constexpr std::size_t civ5TileBytes = 8;
/// City-states own things under numbers from here on.
constexpr std::size_t civ5FirstCityState = 32;

/// A record's length, and where its fields begin.
struct Civ5PlayerLayout {
    std::size_t bytes;
    std::size_t type;
    std::size_t start;
};

struct Civ5CityLayout {
    std::size_t bytes;
    std::size_t nameBytes;
    std::size_t buildings;
};

constexpr std::size_t civ5CityOwner = 64;
/// A block of cities is four bytes and a power of two of records, so its length tells which these are.
constexpr std::array<Civ5CityLayout, 3> civ5CityLayouts{{{136, 64, 72}, {104, 64, 72}, {100, 56, 68}}};

/// Hands out the file part by part. After the first problem every part is empty and every number 0.
class Civ5Bytes {
public:
    explicit Civ5Bytes(std::string_view bytes) : bytes_(bytes) {}

    std::string_view take(std::uint64_t count, std::string_view what) {
        if (const std::size_t left = bytes_.size() - offset_; count > left) {
            report(fmt::format("byte {}", offset_),
                   fmt::format("{} should take {} bytes, but the file has only {} more; it is cut short or "
                               "damaged",
                               what, count, left));
        }
        if (failed()) {
            return {};
        }
        offset_ += count;
        return bytes_.substr(offset_ - count, count);
    }

    std::uint32_t number(std::size_t size, std::string_view what) { return numberIn(take(size, what)); }

    static std::uint32_t numberIn(std::string_view bytes) {
        std::uint32_t value = 0;
        for (const char byte : std::views::reverse(bytes)) {
            value = value << 8U | static_cast<std::uint8_t>(byte);
        }
        return value;
    }

    void report(std::string place, std::string message) {
        if (!failed()) {
            problems_.push_back({std::move(place), std::move(message)});
        }
    }

    bool failed() const { return !problems_.empty(); }
    const Diagnostics& problems() const { return problems_; }
    std::size_t offset() const { return offset_; }

private:
    std::string_view bytes_;
    std::size_t offset_ = 0;
    Diagnostics problems_;
};

/// Up to its terminator. Text that isn't UTF-8 is taken as Latin-1.
std::string civ5Text(std::string_view bytes) {
    bytes = bytes.substr(0, bytes.find('\0'));
    if (isValidUtf8(bytes)) {
        return std::string(bytes);
    }
    std::string text;
    for (const char letter : bytes) {
        const unsigned code = static_cast<std::uint8_t>(letter);
        if (code >= 0x80) {
            text += static_cast<char>(0xC0U | code >> 6U);
        }
        text += static_cast<char>(code < 0x80 ? code : 0x80U | (code & 0x3FU));
    }
    return text;
}

std::vector<std::string> readCiv5List(Civ5Bytes& in, std::uint32_t length, const std::string& what) {
    const std::string place = fmt::format("byte {}", in.offset());
    std::vector<std::string> names;
    for (std::string_view rest = in.take(length, what); !rest.empty() && !in.failed();) {
        const std::size_t end = rest.find('\0');
        if (end == std::string_view::npos) {
            in.report(place, what + " ends in the middle of a name; its length is wrong");
        } else if (names.size() == Civ5Tile::none) {
            in.report(place, what + " has more than the 255 names that a tile can refer to");
        } else {
            names.push_back(civ5Text(rest.substr(0, end)));
            rest.remove_prefix(end + 1);
        }
    }
    return names;
}

void readCiv5Head(Civ5Bytes& in, Civ5File& file) {
    const std::uint64_t width = in.number(4, "the width");
    const std::uint64_t height = in.number(4, "the height");
    if (width * height == 0 || width * height > mostCiv5Tiles) {
        in.report("byte 1", fmt::format("the map would be {}x{} tiles; it must have from 1 to {}", width,
                                        height, mostCiv5Tiles));
        return;
    }
    file.size = {static_cast<int>(width), static_cast<int>(height)};
    file.playerCount = static_cast<int>(in.number(1, "the number of players"));
    const std::uint32_t flags = in.number(4, "the flags");
    file.wraps = (flags & 1U) != 0;
    file.options = flags & ~1U;
    std::array<std::uint32_t, 7> lengths{};
    for (std::uint32_t& length : lengths) {
        length = in.number(4, "a length");
    }
    file.terrains = readCiv5List(in, lengths[0], "the list of terrains");
    file.features = readCiv5List(in, lengths[1], "the list of features");
    file.wonders = readCiv5List(in, lengths[2], "the list of wonders");
    file.resources = readCiv5List(in, lengths[3], "the list of resources");
    file.modData = in.take(lengths[4], "the mod data");
    file.name = civ5Text(in.take(lengths[5], "the name"));
    file.description = civ5Text(in.take(lengths[6], "the description"));
    if (file.version >= civ5LaterVersion) {
        file.worldSize = civ5Text(in.take(in.number(4, "a length"), "the world size"));
    }
}

Civ5Tile readCiv5Tile(Civ5Bytes& in, const Civ5File& file, std::string_view bytes, Tile place) {
    const auto byte = [bytes](std::size_t offset) { return static_cast<std::uint8_t>(bytes[offset]); };
    const auto checked = [&](std::size_t offset, std::size_t count, const char* what, bool optional) {
        if (byte(offset) >= count && (!optional || byte(offset) != Civ5Tile::none)) {
            in.report(
                fmt::format("tile {}, {}", place.x, place.y),
                fmt::format("has {} number {}, but the file knows only {}, counted from 0; it is damaged",
                            what, byte(offset), count));
        }
        return byte(offset);
    };
    const auto flag = [&](unsigned bit) { return (byte(3) & bit) != 0; };
    return {.terrain = checked(0, file.terrains.size(), "terrain", false),
            .resource = checked(1, file.resources.size(), "resource", true),
            .feature = checked(2, file.features.size(), "feature", true),
            .wonder = checked(6, file.wonders.size(), "wonder", true),
            .quantity = byte(7),
            .elevation = static_cast<Civ5Tile::Elevation>(checked(4, 3, "elevation", false)),
            .riverEast = flag(1),
            .riverSouthEast = flag(2),
            .riverSouthWest = flag(4),
            .flowsSouth = flag(8),
            .flowsNorthEast = flag(16),
            .flowsNorthWest = flag(32),
            .start = flag(64),
            .cityStateStart = flag(128),
            .art = byte(5)};
}

void readCiv5Tiles(Civ5Bytes& in, Civ5File& file) {
    const std::string_view bytes = in.take(file.size.area() * civ5TileBytes, "the tiles");
    file.tiles.reserve(bytes.size() / civ5TileBytes);
    forEachTile(file.size, [&](Tile tile) {
        if (!in.failed()) {
            const std::size_t stored = file.size.indexOf({tile.x, file.size.height - 1 - tile.y});
            file.tiles.push_back(readCiv5Tile(in, file, bytes.substr(stored * civ5TileBytes), tile));
        }
    });
}

void readCiv5Players(Civ5Bytes& in, std::uint64_t civilisations, std::uint64_t cityStates, Civ5File& file) {
    const Civ5PlayerLayout layout =
        file.version >= civ5LaterVersion ? Civ5PlayerLayout{436, 160, 424} : Civ5PlayerLayout{304, 32, 292};
    for (std::uint64_t index = 0; index < civilisations + cityStates; ++index) {
        const std::string_view player = in.take(layout.bytes, "a player");
        if (in.failed()) {
            return;
        }
        const std::int64_t x = Civ5Bytes::numberIn(player.substr(layout.start, 4));
        const std::int64_t y = Civ5Bytes::numberIn(player.substr(layout.start + 4, 4));
        file.players.push_back(
            {civ5Text(player.substr(layout.type, 64)), index >= civilisations, std::nullopt});
        if (x < file.size.width && y < file.size.height) {
            file.players.back().start = Tile{static_cast<int>(x), file.size.height - 1 - static_cast<int>(y)};
        }
    }
}

std::optional<std::size_t> civ5Owner(const Civ5File& file, std::size_t number) {
    const std::size_t civilisations = std::ranges::count(file.players, false, &Civ5Player::cityState);
    const bool isCityState = number >= civ5FirstCityState;
    const std::size_t index = isCityState ? number - civ5FirstCityState + civilisations : number;
    return index < (isCityState ? file.players.size() : civilisations) ? std::optional(index) : std::nullopt;
}

/// The records include those of deleted cities, so only those that a tile refers to count.
void readCiv5Cities(std::string_view buildings, std::string_view block, std::string_view tiles,
                    Civ5File& file) {
    const std::string_view records = block.substr(std::min<std::size_t>(block.size(), 4));
    const auto* layout = std::ranges::find_if(
        civ5CityLayouts, [&](const Civ5CityLayout& each) { return records.size() % each.bytes == 0; });
    const std::vector<std::string> names = split(buildings, '\0');
    const std::size_t palace = std::ranges::find(names, "BUILDING_PALACE") - names.begin();
    std::multimap<std::size_t, Tile> sites;
    forEachTile(file.size, [&](Tile tile) {
        const std::size_t stored = file.size.indexOf({tile.x, file.size.height - 1 - tile.y});
        if (const std::size_t city = Civ5Bytes::numberIn(tiles.substr(stored * civ5TileBytes, 2));
            city != 0xFFFF) {
            sites.emplace(city, tile);
        }
    });
    for (const auto& [city, tile] : sites) {
        if (layout == civ5CityLayouts.end() || city >= records.size() / layout->bytes) {
            ++file.lostCities;
            continue;
        }
        const std::string_view record = records.substr(city * layout->bytes, layout->bytes);
        const std::size_t flags = layout->buildings + palace / 8;
        file.cities.push_back({civ5Text(record.substr(0, layout->nameBytes)), tile,
                               civ5Owner(file, static_cast<std::uint8_t>(record[civ5CityOwner])),
                               palace < names.size() && flags < record.size() &&
                                   (static_cast<std::uint8_t>(record[flags]) >> palace % 8 & 1U) != 0});
    }
}

void readCiv5Scenario(Civ5Bytes& in, Civ5File& file) {
    constexpr std::size_t buildingsBlock = 4;
    constexpr std::size_t citiesBlock = 8;
    in.take(80, "the scenario's settings");
    const std::uint64_t civilisations = in.number(1, "the number of players");
    const std::uint64_t cityStates = in.number(1, "the number of city-states");
    const std::uint64_t teams = in.number(1, "the number of teams");
    in.take(1, "the scenario's settings");
    std::vector<std::uint32_t> lengths(file.version >= civ5LaterVersion ? 11 : 9);
    std::ranges::generate(lengths, [&in] { return in.number(4, "a length"); });
    std::vector<std::string_view> blocks(lengths.size());
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        blocks[block] = in.take(lengths[block], "the scenario's lists, units and cities");
    }
    const std::uint64_t area = file.size.area();
    in.take(5 * ((teams * teams - teams + 15) / 16) + 256 * civilisations + (area * teams + 7) / 8,
            "the scenario's diplomacy");
    in.take(64 * teams, "the teams");
    readCiv5Players(in, civilisations, cityStates, file);
    const std::string_view tiles = in.take(area * civ5TileBytes, "the scenario's tiles");
    if (!in.failed()) {
        readCiv5Cities(blocks[buildingsBlock], blocks[citiesBlock], tiles, file);
    }
}

} // namespace

Result<Civ5File> readCiv5File(std::string_view bytes) {
    Civ5Bytes in(bytes);
    const std::uint32_t first = in.number(1, "the version");
    Civ5File file{.version = static_cast<int>(first & 0x0FU)};
    if (file.version != 7 && file.version != 11 && file.version != 12) {
        in.report("byte 0", fmt::format("gives version {}, and only versions 7, 11 and 12 can be read; it "
                                        "may not be a .Civ5Map file",
                                        file.version));
    }
    readCiv5Head(in, file);
    readCiv5Tiles(in, file);
    if ((first & 0x80U) != 0) {
        file.scenario = bytes.substr(in.offset());
        readCiv5Scenario(in, file);
    }
    if (in.offset() < bytes.size()) {
        in.report(fmt::format("byte {}", in.offset()),
                  fmt::format("the map ends here, but the file has {} more; a length in it is wrong",
                              counted(static_cast<long long>(bytes.size() - in.offset()), "byte")));
    }
    if (in.failed()) {
        return fail(in.problems());
    }
    return file;
}

} // namespace lw::hexworld
