#include "core/io/game/game_update.h"

#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/files/streamed_file.h"
#include "core/io/game/game_biomes.h"
#include "core/io/game/game_source.h"
#include "core/io/game/in_place_update.h"

#include <QFileInfo>
#include <QStringConverter>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace lw::io {
namespace {

std::string freshExport(const Json& biomes, SourceFormat format) {
    return format == SourceFormat::Json ? formatJson(biomes) : biomesAsTypeScript(biomes);
}

/// Such a file holds nobody's work, so it also loses the biomes that the project has lost.
bool isUntouchedExport(std::string_view source, const SourceValue& list, const Json& ours,
                       SourceFormat format) {
    Json biomes = Json::array();
    const auto sameKey = [](const auto& a, const auto& b) { return a.key() == b.key(); };
    const auto ourKeys = ours.front().items();
    for (const SourceValue& item : list.parts) {
        biomes.push_back(sourceAsJson(item));
        const auto keys = std::as_const(biomes.back()).items();
        if (!std::equal(keys.begin(), keys.end(), ourKeys.begin(), ourKeys.end(), sameKey) ||
            !biomes.back().back().is_string()) {
            return false;
        }
    }
    return freshExport(biomes, format) == source;
}

} // namespace

std::string GameDifference::words() const {
    const std::string what = inFile.empty()      ? name + " isn't in the file"
                             : inProject.empty() ? name + " isn't in the project"
                                                 : fmt::format("{} is {} in the file", name, inFile);
    const bool isValue = !inProject.empty() && inProject != "a biome";
    return what + (isValue ? fmt::format(", and {} in the project", inProject) : "") +
           (reason.empty() ? "" : "; " + reason);
}

std::ptrdiff_t GameUpdate::count(GameDifference::Outcome outcome) const {
    return std::ranges::count(differences, outcome, &GameDifference::outcome);
}

Result<GameUpdate> updatedGameSource(const Project& project, std::string_view source, SourceFormat format) {
    const Json ours = gameBiomes(project, Multipliers::Stated);
    if (trim(source).empty()) {
        GameUpdate update{freshExport(ours, format)};
        for (const Json& biome : ours) {
            update.differences.push_back(
                {GameDifference::Outcome::Written, 0, biome["id"].get<std::string>(), "", "a biome"});
        }
        return update;
    }
    const auto list = biomesInSource(source);
    if (!list) {
        return fail(list.error());
    }
    auto update = updatedInPlace(project, source, *list, format);
    const auto isSettled = [](const GameDifference& each) {
        return each.outcome != GameDifference::Outcome::ByHand;
    };
    if (update && !update->differences.empty() && std::ranges::all_of(update->differences, isSettled) &&
        isUntouchedExport(source, *list, ours, format)) {
        update->bytes = freshExport(ours, format);
        update->notices.clear();
        for (GameDifference& difference : update->differences) {
            difference.outcome = GameDifference::Outcome::Written;
            difference.reason.clear();
        }
    }
    return update;
}

Result<GameUpdate> updatedGameFile(const Project& project, const QString& path, SourceFormat format,
                                   const Encoding& encoding) {
    const auto bytes = QFileInfo(path).isFile() && !isStream(path) ? readFile(path) : std::string();
    if (!bytes) {
        return fail(bytes.error());
    }
    const auto unicode = QStringConverter::encodingForData(QByteArrayView(*bytes));
    const std::string name = unicode ? QStringConverter::nameForEncoding(*unicode)
                                     : encoding.value_or(isValidUtf8(*bytes) ? "UTF-8" : assumedEncoding);
    auto update =
        decodeExactly(*bytes, name)
            .and_then([&](const std::string& text) { return updatedGameSource(project, text, format); })
            .and_then([&](GameUpdate made) {
                return encodeText(made.bytes, name).map([&made](const std::string& encoded) {
                    made.bytes = encoded;
                    return made;
                });
            });
    if (update && !encoding && name == assumedEncoding) {
        update->notices.push_back(
            fmt::format("The file isn't Unicode, so it was read as {}. If names look wrong, "
                        "choose its encoding (--encoding on the command line).",
                        name));
    }
    return update ? update : failWithin(path.toStdString(), update.error());
}

} // namespace lw::io
