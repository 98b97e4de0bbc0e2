#include "app/views/survey/bookmarks_page.h"

#include "app/paint/qt_values.h"
#include "app/ui/annotate/annotation_keeper.h"
#include "app/ui/export/pack_export.h"
#include "app/views/survey/bookmark_table.h"
#include "core/base/text.h"
#include "core/project/bookmark_changes.h"

#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTableWidget>

namespace lw::app {
namespace {

/// Each map is generated as it is bookmarked.
constexpr std::uint64_t maxSeedsBookmarkedAtOnce = 100;

} // namespace

BookmarksPage::BookmarksPage(Workspace& workspace)
    : workspace_(workspace), seeds_(makeTextField("Seeds to bookmark", "or a list: 5,17,90..99")),
      add_(makeTextButton("Bookmark this map")), remove_(makeTextButton("Remove")),
      keep_(makeTextButton("Accept change")), error_(new ErrorLabel),
      table_(new BookmarkTable(
          workspace, [this] { followTable(); }, this)),
      gallery_(new SeedGallery(workspace, "Bookmarked maps")) {
    QTableWidget* rows = &table_->widget();
    setFocusProxy(rows);
    seeds_->setFixedWidth(150);
    keep_->setToolTip("Bookmark the chosen map as it is now");
    auto* formats = new QMenu(this);
    fillPackMenu(*formats, workspace, this);
    QToolButton* pack = makeMenuButton("Export level pack", formats);
    pack->setToolTip("Write every bookmark and layout to a folder, with an index of notes and metrics");
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    for (QWidget* control : std::initializer_list<QWidget*>{add_, seeds_, remove_, keep_}) {
        bar->addWidget(control);
    }
    bar->addStretch();
    bar->addWidget(pack);
    error_->setContentsMargins(12, 4, 12, 4);
    column->addWidget(error_);
    QSplitter* splitter = makeSplitter("bookmarks", Qt::Vertical);
    splitter->addWidget(rows);
    splitter->addWidget(gallery_);
    splitter->setSizes({7000, 13'000});
    column->addWidget(splitter, 1);

    connect(add_, &QPushButton::clicked, this, &BookmarksPage::bookmarkSeeds);
    connect(seeds_, &QLineEdit::returnPressed, this, &BookmarksPage::bookmarkSeeds);
    connect(seeds_, &QLineEdit::textChanged, this, [this] {
        error_->setError({});
        followChoice();
    });
    connect(remove_, &QPushButton::clicked, this,
            [this] { error_->setResult(removeBookmark(workspace_.document(), *table_->current())); });
    connect(keep_, &QPushButton::clicked, this, [this] {
        error_->setResult(workspace_.document().apply(
            "Accept changed map", editsToKeepChangedMap(workspace_.project(), *table_->current())));
    });
    connect(rows, &QTableWidget::currentCellChanged, this, &BookmarksPage::followChoice);
    connect(rows, &QTableWidget::cellDoubleClicked, this, [this](int row, int clicked) {
        if (clicked != BookmarkTable::noteColumn) {
            const Bookmark bookmark = workspace_.project().bookmarks()[table_->order()[row]];
            gallery_->open({bookmark.source, bookmark.seed});
        }
    });
    connect(rows, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        Bookmark bookmark = workspace_.project().bookmarks()[table_->order()[item->row()]];
        bookmark.note = item->text().toStdString();
        error_->setResult(
            workspace_.document().apply("Edit note", editsToSave(workspace_.project(), bookmark)));
        invalidate();
    });
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void BookmarksPage::refresh() {
    table_->refresh();
}

void BookmarksPage::followTable() {
    const Project& project = workspace_.project();
    std::vector<SeedEntry> entries;
    int changed = 0;
    for (const std::size_t index : table_->order()) {
        const Bookmark& bookmark = project.bookmarks()[index];
        const QString detail =
            qt(bookmark.note.empty() ? variantOf(project, bookmark.source)->name : bookmark.note);
        changed += table_->hasChanged(index) ? 1 : 0;
        entries.push_back(
            {bookmark.source, bookmark.seed, (table_->hasChanged(index) ? "(changed) " : "") + detail});
    }
    const QString title = entries.empty() ? "No bookmarks yet. Right-click a map in any gallery to add one."
                          : changed > 0 ? qt("Edits have changed " + counted(changed, "bookmarked map") + '.')
                                        : "Click a map to open it. Choose a row and type to write its note.";
    gallery_->setEntries(title, std::move(entries));
    followChoice();
}

void BookmarksPage::followChoice() {
    const std::optional<std::size_t> chosen = table_->current();
    remove_->setEnabled(chosen.has_value());
    keep_->setVisible(chosen && table_->hasChanged(*chosen));
    add_->setText(seeds_->text().isEmpty() ? QString("Bookmark seed %1").arg(workspace_.seed())
                                           : "Bookmark these");
}

void BookmarksPage::bookmarkSeeds() {
    const auto seeds = seeds_->text().isEmpty() ? SeedRange(workspace_.seed(), workspace_.seed())
                                                : SeedRange::parse(seeds_->text().toStdString());
    if (!seeds || seeds->count() > maxSeedsBookmarkedAtOnce) {
        return error_->setError(
            seeds ? QString("Bookmark at most %1 seeds at once.").arg(maxSeedsBookmarkedAtOnce)
                  : problemText(seeds.error()));
    }
    const MapSource source = currentSource(workspace_);
    const Edits edits = editsToBookmark(workspace_.project(), source, *seeds);
    error_->setResult(edits.empty() ? Result<void>()
                                    : workspace_.document().apply(
                                          edits.size() > 1 ? "Add bookmarks" : "Add bookmark", edits));
    if (const auto first = findBookmark(workspace_.project(), source, seeds->first())) {
        seeds_->clear();
        table_->setCurrent(*first);
        setFocus();
    }
}

} // namespace lw::app
