#include "app/shell/art/art_copies.h"

#include "app/map_art/game/game_art.h"
#include "app/map_art/tile_pictures.h"
#include "app/paint/qt_values.h"
#include "core/io/files/files.h"
#include "core/io/maps/linked_files.h"

#include <QDir>
#include <QFileInfo>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// `names` lead from both folders.
Result<void> copyArtFiles(const QStringList& names, const QDir& from, const QDir& to) {
    for (const QString& name : names) {
        const QFileInfo target(to.filePath(name));
        if (target.exists() || target.isSymLink()) {
            continue;
        }
        auto copied = io::readFile(from.filePath(name)).and_then([&](const std::string& bytes) {
            QDir().mkpath(target.path());
            return io::writeFile(target.filePath(), bytes);
        });
        if (!copied) {
            return copied;
        }
    }
    return {};
}

Result<QStringList> filesOfTileset(const QString& path) {
    return io::loadTileset(path.toStdString()).map([&path](const io::Tileset& tileset) {
        QStringList files{path};
        const auto add = [&files](const io::TileImage& image) {
            // Whatever else a tileset names is nothing to bring along.
            if (const QFileInfo file(qt(image.path));
                file.isFile() && artFileSuffixes().contains(file.suffix().toLower())) {
                files += file.filePath();
            }
        };
        if (tileset.sheet) {
            add(*tileset.sheet);
        }
        for (const auto& [id, entry] : tileset.entries) {
            if (entry.picture) {
                add(*entry.picture->image);
            }
        }
        return files;
    });
}

Result<QStringList> filesOfSprites(const QDir& folder) {
    QStringList files = spriteFilesIn(folder.path());
    if (files.isEmpty() || files.size() > GameSprites::maxFiles) {
        return fail(
            folder.path().toStdString(),
            fmt::format("must have from 1 to {} PNG, JPEG, GIF or BMP pictures", GameSprites::maxFiles));
    }
    for (QString& file : files) {
        file = folder.filePath(file);
    }
    return files;
}

} // namespace

std::optional<std::string> pathInProject(const Project& project, const QString& path) {
    const QDir folder(qt(project.folder()));
    // The file dialog may reach the folder by another way than the project was opened by.
    for (const QString& relative :
         {folder.relativeFilePath(path),
          QDir(folder.canonicalPath()).relativeFilePath(QFileInfo(path).canonicalFilePath())}) {
        if (const std::string reference = relative.isEmpty() ? "." : relative.toStdString();
            QFileInfo::exists(path) &&
            io::confinedTo(project.folder(), io::pathFrom(project.folder(), reference))) {
            return reference;
        }
    }
    return std::nullopt;
}

Result<std::string> copyArtIn(const Project& project, const QString& path) {
    const QString source = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const auto files = QFileInfo(source).isDir() ? filesOfSprites(QDir(source)) : filesOfTileset(source);
    if (!files) {
        return fail(files.error());
    }
    // They keep their places among one another, by which a tileset finds its pictures.
    QDir root = QFileInfo(source).dir();
    for (const QString& file : *files) {
        while (root.relativeFilePath(file).startsWith("../") && root.cdUp()) {
        }
    }
    QStringList names;
    for (const QString& file : *files) {
        names += root.relativeFilePath(file);
    }
    const QDir home(qt(project.folder()));
    QString place = "art";
    const auto isTaken = [&](const QString& name) {
        const QString target = home.filePath(place + '/' + name);
        return (QFileInfo::exists(target) || QFileInfo(target).isSymLink()) &&
               (!pathInProject(project, target) || io::readFile(target) != io::readFile(root.filePath(name)));
    };
    const auto leadsOut = [&] { return home.exists(place) && !pathInProject(project, home.filePath(place)); };
    for (int number = 2; leadsOut() || std::ranges::any_of(names, isTaken); ++number) {
        place = QString("art-%1").arg(number);
    }
    return copyArtFiles(names, root, home.filePath(place)).map([&] {
        return (place + '/' + root.relativeFilePath(source)).toStdString();
    });
}

QStringList artLeftIn(const Project& project, const std::string& earlier) {
    QStringList names;
    for (const auto& kind : project.kinds()) {
        const auto art = gameArtOf(project.inFolder(earlier), kind->id());
        for (const QString& path : art ? art->paths() : QStringList()) {
            const QString name = QDir(qt(earlier)).relativeFilePath(path);
            if (io::confinedTo(earlier, path.toStdString()) && QFileInfo(path).isFile() &&
                !QDir(qt(project.folder())).exists(name)) {
                names += name;
            }
        }
    }
    return names;
}

Result<void> copyArtFrom(const Project& project, const std::string& earlier) {
    return copyArtFiles(artLeftIn(project, earlier), qt(earlier), qt(project.folder()));
}

} // namespace lw::app
