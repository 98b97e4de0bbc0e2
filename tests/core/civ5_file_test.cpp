#include "core/base/random.h"
#include "core/base/text.h"
#include "core/project/project.h"
#include "tests/support/civ5_files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class Civ5FileTest : public QObject {
    Q_OBJECT

    const std::string island_ = civ5Bytes(civ5Island());

    static QString problemIn(std::string_view bytes) {
        return QString::fromStdString(describe(problemsOf(hexworld::readCiv5File(bytes))));
    }

    QString problemWith(std::size_t offset, const QByteArray& hex) const {
        const std::string patch = QByteArray::fromHex(hex).toStdString();
        return problemIn(std::string(island_).replace(offset, patch.size(), patch));
    }

private slots:
    void readsAFileSpeltOutByteByByte() {
        const QByteArray bytes = QByteArray::fromHex(
            "07 01000000 02000000 03 01000000 04000000 02000000 02000000 02000000 01000000 03000000 00000000"
            "41004200 4600 5700 5200 99 43E900"
            "01 00 FF 49 01 04 FF 06"
            "00 FF 00 B6 02 00 00 00");
        const auto file = hexworld::readCiv5File(bytes.toStdString());
        QVERIFY2(file, qPrintable(problemIn(bytes.toStdString())));
        QVERIFY(file->size == (GridSize{1, 2}) && file->wraps && file->playerCount == 3);
        QVERIFY(file->terrains == (std::vector<std::string>{"A", "B"}) && file->name == "Cé");
        using Elevation = hexworld::Civ5Tile::Elevation;
        const hexworld::Civ5Tile south{.terrain = 1,
                                       .resource = 0,
                                       .quantity = 6,
                                       .elevation = Elevation::Hill,
                                       .riverEast = true,
                                       .flowsSouth = true,
                                       .start = true,
                                       .art = 4};
        const hexworld::Civ5Tile north{.feature = 0,
                                       .wonder = 0,
                                       .elevation = Elevation::Mountain,
                                       .riverSouthEast = true,
                                       .riverSouthWest = true,
                                       .flowsNorthEast = true,
                                       .flowsNorthWest = true,
                                       .cityStateStart = true};
        QVERIFY(file->tiles == (std::vector{north, south}));
    }

    void everyVersionComesBackWithAndWithoutAScenario() {
        for (const int version : {7, 11, 12}) {
            hexworld::Civ5File file = civ5Empires();
            file.version = version;
            file.worldSize = version == 7 ? "" : file.worldSize;
            file.players.push_back({"MINOR_CIV_NOWHERE", true, std::nullopt});
            for (const bool scenario : {true, false}) {
                if (!scenario) {
                    file.players.clear();
                    file.cities.clear();
                }
                hexworld::Civ5File read = hexworld::readCiv5File(civ5Bytes(file)).value();
                QVERIFY(hexworld::readCiv5File(hexworld::civ5FileBytes(read)) == read);
                QCOMPARE(!std::exchange(read.scenario, "").empty(), scenario);
                QVERIFY(read == file);
            }
        }
    }

    void aPlayersCapitalIsItsStart() {
        const auto kind = Project::defaults().kind("hex").value();
        const MapFile file = kind->readFile({"a.Civ5Map", civ5Bytes(civ5Empires())}, {}).value();
        const Map map =
            kind->generatorFor({.file = std::make_shared<MapFile>(file)})->generate(0, StageIndex::Last);
        QStringList places;
        for (const Marker& marker : map.markers) {
            if (marker.type == "start" || marker.type.starts_with("city")) {
                places += QString::fromStdString(marker.type + ' ' + marker.label) +
                          QString(" %1,%2").arg(marker.tile.x).arg(marker.tile.y);
            }
        }
        QCOMPARE(places, (QStringList{"start Rome 3,7", "start China 4,12", "city_state Geneva 20,3",
                                      "city Antium 8,4", "city New Rome 11,6", "city Camp 100% 12,12",
                                      "city Annecy 20,6"}));
    }

    void aCityWithoutARecordIsCountedAndTheFileOpens() {
        std::string bytes = civ5Bytes(civ5Empires());
        bytes.replace(bytes.size() - 8, 2, "\x10\x01");
        const auto file = hexworld::readCiv5File(bytes);
        QCOMPARE(file.value().lostCities, 1);
        QCOMPARE(file->cities.size(), 6U);
    }

    void everyTruncationIsRefused() {
        for (std::size_t size = 0; size < island_.size(); ++size) {
            const QString problem = problemIn(std::string_view(island_).substr(0, size));
            QVERIFY2(problem.startsWith("byte ") && problem.contains("cut short"), qPrintable(problem));
        }
    }

    void badNumbersAreNamed() {
        QVERIFY(problemWith(0, "89").contains("version 9"));
        QVERIFY(problemWith(1, "00000000").contains("0x16 tiles"));
        QVERIFY(problemWith(1, "FFFFFFFF FFFFFFFF").contains("4294967295x4294967295 tiles"));
        QVERIFY(problemWith(1, "00000100 00000100").contains("65536x65536 tiles"));
        QVERIFY(problemWith(14, "FFFFFFFF").contains("the list of terrains should take 4294967295 bytes"));
        QVERIFY(problemWith(14, "05000000").contains("in the middle of a name"));
        QVERIFY(problemWith(38, "000000F0").contains("the description should take"));
        QVERIFY(problemIn(island_ + "x").contains("has 1 byte more"));

        hexworld::Civ5File file = civ5Island();
        file.tiles[file.size.indexOf({3, 5})].resource = 2;
        QVERIFY(problemIn(civ5Bytes(file)).startsWith("tile 3, 5: has resource number 2"));
        file.features.resize(256);
        QVERIFY(problemIn(civ5Bytes(file)).contains("more than the 255 names"));
    }

    void whateverIsReadFromDamagedBytesIsSafeToUse() {
        RandomStream random(1, "damage");
        int read = 0;
        for (int round = 0; round < 3000; ++round) {
            std::string bytes = island_;
            const int place = random.below(round % 2 == 0 ? 300 : static_cast<int>(bytes.size()));
            bytes[place] = static_cast<char>(random.below(256));
            const auto file = hexworld::readCiv5File(bytes);
            if (!file) {
                continue;
            }
            ++read;
            QVERIFY(std::ssize(file->tiles) == file->size.area() && isValidUtf8(file->name));
            QVERIFY(std::ranges::all_of(file->tiles, [&](const hexworld::Civ5Tile& tile) {
                return tile.terrain < file->terrains.size() &&
                       (tile.wonder == hexworld::Civ5Tile::none || tile.wonder < file->wonders.size());
            }));
            QVERIFY(std::ranges::all_of(file->players, [&](const hexworld::Civ5Player& player) {
                return file->size.contains(player.start.value_or(Tile{}));
            }));
        }
        QVERIFY(read > 500 && read < 3000);
    }
};

LW_TEST(Civ5FileTest)

} // namespace lw::test

#include "civ5_file_test.moc"
