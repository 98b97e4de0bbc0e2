#include "app/kinds/hex/hex_panel.h"

#include "app/kinds/hex/resources/resources_panel.h"
#include "app/kinds/hex/wonders/wonders_panel.h"
#include "app/ui/map/paged_panel.h"
#include "app/ui/map/starts_table.h"
#include "app/ui/widgets/basics.h"

#include <QTableWidget>

namespace lw::app {

namespace {

class HexPanel final : public PagedPanel {
public:
    explicit HexPanel(Workspace& workspace)
        : PagedPanel(workspace), starts_(makeStartsTable()),
          noStarts_(makeLabel("There are no starts at this stage.", LabelRole::Muted)),
          wonders_(new WondersPanel(workspace)) {
        auto* list = new QWidget;
        QVBoxLayout* column = makeColumn(list, 0, {10, 0, 4, 0});
        column->addWidget(starts_);
        column->addWidget(noStarts_);
        noStarts_->setAlignment(Qt::AlignCenter);
        addPage({"Starts", list, 200});
        addPage({"Wonders", wonders_, 300, true});
        addCharts("Fairness");
        addPage({"Resources", makeResourcesPanel(workspace), 220});
        addVillages();

        const auto pick = [this](int /*row*/, int start) {
            if (start >= 0 && start < std::ssize(tiles_)) {
                emit picked(tiles_[start]);
            }
        };
        connect(starts_, &QTableWidget::cellClicked, this, pick);
        connect(starts_, &QTableWidget::currentCellChanged, this, pick);
        connect(wonders_, &WondersPanel::clausePicked, this, &SidePanel::clausePicked);
    }

protected:
    void turnTo(QWidget* page) override {
        showPage(page);
        if (page == wonders_) {
            wonders_->light();
        } else if (workspace().litPlaceable()) {
            MapLook look = workspace().look();
            look.overlay.clear();
            workspace().setLook(look);
        }
    }

    void refresh() override {
        const bool lit = workspace().litPlaceable().has_value();
        if (!std::exchange(wasLit_, lit) && lit) {
            showPage(wonders_);
        }
        PagedPanel::refresh();
        tiles_ = fillStartsTable(*starts_, workspace().map().map());
        starts_->setVisible(!tiles_.empty());
        noStarts_->setVisible(tiles_.empty());
    }

private:
    QTableWidget* starts_;
    QLabel* noStarts_;
    WondersPanel* wonders_;
    bool wasLit_ = false;
    std::vector<Tile> tiles_;
};

} // namespace

SidePanel* makeHexPanel(Workspace& workspace) {
    return new HexPanel(workspace);
}

} // namespace lw::app
