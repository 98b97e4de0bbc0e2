#include "app/charts/plan_diagram.h"

#include "app/charts/plan_diagram_sizes.h"
#include "app/map_art/game/game_art.h"
#include "app/map_art/map_painter.h"
#include "app/paint/qt_values.h"
#include "app/paint/text_block.h"
#include "core/base/text.h"
#include "core/map/game_maps.h"
#include "core/planner/words.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::app {
namespace {

/// Of all that the plan makes of a good.
constexpr double trickleShare = 0.01;

} // namespace

PlanDiagram::PlanDiagram(Project project, planner::Plan plan, std::vector<bool> isNew)
    : project_(std::move(project)), plan_(std::move(plan)), isNew_(std::move(isNew)) {
    isNew_.resize(plan_.villages.size());
    const auto laneOf = [this](village::GoodIndex good) -> Lane& {
        const auto known = std::ranges::find(lanes_, good, &Lane::good);
        return known != lanes_.end()
                   ? *known
                   : lanes_.emplace_back(Lane{good, 0, std::vector<double>(plan_.villages.size())});
    };
    for (const village::Ingredient& wanted : project_.realm().planning.baskets[plan_.request.basket].goods) {
        laneOf(wanted.good).delivered = wanted.amount * plan_.basketsPerHour;
        largestFlow_ = std::max(largestFlow_, wanted.amount * plan_.basketsPerHour);
    }
    for (const planner::Shipment& shipment : plan_.shipments) {
        if (isTrickle(shipment)) {
            trickles_.push_back(shipment);
            if (const auto lane = std::ranges::find(lanes_, shipment.good, &Lane::good);
                lane != lanes_.end()) {
                lane->undrawn += shipment.from == 0 ? shipment.perHour
                                 : shipment.to == 0 ? -shipment.perHour * (1 - plan_.request.loss)
                                                    : 0;
            }
            continue;
        }
        Lane& lane = laneOf(shipment.good);
        lane.sent[shipment.from] += shipment.perHour;
        lane.sent[shipment.to] -= shipment.perHour;
        largestFlow_ = std::max(largestFlow_, -lane.sent[shipment.to]);
    }
    measureNames();
    fitTo({bestWidth(), 0});
}

bool PlanDiagram::isTrickle(const planner::Shipment& shipment) const {
    double made = 0;
    for (const planner::Village& village : plan_.villages) {
        for (const planner::Works& works : village.works) {
            const bool isProduct = project_.village().buildings[works.building].product() == shipment.good;
            made += isProduct ? works.made : amountOf(works.byProducts, shipment.good);
        }
    }
    return shipment.perHour < trickleShare * made;
}

void PlanDiagram::measureNames() {
    const village::Rules& rules = project_.village();
    const auto widen = [](int& widest, const QFont& font, const std::string& name) {
        widest = std::max(widest, TextBlock{qt(name), font, {}}.width());
    };
    int compactName = 0;
    int fullName = 0;
    int buildingName = 0;
    for (std::size_t village = 0; village < plan_.villages.size(); ++village) {
        widen(compactName, figureFont(11, QFont::DemiBold), planner::villageName(rules, plan_, village));
        widen(fullName, figureFont(13, QFont::DemiBold), planner::villageName(rules, plan_, village));
        for (const planner::Works& works : plan_.villages[village].works) {
            widen(buildingName, figureFont(12), rules.buildings[works.building].name);
            buildings_.push_back(works.building);
        }
    }
    int goodName = 0;
    for (const Lane& lane : lanes_) {
        widen(goodName, figureFont(12), rules.goods[lane.good].name);
    }
    int basketName = 0;
    widen(basketName, figureFont(13, QFont::DemiBold),
          project_.realm().planning.baskets[plan_.request.basket].name);
    std::ranges::sort(buildings_);
    buildings_.erase(std::unique(buildings_.begin(), buildings_.end()), buildings_.end());
    basketWidth_ = std::max({diagram::narrowestBasket, buildingName + 40, goodName + 62, basketName + 22});
    namedCard_ = std::max({140, buildingName + diagram::nameInset + diagram::markWidth + 14, fullName + 14});
    narrowestCard_ = std::clamp(compactName + 6, diagram::narrowestCard, namedCard_ - 1);
}

