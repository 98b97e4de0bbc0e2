#include "app/views/survey/bookmark_table.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "core/base/text.h"
#include "core/project/bookmark_changes.h"

#include <QHeaderView>
#include <QTableWidget>

#include <cmath>
#include <numeric>
#include <set>

namespace lw::app {
namespace {

constexpr int bookmarkStateColumn = 3;
const QStringList bookmarkHeadings{"Biome", "Seed", "Note", "Map"};
constexpr int firstMetricColumn = 4;

} // namespace

BookmarkTable::BookmarkTable(Workspace& workspace, std::function<void()> shown, QObject* parent)
    : QObject(parent), workspace_(workspace), shown_(std::move(shown)),
      table_(makeRowTable("Bookmarks", bookmarkHeadings, noteColumn)) {
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    // The rows' numbers stay in sight, and say which map a far column is about.
    table_->verticalHeader()->show();
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionResizeMode(noteColumn, QHeaderView::Interactive);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    for (const auto& [column, width] :
         {std::pair{0, 140}, {1, 70}, {noteColumn, 220}, {bookmarkStateColumn, 100}}) {
        table_->setColumnWidth(column, width);
    }
    connect(header, &QHeaderView::sortIndicatorChanged, this, &BookmarkTable::fill);
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int row, int column) {
        if (column < noteColumn) {
            table_->setCurrentCell(row, noteColumn);
        }
    });
}

void BookmarkTable::refresh() {
    chooseColumns();
    fill();
    measure();
}

std::optional<std::size_t> BookmarkTable::current() const {
    const int row = table_->currentRow();
    return row >= 0 && row < std::ssize(order_) ? std::optional(order_[row]) : std::nullopt;
}

void BookmarkTable::setCurrent(std::size_t bookmark) {
    table_->setCurrentCell(static_cast<int>(std::ranges::find(order_, bookmark) - order_.begin()),
                           noteColumn);
}

bool BookmarkTable::hasChanged(std::size_t bookmark) const {
    const Measured* map = measured(bookmark);
    if (map == nullptr) {
        return false;
    }
    const auto kept = keptFingerprint(workspace_.project(), workspace_.project().bookmarks()[bookmark]);
    return kept.value_or(map->known.value_or(map->fingerprint)) != map->fingerprint;
}

BookmarkTable::Key BookmarkTable::keyOf(const Bookmark& bookmark) {
    return {bookmark.source.kind, bookmark.source.biome, bookmark.seed};
}

const BookmarkTable::Measured* BookmarkTable::measured(std::size_t bookmark) const {
    const auto found = measured_.find(keyOf(workspace_.project().bookmarks()[bookmark]));
    return found != measured_.end() ? &found->second : nullptr;
}

std::optional<double> BookmarkTable::metric(std::size_t bookmark, int column) const {
    const Measured* map = measured(bookmark);
    const auto& [kind, position] = metricColumns_[column - firstMetricColumn];
    if (map == nullptr || kind != workspace_.project().bookmarks()[bookmark].source.kind ||
        position >= map->metrics.size() || std::isnan(map->metrics[position])) {
        return std::nullopt;
    }
    return map->metrics[position];
}

void BookmarkTable::measure() {
    const Project& project = workspace_.project();
    std::vector<Bookmark> stale;
    for (const std::size_t bookmark : order_) {
        const Measured* map = measured(bookmark);
        if (map == nullptr || map->kind != *project.kind(project.bookmarks()[bookmark].source.kind)) {
            stale.push_back(project.bookmarks()[bookmark]);
        }
    }
    if (stale.empty()) {
        return background_.abandon();
    }
    background_.start([this, project, saved = workspace_.document().savedProject(),
                       stale](const std::stop_token& stop, const Background::Post& post) {
        Pace pace(std::chrono::seconds(1));
        std::map<Key, Measured> batch;
        for (std::size_t i = 0; i < stale.size() && !stop.stop_requested(); ++i) {
            const auto kind = *project.kind(stale[i].source.kind);
            const Map map = bookmarkedMap(project, stale[i]);
            batch[keyOf(stale[i])] = {kind, kind->measure(map), fingerprintOf(map),
                                      knownFingerprint(project, saved, stale[i])};
            if (i + 1 == stale.size() || pace.due()) {
                post([this, done = std::exchange(batch, {})] {
                    for (const auto& [key, each] : done) {
                        measured_[key] = each;
                    }
                    // While the page is hidden, the project may have moved on.
                    chooseColumns();
                    fill();
                });
            }
        }
    });
}

