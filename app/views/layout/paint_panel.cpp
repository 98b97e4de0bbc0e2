#include "app/views/layout/paint_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "app/ui/widgets/tick_slider.h"
#include "core/base/text.h"

#include <QGridLayout>

namespace lw::app {

PaintPanel::PaintPanel(LayoutEditor& editor, QWidget* parent) : QWidget(parent), tool_(editor) {
    auto* mode = new Segments("Paint tool", {"Brush", "Fill", "Erase"});
    auto* palette = new QGridLayout;
    palette->setSpacing(2);
    const auto follow = [this, &editor, palette] { showTerrains(editor.rules().terrains, *palette); };
    connect(&editor.workspace(), &Workspace::inputsChanged, this, follow);
    auto* radius = new TickSlider("Brush size");
    radius->setRange(0, 8);
    QLabel* across = makeLabel({}, LabelRole::Muted);
    across->setFixedWidth(88);
    QHBoxLayout* size = makeRow();
    size->addWidget(makeLabel("Size"));
    size->addWidget(radius, 1);
    size->addWidget(across);

    QVBoxLayout* column = makeColumn(this, 8);
    column->addWidget(mode);
    column->addLayout(palette);
    column->addLayout(size);
    column->addWidget(makeParagraph("Paint lies over the generated map, and stays when the sliders move. "
                                    "Erase brings the generated tiles back."));
    column->addStretch();

    connect(mode, &Segments::chosen, this, [this, radius](int index) {
        tool_.settings.mode = static_cast<PaintTool::Mode>(index);
        radius->setEnabled(tool_.settings.mode != PaintTool::Mode::Fill);
    });
    connect(radius, &QSlider::valueChanged, this, [this, across](int value) {
        tool_.settings.radius = value;
        across->setText(qt(counted(2 * value + 1, "tile") + " across"));
    });
    radius->setValue(tool_.settings.radius);
    follow();
}

void PaintPanel::showTerrains(const village::Terrains& terrains, QGridLayout& palette) {
    if (std::exchange(shown_, terrains.classes) == terrains.classes) {
        return;
    }
    while (palette.count() > 0) {
        delete palette.itemAt(0)->widget();
    }
    if (!terrains.find(tool_.settings.terrain)) {
        tool_.settings.terrain = terrains[terrains.fertile.value_or(terrains.ground)].id;
    }
    for (const TileClass& terrain : terrains.classes) {
        auto* button = new QToolButton;
        button->setText(fontMetrics().elidedText(qt(terrain.name), Qt::ElideRight, 64).replace('&', "&&"));
        button->setAccessibleName("Paint with " + qt(terrain.name));
        button->setIcon(swatchIcon(qt(terrain.color)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(terrain.id == tool_.settings.terrain);
        connect(button, &QToolButton::toggled, this, [this, id = terrain.id](bool checked) {
            tool_.settings.terrain = checked ? id : tool_.settings.terrain;
        });
        palette.addWidget(button, palette.count() / 3, palette.count() % 3);
    }
}

} // namespace lw::app
