#include "app/kinds/village/art/ways.h"

#include "app/paint/sprites.h"
#include "app/paint/theme.h"
#include "core/base/random.h"

#include <QPaintEngine>
#include <QPainter>

#include <map>

namespace lw::app {
namespace {

/// Clockwise from north; the even ones share a side with the tile.
constexpr std::array<Tile, 8> ringOfTile{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr std::array<Tile, 4> sidesOfTile{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr double deckWidth = 0.92;
constexpr double railWidth = 0.11;
constexpr double roadWidth = 0.72;
constexpr double trailLength = 1.6;
constexpr int waySmoothing = 4;
constexpr int smallestDetailedWay = 9;

bool holdsTile(const BitPlane& plane, Tile tile) {
    return plane.size().contains(tile) && plane.test(tile);
}

/// The way cuts the ring round a tile into stretches, one on each of its sides.
bool hasWaterOnBothSides(Tile tile, const BitPlane& ways, const BitPlane& water) {
    const auto start =
        std::ranges::find_if(ringOfTile, [&](Tile step) { return holdsTile(ways, tile + step); });
    int wetStretches = 0;
    bool counted = false;
    for (std::size_t i = 0; i < ringOfTile.size(); ++i) {
        const Tile beside = tile + ringOfTile[(start - ringOfTile.begin() + i) % ringOfTile.size()];
        if (holdsTile(ways, beside)) {
            counted = false;
        } else if (!counted && holdsTile(water, beside)) {
            counted = true;
            ++wetStretches;
        }
    }
    return wetStretches >= 2 &&
           std::ranges::any_of(sidesOfTile, [&](Tile step) { return holdsTile(water, tile + step); });
}

std::vector<Tile> waysBeside(Tile tile, const BitPlane& ways) {
    std::vector<Tile> beside;
    for (const Tile step : sidesOfTile) {
        if (holdsTile(ways, tile + step)) {
            beside.push_back(tile + step);
        }
    }
    return beside;
}

QPointF centreOfTile(Tile tile) {
    return {tile.x + 0.5, tile.y + 0.5};
}

/// A way's middle, drawn towards its neighbours so that a staircase of tiles becomes a slope.
QPointF middleOfWay(Tile tile, const BitPlane& ways, int passes = waySmoothing) {
    const std::vector<Tile> beside = waysBeside(tile, ways);
    if (passes == 0 || beside.size() != 2 || !holdsTile(ways, tile)) {
        return centreOfTile(tile);
    }
    return 0.5 * middleOfWay(tile, ways, passes - 1) +
           0.25 * (middleOfWay(beside[0], ways, passes - 1) + middleOfWay(beside[1], ways, passes - 1));
}

/// By place alone, so that a straight road doesn't look ruled.
QPointF wanderOfRoad(QPointF point) {
    return 0.13 * QPointF(std::sin(0.9 * point.y() + 0.3 * point.x()),
                          std::sin(0.8 * point.x() + 0.4 * point.y() + 1));
}

/// As in Contours: on pixels, a plain fill with a smooth hairline round it is many times quicker.
void strokeWay(QPainter& painter, const QPainterPath& line, const QColor& color, double width,
               Qt::PenCapStyle cap) {
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (!onPixels) {
        return painter.strokePath(line, QPen(color, width, Qt::SolidLine, cap, Qt::RoundJoin));
    }
    const QPainterPath outline =
        QPainterPathStroker(QPen(color, std::max(width - 1, 0.5), Qt::SolidLine, cap, Qt::BevelJoin))
            .createStroke(line);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(outline, color);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outline, QPen(color, 0));
}

QPointF keptOnMap(QPointF point, GridSize size) {
    return {std::clamp<double>(point.x(), 0, size.width), std::clamp<double>(point.y(), 0, size.height)};
}

} // namespace

BitPlane roadsOverWater(const BitPlane& roads, const BitPlane& ways, const BitPlane& water) {
    BitPlane over(roads.size());
    roads.forEachSetTile([&](Tile tile) {
        if (hasWaterOnBothSides(tile, ways, water)) {
            over.set(tile);
        }
    });
    // A junction in midstream touches no water itself.
    BitPlane joined = over;
    roads.forEachSetTile([&](Tile tile) {
        if (std::ranges::all_of(sidesOfTile, [&](Tile step) { return holdsTile(over, tile + step); })) {
            joined.set(tile);
        }
    });
    return joined;
}

Way Way::road(const BitPlane& tiles, const BitPlane& ways, const BitPlane& goals, const QColor& color) {
    Way road(Type::Road, color);
    tiles.forEachSetTile([&](Tile tile) {
        const QPointF middle = middleOfWay(tile, ways);
        const std::vector<Tile> links = waysBeside(tile, ways);
        std::vector<QPointF> ends;
        ends.reserve(sidesOfTile.size());
        for (const Tile link : links) {
            ends.push_back((middle + middleOfWay(link, ways)) / 2);
        }
        if (links.size() < 2) {
            const Tile ahead = links.empty() ? tile : tile + tile - links.front();
            const std::vector<Tile> reached = waysBeside(tile, goals);
            if (!ways.size().contains(ahead) || goals.test(ahead)) {
                ends.push_back(centreOfTile(ahead));
            } else if (!reached.empty()) {
                ends.push_back(centreOfTile(reached.front()));
            }
            if (ends.size() == 1) {
                const QPointF onward = middle - ends.front();
                road.trails_.push_back({tile, middle, middle,
                                        middle + trailLength * onward / std::hypot(onward.x(), onward.y())});
            }
            // It stops just past its middle. A tile alone is a short stretch.
            if (ends.empty()) {
                ends.push_back(middle - QPointF(0.2, 0));
            }
            ends.resize(2, middle + 0.2 * (middle - ends.front()));
        }
        road.addSpans(tile, middle, ends);
        // Where ways lie side by side, crossing lines pave the middle between four tiles.
        const Tile opposite = tile + Tile{1, 1};
        if (holdsTile(ways, opposite) && ways.test(tile + Tile{1, 0}) && ways.test(tile + Tile{0, 1})) {
            const QPointF far = middleOfWay(opposite, ways);
            road.addSpans(tile, (middle + far) / 2, {middle, far});
        }
    });
    for (std::vector<Span>* spans : {&road.spans_, &road.trails_}) {
        for (Span& span : *spans) {
            for (QPointF* point : {&span.from, &span.bend, &span.to}) {
                *point = keptOnMap(*point + wanderOfRoad(*point), ways.size());
            }
        }
    }
    return road;
}

Way Way::bridge(const BitPlane& tiles, const BitPlane& ways, const BitPlane& water, const QColor& color) {
    Way bridge(Type::Bridge, color);
    tiles.forEachSetTile([&](Tile tile) {
        std::vector<Tile> links = waysBeside(tile, ways);
        if (links.empty()) {
            const bool northSouth =
                holdsTile(water, tile + Tile{1, 0}) && !holdsTile(water, tile + Tile{0, 1});
            links.push_back(tile + (northSouth ? Tile{0, 1} : Tile{1, 0}));
        }
        if (links.size() == 1) {
            links.push_back(tile + tile - links.front());
        }
        const QPointF middle = middleOfWay(tile, ways);
        std::vector<QPointF> ends;
        ends.reserve(links.size());
        for (const Tile link : links) {
            // It rests on the bank, a little beyond the water.
            const double share = holdsTile(water, link) ? 0.5 : 1;
            ends.push_back(keptOnMap(middle + (middleOfWay(link, ways) - middle) * share, ways.size()));
        }
        bridge.addSpans(tile, middle, ends);
    });
    return bridge;
}

void Way::addSpans(Tile tile, QPointF middle, const std::vector<QPointF>& ends) {
    if (ends.size() == 2) {
        spans_.push_back({tile, ends[0], middle, ends[1]});
        return;
    }
    for (const QPointF end : ends) {
        spans_.push_back({tile, middle, (middle + end) / 2, end});
    }
}

QPointF Way::Span::at(double share) const {
    return (1 - share) * (1 - share) * from + 2 * share * (1 - share) * bend + share * share * to;
}

QPointF Way::Span::across(double share) const {
    const QPointF along = (1 - share) * (bend - from) + share * (to - bend);
    return QPointF(along.y(), -along.x()) / std::max(std::hypot(along.x(), along.y()), 1e-6);
}

void Way::paint(QPainter& painter, int tileSize, TileRect visible) const {
    std::vector<Span> shown;
    for (const Span& span : spans_) {
        if (visible.grown(2).contains(span.tile)) {
            shown.push_back({span.tile, span.from * tileSize, span.bend * tileSize, span.to * tileSize});
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (type_ == Type::Road) {
        paintRoad(painter, shown, tileSize);
    } else {
        paintBridge(painter, shown, tileSize);
    }
    painter.restore();
}

QPainterPath Way::lineAlong(std::span<const Span> spans) {
    // Spans that meet are joined, since a stroke costs most at its ends.
    std::multimap<std::pair<int, int>, std::size_t> byEnd;
    const auto keyOf = [](QPointF point) { return std::pair(qRound(8 * point.x()), qRound(8 * point.y())); };
    for (std::size_t i = 0; i < spans.size(); ++i) {
        byEnd.insert({{keyOf(spans[i].from), i}, {keyOf(spans[i].to), i}});
    }
    QPainterPath line;
    std::vector<bool> drawn(spans.size());
    const auto follow = [&](QPointF start) {
        line.moveTo(start);
        for (bool more = true; more;) {
            const auto [first, last] = byEnd.equal_range(keyOf(line.currentPosition()));
            const auto next =
                std::find_if(first, last, [&](const auto& entry) { return !drawn[entry.second]; });
            more = next != last;
            if (more) {
                const Span& span = spans[next->second];
                drawn[next->second] = true;
                line.quadTo(span.bend, next->first == keyOf(span.from) ? span.to : span.from);
            }
        }
    };
    for (std::size_t i = 0; i < spans.size(); ++i) {
        while (!drawn[i]) {
            follow(spans[i].from);
        }
    }
    return line;
}

void Way::paintRoad(QPainter& painter, std::span<const Span> spans, int tileSize) const {
    const QPainterPath line = lineAlong(spans);
    const QColor earth = mix(color_, 0xFFF4D0U, 0.1);
    strokeWay(painter, line, mix(color_, 0x4A3808U, 0.2), roadWidth * tileSize, Qt::RoundCap);
    for (const Span& trail : trails_) {
        const QPointF from = trail.from * tileSize;
        const QPointF onward = trail.to * tileSize - from;
        const QPointF half = trail.across(1) * roadWidth / 2 * tileSize;
        for (const auto& [share, alpha] : {std::pair{1.0, 80}, {0.72, 120}, {0.44, 255}}) {
            QPainterPath tongue(from - half);
            tongue.cubicTo(from - 0.8 * half + 1.33 * share * onward,
                           from + 0.8 * half + 1.33 * share * onward, from + half);
            painter.fillPath(tongue, withAlpha(earth, alpha));
        }
    }
    strokeWay(painter, line, earth, (roadWidth - 0.16) * tileSize, Qt::RoundCap);
    if (tileSize < smallestDetailedWay) {
        return;
    }
    const std::array grit{&Sprite::named("village/grit_1"), &Sprite::named("village/grit_2")};
    const int side = tileSize / 2;
    for (const Span& span : spans) {
        RandomStream random(span.tile.y * 1024 + span.tile.x, "grit");
        const QPointF centre = span.at(random.below(101) / 100.0);
        grit[random.below(2)]->paint(painter, (centre - QPointF(side, side) / 2).toPoint(), side);
    }
}

void Way::paintBridge(QPainter& painter, std::span<const Span> spans, int tileSize) const {
    const QPainterPath line = lineAlong(spans);
    const QColor dark = mix(color_, Qt::black, 0.42);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.strokePath(
        line, QPen(QColor(10, 30, 60, 44), (deckWidth + 0.24) * tileSize, Qt::SolidLine, Qt::FlatCap));
    painter.setRenderHint(QPainter::Antialiasing);
    strokeWay(painter, line, dark, deckWidth * tileSize, Qt::FlatCap);
    strokeWay(painter, line, mix(color_, 0xF5DDB0U, 0.38), (deckWidth - 2 * railWidth) * tileSize,
              Qt::FlatCap);
    if (tileSize < smallestDetailedWay) {
        return;
    }
    QList<QLineF> gaps;
    QList<QLineF> posts;
    for (const Span& span : spans) {
        const int planks = std::max(qRound(4 * QLineF(span.from, span.to).length() / tileSize), 1);
        for (int plank = 0; plank < planks; ++plank) {
            const double share = (plank + 0.5) / planks;
            const QPointF reach = span.across(share) * (deckWidth / 2 - railWidth) * tileSize;
            gaps += QLineF(span.at(share) - reach, span.at(share) + reach);
        }
        for (const int side : {-tileSize, tileSize}) {
            const QPointF outward = side * span.across(0.5);
            posts += QLineF(span.at(0.5) + outward * (deckWidth / 2 - railWidth - 0.03),
                            span.at(0.5) + outward * (deckWidth / 2 + 0.04));
        }
    }
    painter.setPen(QPen(color_, std::max(0.04 * tileSize, 1.0), Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(gaps);
    painter.setPen(QPen(mix(dark, Qt::black, 0.2), 0.18 * tileSize, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(posts);
}

} // namespace lw::app