int PlanDiagram::leastWidth() const {
    return 2 * diagram::margin + basketWidth_ +
           static_cast<int>(plan_.villages.size()) * (narrowestCard_ + diagram::gap);
}

int PlanDiagram::bestWidth() const {
    return leastWidth() + static_cast<int>(plan_.villages.size()) *
                              (std::max(diagram::bestCard, namedCard_) - narrowestCard_);
}

void PlanDiagram::fitTo(QSize room) {
    const auto villages = static_cast<int>(plan_.villages.size());
    cardWidth_ = std::clamp(narrowestCard_ + (room.width() - leastWidth()) / villages, narrowestCard_,
                            std::max(diagram::widestCard, namedCard_));
    const int width = leastWidth() + villages * (cardWidth_ - narrowestCard_);
    left_ = diagram::margin + std::max(0, (room.width() - width) / 2);
    int rows = 4;
    for (const planner::Village& village : plan_.villages) {
        rows = std::max(rows, static_cast<int>(village.works.size()));
    }
    cardHeight_ = diagram::headHeight +
                  (compact() ? static_cast<int>(buildings_.size()) * diagram::sharedRowHeight
                             : rows * diagram::worksHeight) +
                  diagram::footHeight + (countsWorkers() ? diagram::footLine : 0);
    const int fixed = 2 * diagram::margin + cardHeight_ + diagram::gap + diagram::keyHeight +
                      (trickles_.empty() ? 0 : diagram::footLine + 3);
    const auto lanes = static_cast<int>(lanes_.size());
    lanePitch_ = room.height() > 0 ? std::clamp((room.height() - fixed) / lanes, 20, 36) : 28;
    size_ = {std::max(width, room.width()), fixed + lanes * lanePitch_};
}

bool PlanDiagram::compact() const {
    return cardWidth_ < namedCard_;
}

bool PlanDiagram::countsWorkers() const {
    return std::ranges::any_of(plan_.villages, [](const planner::Village& each) { return each.workers > 0; });
}

QRect PlanDiagram::keyBox() const {
    const int top = laneY(lanes_.size() - 1) + lanePitch_ / 2 + 8;
    return {left_ + 6, top, size_.width() - left_ - 6 - diagram::margin, size_.height() - top};
}

QRect PlanDiagram::basketCard() const {
    return {left_, diagram::margin, basketWidth_, cardHeight_};
}

QRect PlanDiagram::cardOf(std::size_t village) const {
    return {left_ + basketWidth_ + diagram::gap + static_cast<int>(village) * (cardWidth_ + diagram::gap),
            diagram::margin, cardWidth_, cardHeight_};
}

QRect PlanDiagram::pinButtonOf(std::size_t village) const {
    return {cardOf(village).topRight() + QPoint(-25, 5), QSize(21, 21)};
}

QRect PlanDiagram::worksBox(std::size_t village, std::size_t works) const {
    const QRect card = cardOf(village);
    if (compact()) {
        const auto row =
            std::ranges::find(buildings_, plan_.villages[village].works[works].building) - buildings_.begin();
        return {card.left(),
                card.top() + diagram::headHeight + static_cast<int>(row) * diagram::sharedRowHeight,
                card.width(), diagram::sharedRowHeight};
    }
    return {card.left() + 7,
            card.top() + diagram::headHeight + static_cast<int>(works) * diagram::worksHeight,
            card.width() - 14, diagram::worksHeight};
}

int PlanDiagram::laneY(std::size_t lane) const {
    return diagram::margin + cardHeight_ + diagram::gap + static_cast<int>(lane) * lanePitch_ +
           lanePitch_ / 2;
}

double PlanDiagram::thicknessOf(double perHour) const {
    return 2 + 11 * std::sqrt(std::min(1.0, perHour / largestFlow_));
}

const QImage& PlanDiagram::groundOf(const planner::Pin& place) const {
    const Seed seed = place.seed.value_or(1);
    QImage& image = grounds_[{place.biome, seed}];
    if (image.isNull()) {
        const Map map = project_.kinds().front()->generator(place.biome)->generate(seed, StageIndex::Last);
        // A card stays bare until the game's map has come.
        image = isStandIn(map) ? QImage()
                               : MapPainter(map).thumbnail({.art = gameArtOf(project_, map.kind)},
                                                           2 * diagram::widestCard);
    }
    return image;
}

