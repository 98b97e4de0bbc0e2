#include "core/io/game/game_ids.h"

#include "core/base/text.h"
#include "core/project/entries.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace lw::io {

JsonPath gameIdPath(const village::Biome& biome) {
    return biomePath(biome) / "game_id";
}

std::string gameIdOf(const Project& project, const village::Biome& biome) {
    const Json* own = project.find(gameIdPath(biome));
    return own != nullptr && withoutAssumedMark(*own).is_string()
               ? withoutAssumedMark(*own).get<std::string>()
               : biome.id;
}

std::string plainId(std::string_view id) {
    std::string plain = lowerAscii(id);
    std::erase_if(plain, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    return plain;
}

std::vector<std::optional<std::size_t>> matchGameIds(const Project& project,
                                                     const std::vector<std::string>& ids) {
    const std::vector<village::Biome>& biomes = project.village().biomes;
    std::vector<std::optional<std::size_t>> matches(ids.size());
    std::vector<bool> taken(biomes.size());
    for (const bool exact : {true, false}) {
        for (std::size_t biome = 0; biome < biomes.size() && project.village().hasBiomes(); ++biome) {
            const std::string gameId = gameIdOf(project, biomes[biome]);
            for (std::size_t i = 0; i < ids.size() && !taken[biome]; ++i) {
                if (!matches[i] && (exact ? ids[i] == gameId
                                          : isSameId(ids[i], gameId) || isSameId(ids[i], biomes[biome].id))) {
                    matches[i] = biome;
                    taken[biome] = true;
                }
            }
        }
    }
    return matches;
}

std::string biomeIdFor(const Project& project, std::string_view gameId) {
    if (isValidId(gameId) && gameId != "neutral" &&
        addEntry(project, EntryKind::Biome, {std::string(gameId), "New"})) {
        return std::string(gameId);
    }
    static const QRegularExpression wordBreak("(?<=[a-z0-9])(?=[A-Z])|[.:/]");
    return suggestedId(
        project, EntryKind::Biome,
        QString::fromUtf8(gameId.data(), std::ssize(gameId)).replace(wordBreak, "_").toStdString());
}

} // namespace lw::io
