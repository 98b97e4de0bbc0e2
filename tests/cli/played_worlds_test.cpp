#include "core/base/text.h"
#include "tests/cli/program.h"
#include "tests/support/civ5_files.h"
#include "tests/support/edited_worlds.h"
#include "tests/support/needs.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

#include <unistd.h>

namespace lw::test {

class PlayedWorldsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Finished cli(const QString& words) const { return runCli(words.split(' '), folder_.path()); }
    std::string bytesOf(const QString& name) const {
        return contentsOf(folder_.filePath(name)).toStdString();
    }

    static std::vector<std::pair<int, int>> placesIn(const Json& map, std::string_view type) {
        std::vector<std::pair<int, int>> tiles;
        for (const Json& marker : map["markers"]) {
            if (marker["type"] == type) {
                tiles.emplace_back(marker["x"], marker["y"]);
            }
        }
        std::ranges::sort(tiles);
        return tiles;
    }

    /// Has computer players play the scenario, and gives what the server said and its last save.
    std::pair<QString, QString> playInFreeciv(const QString& scenario) const {
        putFile(folder_.filePath("play.serv"),
                "set minplayers 0\nset timeout -1\nset endturn 12\nset gameseed 1\n"
                "set compresstype PLAIN\nset autosaves GAMEOVER\nset savename played\nstart\n");
        QStringList command{QStandardPaths::findExecutable("freeciv-server", {"/usr/games", "/usr/bin"}),
                            "--bind",
                            "127.0.0.1",
                            "--port",
                            QString::number(20000 + QCoreApplication::applicationPid() % 10000),
                            "--Announce",
                            "none",
                            "--exit-on-end",
                            "--saves",
                            ".",
                            "--file",
                            scenario,
                            "--read",
                            "play.serv"};
        // The server won't run as root.
        if (geteuid() == 0) {
            QFile::setPermissions(folder_.path(), QFile::permissions(folder_.path()) | QFile::ReadOther |
                                                      QFile::WriteOther | QFile::ExeOther);
            command = QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} + command;
        }
        QProcess server;
        server.setWorkingDirectory(folder_.path());
        server.setEnvironment({"HOME=" + folder_.path(), "LANG=C.UTF-8"});
        server.setProcessChannelMode(QProcess::MergedChannels);
        server.setStandardInputFile(QProcess::nullDevice());
        server.start(command.front(), command.mid(1));
        server.waitForFinished(120'000);
        const QString save = folder_.filePath(QDir(folder_.path()).entryList({"played*"}).value(0, "none"));
        const QString saved = contentsOf(save);
        QFile::remove(save);
        return {server.errorString() + '\n' + server.readAll(), saved};
    }

    static QString savedValue(const QString& save, const QString& key) {
        return QRegularExpression("^" + key + "=\"?(.*?)\"?$", QRegularExpression::MultilineOption)
            .match(save)
            .captured(1);
    }

    /// Such as "Grassland River", by the server's own lists. Without what players may have built.
    static QString savedTile(const QString& save, int x, int y) {
        const QString row = QString("%1").arg(y, 4, 10, QChar('0'));
        const QChar identifier = savedValue(save, 't' + row).at(x);
        QString tile =
            QRegularExpression(QString("\\n\"(\\w+)\",\"%1\"\\n").arg(identifier)).match(save).captured(1);
        const QStringList extras = savedValue(save, "extras_vector").split("\",\"");
        for (int extra = static_cast<int>(extras.indexOf("River")); extra < extras.size(); ++extra) {
            const QString plane =
                savedValue(save, QString("e%1_%2").arg(extra / 4, 2, 10, QChar('0')).arg(row));
            tile += (plane.mid(x, 1).toInt(nullptr, 16) >> extra % 4 & 1) != 0 ? ' ' + extras[extra] : "";
        }
        return tile;
    }

private slots:
    void aHexWorldComesBackFromItsFile() {
        QCOMPARE(cli("map hex --seed 7 -o seven.Civ5Map").status, 0);
        const Json made = cli("map hex --seed 7 --format json").json();
        const Json read = cli("map hex --from seven.Civ5Map --format json").json();
        for (const char* layer :
             {"terrain", "elevation", "feature", "resource", "wonder", "quantity", "river"}) {
            QVERIFY2(made["layers"].at(layer) == read["layers"].at(layer), layer);
        }
        for (const char* type : {"start", "city_state", "wonder"}) {
            QVERIFY2(!placesIn(made, type).empty() && placesIn(made, type) == placesIn(read, type), type);
        }
        const hexworld::Civ5File file = hexworld::readCiv5File(bytesOf("seven.Civ5Map")).value();
        QVERIFY(file.wraps && file.playerCount == 8 && file.worldSize == "WORLDSIZE_STANDARD");
        QVERIFY(std::ranges::all_of(file.tiles, [&](const hexworld::Civ5Tile& tile) {
            const bool water = file.terrains[tile.terrain] == "TERRAIN_COAST" ||
                               file.terrains[tile.terrain] == "TERRAIN_OCEAN";
            return water == (tile.art == 0) &&
                   (tile.resource == hexworld::Civ5Tile::none) == (tile.quantity == 0);
        }));
    }

