#pragma once

#include "app/publish/pages/mark_content.h"
#include "core/io/files/text_encoding.h"

#include <map>

// Brings pages up to date, for the docs command and the editor alike.
namespace lw::app {

/// A mark whose text or picture is out of date.
struct StaleMark {
    int line = 0;
    /// On one line.
    std::string command;
    /// What stands between the marks, and what will. Equal if only the picture is stale.
    std::string before;
    std::string after;
    /// Set if it must be drawn again.
    std::optional<MarkPicture> picture;
    bool isValue = false;
};

/// What would bring one page up to date.
struct PageRefresh {
    QString path;
    int marks = 0;
    std::vector<StaleMark> stale;
    /// A place is "line N", or empty for the whole page.
    Diagnostics problems;
    Diagnostics notices;
    std::string bytesBefore;
    std::string bytesAfter;
};

/// Runs a mark's command, and writes nothing.
using MarkRunner = std::function<Result<MarkContent>(const io::PageMark& mark, const QFileInfo& page)>;

/// Reads pages that belong together, and changes nothing.
class PageChecker {
public:
    PageChecker(MarkRunner run, io::Encoding encoding)
        : run_(std::move(run)), encoding_(std::move(encoding)) {}

    PageRefresh check(const QString& path);

private:
    /// What must go between the marks, unless they hold it.
    Result<std::optional<std::string>> checkMark(PageRefresh& page, const io::PageMark& mark,
                                                 std::string_view written, bool takesOnlyAscii);

    MarkRunner run_;
    io::Encoding encoding_;
    /// The recipe of every picture by its path, stale or not.
    std::map<QString, std::string> recipes_;
};

/// Writes these pages and their pictures, or else none of them. They must have no problems.
Result<void> writePages(const std::vector<PageRefresh>& pages);

} // namespace lw::app
