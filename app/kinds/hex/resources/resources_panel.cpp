#include "app/kinds/hex/resources/resources_panel.h"

#include "app/kinds/hex/art/hex_art.h"
#include "app/kinds/hex/resources/grounds_dialog.h"
#include "app/paint/qt_values.h"
#include "app/ui/widgets/live_panel.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/kinds/hex/world_map.h"

#include <QPainter>
#include <QPushButton>
#include <QTableWidget>

namespace lw::app {
namespace {

QIcon resourceIcon(const TileClass& resource) {
    constexpr int side = 40;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintResource(painter, resource, QPointF(side, side) / 2, side);
    painter.end();
    return picture;
}

class ResourcesPanel final : public LivePanel {
public:
    explicit ResourcesPanel(Workspace& workspace)
        : workspace_(workspace),
          table_(makeRowTable("Resources on the map", {"Resource", "Tiles", "Grounds"}, 2)),
          edit_(makeTextButton("Edit Grounds…")) {
        table_->setIconSize({18, 18});
        table_->setColumnWidth(1, 48);
        edit_->setAccessibleName("Edit the resource's grounds");
        QVBoxLayout* column = makeColumn(this, 4, {10, 4, 4, 4});
        column->addWidget(table_, 1);
        column->addWidget(edit_, 0, Qt::AlignLeft);

        connect(edit_, &QPushButton::clicked, this, &ResourcesPanel::editChosen);
        connect(table_, &QTableWidget::cellActivated, this, &ResourcesPanel::editChosen);
        connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
    }

protected:
    void refresh() override {
        const Layer* layer = findById(workspace_.map().map().layers, "resource");
        const std::vector<TileClass> classes = hexworld::PlotClasses(rules(), nullptr).resources;
        table_->setRowCount(static_cast<int>(classes.size()));
        for (int row = 0; row < table_->rowCount(); ++row) {
            std::vector<std::string> grounds;
            grounds.reserve(rules().resources[row].deposits.size());
            for (const hexworld::Deposit& deposit : rules().resources[row].deposits) {
                grounds.push_back(rules().grounds[deposit.ground].name);
            }
            QTableWidgetItem& name = setCellText(*table_, row, 0, qt(classes[row].name));
            if (const QString look = qt(classes[row].id + ' ' + classes[row].group);
                name.data(Qt::UserRole) != look) {
                name.setData(Qt::UserRole, look);
                name.setIcon(resourceIcon(classes[row]));
            }
            const auto tiles = layer != nullptr ? std::ranges::count(layer->cells, row) : 0;
            setCellText(*table_, row, 1, tiles > 0 ? QString::number(tiles) : "–")
                .setTextAlignment(Qt::AlignCenter);
            const QString text = grounds.empty() ? "None" : qt(join(grounds, ", "));
            setCellText(*table_, row, 2, text).setToolTip(html(text));
        }
        if (table_->currentRow() < 0) {
            table_->setCurrentCell(0, 0);
        }
        edit_->setEnabled(!classes.empty());
    }

private:
    const hexworld::Rules& rules() const { return workspace_.project().rules<hexworld::Rules>(); }

    void editChosen() {
        showGroundsDialog(workspace_.document(), rules().resources[table_->currentRow()].id, window());
    }

    Workspace& workspace_;
    QTableWidget* table_;
    QPushButton* edit_;
};

} // namespace

QWidget* makeResourcesPanel(Workspace& workspace) {
    return new ResourcesPanel(workspace);
}

} // namespace lw::app