    void anOpenedScenarioIsWrittenWhole() {
        putFile(folder_.filePath("in.Civ5Map"), QByteArray::fromStdString(civ5Bytes(civ5Empires())));
        QCOMPARE(cli("map hex --from in.Civ5Map -o out.Civ5Map").status, 0);
        QVERIFY(hexworld::readCiv5File(bytesOf("out.Civ5Map")).value() ==
                hexworld::readCiv5File(bytesOf("in.Civ5Map")).value());
    }

    void whatABlankMapLacksIsSaidOrLeftToTheGame() {
        hexworld::Civ5File blank = civ5Island();
        blank.players.clear();
        for (hexworld::Civ5Tile& tile : blank.tiles) {
            tile.resource = hexworld::Civ5Tile::none;
        }
        putFile(folder_.filePath("blank.Civ5Map"), QByteArray::fromStdString(civ5Bytes(blank)));
        LW_VERIFY_CONTAINS(cli("map hex --from blank.Civ5Map -o same.Civ5Map").errors,
                           "without the starts that are shown");
        LW_VERIFY_CONTAINS(cli("map hex --from blank.Civ5Map --place starts=2 -o bare.Civ5Map").errors,
                           "has no resources");
        QCOMPARE(cli("map hex --from blank.Civ5Map --place starts=2,resources -o rich.Civ5Map").status, 0);
        // 2 asks for random resources, and 4 for random ruins.
        QCOMPARE(hexworld::readCiv5File(bytesOf("bare.Civ5Map")).value().options, 6U);
        QCOMPARE(hexworld::readCiv5File(bytesOf("rich.Civ5Map")).value().options, 4U);
    }

    void anEditedWorldIsWrittenByName() {
        hexworld::Civ5File island = civ5Island();
        for (const Tile tile : {Tile{9, 13}, {11, 13}}) {
            hexworld::Civ5Tile& own = island.tiles[island.size.indexOf(tile)];
            own.riverEast = own.riverSouthEast = own.riverSouthWest = true;
            own.flowsSouth = own.flowsNorthEast = own.flowsNorthWest = tile.x == 9;
        }
        island.tiles[island.size.indexOf({2, 2})].art = 3;
        const auto kind = Project::defaults().kind("hex").value();
        WorldInHand hand(Project::defaults(), "hex",
                         kind->readFile({"Isle.Civ5Map", civ5Bytes(island)}, {}).value());
        hand.paint({"resource", "horses", 4}, {{0, 0}, {0, 0}});
        putFile(folder_.filePath("p.landwright"), QByteArray::fromStdString(hand.saved().text()));
        const Finished written = cli("map hex --project p.landwright --layout Isle -o edited.civ5map");
        LW_VERIFY_CONTAINS(written.errors, "Horses needs");
        LW_VERIFY_CONTAINS(written.errors, "open to any player");
        const hexworld::Civ5File file = hexworld::readCiv5File(bytesOf("edited.civ5map")).value();
        QVERIFY(file.name == "Isle" && file.resources.at(file.tiles[0].resource) == "RESOURCE_HORSE" &&
                file.tiles[0].quantity == 4);
        QVERIFY(file.tiles[file.size.indexOf({4, 4})].start &&
                file.tiles[file.size.indexOf({19, 12})].cityStateStart);
        QCOMPARE(file.tiles[file.size.indexOf({10, 10})].art, 3);
        const auto rivers = [](const hexworld::Civ5Tile& tile) {
            return std::array{tile.riverEast,  tile.riverSouthEast, tile.riverSouthWest,
                              tile.flowsSouth, tile.flowsNorthEast, tile.flowsNorthWest};
        };
        QVERIFY(std::ranges::equal(file.tiles, island.tiles, {}, rivers, rivers));

        LW_VERIFY_CONTAINS(cli("map hex --project p.landwright --layout world_1 --format json").out,
                           "Horses needs");
        const QString picture = cli("map hex --project p.landwright --layout Isle --legend --format svg").out;
        QVERIFY(picture.contains("without yields") && !picture.contains("Horses needs"));
        QCOMPARE(cli("chart hex-fairness --project p.landwright --layout Isle -o fair.svg").status, 0);
        LW_VERIFY_CONTAINS(cli("funnel hex mt_fuji --project p.landwright --layout Isle").out, "14, 4");
        LW_VERIFY_CONTAINS(cli("map hex --project p.landwright --layout isle").errors, "world_1");
        QCOMPARE(
            placesIn(
                cli("map hex --project p.landwright --layout Isle --place starts=3,resources --format json")
                    .json(),
                "start")
                .size(),
            3U);
    }

