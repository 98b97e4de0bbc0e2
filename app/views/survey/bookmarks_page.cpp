#include "app/views/survey/bookmarks_page.h"

#include "app/paint/qt_values.h"
#include "core/project/bookmarks.h"

#include <QPushButton>
#include <QSplitter>
#include <QTableWidget>

namespace lw::app {
namespace {

constexpr int noteColumn = 2;

} // namespace

BookmarksPage::BookmarksPage(Workspace& workspace)
    : workspace_(workspace), add_(makeTextButton("Bookmark this map")), remove_(makeTextButton("Remove")),
      error_(new ErrorLabel), table_(makeRowTable("Bookmarks", {"Biome", "Seed", "Note"}, noteColumn)),
      gallery_(new SeedGallery(workspace, "Bookmarked maps")) {
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    setFocusProxy(table_);
    table_->setColumnWidth(0, 150);
    table_->setColumnWidth(1, 180);
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(add_);
    bar->addWidget(remove_);
    bar->addWidget(error_, 1);
    bar->addStretch();
    bar->addWidget(makeLabel("Choose a row and type to write its note.", LabelRole::Muted));
    QSplitter* splitter = makeSplitter("bookmarks", Qt::Vertical);
    splitter->addWidget(table_);
    splitter->addWidget(gallery_);
    splitter->setSizes({7000, 13'000});
    column->addWidget(splitter, 1);

    connect(add_, &QPushButton::clicked, this, &BookmarksPage::bookmarkCurrentMap);
    connect(remove_, &QPushButton::clicked, this, [this] {
        error_->setResult(
            workspace_.document().apply("Remove bookmark", editsToRemoveBookmark(table_->currentRow())));
    });
    connect(table_, &QTableWidget::currentCellChanged, this,
            [this](int row) { table_->setCurrentCell(row, noteColumn); });
    connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        Bookmark bookmark = workspace_.project().bookmarks()[item->row()];
        bookmark.note = item->text().toStdString();
        error_->setResult(
            workspace_.document().apply("Edit note", editsToSave(workspace_.project(), bookmark)));
        invalidate();
    });
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void BookmarksPage::refresh() {
    const Project& project = workspace_.project();
    const QSignalBlocker quiet(table_);
    const int current = table_->currentRow();
    table_->setRowCount(static_cast<int>(project.bookmarks().size()));
    std::vector<SeedEntry> entries;
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Bookmark& bookmark = project.bookmarks()[row];
        const QString biome = qt(variantOf(project, bookmark.source)->name);
        constexpr Qt::ItemFlags readOnly = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
        setCellText(*table_, row, 0, biome).setFlags(readOnly);
        setCellText(*table_, row, 1, QString::number(bookmark.seed)).setFlags(readOnly);
        setCellText(*table_, row, noteColumn, qt(bookmark.note));
        entries.push_back(
            {bookmark.source, bookmark.seed, bookmark.note.empty() ? biome : qt(bookmark.note)});
    }
    table_->setCurrentCell(std::min(std::max(current, 0), table_->rowCount() - 1), noteColumn);
    remove_->setEnabled(!entries.empty());
    add_->setText(QString("Bookmark seed %1").arg(workspace_.seed()));
    const QString title = entries.empty() ? "No bookmarks yet. Right-click a map in any gallery to add one."
                                          : "Click a map to open it.";
    gallery_->setEntries(title, std::move(entries));
}

void BookmarksPage::bookmarkCurrentMap() {
    const Bookmark bookmark{currentSource(workspace_), workspace_.seed()};
    if (!findBookmark(workspace_.project(), bookmark.source, bookmark.seed)) {
        error_->setResult(
            workspace_.document().apply("Add bookmark", editsToSave(workspace_.project(), bookmark)));
    }
    if (const auto row = findBookmark(workspace_.project(), bookmark.source, bookmark.seed)) {
        table_->setCurrentCell(static_cast<int>(*row), noteColumn);
        table_->setFocus();
    }
}

} // namespace lw::app
