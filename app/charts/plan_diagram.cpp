#include "app/charts/plan_diagram.h"

#include "app/charts/plan_diagram_sizes.h"
#include "app/map_art/map_painter.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/planner/words.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::app {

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
        Lane& lane = laneOf(shipment.good);
        lane.sent[shipment.from] += shipment.perHour;
        lane.sent[shipment.to] -= shipment.perHour;
        largestFlow_ = std::max(largestFlow_, -lane.sent[shipment.to]);
    }
    fitTo({bestWidth(), 0});
}

int PlanDiagram::leastWidth() const {
    return 2 * diagram::margin + diagram::basketWidth +
           static_cast<int>(plan_.villages.size()) * (diagram::narrowestCard + diagram::gap);
}

int PlanDiagram::bestWidth() const {
    return leastWidth() +
           static_cast<int>(plan_.villages.size()) * (diagram::bestCard - diagram::narrowestCard);
}

void PlanDiagram::fitTo(QSize room) {
    const auto villages = static_cast<int>(plan_.villages.size());
    cardWidth_ = std::clamp(diagram::narrowestCard + (room.width() - leastWidth()) / villages,
                            diagram::narrowestCard, diagram::widestCard);
    const int width = leastWidth() + villages * (cardWidth_ - diagram::narrowestCard);
    left_ = diagram::margin + std::max(0, (room.width() - width) / 2);
    int rows = 4;
    for (const planner::Village& village : plan_.villages) {
        rows = std::max(rows, static_cast<int>(village.works.size()));
    }
    cardHeight_ = diagram::headHeight + rows * diagram::worksHeight + diagram::footHeight;
    const int fixed = 2 * diagram::margin + cardHeight_ + diagram::gap + diagram::keyHeight;
    const auto lanes = static_cast<int>(lanes_.size());
    lanePitch_ = room.height() > 0 ? std::clamp((room.height() - fixed) / lanes, 20, 36) : 28;
    size_ = {std::max(width, room.width()), fixed + lanes * lanePitch_};
}

bool PlanDiagram::compact() const {
    return cardWidth_ < diagram::namedCard;
}

QRect PlanDiagram::basketCard() const {
    return {left_, diagram::margin, diagram::basketWidth, cardHeight_};
}

QRect PlanDiagram::cardOf(std::size_t village) const {
    return {left_ + diagram::basketWidth + diagram::gap +
                static_cast<int>(village) * (cardWidth_ + diagram::gap),
            diagram::margin, cardWidth_, cardHeight_};
}

QRect PlanDiagram::pinButtonOf(std::size_t village) const {
    return {cardOf(village).topRight() + QPoint(-25, 5), QSize(21, 21)};
}

QRect PlanDiagram::worksBox(std::size_t village, std::size_t works) const {
    const QRect card = cardOf(village);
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
        image = MapPainter(map).thumbnail({}, 2 * diagram::widestCard);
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

QString PlanDiagram::tipAt(QPoint point) const {
    const village::Rules& rules = project_.village();
    std::vector<std::string> lines;
    if (const auto index = laneAt(point)) {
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
                const planner::Works& works = all[each];
                const village::Building& building = rules.buildings[works.building];
                return qt(fmt::format(
                    "{} × {}, with room for {}\n{} {} an hour, at {} of full work{}", works.count,
                    building.name, works.capacity, planner::amountText(works.made),
                    rules.goods[*building.product()].name, planner::percentText(works.working / works.count),
                    works.boosted > 0 ? fmt::format("\n{} of it boosted by {}",
                                                    planner::percentText(works.boosted / works.working),
                                                    rules.goods[building.boost->uses.good].name)
                                      : ""));
            }
        }
        const planner::Pin& place = plan_.villages[*village].place;
        lines = {rules.biomes[place.biome].name,
                 place.seed ? "The site " + place.settlement + ", with its own map" : "A typical map"};
        for (const village::Ingredient& food : plan_.villages[*village].eats) {
            lines.push_back(fmt::format("Eats {} {} an hour", planner::amountText(food.amount),
                                        rules.goods[food.good].name));
        }
    }
    return qt(join(lines, "\n"));
}

} // namespace lw::app