void BookmarkTable::chooseColumns() {
    const Project& project = workspace_.project();
    std::set<std::string> present;
    for (const Bookmark& bookmark : project.bookmarks()) {
        present.insert(bookmark.source.kind);
    }
    std::vector<std::shared_ptr<const MapKind>> kinds = project.kinds();
    std::ranges::stable_partition(kinds,
                                  [this](const auto& kind) { return kind->id() == workspace_.kind().id(); });
    QStringList headings = bookmarkHeadings;
    QStringList descriptions(headings.size());
    metricColumns_.clear();
    for (const auto& kind : kinds) {
        const std::vector<MetricInfo> metrics =
            present.contains(kind->id()) ? kind->metrics() : std::vector<MetricInfo>();
        for (std::size_t i = 0; i < metrics.size(); ++i) {
            headings += qt(metrics[i].name);
            descriptions += html(qt(kind->name() + ": " + metrics[i].description));
            metricColumns_.push_back({kind->id(), i});
        }
    }
    if (std::exchange(headings_, headings) == headings) {
        return;
    }
    const QSignalBlocker quiet(table_);
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    for (int column = firstMetricColumn; column < headings.size(); ++column) {
        table_->horizontalHeaderItem(column)->setToolTip(descriptions[column]);
        table_->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        table_->setColumnWidth(column, table_->fontMetrics().horizontalAdvance(headings[column]) + 36);
    }
}

void BookmarkTable::sortRows() {
    const std::vector<Bookmark>& bookmarks = workspace_.project().bookmarks();
    order_.resize(bookmarks.size());
    std::iota(order_.begin(), order_.end(), 0);
    const int column = table_->horizontalHeader()->sortIndicatorSection();
    if (column < 0 || column >= table_->columnCount()) {
        return;
    }
    std::vector<std::tuple<std::optional<double>, Seed, std::string>> keys;
    keys.reserve(order_.size());
    for (const std::size_t i : order_) {
        keys.emplace_back(column >= firstMetricColumn ? metric(i, column) : std::nullopt,
                          column == 1                                       ? bookmarks[i].seed
                          : column == bookmarkStateColumn && !hasChanged(i) ? 1
                                                                            : 0,
                          column == 0            ? variantOf(workspace_.project(), bookmarks[i].source)->name
                          : column == noteColumn ? lowerAscii(bookmarks[i].note)
                                                 : "");
    }
    const bool ascending = table_->horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
    std::ranges::stable_sort(order_, [&](std::size_t a, std::size_t b) {
        // Maps without the metric come last either way.
        const bool aHas = std::get<0>(keys[a]).has_value();
        return aHas != std::get<0>(keys[b]).has_value() ? aHas
               : ascending                              ? keys[a] < keys[b]
                                                        : keys[b] < keys[a];
    });
}

void BookmarkTable::fill() {
    const Project& project = workspace_.project();
    const std::size_t chosen = current().value_or(0);
    const int chosenColumn = std::max(table_->currentColumn(), noteColumn);
    sortRows();
    const QSignalBlocker quiet(table_);
    table_->setRowCount(static_cast<int>(order_.size()));
    constexpr Qt::ItemFlags readOnly = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    for (int row = 0; row < table_->rowCount(); ++row) {
        const std::size_t index = order_[row];
        const Bookmark& bookmark = project.bookmarks()[index];
        setCellText(*table_, row, 0, qt(variantOf(project, bookmark.source)->name)).setFlags(readOnly);
        setCellText(*table_, row, 1, QString::number(bookmark.seed)).setFlags(readOnly);
        setCellText(*table_, row, noteColumn, qt(bookmark.note));
        const bool changed = hasChanged(index);
        const bool same = !changed && measured(index) != nullptr && keptFingerprint(project, bookmark);
        QTableWidgetItem& state = setCellText(*table_, row, bookmarkStateColumn,
                                              changed ? "Changed"
                                              : same  ? "Unchanged"
                                                      : "");
        state.setFlags(readOnly);
        state.setIcon(changed ? themedIcon("warning") : QIcon());
        state.setToolTip(changed ? "An edit has changed this map since it was bookmarked." : "");
        for (int column = firstMetricColumn; column < table_->columnCount(); ++column) {
            if (const auto value = metric(index, column); value || table_->item(row, column) != nullptr) {
                QTableWidgetItem& item =
                    setCellText(*table_, row, column, value ? qt(shortNumber(*value, 2)) : "");
                item.setFlags(readOnly);
                item.setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            }
        }
    }
    if (!order_.empty()) {
        // Sorting by a far column mustn't scroll away from it.
        table_->setAutoScroll(false);
        const auto row = std::ranges::find(order_, std::min(chosen, order_.size() - 1)) - order_.begin();
        table_->setCurrentCell(static_cast<int>(row), std::min(chosenColumn, table_->columnCount() - 1));
        table_->setAutoScroll(true);
    }
    shown_();
}

} // namespace lw::app
