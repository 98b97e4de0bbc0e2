#pragma once

#include "core/project/project.h"

#include <QString>

namespace lw::test {

/// The default project's terrains.
namespace terrains {
constexpr village::Terrain grass{0};
constexpr village::Terrain meadow{1};
constexpr village::Terrain trees{2};
constexpr village::Terrain water{3};
constexpr village::Terrain stone{4};
constexpr village::Terrain iron{5};
constexpr village::Terrain pitch{6};
} // namespace terrains

inline const village::Terrains& defaultTerrains() {
    return Project::defaults().village().terrains;
}

/// The default project with overrides of the form PATH=VALUE. Aborts the test program if they are refused.
Project projectWith(const std::vector<std::string>& assignments);

/// What is wrong with the default project under these overrides; empty if nothing is.
QString problemsWith(const std::vector<std::string>& assignments);

const village::Biome& biomeOf(const Project& project, std::string_view id);
const village::Step& stepOf(const Project& project, std::string_view biome, std::string_view id);
const village::Building& buildingOf(const Project& project, std::string_view id);

Map villageMap(const Project& project, std::string_view biome, Seed seed, StageIndex upTo = StageIndex::Last);

QByteArray contentsOf(const QString& path);
void putFile(const QString& path, const QByteArray& contents);

} // namespace lw::test

/// Like QVERIFY(text.contains(part)), but a failure shows the text.
#define LW_VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
