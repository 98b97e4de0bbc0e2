#include "app/ui/map/villages_panel.h"

#include "app/map_art/realm_marks.h"
#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "core/base/text.h"
#include "core/realm/settlements.h"

#include <QHeaderView>
#include <QPainter>
#include <QTreeWidget>

namespace lw::app {
namespace {

constexpr int settlementIconSide = 20;

QIcon settlementIcon(const Marker& settlement, double pixelRatio) {
    QPixmap pixmap(QSize(settlementIconSide, settlementIconSide) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintSettlement(painter, {1, 1, settlementIconSide - 2, settlementIconSide - 2}, settlement);
    painter.end();
    return pixmap;
}

/// Nothing for a biome's row.
std::optional<Tile> tileOfRow(const QTreeWidgetItem* row) {
    if (row == nullptr || row->parent() == nullptr) {
        return std::nullopt;
    }
    const QPoint place = row->data(0, Qt::UserRole).toPoint();
    return Tile{place.x(), place.y()};
}

/// The biomes that no ground of this kind of world gives points to, as a new one starts.
std::vector<std::string> biomesWithoutPoints(const Project& project, const std::string& kind) {
    const std::vector<village::Biome>& biomes = project.village().biomes;
    const auto rules = std::ranges::find(project.realm().settlements, kind, &realm::SettlementRules::kind);
    std::vector<std::string> names;
    for (std::size_t biome = 0; rules != project.realm().settlements.end() && biome < biomes.size();
         ++biome) {
        if (std::ranges::none_of(rules->grounds, [biome](const realm::Surrounding& ground) {
                return ground.points[biome] > 0;
            })) {
            names.push_back(biomes[biome].shortName);
        }
    }
    return names;
}

} // namespace

VillagesPanel::VillagesPanel(Workspace& workspace, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), tree_(new QTreeWidget), hint_(makeParagraph({})) {
    tree_->setAccessibleName("Village sites by biome");
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setHeaderLabels({"Biome", "Sites", "Share"});
    tree_->setIconSize({settlementIconSide, settlementIconSide});
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    hint_->setContentsMargins(4, 4, 0, 8);
    QVBoxLayout* column = makeColumn(this, 0, {10, 0, 10, 0});
    column->addWidget(tree_, 1);
    column->addWidget(hint_);

    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (const auto tile = tileOfRow(row)) {
            emit picked(*tile);
        }
    });
    connect(tree_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        if (const auto tile = tileOfRow(row)) {
            emit opened(*tile);
        }
    });
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void VillagesPanel::refresh() {
    const std::vector<std::string> left = biomesWithoutPoints(workspace_.project(), workspace_.kind().id());
    hint_->setText(
        qt("No ground leads to " + listInWords(left, "or") + ". Give points in Balance > Village sites."));
    hint_->setVisible(!left.empty());
    std::vector<Marker> settlements = workspace_.map().map().markers;
    std::erase_if(settlements, [](const Marker& marker) { return marker.type != realm::settlementMarker; });
    // Opening a village and coming back leaves the list as it was.
    if (!workspace_.kind().hasSettlements() ||
        (settlements == settlements_ &&
         tree_->topLevelItemCount() == std::ssize(workspace_.project().village().biomes))) {
        return;
    }
    settlements_ = std::move(settlements);
    const QSignalBlocker quiet(tree_);
    tree_->clear();
    for (const village::Biome& biome : workspace_.project().village().biomes) {
        auto* row = new QTreeWidgetItem(tree_, {qt(biome.shortName)});
        row->setIcon(0, settlementIcon({.label = biome.shortName, .color = biome.color}, devicePixelRatio()));
        for (const Marker& settlement : settlements_) {
            if (settlement.biome == biome.id) {
                auto* child = new QTreeWidgetItem(
                    row, {QString("Tile %1, %2").arg(settlement.tile.x).arg(settlement.tile.y)});
                child->setData(0, Qt::UserRole, QPoint(settlement.tile.x, settlement.tile.y));
            }
        }
        row->setText(1, QString::number(row->childCount()));
        if (!settlements_.empty()) {
            row->setText(2, QString("%1%").arg(qRound(100.0 * row->childCount() /
                                                      static_cast<double>(settlements_.size()))));
        }
        for (const int column : {1, 2}) {
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

} // namespace lw::app
