#include "core/io/generator/reply_reader.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/generator/program_output.h"
#include "core/io/maps/village_import.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

constexpr std::size_t mostKnownTokens = 4096;
constexpr std::size_t longestGameError = 2000;

class ReplyCursor {
public:
    explicit ReplyCursor(std::string_view text) : rest_(text) {}

    bool take(char letter) {
        skipBlanks();
        const bool found = rest_.starts_with(letter);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    /// Takes the token if it stands here whole, followed at once by `after`.
    bool takeAgain(std::string_view token, char after) {
        skipBlanks();
        const bool found =
            rest_.size() > token.size() && rest_[token.size()] == after && rest_.starts_with(token);
        rest_.remove_prefix(found ? token.size() + 1 : 0);
        return found;
    }

    /// A string or a bare word. One that is cut short, as by an escaped quote, is no JSON.
    std::string_view token() {
        skipBlanks();
        const std::size_t end = rest_.starts_with('"') ? rest_.find('"', 1) + 1 : rest_.find_first_of(", ]");
        const std::string_view taken = rest_.substr(0, end);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool atEnd() {
        skipBlanks();
        return rest_.empty();
    }

private:
    void skipBlanks() {
        while (!rest_.empty() && (rest_.front() == ' ' || rest_.front() == '\r')) {
            rest_.remove_prefix(1);
        }
    }

    std::string_view rest_;
};

} // namespace

Result<void> checkTileAssignments(const std::vector<std::string>& assignments,
                                  const village::Terrains& terrains) {
    std::vector<TileMeaning> none;
    return assignMeanings(none, assignments, terrains).map([](const auto& /*unmatched*/) {});
}

bool ReplyReader::suits(const village::Terrains& terrains) const {
    return terrains.classes == terrains_.classes && terrains.aliases == terrains_.aliases;
}

Result<std::vector<Layer::Cell>> ReplyReader::read(std::string_view line, int size) {
    std::vector<Layer::Cell> cells(static_cast<std::size_t>(size) * size);
    if (readPlain(line, size, cells)) {
        return cells;
    }
    return readJson(line, size);
}

bool ReplyReader::readPlain(std::string_view line, int size, std::vector<Layer::Cell>& cells) {
    ReplyCursor in(line);
    if (!in.take('{') || in.token() != R"("tiles")" || !in.take(':') || !in.take('[')) {
        return false;
    }
    Layer::Cell* cell = cells.data();
    // Most tiles are what their neighbour is.
    std::string_view last;
    Layer::Cell meaning = 0;
    for (int y = 1; y <= size; ++y) {
        if (!in.take('[')) {
            return false;
        }
        for (int x = 1; x <= size; ++x) {
            if (const char after = x < size ? ',' : ']'; last.empty() || !in.takeAgain(last, after)) {
                last = in.token();
                const auto found = meaningOf(last);
                if (!found || !in.take(after)) {
                    return false;
                }
                meaning = *found;
            }
            *cell++ = meaning;
        }
        if (!in.take(y < size ? ',' : ']')) {
            return false;
        }
    }
    return in.take('}') && in.atEnd();
}

Result<std::vector<Layer::Cell>> ReplyReader::readJson(std::string_view line, int size) {
    const auto json = parseJson(line);
    if (!json || !json->is_object()) {
        const std::string cause = line.starts_with('{') && !json
                                      ? " (" + printableOutput(describe(json.error())) + ')'
                                      : "; logs belong on standard error";
        return fail(
            "", fmt::format("printed {}, which is no JSON object on one line{}", quotedOutput(line), cause));
    }
    if (const Json* error = findJson(*json, "error"); error != nullptr && !error->is_null()) {
        const std::string why = error->is_string() ? error->get<std::string>() : error->dump();
        return fail("", "refused: " + printableOutput(std::string_view(why).substr(0, longestGameError)));
    }
    const Json* rows = findJson(*json, "tiles");
    if (rows == nullptr || !rows->is_array() ||
        !std::all_of(rows->begin(), rows->end(), [](const Json& row) { return row.is_array(); })) {
        return fail(
            "", fmt::format(R"(printed {}; an answer has "tiles", a list of rows that are lists, or "error")",
                            quotedOutput(line)));
    }
    if (std::ssize(*rows) != size) {
        return fail("", fmt::format("gave {}, but the size is {}; it must keep to the request's size, or "
                                    "village.generator.size must be the game's",
                                    counted(std::ssize(*rows), "row"), size));
    }
    std::vector<Layer::Cell> cells;
    cells.reserve(static_cast<std::size_t>(size) * size);
    for (int y = 0; y < size; ++y) {
        const Json& row = (*rows)[y];
        if (std::ssize(row) != size) {
            return fail("", fmt::format("gave {} in row {}, but the size is {}",
                                        counted(std::ssize(row), "tile"), y, size));
        }
        for (int x = 0; x < size; ++x) {
            const auto meaning = meaningOf(row[x].dump());
            if (!meaning) {
                return fail("", fmt::format("gave for tile {}, {} {}", x, y, describe(meaning.error())));
            }
            cells.push_back(*meaning);
        }
    }
    return cells;
}

Result<Layer::Cell> ReplyReader::meaningOf(std::string_view token) {
    if (const auto found = known_.find(std::string(token)); found != known_.end()) {
        return found->second;
    }
    // In a list, as it stands in the reply: alone, it could begin with a byte-order mark.
    const auto list = parseJson(fmt::format("[{}]", token));
    const Json* json = list && list->size() == 1 ? &list->front() : nullptr;
    if (json == nullptr || !(json->is_string() || json->is_number_integer())) {
        return fail("", quotedOutput(token) + ", which is neither text nor a whole number");
    }
    const std::string id = json->is_string() ? json->get<std::string>() : json->dump();
    std::vector<TileMeaning> meanings = tileMeanings({.size = {1, 1}, .tiles = {id}}, terrains_);
    if (const auto assigned = assignMeanings(meanings, assignments_, terrains_); !assigned) {
        return fail(assigned.error());
    }
    if (!meanings.front().terrain) {
        return fail(
            "", fmt::format("the id {}{}, which has no terrain; give it one ({}) with --tile ID=TERRAIN, or "
                            "under Tile ids in the editor",
                            quotedOutput(id), trim(id) == id ? "" : " with spaces around it",
                            listInWords(idsOf(terrains_.classes), "or")));
    }
    if (known_.size() == mostKnownTokens) {
        known_.clear();
    }
    return known_[std::string(token)] = static_cast<Layer::Cell>(*meanings.front().terrain);
}

} // namespace lw::io
