#include "app/shell/pages/page_tree.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "core/base/text.h"

#include <QDir>
#include <QHeaderView>
#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr int pageNameColumn = 0;
constexpr int pageStateColumn = 1;

void setTreeText(QTreeWidgetItem& item, int column, const QString& text) {
    item.setText(column, text);
    item.setToolTip(column, html(text));
}

std::string pageStateInWords(const PageRefresh& page) {
    if (!page.problems.empty()) {
        return counted(std::ssize(page.problems), "problem") + ", so it is left as it is";
    }
    if (page.stale.empty()) {
        return page.marks == 0 ? "No marks" : "Up to date: " + counted(page.marks, "mark");
    }
    return "Out of date: " + counted(std::ssize(page.stale), "mark");
}

QString markChangeInWords(const StaleMark& mark) {
    if (mark.picture) {
        const QFileInfo file(mark.picture->path);
        return (file.exists() ? "Redraws " : "Draws ") + file.fileName();
    }
    const QString before = qt(trim(mark.before));
    if (mark.isValue) {
        return (before.isEmpty() ? "Empty" : before) + " → " + qt(trim(mark.after));
    }
    return before.isEmpty() ? "Fills it" : "Rewrites it";
}

} // namespace

PageTree::PageTree() {
    setAccessibleName("Pages");
    setHeaderLabels({"Page and mark", "State"});
    setUniformRowHeights(true);
    setStyleSheet("QTreeView::item { padding: 2px 0 }");
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

void PageTree::listPlaces(const QStringList& places) {
    marks_.clear();
    pages_.clear();
    clear();
    places_ = places;
    for (const QString& place : places) {
        const QFileInfo file(place);
        auto* item = new QTreeWidgetItem(this, {file.fileName() + (file.isDir() ? "/" : "")});
        item->setToolTip(pageNameColumn, html(QDir::toNativeSeparators(place)));
        item->setExpanded(true);
    }
}

void PageTree::addPage(int place, const PageRefresh& page) {
    QTreeWidgetItem* item = topLevelItem(place);
    if (page.path != places_[place]) {
        if (page.marks == 0 && page.problems.empty()) {
            return;
        }
        item = new QTreeWidgetItem(item);
        setTreeText(*item, pageNameColumn, QDir(places_[place]).relativeFilePath(page.path));
    }
    pages_[page.path] = item;
    setTreeText(*item, pageStateColumn, qt(pageStateInWords(page)));
    addRemarks(*item, page.problems, Theme::current().error);
    addRemarks(*item, page.notices, Theme::current().muted);
    item->setExpanded(true);
    if (!page.problems.empty()) {
        item->setIcon(pageStateColumn, themedIcon("warning"));
        return;
    }
    for (const StaleMark& mark : page.stale) {
        auto* row = new QTreeWidgetItem(item);
        setTreeText(*row, pageNameColumn, qt(fmt::format("Line {}: {}", mark.line, mark.command)));
        setTreeText(*row, pageStateColumn, markChangeInWords(mark));
        marks_[row] = mark;
        if (marks_.size() == 1) {
            setCurrentItem(row);
        }
    }
}

void PageTree::addRemarks(QTreeWidgetItem& page, const Diagnostics& remarks, const QColor& color) {
    for (const Diagnostic& remark : remarks) {
        const QString text = qt(Diagnostics{remark});
        auto* row = new QTreeWidgetItem(&page);
        setTreeText(*row, pageNameColumn, text.left(1).toUpper() + text.mid(1));
        row->setForeground(pageNameColumn, color);
        row->setFirstColumnSpanned(true);
    }
}

void PageTree::showUnlisted(const QString& state) {
    for (int place = 0; place < topLevelItemCount(); ++place) {
        if (QTreeWidgetItem* item = topLevelItem(place);
            item->childCount() == 0 && item->text(pageStateColumn).isEmpty()) {
            item->setText(pageStateColumn, state);
        }
    }
}

void PageTree::showRefreshed(const PageRefresh& page) {
    QTreeWidgetItem& item = *pages_.at(page.path);
    setTreeText(item, pageStateColumn, qt("Refreshed " + counted(std::ssize(page.stale), "mark")));
    for (int child = item.childCount() - 1; child >= 0; --child) {
        if (marks_.erase(item.child(child)) > 0) {
            delete item.child(child);
        }
    }
}

const StaleMark* PageTree::chosenMark() const {
    const auto found = marks_.find(currentItem());
    return found != marks_.end() ? &found->second : nullptr;
}

} // namespace lw::app
