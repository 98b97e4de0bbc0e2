#include "app/views/survey/seed_gallery.h"

#include "app/paint/qt_values.h"
#include "app/ui/annotate/annotation_keeper.h"
#include "app/ui/dialogs.h"
#include "app/ui/map/map_gallery.h"
#include "core/project/bookmarks.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace lw::app {

SeedGallery::SeedGallery(Workspace& workspace, const QString& accessibleName)
    : workspace_(workspace), title_(makeLabel({}, LabelRole::Heading)),
      page_(makeLabel({}, LabelRole::Muted)), previous_(makeIconButton("previous", "Previous maps")),
      next_(makeIconButton("next", "Next maps")), maps_(new MapGallery(accessibleName)) {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    page_->setToolTip("Click a map to open it; right-click to bookmark it");
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(title_, 1);
    bar->addWidget(page_);
    bar->addWidget(previous_);
    bar->addWidget(next_);
    column->addWidget(maps_, 1);
    maps_->installEventFilter(this);

    for (QToolButton* button : {previous_, next_}) {
        connect(button, &QToolButton::clicked, this, [this, button] {
            first_ += button == next_ ? pageSize() : -pageSize();
            invalidate();
        });
    }
    connect(maps_, &MapGallery::chosen, this, [this](int index) { current_ = index; });
    connect(maps_, &MapGallery::opened, this, &SeedGallery::openOnPage);
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void SeedGallery::setRemark(const QString& remark) {
    remark_ = remark;
    title_->setText(titleText_ + remark_);
}

void SeedGallery::setEntries(const QString& title, std::vector<SeedEntry> entries) {
    titleText_ = title;
    title_->setText(titleText_ + remark_);
    // Entries arrive many times a second, and a world is slow to make again.
    const int end = first_ + pageSize();
    const bool samePage =
        first_ == shownFirst_ && std::ssize(entries) >= end && std::ssize(entries_) >= end &&
        std::equal(entries.begin() + first_, entries.begin() + end, entries_.begin() + first_);
    entries_ = std::move(entries);
    if (samePage) {
        showPaging();
    } else {
        invalidate();
    }
}

void SeedGallery::refresh() {
    const Project& project = workspace_.project();
    const auto count = static_cast<int>(entries_.size());
    first_ = std::clamp(first_, 0, std::max(count - 1, 0)) / pageSize() * pageSize();
    const int end = std::min(first_ + pageSize(), count);
    std::vector<GalleryItem> items;
    std::shared_ptr<const Generator> generator;
    for (int i = first_; i < end; ++i) {
        const SeedEntry& entry = entries_[i];
        if (i == first_ || entry.source != entries_[i - 1].source) {
            // A rename or removal reaches the gallery before its owner has new entries.
            if (!variantOf(project, entry.source)) {
                break;
            }
            generator = generatorOf(project, entry.source);
        }
        const QString mark = findBookmark(project, entry.source, entry.seed) ? "★ " : "";
        items.push_back({generator->generate(entry.seed, StageIndex::Last),
                         mark + "Seed " + QString::number(entry.seed) +
                             (entry.detail.isEmpty() ? "" : ": " + entry.detail)});
    }
    maps_->setItems(std::move(items), workspace_.look());
    shownFirst_ = first_;
    showPaging();
}

void SeedGallery::showPaging() {
    const auto count = static_cast<int>(entries_.size());
    const int end = std::min(first_ + pageSize(), count);
    page_->setText(count == 0
                       ? QString()
                       : QString("%1–%2 of %3").arg(first_ + 1).arg(end).arg(qt(groupedDigits(count))));
    previous_->setEnabled(first_ > 0);
    next_->setEnabled(end < count);
}

void SeedGallery::resizeEvent(QResizeEvent* event) {
    LivePanel::resizeEvent(event);
    invalidate();
}

bool SeedGallery::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool anyCurrent = current_ < std::ssize(maps_->items());
    const auto onCurrent = [&](QPoint point) {
        return anyCurrent && maps_->rectOf(current_).adjusted(0, 0, 0, 22).contains(point);
    };
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto* click = static_cast<QMouseEvent*>(event);
        if (click->button() == Qt::LeftButton && onCurrent(click->pos())) {
            openOnPage(current_);
        }
    } else if (event->type() == QEvent::ContextMenu) {
        const auto* request = static_cast<QContextMenuEvent*>(event);
        if (request->reason() == QContextMenuEvent::Keyboard ? anyCurrent : onCurrent(request->pos())) {
            showMenu(current_, request->globalPos());
        }
        return true;
    }
    return false;
}

int SeedGallery::pageSize() const {
    const QSize room = size() - QSize(0, 36);
    const int rows = std::max(room.height() / 170, 1);
    const int side = std::clamp(room.height() / rows - 30, 90, 190);
    return std::min(rows * std::max(room.width() / (side + 8), 1), 40);
}

void SeedGallery::openOnPage(int indexOnPage) {
    // A copy, since opening may change the entries.
    open(SeedEntry(entries_[first_ + indexOnPage]));
}

void SeedGallery::open(const SeedEntry& entry) {
    const bool kindInSight = workspace_.kind().id() == entry.source.kind && !workspace_.subject().file;
    const auto shown = (kindInSight ? Result<void>() : workspace_.setKind(entry.source.kind)).and_then([&] {
        return workspace_.setVariant(entry.source.biome);
    });
    if (!succeeded(this, "The map can't be shown.", shown)) {
        return;
    }
    workspace_.setSeed(entry.seed);
    workspace_.setStage(StageIndex::Last);
    workspace_.requestView("map");
}

void SeedGallery::showMenu(int indexOnPage, QPoint position) {
    const SeedEntry entry = entries_[first_ + indexOnPage];
    const bool marked = findBookmark(workspace_.project(), entry.source, entry.seed).has_value();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(marked ? "Remove &Bookmark" : "&Bookmark", this, [this, entry] {
        const auto index = findBookmark(workspace_.project(), entry.source, entry.seed);
        const auto applied =
            index
                ? removeBookmark(workspace_.document(), *index)
                : workspace_.document().apply(
                      "Add bookmark", editsToSave(workspace_.project(), Bookmark{entry.source, entry.seed}));
        if (!applied) {
            showProblems(this, "The bookmark wasn't saved.", applied.error());
        }
    });
    menu->popup(position);
}

} // namespace lw::app
