#include "tests/support/projects.h"

#include "core/base/ids.h"

#include <QFile>

namespace lw::test {
namespace {

Result<Project> overridden(const std::vector<std::string>& assignments) {
    Edits edits;
    for (const std::string& assignment : assignments) {
        edits.push_back(Edit::parse(assignment).value());
    }
    return Project::defaults().with(edits);
}

} // namespace

Project projectWith(const std::vector<std::string>& assignments) {
    const auto project = overridden(assignments);
    if (!project) {
        qFatal("%s", describe(project.error()).c_str());
    }
    return *project;
}

QString problemsWith(const std::vector<std::string>& assignments) {
    return QString::fromStdString(describe(problemsOf(overridden(assignments))));
}

const village::Biome& biomeOf(const Project& project, std::string_view id) {
    return project.village().biomes[indexOfId(project.village().biomes, id, "biome").value()];
}

const village::Step& stepOf(const Project& project, std::string_view biome, std::string_view id) {
    return biomeOf(project, biome).steps[indexOfId(project.village().steps, id, "step").value()];
}

const village::Building& buildingOf(const Project& project, std::string_view id) {
    return project.village().buildings[indexOfId(project.village().buildings, id, "building").value()];
}

Map villageMap(const Project& project, std::string_view biome, Seed seed, StageIndex upTo) {
    const std::size_t variant = indexOfId(project.village().biomes, biome, "biome").value();
    return project.kind("village").value()->generator(variant)->generate(seed, upTo);
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void putFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        qFatal("Can't write %s", qPrintable(path));
    }
}

} // namespace lw::test