std::optional<std::size_t> PlanDiagram::villageAt(QPoint point) const {
    for (std::size_t village = 0; village < plan_.villages.size(); ++village) {
        if (cardOf(village).contains(point)) {
            return village;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> PlanDiagram::laneAt(QPoint point) const {
    const int below = point.y() - laneY(0) + lanePitch_ / 2;
    return below >= 0 && below / lanePitch_ < std::ssize(lanes_)
               ? std::optional<std::size_t>(below / lanePitch_)
               : std::nullopt;
}

QString PlanDiagram::worksTip(const planner::Works& works) const {
    const village::Rules& rules = project_.village();
    const village::Building& building = rules.buildings[works.building];
    std::vector<std::string> lines{
        fmt::format("{} × {}, with room for {}", works.count, building.name,
                    works.count == works.capacity ? "no more" : std::to_string(works.capacity)),
        fmt::format("{} {} an hour, at {} of full work", planner::amountText(works.made),
                    rules.goods[*building.product()].name,
                    planner::percentText(works.working / works.count))};
    if (!works.byProducts.empty()) {
        lines.push_back("Also " + planner::amountsText(rules, works.byProducts));
    }
    if (works.boosted > 0) {
        lines.push_back(fmt::format("{} of it boosted by {}",
                                    planner::percentText(works.boosted / works.working),
                                    rules.goods[building.boost->uses.good].name));
    }
    if (building.costs.workers > 0) {
        lines.push_back(counted(1LL * works.count * building.costs.workers, "worker"));
    }
    return qt(join(lines, "\n"));
}

QString PlanDiagram::shipmentText(const planner::Shipment& shipment) const {
    const village::Rules& rules = project_.village();
    return qt(fmt::format("{} {} from {} to {}", planner::amountText(shipment.perHour),
                          rules.goods[shipment.good].name, planner::villageName(rules, plan_, shipment.from),
                          planner::villageName(rules, plan_, shipment.to)));
}

QString PlanDiagram::tipAt(QPoint point) const {
    const village::Rules& rules = project_.village();
    std::vector<std::string> lines;
    if (keyBox().contains(point)) {
        std::ranges::transform(trickles_, std::back_inserter(lines), [this](const planner::Shipment& each) {
            return shipmentText(each).toStdString();
        });
    } else if (const auto index = laneAt(point)) {
        const Lane& lane = lanes_[*index];
        lines.push_back(rules.goods[lane.good].name + " an hour");
        for (const planner::Shipment& shipment : plan_.shipments) {
            if (shipment.good == lane.good) {
                lines.push_back(fmt::format(
                    "{} sends {} to {}, and {} arrives", planner::villageName(rules, plan_, shipment.from),
                    planner::amountText(shipment.perHour), planner::villageName(rules, plan_, shipment.to),
                    planner::amountText(shipment.perHour * (1 - plan_.request.loss))));
            }
        }
        if (lane.delivered > 0) {
            lines.push_back(planner::amountText(lane.delivered) + " goes into baskets at the capital");
        }
    } else if (const auto village = villageAt(point)) {
        const std::vector<planner::Works>& all = plan_.villages[*village].works;
        for (std::size_t each = 0; each < all.size(); ++each) {
            if (worksBox(*village, each).contains(point)) {
                return worksTip(all[each]);
            }
        }
        const planner::Pin& place = plan_.villages[*village].place;
        lines = {rules.biomes[place.biome].name,
                 place.seed ? "The site " + place.settlement + ", with its own map" : "A typical map"};
        for (const village::Ingredient& food : plan_.villages[*village].eats) {
            lines.push_back(fmt::format("Eats {} {} an hour", planner::amountText(food.amount),
                                        rules.goods[food.good].name));
        }
        if (const auto& upkeep = plan_.villages[*village].upkeep; !upkeep.empty()) {
            lines.push_back("Upkeep of " + planner::amountsText(rules, upkeep) + " an hour");
        }
    }
    return qt(join(lines, "\n"));
}

} // namespace lw::app
