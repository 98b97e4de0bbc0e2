#include "app/shell/export/heading_list.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"

#include <QCheckBox>
#include <QListWidget>

namespace lw::app {
namespace {

constexpr int headingIdRole = Qt::UserRole;
constexpr int ownHeadingRole = Qt::UserRole + 1;

bool canBeTicked(const QListWidgetItem& item) {
    return item.flags().testFlag(Qt::ItemIsUserCheckable);
}

/// "=HEADING", or nothing while it has its own.
std::string renamingOf(const QListWidgetItem& item) {
    QString heading = item.text().trimmed();
    if (heading == item.data(ownHeadingRole).toString().trimmed()) {
        return {};
    }
    // A last backslash would keep the comma that follows it.
    heading += heading.endsWith('\\') ? " " : "";
    return '=' + heading.replace(",", "\\,").toStdString();
}

} // namespace

HeadingList::HeadingList(const QString& name) : all_(new QCheckBox(name)), list_(new QListWidget) {
    all_->setAccessibleName("All " + name.toLower());
    all_->setToolTip("Tick all or none");
    list_->setAccessibleName(name);
    list_->setToolTip("Drag to reorder, or press Alt+Up and Alt+Down. Double-click or press F2 to rename.");
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(1);
    list_->setMinimumHeight(64);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    for (const auto& [key, step] : {std::pair{Qt::Key_Up, -1}, {Qt::Key_Down, 1}}) {
        list_->addAction("Move", Qt::ALT | key, this, [this, by = step] { moveCurrent(by); })
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    QVBoxLayout* column = makeColumn(this, 4);
    column->addWidget(all_);
    column->addWidget(list_);
    connect(all_, &QCheckBox::clicked, this, &HeadingList::tickAll);
    connect(list_, &QListWidget::itemChanged, this, &HeadingList::announce);
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this, &HeadingList::announce);
}

void HeadingList::offer(const std::optional<TableHeading>& first, const std::vector<TableHeading>& headings,
                        const std::vector<TableHeading>& extras) {
    const auto add = [this](const TableHeading& heading, std::optional<Qt::CheckState> state) {
        auto* item = new QListWidgetItem(qt(heading.label));
        item->setData(headingIdRole, qt(heading.id));
        item->setData(ownHeadingRole, item->text());
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
        if (state) {
            item->setFlags(item->flags() | Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled);
            item->setCheckState(*state);
        }
        list_->addItem(item);
    };
    list_->clear();
    usual_.clear();
    if (first) {
        add(*first, std::nullopt);
    }
    for (const TableHeading& heading : headings) {
        add(heading, Qt::Checked);
        usual_.push_back(heading.id);
    }
    for (const TableHeading& heading : extras) {
        add(heading, Qt::Unchecked);
    }
    all_->setChecked(true);
}

std::optional<std::vector<std::string>> HeadingList::chosen() const {
    std::vector<std::string> first;
    std::vector<std::string> ticked;
    std::size_t usualTicked = 0;
    for (int row = 0; row < list_->count(); ++row) {
        const QListWidgetItem& item = *list_->item(row);
        const std::string id = item.data(headingIdRole).toString().toStdString();
        const std::string renaming = renamingOf(item);
        if (!canBeTicked(item) && !renaming.empty()) {
            first.push_back(id + renaming);
        } else if (item.checkState() == Qt::Checked) {
            ticked.push_back(id + renaming);
            usualTicked += static_cast<std::size_t>(std::ranges::count(usual_, id));
        }
    }
    if (ticked.empty() && !usual_.empty()) {
        return std::nullopt;
    }
    // With all of them ticked, a page takes those that are added later too.
    if (const auto run = std::ranges::search(ticked, usual_); !run.empty()) {
        ticked.insert(ticked.erase(run.begin(), run.end()), "*");
    } else if (usualTicked == usual_.size()) {
        ticked.emplace_back("*");
    }
    first.insert(first.end(), ticked.begin(), ticked.end());
    return first == std::vector<std::string>{"*"} ? std::vector<std::string>() : first;
}

void HeadingList::moveCurrent(int by) {
    const int from = list_->currentRow();
    const QListWidgetItem* other = list_->item(from + by);
    if (from >= 0 && other != nullptr && canBeTicked(*other) && canBeTicked(*list_->currentItem())) {
        list_->model()->moveRow({}, from, {}, by > 0 ? from + 2 : from - 1);
    }
}

void HeadingList::tickAll(bool ticked) {
    QSignalBlocker quiet(list_);
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem& item = *list_->item(row);
        const bool isUsual =
            std::ranges::count(usual_, item.data(headingIdRole).toString().toStdString()) > 0;
        if (canBeTicked(item) && (isUsual || !ticked)) {
            item.setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        }
    }
    quiet.unblock();
    announce();
}

void HeadingList::announce() {
    const auto items = chosen();
    all_->setChecked(items && (items->empty() || std::ranges::count(*items, "*") > 0));
    emit changed();
}

} // namespace lw::app
