#include "core/io/files/streamed_file.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace lw::io {

StreamedFile::StreamedFile(const std::optional<std::string>& path)
    : place_(path.value_or("standard output")) {
    if (path && !file_.emplace(QString::fromStdString(*path)).open(QIODevice::WriteOnly)) {
        failure_ = file_->errorString().toStdString();
    }
}

bool StreamedFile::write(std::string_view bytes) {
    if (failure_) {
        return false;
    }
    if (file_) {
        if (file_->write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)) {
            failure_ = file_->errorString().toStdString();
        }
    } else if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
               std::fflush(stdout) != 0) {
        failure_ = std::generic_category().message(errno);
    }
    return !failure_;
}

Result<void> StreamedFile::finish() {
    if (!failure_ && file_ && !(file_->flush() && file_->commit())) {
        failure_ = file_->errorString().toStdString();
    }
    if (failure_) {
        return fail(place_, "can't be written: " + *failure_);
    }
    return {};
}

} // namespace lw::io