    void whatCannotBeWrittenIsRefused() {
        LW_VERIFY_CONTAINS(cli("map hex -o a.sav").errors, "a hex world is played as .Civ5Map");
        LW_VERIFY_CONTAINS(cli("map village -o a.Civ5Map").errors, "for another kind of map");
        LW_VERIFY_CONTAINS(cli("map hex --set hex.generator.width=256 --set hex.generator.height=130 --stage "
                               "land -o a.Civ5Map")
                               .errors,
                           "at most 32768 tiles");
        LW_VERIFY_CONTAINS(cli("map hex --place starts=0").errors, "from 1 to 22");
        LW_VERIFY_CONTAINS(cli("map village --place starts").errors, "no placement stages");
        QVERIFY(QDir(folder_.path()).entryList({"a.*"}).isEmpty());
    }

    void freecivPlaysAClassicWorld() {
        LW_NEEDS(Freeciv);
        WorldInHand hand(Project::defaults(), "classic", 11);
        hand.world.name = "The \"Île\" \\ $x";
        hand.paint({"terrain", "arctic"}, {{0, 10}, {3, 40}});
        putFile(folder_.filePath("c.landwright"), QByteArray::fromStdString(hand.saved().text()));
        QCOMPARE(cli("map classic --project c.landwright --layout world_1 -o world.sav").status, 0);
        const auto [log, save] = playInFreeciv("world.sav");
        QVERIFY2(!save.isEmpty() && !log.contains("\n1: "), qPrintable(log));
        QCOMPARE(savedValue(save, "rulesetdir"), "civ1");
        QCOMPARE(savedValue(save, "turn"), "13");
        QCOMPARE(savedValue(contentsOf(folder_.filePath("world.sav")), "name"), R"(The \"Île\" \\ $x)");

        const Map map = hand.map();
        QCOMPARE(savedValue(save, "nplayers").toUInt(), hand.world.now.places.size());
        QVERIFY(save.contains(QRegularExpression("\nncities=[1-9]")));
        for (const Place& start : hand.world.now.places) {
            LW_VERIFY_CONTAINS(save.mid(save.indexOf("startpos={"), 400),
                               QString("\n%1,%2,").arg(start.tile.x).arg(start.tile.y));
        }
        const QHash<QString, QString> specials{{"Desert", "Oasis"}, {"Plains", "Horses"},  {"Forest", "Game"},
                                               {"Hills", "Coal"},   {"Mountains", "Gold"}, {"Tundra", "Game"},
                                               {"Arctic", "Seals"}, {"Swamp", "Oil"},      {"Jungle", "Gems"},
                                               {"Ocean", "Fish"}};
        const QString tiles = save.left(save.indexOf("\n[player0]"));
        forEachTile(map.size, [&](Tile tile) {
            const std::size_t index = map.size.indexOf(tile);
            const QString name = QString::fromStdString(map.terrain().classes[map.terrainAt(tile)].name);
            const QString special = map.layers[2].cells[index] != Layer::none   ? "Resources"
                                    : map.layers[1].cells[index] != Layer::none ? specials.value(name)
                                                                                : "";
            QCOMPARE(savedTile(tiles, tile.x, tile.y),
                     ((name == "River" ? "Grassland River" : name) + ' ' + special).trimmed());
        });
    }
};

LW_TEST(PlayedWorldsTest)

} // namespace lw::test

#include "played_worlds_test.moc"
