#include "core/io/maps/map_files.h"

#include "core/base/text.h"
#include "core/io/files/file_format.h"
#include "core/io/files/files.h"
#include "core/io/files/working_folder.h"
#include "core/io/maps/linked_files.h"
#include "core/io/maps/tiled/tiled_world.h"

#include <QDir>
#include <QFileInfo>
#include <fmt/format.h>

namespace lw::io {
namespace {

Result<NamedBytes> namedBytesAt(const QString& path) {
    return readFile(path).map([&path](std::string bytes) {
        return NamedBytes{path.toStdString(), std::move(bytes)};
    });
}

/// Empty if there is none. Names from DOS come in either case.
QString companionOf(const QFileInfo& file, const std::string& extension) {
    const QString wanted = file.completeBaseName() + '.' + QString::fromStdString(extension);
    for (const QString& name :
         QDir(WorkingFolder::locate(file.path())).entryList(QDir::Files | QDir::Hidden)) {
        if (name.compare(wanted, Qt::CaseInsensitive) == 0) {
            return file.dir().filePath(name);
        }
    }
    return {};
}

/// What the reader makes of a file in another format is of no use to anyone.
Diagnostics withFormatNamed(const MapKind& kind, const NamedBytes& file, Diagnostics problems) {
    const auto type = kind.fileType();
    if (!type) {
        return problems;
    }
    const std::string wanted = fmt::format("{} (.{})", type->name, join(type->extensions, ", ."));
    if (const auto format = commonFormatOf(file.bytes)) {
        return {
            {file.name, fmt::format("is {}, the wrong format: only {} can be read here", *format, wanted)}};
    }
    const QString extension = QFileInfo(QString::fromStdString(file.name)).suffix().toLower();
    if (std::ranges::count(type->extensions, extension.toStdString()) == 0) {
        problems.insert(
            problems.begin(),
            {file.name, fmt::format("seems to have the wrong format: only {} can be read here", wanted)});
    }
    return problems;
}

} // namespace

std::shared_ptr<const MapKind> kindForFile(const Project& project, const QString& path) {
    const std::string extension = QFileInfo(path).suffix().toLower().toStdString();
    if (isTileMapFile(path)) {
        const auto kind = project.kind(kindOfTiledMap(readFile(path).value_or("")));
        return kind && (*kind)->fileType() ? *kind : nullptr;
    }
    for (const auto& kind : project.kinds()) {
        if (const auto type = kind->fileType(); type && std::ranges::count(type->extensions, extension) > 0) {
            return kind;
        }
    }
    return nullptr;
}

bool isTileMapFile(const QString& path) {
    return QStringList{"tmx", "tmj", "ldtk", "ldtkl"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<MapFile> loadMapFile(const MapKind& kind, const QString& path, std::optional<Seed> seed) {
    const auto bytes = namedBytesAt(path);
    if (!bytes) {
        return fail(bytes.error());
    }
    if (isTileMapFile(path) || !kindOfTiledMap(bytes->bytes).empty()) {
        return readTiledWorld(kind, *bytes, folderOf(bytes->name)).map([&seed](MapFile world) {
            world.seed = seed.value_or(world.seed);
            return world;
        });
    }
    std::optional<NamedBytes> companion;
    if (const auto type = kind.fileType(); type && !seed) {
        if (const QString beside = companionOf(QFileInfo(path), type->companionExtension);
            !beside.isEmpty()) {
            const auto read = namedBytesAt(beside);
            if (!read) {
                return fail(read.error());
            }
            companion = *read;
        }
    }
    auto file = kind.readFile(*bytes, companion);
    if (!file) {
        return fail(withFormatNamed(kind, *bytes, file.error()));
    }
    if (seed) {
        file->seed = *seed;
        file->seedDoubt.clear();
    }
    return file;
}

} // namespace lw::io
