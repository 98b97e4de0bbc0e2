#include "core/base/random.h"
#include "core/io/maps/map_files.h"
#include "core/kinds/classic/picture.h"
#include "tests/support/classic_files.h"
#include "tests/support/classic_maps.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace lw::test {

class ClassicFilesTest : public QObject {
    Q_OBJECT

    /// 22813 is 29 past a multiple of 32, and 13 past one of 16.
    static constexpr Seed savedSeed = 22813;
    const Map world_ = classicMap(Project::defaults(), savedSeed);
    const std::string file_ = classicPicture(classicPixels(world_));

    static QString problemsIn(const std::string& bytes) {
        return QString::fromStdString(
            describe(problemsOf(classicKind()->readFile({"A.MAP", bytes}, std::nullopt))));
    }

    static std::string decoded(const std::string& bytes) {
        const auto pixels = classic::decodePicture(bytes).value();
        return {pixels.begin(), pixels.end()};
    }

    static Map analysed(const MapFile& file, const Project& project = Project::defaults(),
                        const Assumed& assumed = {}) {
        return classicKind(project)
            ->generatorFor({0, assumed, std::make_shared<MapFile>(file)})
            ->generate(file.seed, StageIndex::Last);
    }

private slots:
    void picturesSurviveResetsRunsAndNibbles() {
        RandomStream random(1, "pixels");
        std::string pixels;
        while (pixels.size() < 64000) {
            pixels.append(1 + random.below(random.below(20) == 0 ? 300 : 3),
                          "\x90\0\1\2\xff"[random.below(5)]);
        }
        pixels.resize(64000);
        QVERIFY(classicPicture(pixels).size() > 1792 * 11 / 8);
        QVERIFY(decoded(classicPicture(pixels)) == pixels);
        const std::string palette("M0\3\0abc", 7);
        QVERIFY(decoded(palette + classicPicture(classicPixels(world_), true)) == classicPixels(world_));
    }

    void aFileIsAnalysedWithTheProjectsTables() {
        const MapFile file =
            classicKind()->readFile({"A.MAP", file_}, NamedBytes{"A.SVE", classicSave(savedSeed)}).value();
        QCOMPARE(file.seed, savedSeed);
        QVERIFY(analysed(file).layers == world_.layers && analysed(file).warnings.empty());
        QVERIFY(markedTiles(analysed(file), "hut") == markedTiles(world_, "hut"));
        const Map richer =
            analysed(file, projectWith({"classic.terrains.ocean.food=5", "classic.generator.width=40"}));
        QVERIFY(richer.terrain() == world_.terrain());
        QVERIFY(*findById(richer.layers, "land_value") != *findById(world_.layers, "land_value"));
        LW_VERIFY_CONTAINS(QString::fromStdString(richer.warnings.front()), "land values differ");
    }

    void savedImprovementsAndCitiesAreRead() {
        std::string pixels = classicPixels(world_);
        const Tile hut = markedTiles(world_, "hut").front();
        pixels[(100 + hut.y) * 320 + hut.x] = 1;
        // Plains with irrigation, a road and rail.
        pixels[0] = 6;
        pixels[100 * 320] = 2 + 8;
        pixels[150 * 320] = 1;
        const MapFile file =
            classicKind()
                ->readFile({"A.MAP", classicPicture(pixels)}, NamedBytes{"A.SVE", classicSave(savedSeed)})
                .value();
        QCOMPARE(cellOf(analysed(file), "food", {}), 1);
        const Map map = analysed(file, Project::defaults(), {{"work", "saved"}});
        QCOMPARE(cellOf(map, "food", {}), 3);
        QCOMPARE(cellOf(map, "trade", {}), 1);
        QVERIFY(markedTiles(map, "city") == std::vector{hut});
        QCOMPARE(markedTiles(map, "hut").size(), markedTiles(world_, "hut").size() - 1);
    }

    void theSeedIsGivenFoundBesideOrGuessed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("CIVIL0.MAP");
        putFile(path, QByteArray::fromStdString(file_));
        QCOMPARE(io::kindForFile(Project::defaults(), path), classicKind());
        QCOMPARE(io::loadMapFile(*classicKind(), path)->seed, savedSeed % 16);
        QVERIFY(!io::loadMapFile(*classicKind(), path)->seedDoubt.empty());
        putFile(folder.filePath("civil0.sve"), QByteArray::fromStdString(classicSave(savedSeed)));
        QCOMPARE(io::loadMapFile(*classicKind(), path)->seed, savedSeed);
        putFile(folder.filePath("civil0.sve"), "short");
        LW_VERIFY_CONTAINS(QString::fromStdString(describe(io::loadMapFile(*classicKind(), path).error())),
                           "civil0.sve: is cut short");
        QCOMPARE(io::loadMapFile(*classicKind(), path, 5)->seed, Seed{5});
    }

    void damageIsNamed() {
        const auto with = [this](std::size_t offset, const std::string& bytes) {
            return std::string(file_).replace(offset, bytes.size(), bytes);
        };
        LW_VERIFY_CONTAINS(problemsIn(""), "A.MAP: is empty");
        LW_VERIFY_CONTAINS(problemsIn("{\"format\": 1}"), "isn't a classic map");
        LW_VERIFY_CONTAINS(problemsIn(with(4, "\xff\xff\xff\xff")), "the picture is 65535x65535");
        LW_VERIFY_CONTAINS(problemsIn(with(8, "\x20")), "byte 8");
        LW_VERIFY_CONTAINS(problemsIn(with(9, "\xff\xff")), "code 511 stands for nothing");
        LW_VERIFY_CONTAINS(problemsIn(classicChunk("\1\x90\xff")), "stops after 255 of its 64000 bytes");
        LW_VERIFY_CONTAINS(problemsIn(classicChunk("\x90\5")), "a run repeats nothing");
        LW_VERIFY_CONTAINS(problemsIn(classicPicture(std::string(64000, 4))),
                           "tile 0, 0: no terrain has the code 4");
        for (std::size_t length = 1; length < file_.size(); ++length) {
            LW_VERIFY_CONTAINS(problemsIn(file_.substr(0, length)), "cut short");
        }
    }

    void mutatedFilesAreReadOrRefused() {
        RandomStream random(7, "mutations");
        int read = 0;
        int refused = 0;
        for (int round = 0; round < 1500; ++round) {
            std::string bytes = file_;
            for (int changes = 1 + random.below(3); changes > 0; --changes) {
                const auto place = static_cast<std::size_t>(random.below(static_cast<int>(bytes.size())));
                const auto byte = static_cast<char>(random.below(256));
                // Appending as much as is taken out keeps the chunk's length true, so that the decoder is
                // reached.
                bytes = random.below(4) > 0 ? bytes.replace(place, 1, 1, byte) : bytes.erase(place, 1) + byte;
            }
            if (const auto file =
                    classicKind()->readFile({"A.MAP", bytes}, NamedBytes{"A.SVE", classicSave(1)})) {
                QCOMPARE(analysed(*file).terrain().cells.size(), 4000U);
                ++read;
            } else {
                QVERIFY(file.error().front().place.starts_with("A.MAP") &&
                        !file.error().front().message.empty());
                ++refused;
            }
        }
        QVERIFY2(read > 20 && refused > 20,
                 qPrintable(QString("%1 read, %2 refused").arg(read).arg(refused)));
    }
};

LW_TEST(ClassicFilesTest)

} // namespace lw::test

#include "classic_files_test.moc"
