#include "core/grid/hex_corners.h"
#include "core/map/strokes.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class StrokesTest : public QObject {
    Q_OBJECT

    const Map squares_{.size = {12, 10}};
    const Map hexes_{.size = {12, 10}, .shape = GridShape::HexEvenRows, .wraps = true};

private slots:
    void aLineOnSquaresHasNoDiagonalGap() {
        QVERIFY(tilesAlong(squares_, {{0, 0}, {4, 1}}, 0) ==
                (std::vector<Tile>{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {3, 1}, {4, 1}}));
        QCOMPARE(tilesAlong(squares_, {{5, 5}}, 2).size(), 13U);
        QCOMPARE(tilesAlong(squares_, {{0, 0}}, 1).size(), 3U);
    }

    void aLineOnHexesIsAShortestWalk() {
        const HexGrid open{hexes_.size, hexes_.shape};
        forEachTile(TileRect{{1, 0}, {10, 9}}, [&](Tile end) {
            const std::vector<Tile> line = tilesAlong(hexes_, {{5, 4}, end}, 0);
            QCOMPARE(std::ssize(line), open.distance({5, 4}, end) + 1);
            const auto onLine = [&](Tile tile) { return std::ranges::count(line, tile) > 0; };
            QVERIFY(tilesJoined(open, end, onLine) == line);
        });
        QCOMPARE(tilesAlong(hexes_, {{0, 5}}, 2).size(), 19U);
    }

    void shapesGoRoundAWorldThatWraps() {
        QVERIFY(tilesBetween(hexes_, {12, 3}, {11, 2}) ==
                (std::vector<Tile>{{0, 2}, {11, 2}, {0, 3}, {11, 3}}));
        QVERIFY(tilesBetween(squares_, {12, 3}, {11, 2}) == (std::vector<Tile>{{11, 2}, {11, 3}}));
        QCOMPARE(tilesBetween(hexes_, {-30, 0}, {30, 0}).size(), 12U);
        const auto offTheWall = [](Tile tile) { return tile.x != 4; };
        QCOMPARE(tilesJoined(hexes_.hexGrid(), {0, 0}, offTheWall).size(), 110U);
        QCOMPARE(tilesJoined(squares_.hexGrid(), {0, 0}, offTheWall).size(), 40U);
    }

    void edgesJoinEndToEnd() {
        for (const GridShape shape : {GridShape::HexOddRows, GridShape::HexEvenRows}) {
            const HexGrid grid{{12, 10}, shape};
            const HexCorner from = cornerOf(grid, {5, 4}, HexSide::West);
            forEachTile(grid.size, [&](Tile tile) {
                for (const HexSide side : hexSides) {
                    const HexCorner goal = cornerOf(grid, tile, side);
                    const std::array around = positionsAround(grid, goal);
                    const std::array expected{tile, grid.step(tile, side), grid.step(tile, turned(side, -1))};
                    QVERIFY(std::ranges::is_permutation(around, expected));
                    HexCorner reached = from;
                    for (const HexEdge& edge : edgesThrough(grid, {from, goal})) {
                        QVERIFY(endsOf(grid, edge).first == reached);
                        reached = endsOf(grid, edge).second;
                    }
                    QVERIFY(reached == goal);
                }
            });
        }
    }

    void doublingBackTakesEdgesAway() {
        const HexGrid grid = hexes_.hexGrid();
        const auto corner = [&](HexSide side) { return cornerOf(grid, {3, 3}, side); };
        const auto edges = edgesThrough(grid, {corner(HexSide::East), corner(HexSide::SouthEast),
                                               corner(HexSide::SouthWest), corner(HexSide::SouthEast)});
        QCOMPARE(edges.size(), 1U);
        QVERIFY(edges[0].position == (Tile{3, 3}) && edges[0].side == HexSide::East && edges[0].clockwise);
    }
};

LW_TEST(StrokesTest)

} // namespace lw::test

#include "strokes_test.moc"
