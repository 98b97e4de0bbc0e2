#include "app/kinds/hex/art/hex_shapes.h"

#include "core/base/random.h"

#include <QPainter>

#include <array>
#include <map>
#include <utility>

namespace lw::app {
namespace {

/// Shapes are laid out on hexes this wide, whose corners are whole numbers.
constexpr int modelHexWidth = 1200;
constexpr int hexContourMargin = 3;
constexpr int riverRanks = 4;
/// Curves and round ends take time, and can't be seen on smaller tiles.
constexpr int smallestRoundedHex = 18;
/// In path elements. Qt smooths one long path many times more slowly than its pieces.
constexpr int longestRiverStroke = 12;

QPoint roundTheWorld(const Map& map, QPoint point) {
    const int period = map.size.width * modelHexWidth;
    return {map.wraps ? (point.x() % period + period) % period : point.x(), point.y()};
}

/// A point of the model in tile widths, moved by up to `reach` each way.
QPointF wavered(const Map& map, QPoint point, double reach) {
    const QPoint key = roundTheWorld(map, point);
    const std::uint64_t bits = scramble(static_cast<std::uint64_t>(key.y()) * 1'000'003 + key.x());
    const QPointF shift(static_cast<double>(bits & 0xFFU), static_cast<double>(bits >> 8U & 0xFFU));
    return QPointF(point) / modelHexWidth + (shift / 127.5 - QPointF(1, 1)) * reach;
}

int riverRank(int flow) {
    constexpr std::array<int, riverRanks - 1> leastFlows{3, 7, 14};
    return static_cast<int>(std::ranges::upper_bound(leastFlows, flow) - leastFlows.begin());
}

} // namespace

QTransform hexUnitsToPixels(const TileGeometry& geometry) {
    const TileGeometry model(GridShape::HexOddRows, modelHexWidth);
    return QTransform::fromScale(geometry.tileSize(),
                                 1.0 * geometry.rowStep() * modelHexWidth / model.rowStep());
}

Contours hexContours(const Map& map, const std::function<bool(Tile)>& isInside) {
    enum class Cell : std::uint8_t { Outside, Inside, EastSideTraced };
    const TileGeometry model(map.shape, modelHexWidth);
    const TileRect asked = TileRect::at({}, map.size).grown(hexContourMargin);
    const TileRect stored = asked.grown(1);
    std::vector<Cell> cells(stored.size().area());
    const auto cell = [&](Tile tile) -> Cell& { return cells[stored.size().indexOf(tile - stored.first)]; };
    forEachTile(asked, [&](Tile tile) { cell(tile) = isInside(tile) ? Cell::Inside : Cell::Outside; });

    std::vector<std::vector<QPointF>> loops;
    forEachTile(asked, [&](Tile start) {
        if (cell(start) != Cell::Inside || cell(start + Tile{1, 0}) != Cell::Outside) {
            return;
        }
        std::vector<QPointF>& points = loops.emplace_back();
        Tile tile = start;
        int side = 0;
        do {
            cell(tile) = side == 0 ? Cell::EastSideTraced : cell(tile);
            points.push_back(wavered(map, model.edgeOf(tile, side).p2(), 0.09));
            const Tile ahead = model.across(tile, (side + 1) % 6);
            const bool turnsOut = cell(ahead) != Cell::Outside;
            tile = turnsOut ? ahead : tile;
            side = (side + (turnsOut ? 5 : 1)) % 6;
        } while (tile != start || side != 0);
    });
    return {std::move(loops), QRectF(-2, -2, map.size.width + 5, map.size.height + 4), smallestRoundedHex};
}

HexRivers::HexRivers(const HexLayers& layers) {
    struct Arm {
        /// From the corner to the middle of the edge.
        QPointF reach;
        int flow = 0;
        bool endsInWater = false;
    };
    const Map& map = layers.map();
    const TileGeometry model(map.shape, modelHexWidth);
    std::map<std::pair<int, int>, std::vector<Arm>> corners;
    for (const RiverEdge& river : map.rivers) {
        const auto side = static_cast<int>(river.side);
        const QLine edge = model.edgeOf(river.tile, side);
        for (const auto& [corner, turn] : {std::pair{edge.p1(), 5}, {edge.p2(), 1}}) {
            const QPoint key = roundTheWorld(map, corner);
            corners[{key.x(), key.y()}].push_back(
                {wavered(map, edge.center(), 0.04) - wavered(map, corner, 0.09), river.flow,
                 layers.isWater(model.across(river.tile, (side + turn) % 6))});
        }
    }
    for (const auto& [key, arms] : corners) {
        const QPointF corner = wavered(map, {key.first, key.second}, 0.09);
        const Arm& greatest = *std::ranges::max_element(arms, {}, &Arm::flow);
        for (const Arm& arm : arms) {
            if (&arm != &greatest || arms.size() == 1) {
                bends_.push_back({corner + arm.reach, corner,
                                  arms.size() == 1 ? corner : corner + greatest.reach, riverRank(arm.flow)});
            }
        }
        if (arms.size() == 1 && greatest.endsInWater) {
            bends_.push_back({corner, corner - greatest.reach * 0.3, corner - greatest.reach * 0.6,
                              riverRank(greatest.flow), true});
        }
    }
    for (std::size_t index = 0, count = map.wraps ? bends_.size() : 0; index < count; ++index) {
        Bend bend = bends_[index];
        if (const double x = bend.corner.x(); x < 1.5 || x > map.size.width - 1) {
            const QPointF shift(x < 1.5 ? map.size.width : -map.size.width, 0);
            bends_.push_back(
                {bend.from + shift, bend.corner + shift, bend.to + shift, bend.rank, bend.mouth});
        }
    }
}

void HexRivers::paint(QPainter& painter, const TileGeometry& geometry, TileRect visible) const {
    const QTransform toPixels = hexUnitsToPixels(geometry);
    const QRectF area = toPixels.inverted().mapRect(QRectF(geometry.boundsOf(visible.grown(1))));
    // Rivers are wider than life on small tiles, until they would flood them.
    const double thinning = std::min(geometry.tileSize() / 8.0, 1.0);
    const bool rounded = geometry.tileSize() >= smallestRoundedHex;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool banks : {true, false}) {
        for (int rank = 0; rank < riverRanks; ++rank) {
            const double water =
                std::max((0.1 + 0.03 * rank) * geometry.tileSize(), (1.1 + 0.2 * rank) * thinning);
            const double width = water + (banks ? std::max(0.05 * geometry.tileSize(), 0.7 * thinning) : 0);
            const QPen pen(QColor(banks ? 0x2C6C94U : 0x7CCBE6U), width, Qt::SolidLine,
                           rounded ? Qt::RoundCap : Qt::SquareCap);
            QPainterPath path;
            for (const Bend& bend : bends_) {
                if (bend.rank != rank || !area.contains(bend.corner) || (banks && bend.mouth)) {
                    continue;
                }
                path.moveTo(toPixels.map(bend.from));
                if (rounded) {
                    path.quadTo(toPixels.map(bend.corner), toPixels.map(bend.to));
                } else {
                    path.lineTo(toPixels.map((bend.from + 2 * bend.corner + bend.to) / 4));
                    path.lineTo(toPixels.map(bend.to));
                }
                if (path.elementCount() >= longestRiverStroke) {
                    painter.strokePath(std::exchange(path, {}), pen);
                }
            }
            painter.strokePath(path, pen);
        }
    }
    painter.restore();
}

} // namespace lw::app
