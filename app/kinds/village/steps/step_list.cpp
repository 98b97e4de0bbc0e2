#include "app/kinds/village/steps/step_list.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/appearance.h"
#include "core/base/ids.h"
#include "core/kinds/village/parameters.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace lw::app {
namespace {

constexpr int stepSummaryRole = Qt::UserRole;
constexpr int stepRowHeight = 24;
constexpr int mostStepRows = 14;

/// Writes the summary in what room the name leaves.
class StepDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, stepRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        constexpr int tickAndSwatch = 56;
        const QRect room = option.rect.adjusted(
            tickAndSwatch + option.fontMetrics.horizontalAdvance(index.data().toString()), 0, -4, 0);
        QFont small = option.font;
        small.setPixelSize(11);
        painter->save();
        painter->setFont(small);
        painter->setPen(Theme::current().muted);
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                          QFontMetrics(small).elidedText(index.data(stepSummaryRole).toString(),
                                                         Qt::ElideRight, room.width()));
        painter->restore();
    }
};

} // namespace

StepList::StepList() {
    setAccessibleName("Steps, in the order that they run");
    setProperty("role", "findings");
    setItemDelegate(new StepDelegate(this));
    setIconSize({14, 14});
    setDragDropMode(InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        emit switched(row(item), item->checkState() == Qt::Checked);
    });
    // Queued, since the answer refills the list while the drop is still using it.
    connect(
        model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
            emit dragged(from, before > from ? before - 1 : before);
        },
        Qt::QueuedConnection);
}

void StepList::showSteps(const village::Rules& rules, const village::Biome& biome,
                         const std::string& chosen) {
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(biome.steps)) {
        delete takeItem(count() - 1);
    }
    for (int index = 0; index < std::ssize(biome.steps); ++index) {
        const village::Step& step = biome.steps[index];
        QListWidgetItem* entry = index < count() ? item(index) : new QListWidgetItem(this);
        const QString summary = qt(stepSummary(rules, step));
        entry->setText(qt(step.name));
        entry->setIcon(swatchIcon(qt(rules.terrains[step.terrain()].color)));
        entry->setCheckState(step.enabled ? Qt::Checked : Qt::Unchecked);
        entry->setForeground(step.enabled ? QBrush() : QBrush(Theme::current().muted));
        entry->setData(stepSummaryRole, summary);
        entry->setData(Qt::AccessibleDescriptionRole, summary);
        entry->setToolTip(html(qt(step.name) + ": " + summary));
    }
    if (const auto index = indexOfId(biome.steps, chosen, "step")) {
        setCurrentRow(static_cast<int>(*index), QItemSelectionModel::ClearAndSelect);
    } else {
        clearSelection();
    }
    setFixedHeight(stepRowHeight * std::min(count(), mostStepRows) + 2);
}

} // namespace lw::app
