#include "app/views/layout/paint_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "app/ui/widgets/tick_slider.h"
#include "core/base/text.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace lw::app {

PaintPanel::PaintPanel(LayoutEditor& editor, QWidget* parent) : QWidget(parent), tool_(editor) {
    auto* mode = new Segments("Paint tool", {"Brush", "Fill", "Erase"});
    auto* terrains = new QButtonGroup(this);
    auto* palette = new QGridLayout;
    palette->setSpacing(2);
    for (const village::Terrain terrain : village::allTerrains) {
        const auto index = static_cast<int>(terrain);
        auto* button = new QToolButton;
        button->setText(qt(classOf(terrain).name));
        button->setAccessibleName("Paint with " + button->text());
        button->setIcon(swatchIcon(qt(classOf(terrain).color)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setChecked(terrain == tool_.settings.terrain);
        terrains->addButton(button, index);
        palette->addWidget(button, index / 3, index % 3);
    }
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
    connect(terrains, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        tool_.settings.terrain = checked ? village::allTerrains[index] : tool_.settings.terrain;
    });
    connect(radius, &QSlider::valueChanged, this, [this, across](int value) {
        tool_.settings.radius = value;
        across->setText(qt(counted(2 * value + 1, "tile") + " across"));
    });
    radius->setValue(tool_.settings.radius);
}

} // namespace lw::app
