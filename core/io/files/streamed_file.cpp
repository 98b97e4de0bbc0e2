#include "core/io/files/streamed_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace lw::io {
namespace {

/// Opening such a name again would empty a file that the shell has opened for appending.
std::optional<int> descriptorNamed(const QString& path) {
    static const QRegularExpression name(R"(^/(?:dev|proc/self)/(?:fd/(\d{1,6})|stdout|(stderr))$)");
    constexpr int mostLinks = 40;
    QFileInfo link(path);
    for (int step = 0; step < mostLinks; ++step) {
        if (const auto match = name.match(link.absoluteFilePath()); match.hasMatch()) {
            return match.hasCaptured(1) ? match.captured(1).toInt() : match.hasCaptured(2) ? 2 : 1;
        }
        if (!link.isSymLink()) {
            break;
        }
        link.setFile(link.symLinkTarget());
    }
    return std::nullopt;
}

/// Unbuffered, since Qt's buffer loses the cause of a failure.
std::unique_ptr<QFileDevice> openedForWriting(const QString& path) {
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (!isStream(path)) {
        auto file = std::make_unique<QSaveFile>(path);
        std::ignore = file->open(mode);
        return file;
    }
    auto stream = std::make_unique<QFile>(path);
    if (const auto descriptor = descriptorNamed(path)) {
        std::ignore = stream->open(*descriptor, mode);
    } else {
        std::ignore = stream->open(mode);
    }
    return stream;
}

} // namespace

bool isStream(const QString& path) {
    const QFileInfo file(path);
    return (file.exists() && !file.isFile() && !file.isDir()) || descriptorNamed(path);
}

StreamedFile::StreamedFile(const std::optional<std::string>& path)
    : place_(path.value_or("standard output")),
      file_(path ? openedForWriting(QString::fromStdString(*path)) : nullptr) {
    if (file_ && !file_->isOpen()) {
        failure_ = file_->errorString().toStdString();
    }
}

bool StreamedFile::write(std::string_view bytes) {
    if (!file_ && !failure_ &&
        (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)) {
        failure_ = std::generic_category().message(errno);
    }
    // A disk that fills up takes a part without complaint, and names the cause when it is offered the rest.
    while (file_ && !failure_ && !bytes.empty()) {
        if (const qint64 written = file_->write(bytes.data(), std::ssize(bytes)); written > 0) {
            bytes.remove_prefix(written);
        } else {
            failure_ = file_->errorString().toStdString();
        }
    }
    return !failure_;
}

Result<void> StreamedFile::finish() {
    if (auto* staged = qobject_cast<QSaveFile*>(file_.get());
        !failure_ && staged != nullptr && !staged->commit()) {
        failure_ = staged->errorString().toStdString();
    }
    if (failure_) {
        return fail(place_, "can't be written: " + *failure_);
    }
    return {};
}

} // namespace lw::io
