#include "core/io/maps/map_files.h"

#include "core/io/files/files.h"

#include <QDir>
#include <QFileInfo>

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
    for (const QString& name : file.dir().entryList(QDir::Files | QDir::Hidden)) {
        if (name.compare(wanted, Qt::CaseInsensitive) == 0) {
            return file.dir().filePath(name);
        }
    }
    return {};
}

} // namespace

std::shared_ptr<const MapKind> kindForFile(const Project& project, const QString& path) {
    const std::string extension = QFileInfo(path).suffix().toLower().toStdString();
    for (const auto& kind : project.kinds()) {
        if (const auto type = kind->fileType(); type && std::ranges::count(type->extensions, extension) > 0) {
            return kind;
        }
    }
    return nullptr;
}

Result<MapFile> loadMapFile(const MapKind& kind, const QString& path, std::optional<Seed> seed) {
    const auto bytes = namedBytesAt(path);
    if (!bytes) {
        return fail(bytes.error());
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
    return kind.readFile(*bytes, companion).map([seed](MapFile file) {
        if (seed) {
            file.seed = *seed;
            file.seedDoubt.clear();
        }
        return file;
    });
}

} // namespace lw::io
