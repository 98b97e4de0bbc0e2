#include "app/views/layout/world_summary.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/map/starts_table.h"
#include "app/ui/widgets/basics.h"
#include "core/base/text.h"
#include "core/map/close_starts.h"

#include <QListWidget>
#include <QTableWidget>

namespace lw::app {

WorldSummary::WorldSummary(QWidget* parent)
    : QWidget(parent), spread_(makeLabel({}, LabelRole::Muted)), starts_(makeStartsTable()),
      verdict_(makeLabel({}, LabelRole::Heading)), warnings_(new QListWidget) {
    spread_->setAccessibleName("Spread of the starts");
    spread_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    spread_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    starts_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    starts_->setMinimumHeight(48);
    warnings_->setAccessibleName("Warnings");
    warnings_->setWordWrap(true);
    warnings_->setSpacing(1);
    warnings_->setFrameShape(QFrame::NoFrame);
    warnings_->setTextElideMode(Qt::ElideNone);
    warnings_->setResizeMode(QListView::Adjust);
    warnings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    warnings_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    warnings_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    warnings_->setMinimumHeight(20);
    QHBoxLayout* heading = makeRow();
    heading->addWidget(makeLabel("Starts", LabelRole::Heading));
    heading->addWidget(spread_, 1);
    QVBoxLayout* column = makeColumn(this, 4, {14, 8, 8, 4});
    column->addLayout(heading);
    column->addWidget(starts_, 5);
    column->addWidget(verdict_);
    column->addWidget(warnings_, 3);

    connect(starts_, &QTableWidget::cellClicked, this,
            [this](int /*row*/, int start) { emit picked(startTiles_[start]); });
    const auto pickFlag = [this] {
        if (const int row = warnings_->currentRow(); row >= 0 && row < std::ssize(flags_)) {
            emit picked(flags_[row].tiles[clicks_++ % flags_[row].tiles.size()]);
        }
    };
    connect(warnings_, &QListWidget::itemClicked, this, pickFlag);
    connect(warnings_, &QListWidget::itemActivated, this, pickFlag);
}

void WorldSummary::showWorld(const Map& map, const std::vector<Flag>& flags) {
    startTiles_ = fillStartsTable(*starts_, map);
    // A world that no stage is making has the same score at every stage.
    for (int row = 1; row < starts_->rowCount(); ++row) {
        bool repeatsScore = true;
        for (int start = 0; start < starts_->columnCount(); ++start) {
            repeatsScore =
                repeatsScore && starts_->item(row, start)->text() == starts_->item(0, start)->text();
        }
        starts_->setRowHidden(row, repeatsScore);
    }
    std::vector<int> scores;
    for (const Marker& marker : map.markers) {
        if (!marker.badge.empty() && !marker.stats.empty()) {
            scores.push_back(marker.stats.front().value);
        }
    }
    if (scores.size() < 2) {
        spread_->setText(scores.empty() ? "none" : "only one");
    } else {
        const auto [least, most] = std::ranges::minmax(scores);
        spread_->setText(QString("scores %1 to %2, a spread of %3").arg(least).arg(most).arg(most - least));
    }
    showWarnings(map, flags);
}

void WorldSummary::showWarnings(const Map& map, const std::vector<Flag>& flags) {
    flags_ = flags;
    verdict_->setText(flags.empty() ? "No rule is broken"
                                    : qt(counted(std::ssize(flags), "rule is broken", "rules are broken")));
    warnings_->clear();
    for (const Flag& flag : flags) {
        auto* item = new QListWidgetItem(qt(flagInWords(flag)), warnings_);
        item->setForeground(Theme::current().error);
        item->setToolTip("Click to go there");
    }
    for (const std::string& warning : map.warnings) {
        if (flags.empty() || !warning.starts_with(closeStartsOpening)) {
            warnings_->addItem(qt(warning));
        }
    }
    warnings_->setVisible(warnings_->count() > 0);
}

} // namespace lw::app
