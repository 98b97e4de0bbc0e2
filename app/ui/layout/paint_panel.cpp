#include "app/ui/layout/paint_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/segments.h"
#include "app/ui/widgets/tick_slider.h"
#include "core/base/ids.h"

#include <QBitmap>
#include <QGridLayout>
#include <QPainter>

namespace lw::app {
namespace {

/// More swatches than this are shown by their art alone, if they have any.
constexpr std::size_t mostNamedSwatches = 15;

/// Null if the map has no art for it.
QIcon swatchArt(const MapPainter& map, const SwatchGroup& group, const Swatch& swatch) {
    constexpr int side = 56;
    if (swatch.id.empty() || group.id == map.map().terrain().id) {
        return {};
    }
    const Layer layer{group.id,
                      {{.id = swatch.id, .name = swatch.name, .color = swatch.color, .group = swatch.sort}}};
    QPixmap picture(map.geometry(side).sizeOf({1, 1}));
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const bool drawn = map.paintClass(painter, MapStyle::Illustrated, layer, 0, side);
    painter.end();
    const QRect ink = QRegion(picture.mask()).boundingRect();
    return drawn && !ink.isEmpty() ? QIcon(picture.copy(ink)) : QIcon();
}

} // namespace

PaintPanel::PaintPanel(Document& document, PaintSurface& surface, QWidget* footer, QWidget* parent)
    : QWidget(parent), surface_(surface), tool_(document, surface),
      modes_(new Segments("Paint tool", {"Brush", "Line", "Rectangle", "Fill", "Erase"})),
      groups_(new Segments("What to paint", {})), swatches_(new QGridLayout), chosenRow_(new QWidget),
      chosen_(makeLabel({}, LabelRole::Heading)), amountName_(makeLabel("Amount")),
      amount_(new NumberField("Amount", {1, 99}, 1)), radius_(new TickSlider("Brush size")),
      across_(makeLabel({}, LabelRole::Muted)) {
    groups_->allowSqueezing();
    swatches_->setSpacing(2);
    chosen_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    chosen_->setMinimumHeight(amount_->sizeHint().height());
    QHBoxLayout* chosen = makeRow(chosenRow_);
    chosen->addWidget(chosen_, 1);
    chosen->addWidget(amountName_);
    chosen->addWidget(amount_);
    radius_->setRange(0, 8);
    across_->setFixedWidth(88);
    QHBoxLayout* size = makeRow();
    size->addWidget(makeLabel("Size"));
    size->addWidget(radius_, 1);
    size->addWidget(across_);

    QVBoxLayout* column = makeColumn(this, 8);
    column->addWidget(modes_);
    column->addLayout(size);
    column->addWidget(groups_);
    column->addLayout(swatches_);
    column->addWidget(chosenRow_);
    column->addWidget(footer);
    column->addStretch();

    connect(modes_, &Segments::chosen, this, &PaintPanel::showSettings);
    connect(groups_, &Segments::chosen, this, &PaintPanel::showGroup);
    connect(radius_, &QSlider::valueChanged, this, [this](int radius) {
        habits_[tool_.settings.group].radius = radius;
        showSettings();
    });
    connect(amount_, &NumberField::entered, this, [this](double amount) {
        tool_.settings.swatch.amount = qRound(amount);
        showSettings();
    });
    connect(amount_, &NumberField::refused, this, &PaintPanel::refused);
}

QString PaintPanel::hint() const {
    // In the order of PaintTool::Mode.
    constexpr std::array hints{"Drag to paint", "Drag from one end to the other",
                               "Drag from corner to corner", "Click to fill all that is alike",
                               "Drag to bring back what was there"};
    return QString(tool_.isOnEdges() ? "Drag between the tiles, to the water"
                                     : hints[static_cast<std::size_t>(tool_.settings.mode)]) +
           " · the middle button pans";
}

void PaintPanel::refresh() {
    if (std::vector<SwatchGroup> palette = surface_.palette(); palette != palette_) {
        palette_ = std::move(palette);
        QStringList names;
        for (const SwatchGroup& group : palette_) {
            names += qt(group.name);
        }
        groups_->setLabels(names);
        groups_->setVisible(palette_.size() > 1);
        showGroup();
    }
}

void PaintPanel::showGroup() {
    const SwatchGroup& group = palette_[groups_->current()];
    const Habit& habit =
        habits_.try_emplace(group.id, Habit{surface_.firstSwatch(), group.radius}).first->second;
    const bool remembered = !habit.swatch.empty() && findById(group.swatches, habit.swatch) != nullptr;
    const auto first = std::ranges::find_if(group.swatches, [&](const Swatch& swatch) {
        return remembered ? swatch.id == habit.swatch
                          : !swatch.id.empty() || &swatch == &group.swatches.back();
    });
    while (swatches_->count() > 0) {
        delete swatches_->itemAt(0)->widget();
    }
    const bool compact = group.swatches.size() > mostNamedSwatches &&
                         !swatchArt(surface_.painted(), group, group.swatches.back()).isNull();
    const int columns = compact ? 10 : 3;
    QWidget* previous = groups_->findChildren<QToolButton*>().constLast();
    for (const Swatch& swatch : group.swatches) {
        auto* button = new QToolButton;
        const QIcon art = swatchArt(surface_.painted(), group, swatch);
        button->setText(fontMetrics().elidedText(qt(swatch.name), Qt::ElideRight, 78).replace('&', "&&"));
        button->setAccessibleName("Paint with " + qt(swatch.name));
        button->setToolTip(html(qt(swatch.name)));
        button->setIcon(swatch.id.empty() ? themedIcon("close")
                        : art.isNull()    ? swatchIcon(qt(swatch.color))
                                          : art);
        if (compact) {
            button->setIconSize({22, 22});
            button->setFixedSize(28, 27);
        } else {
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        }
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(&swatch == &*first);
        connect(button, &QToolButton::toggled, this, [this, swatch](bool checked) {
            if (checked) {
                choose(swatch);
            }
        });
        swatches_->addWidget(button, swatches_->count() / columns, swatches_->count() % columns);
        setTabOrder(std::exchange(previous, button), button);
    }
    chosenRow_->setVisible(compact || std::ranges::any_of(group.swatches, &Swatch::amount));
    tool_.settings.group = group.id;
    choose(*first);
}

void PaintPanel::choose(const Swatch& swatch) {
    habits_[tool_.settings.group].swatch = swatch.id;
    tool_.settings.swatch = swatch;
    showSettings();
}

void PaintPanel::showSettings() {
    PaintTool::Settings& settings = tool_.settings;
    tool_.finish();
    settings.mode = static_cast<PaintTool::Mode>(modes_->current());
    settings.radius = habits_[settings.group].radius;
    {
        const QSignalBlocker quiet(radius_);
        radius_->setValue(settings.radius);
    }
    radius_->setEnabled(tool_.usesRadius());
    across_->setText(tool_.usesRadius() ? qt(counted(2 * settings.radius + 1, "tile") + " across")
                                        : QString());
    chosen_->setText(qt(settings.swatch.name));
    amount_->setValue(settings.swatch.amount);
    amount_->setVisible(settings.swatch.amount > 0);
    amountName_->setVisible(settings.swatch.amount > 0);
    emit choiceChanged();
}

} // namespace lw::app
