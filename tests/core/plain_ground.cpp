#include "tests/core/plain_ground.h"

#include <deque>

namespace lw::test {

PlainGround::PlainGround(GridSize size, TileRect clearing, const std::vector<TileClass>& classes,
                         std::vector<Layer::Cell> cells)
    : size_(size), cells_(std::move(cells)), steps_(size.area()) {
    std::deque<Tile> queue;
    forEachTile(clearing.clippedTo(size), [&](Tile tile) {
        if (classes[at(tile)].walkable) {
            steps_[size.indexOf(tile)] = 0;
            queue.push_back(tile);
        }
    });
    for (; !queue.empty(); queue.pop_front()) {
        for (const Tile way : fourWays) {
            if (const Tile next = queue.front() + way; size.contains(next) && !stepsTo(next)) {
                steps_[size.indexOf(next)] = *stepsTo(queue.front()) + 1;
                if (classes[at(next)].walkable) {
                    queue.push_back(next);
                }
            }
        }
    }
}

PlainGround::PlainGround(const Map& map)
    : PlainGround(map.size, map.zones.front().area, map.terrain().classes, map.terrain().cells) {}

bool PlainGround::holds(const SiteRule& rule, TileRect footprint) const {
    using Form = SiteRule::Form;
    const auto distanceTo = [footprint](Tile tile) {
        return std::max(std::abs(tile.x - std::clamp(tile.x, footprint.first.x, footprint.last.x)),
                        std::abs(tile.y - std::clamp(tile.y, footprint.first.y, footprint.last.y)));
    };
    const CountClause& clause = rule.clause;
    int count = 0;
    if (rule.form == Form::Centre) {
        const int distance = distanceTo({size_.width / 2, size_.height / 2});
        return distance >= clause.from && distance <= clause.within;
    }
    if (rule.form == Form::Reachable) {
        forEachTile(footprint, [&](Tile tile) { count += stepsTo(tile) ? 1 : 0; });
        return count > 0;
    }
    if (rule.form == Form::Count) {
        forEachTile(footprint.grown(clause.within).clippedTo(size_), [&](Tile tile) {
            count += distanceTo(tile) >= clause.from && clause.classes.contains(at(tile)) ? 1 : 0;
        });
        return count >= clause.atLeast && (!clause.atMost || count <= *clause.atMost);
    }
    const auto holding =
        std::ranges::count_if(rule.parts, [&](const SiteRule& part) { return holds(part, footprint); });
    return rule.form == Form::All ? holding == std::ssize(rule.parts)
                                  : (holding > 0) == (rule.form == Form::Any);
}

std::vector<Tile> PlainGround::patchAt(Tile tile) const {
    std::vector patch{tile};
    std::vector<bool> seen(cells_.size());
    seen[size_.indexOf(tile)] = true;
    for (std::size_t next = 0; next < patch.size(); ++next) {
        for (const Tile way : fourWays) {
            const Tile other = patch[next] + way;
            if (size_.contains(other) && at(other) == at(tile) && !seen[size_.indexOf(other)]) {
                seen[size_.indexOf(other)] = true;
                patch.push_back(other);
            }
        }
    }
    return patch;
}

} // namespace lw::test
