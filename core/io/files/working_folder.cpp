#include "core/io/files/working_folder.h"

#include <QDir>

#include <utility>

namespace lw::io {
namespace {

thread_local const WorkingFolder* innermostFolder = nullptr;

} // namespace

WorkingFolder::WorkingFolder(QString folder)
    : folder_(std::move(folder)), outer_(std::exchange(innermostFolder, this)) {}

WorkingFolder::~WorkingFolder() {
    innermostFolder = outer_;
}

QString WorkingFolder::locate(const QString& path) {
    return innermostFolder != nullptr ? QDir(innermostFolder->folder_).filePath(path) : path;
}

} // namespace lw::io
