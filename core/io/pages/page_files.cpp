#include "core/io/pages/page_files.h"

#include "core/io/files/files.h"

#include <QDir>

#include <set>

namespace lw::io {
namespace {

/// One that can't be read may, and its reader will say why.
bool mayHoldMarks(const QString& path) {
    std::string bytes = readFile(path).value_or("landwright");
    // Whatever its encoding is.
    std::erase(bytes, '\0');
    return bytes.find("landwright") != std::string::npos;
}

QStringList pagesBelow(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return {path};
    }
    const QDir folder(path);
    QStringList pages;
    for (const QString& name : folder.entryList(pagePatterns(), QDir::Files, QDir::Name)) {
        if (mayHoldMarks(folder.filePath(name))) {
            pages += folder.filePath(name);
        }
    }
    for (const QString& name :
         folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
        if (name != "node_modules") {
            pages += pagesBelow(folder.filePath(name));
        }
    }
    return pages;
}

} // namespace

QStringList pagePatterns() {
    return {"*.md", "*.markdown", "*.mdx", "*.wiki", "*.wikitext", "*.mediawiki", "*.html", "*.htm"};
}

std::vector<FoundPage> pagesAt(const QStringList& places) {
    std::vector<FoundPage> pages;
    std::set<QString> seen;
    for (int place = 0; place < places.size(); ++place) {
        for (const QString& path : pagesBelow(places[place])) {
            if (const QFileInfo file(path);
                seen.insert(file.exists() ? file.canonicalFilePath() : path).second) {
                pages.push_back({path, place});
            }
        }
    }
    return pages;
}

} // namespace lw::io
