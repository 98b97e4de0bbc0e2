#pragma once

#include <QStringList>

#include <vector>

namespace lw::io {

/// As a file dialog takes them: "*.md".
QStringList pagePatterns();

struct FoundPage {
    QString path;
    /// The position of the path that led to it.
    int place = 0;
};

/// Each page once. A folder stands for the pages in and below it that may hold marks, apart from those in
/// hidden folders and node_modules.
std::vector<FoundPage> pagesAt(const QStringList& places);

} // namespace lw::io
