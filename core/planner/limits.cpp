#include "core/planner/limits.h"

#include "core/base/text.h"
#include "core/planner/model.h"
#include "core/planner/words.h"

#include <fmt/format.h>

#include <algorithm>

namespace lw::planner {
namespace {

/// Would be shown as 0.0%.
constexpr double leastWeight = 0.0005;
/// Whole buildings seldom fill ground to the last tile.
constexpr double fullGround = 0.9;
constexpr std::size_t dearestGoods = 3;

class LimitSearch {
public:
    LimitSearch(const Plan& plan, const Problem& problem, const PlaceList& places,
                const std::stop_token& stop)
        : plan_(plan), problem_(problem), rules_(*problem.rules), places_(places), stop_(stop),
          model_(problem, places), delivered_(relaxedResult(model_)) {}

    std::vector<Limit> run() && {
        if (delivered_ <= 0) {
            return {};
        }
        addBuildings();
        addWorkers();
        for (std::size_t village = 0; village < places_.size(); ++village) {
            addCapacities(village);
            addGrounds(village);
        }
        Problem eased = problem_;
        eased.ration = 0;
        add({Limit::Kind::Food, {}, "", gainFrom(eased)}, "The villages must eat", "With no ration");
        eased = problem_;
        eased.loss = 0;
        add({Limit::Kind::Loss, {}, "", gainFrom(eased)},
            percentText(problem_.loss) + " of all that is moved is lost", "With no loss");
        if (eased = problem_; dropUpkeep(eased)) {
            add({Limit::Kind::Upkeep, {}, "", gainFrom(eased)}, "The buildings must be kept up",
                "With no upkeep");
        }
        addGoods();
        return std::move(limits_);
    }

private:
    double relaxedResult(Model& model) const {
        return model.program().solveRelaxed(stop_) == Solved::Optimal
                   ? model.program().value(model.delivered())
                   : 0;
    }

    double gainFrom(const Problem& eased) const {
        Model model(eased, places_);
        return relaxedResult(model) / delivered_ - 1;
    }

    void add(Limit limit, const std::string& cause, std::string_view remedy) {
        if (limit.weight >= leastWeight) {
            limit.cause = cause;
            limit.remedy = fmt::format("{}: about +{}", remedy, percentText(limit.weight));
            limits_.push_back(std::move(limit));
        }
    }

    void addBuildings() {
        double price = 0;
        for (const Holding& holding : model_.holdings()) {
            price += model_.program().price(holding.buildings);
        }
        add({Limit::Kind::Buildings, {}, "", price / delivered_},
            "A village may have only " + counted(problem_.buildings, "building"), "With one more in each");
    }

    void addWorkers() {
        if (!problem_.workers) {
            return;
        }
        double price = 0;
        for (const Holding& holding : model_.holdings()) {
            price += model_.program().price(holding.workers);
        }
        add({Limit::Kind::Workers, {}, "", price / delivered_},
            "A village has only " + counted(*plan_.request.workers, "worker"), "With one more in each");
    }

    void addCapacities(std::size_t village) {
        const std::vector<WorksColumns>& columns = model_.holdings()[village].works;
        for (const Works& works : plan_.villages[village].works) {
            if (works.count == works.capacity) {
                const village::Building& building = rules_.buildings[works.building];
                const Column count =
                    std::ranges::find(columns, works.building, &WorksColumns::building)->count;
                add({Limit::Kind::Capacity, village, building.id, model_.program().price(count) / delivered_},
                    fmt::format("{} has room for only {} × {}", villageName(rules_, plan_, village),
                                works.capacity, building.name),
                    "With one more");
            }
        }
    }

    void addGrounds(std::size_t village) {
        const std::vector<SharedRoom>& grounds = problem_.places[places_[village]].ground.shared;
        for (std::size_t index = 0; index < grounds.size(); ++index) {
            double taken = 0;
            std::vector<std::string> rivals;
            for (const Works& works : plan_.villages[village].works) {
                if (const double share = grounds[index].shares[works.building]; share > 0) {
                    taken += share * works.count;
                    rivals.push_back(rules_.buildings[works.building].name);
                }
            }
            if (taken >= fullGround) {
                const double price = model_.program().price(model_.holdings()[village].grounds[index]);
                add({Limit::Kind::Room, village, rules_.buildings[grounds[index].owner].id,
                     0.1 * price / delivered_},
                    fmt::format("{} has no more ground for {}", villageName(rules_, plan_, village),
                                listInWords(rivals)),
                    "With a tenth more");
            }
        }
    }

    /// The prices of a basket's goods at the capital add up to one basket.
    void addGoods() {
        std::vector<Limit> goods;
        for (const village::Ingredient& wanted : problem_.basket) {
            const village::Good& good = rules_.goods[wanted.good];
            const double share = -model_.program().price(model_.holdings().front().balance[wanted.good]) *
                                 wanted.amount / problem_.scale;
            if (share >= leastWeight && problem_.basket.size() > 1) {
                goods.push_back({Limit::Kind::Good, {}, good.id, share, good.name});
            }
        }
        std::ranges::stable_sort(goods, std::greater(), &Limit::weight);
        goods.resize(std::min(goods.size(), dearestGoods));
        std::ranges::move(goods, std::back_inserter(limits_));
    }

    const Plan& plan_;
    const Problem& problem_;
    const village::Rules& rules_;
    const PlaceList& places_;
    const std::stop_token& stop_;
    Model model_;
    double delivered_;
    std::vector<Limit> limits_;
};

} // namespace

std::vector<Limit> limitsOf(const Plan& plan, const Problem& problem, const PlaceList& places,
                            const std::stop_token& stop) {
    return LimitSearch(plan, problem, places, stop).run();
}

} // namespace lw::planner
