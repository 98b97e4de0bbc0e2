#include "core/io/files/file_set.h"

#include "core/io/files/streamed_file.h"

#include <deque>
#include <ranges>

namespace lw::io {

Result<void> writeFiles(const std::vector<PendingFile>& files) {
    std::deque<StreamedFile> staged;
    for (const auto& [path, bytes] : files) {
        if (!staged.emplace_back(path.toStdString()).write(bytes)) {
            return staged.back().finish();
        }
    }
    // The first refers to the others, so it lands only once they have.
    for (StreamedFile& file : std::views::reverse(staged)) {
        if (auto finished = file.finish(); !finished) {
            return finished;
        }
    }
    return {};
}

} // namespace lw::io
