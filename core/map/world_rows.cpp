#include "core/map/world_rows.h"

#include "core/base/ids.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace lw {
namespace {

constexpr std::string_view leftAlone = "_";
constexpr std::string_view takenAway = "-";
constexpr std::size_t mostWordsInALayer = 2000;
constexpr std::size_t longestWorldRow = 1'000'000;

/// Names from files may hold anything, so their other ASCII characters are written as %20 and the like.
std::string escapedWord(const std::string& word) {
    std::string text(word.empty() ? takenAway : "");
    for (const char letter : word) {
        const auto code = static_cast<std::uint8_t>(letter);
        const bool plain = code >= 0x80 || (letter >= 'a' && letter <= 'z') ||
                           (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
                           (letter == '_' && word != leftAlone);
        text += plain ? std::string(1, letter) : fmt::format("%{:02X}", code);
    }
    return text;
}

std::optional<std::string> unescapedWord(std::string_view text) {
    std::string word;
    for (std::size_t index = 0; index < text.size() && text != takenAway; ++index) {
        unsigned code = static_cast<std::uint8_t>(text[index]);
        if (text[index] == '%') {
            const std::string_view digits = text.substr(index + 1, 2);
            const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
            if (end - digits.data() != 2 || code == 0 || code >= 0x80) {
                return std::nullopt;
            }
            index += 2;
        }
        word += static_cast<char>(code);
    }
    return word;
}

std::vector<std::string> worldRowsOf(const WordLayer& layer, const WordLayer& under, GridSize size) {
    std::vector<std::string> words(layer.words().size());
    std::ranges::transform(layer.words(), words.begin(), escapedWord);
    const auto wordAt = [&](std::size_t tile) {
        return layer.at(tile) == under.at(tile) ? leftAlone : std::string_view(words[layer.codeAt(tile)]);
    };
    std::vector<std::string> rows(size.height);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0, next = 0; x < size.width; x = next) {
            const std::string_view word = wordAt(size.indexOf({x, y}));
            while (next < size.width && wordAt(size.indexOf({next, y})) == word) {
                ++next;
            }
            if (word != leftAlone || next < size.width) {
                rows[y] += x > 0 ? " " : "";
                rows[y] += next - x > 1 ? std::to_string(next - x) + '*' : "";
                rows[y] += word;
            }
        }
    }
    return rows;
}

std::string wordsAllowed(const WorldSchema::LayerRule& rule) {
    constexpr std::size_t mostListed = 16;
    return rule.words.size() > mostListed ? "from " + rule.words.front() + " to " + rule.words.back()
                                          : listInWords(rule.words, "or");
}

void readWorldRow(const Reader& in, const WorldSchema::LayerRule& rule, GridSize size, int y,
                  WordLayer& layer) {
    int x = 0;
    for (const std::string& run : split(in.text(longestWorldRow), ' ')) {
        if (run.empty()) {
            continue;
        }
        const std::size_t star = run.find('*');
        const std::string_view text = std::string_view(run).substr(star == std::string::npos ? 0 : star + 1);
        int count = star == std::string::npos ? 1 : 0;
        const bool counts =
            count == 1 || std::from_chars(run.data(), run.data() + star, count).ptr == run.data() + star;
        const std::optional<std::string> word = unescapedWord(text);
        if (!counts || count < 1 || text.empty() || !word || text.find('*') != std::string_view::npos) {
            return in.report(inQuotes(run) + " must be a word, or a count and a word such as 3*grass");
        }
        if (count > size.width - x) {
            return in.report(fmt::format("is longer than the world's {}", counted(size.width, "tile")));
        }
        if (text != leftAlone) {
            if (!word->empty() && !rule.words.empty() &&
                std::ranges::find(rule.words, *word) == rule.words.end()) {
                return in.report(
                    fmt::format("has {}, where it must have {}", inQuotes(*word), wordsAllowed(rule)));
            }
            if (layer.words().size() > mostWordsInALayer) {
                return in.report(
                    fmt::format("gives the layer more than {} different words", mostWordsInALayer));
            }
            layer.fill(size.indexOf({x, y}), count, *word);
        }
        x += count;
    }
}

} // namespace

Json layersJson(const WorldState& state, const WorldState& under) {
    Json layers = Json::object();
    for (const auto& [id, layer] : state.layers) {
        if (const std::vector<std::string> rows = worldRowsOf(layer, under.layer(id), state.size);
            std::ranges::any_of(rows, [](const std::string& row) { return !row.empty(); })) {
            layers[id] = rows;
        }
    }
    return layers;
}

void readLayers(const Reader& in, const WorldSchema& schema, WorldState& state) {
    for (const auto& [index, rows] : in.entriesOf(idsOf(schema.layers), "layer")) {
        const WorldSchema::LayerRule& rule = schema.layers[index];
        int y = 0;
        for (const Reader& row : rows.items({0, 1.0 * state.size.height})) {
            readWorldRow(row, rule, state.size, y++, state.layers[rule.id]);
        }
    }
    for (const WorldSchema::LayerRule& rule : schema.layers) {
        const WordLayer& layer = state.layer(rule.id);
        for (int tile = 0; rule.full && tile < state.size.area(); ++tile) {
            if (layer.codeAt(tile) == 0) {
                if (!in.hasProblems()) {
                    in.report(fmt::format("leaves tile {}, {} without its {}", tile % state.size.width,
                                          tile / state.size.width, rule.id));
                }
                return;
            }
        }
    }
}

} // namespace lw
