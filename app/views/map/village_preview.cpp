#include "app/views/map/village_preview.h"

#include "app/document/glance.h"
#include "app/map_art/game/game_art.h"
#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"
#include "core/kinds/village/game_generator.h"
#include "core/kinds/village/village_kind.h"
#include "core/map/game_maps.h"

namespace lw::app {
namespace {

constexpr int previewSide = 192;
constexpr int previewGap = 18;

QString depositsOf(const Map& map, const village::Rules& rules) {
    const std::vector<int> counts = tileCounts(map.terrain());
    QStringList parts;
    for (const village::Terrain deposit : rules.deposits) {
        const auto index = static_cast<std::size_t>(deposit);
        parts += QString("%1 %2").arg(qt(map.terrain().classes[index].name)).arg(counts[index]);
    }
    return parts.join(" · ");
}

} // namespace

VillagePreview::VillagePreview(QWidget* parent)
    : QFrame(parent), title_(makeLabel({}, LabelRole::Heading)), picture_(makeLabel({})),
      deposits_(makeLabel({})) {
    setAccessibleName("Village preview");
    setProperty("role", "card");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    title_->setMaximumWidth(previewSide);
    deposits_->setMaximumWidth(previewSide);
    deposits_->setWordWrap(true);
    picture_->setFixedSize(previewSide, previewSide);
    QVBoxLayout* column = makeColumn(this, 4, {8, 6, 8, 6});
    for (QLabel* label :
         {title_, picture_, deposits_, makeLabel("Double-click or Enter opens it", LabelRole::Muted)}) {
        column->addWidget(label);
    }
    hide();
}

void VillagePreview::showSettlement(const Project& project, const Marker& settlement, MapStyle style,
                                    QPoint anchor) {
    const auto villages = project.kind(village::kindId).value();
    const std::vector<Variant> biomes = villages->variants();
    const std::size_t biome = indexOfId(biomes, settlement.biome, "biome").value();
    const Glance glance(this, [=, this] {
        if (isVisible()) {
            showSettlement(project, settlement, style, anchor);
        }
    });
    const MapPainter painter(villages->generator(biome)->generate(
        village::seedOfVillage(project.village(), settlement.id), StageIndex::Last));
    QImage picture = painter.thumbnail({.style = style, .art = gameArtOf(project, village::kindId)},
                                       qRound(previewSide * devicePixelRatio()));
    picture.setDevicePixelRatio(devicePixelRatio());
    picture_->setPixmap(QPixmap::fromImage(picture));
    title_->setText(qt(biomes[biome].name));
    deposits_->setText(isStandIn(painter.map()) ? qt(painter.map().warnings.front())
                                                : depositsOf(painter.map(), project.village()));

    adjustSize();
    const QSize room = parentWidget()->size();
    const bool fitsRight = anchor.x() + previewGap + width() <= room.width();
    move(std::max(fitsRight ? anchor.x() + previewGap : anchor.x() - previewGap - width(), 0),
         std::max(std::min(anchor.y() - height() / 2, room.height() - height() - 4), 4));
    show();
    raise();
}

} // namespace lw::app
