#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QtTest>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace lw::test {

class WrittenFilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString pathOf(const QString& name) const { return folder_->filePath(name); }
    Finished cli(const QString& command) const { return runCli(command.split(' '), folder_->path()); }

    /// The program is "$0".
    Finished shell(const QString& script) const {
        QProcess process;
        process.setWorkingDirectory(folder_->path());
        process.start("sh", {"-c", script, PROGRAM_DIR "/landwright-cli"});
        process.waitForFinished();
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static QByteArray waitingIn(int descriptor) {
        QByteArray bytes(4096, '\0');
        return bytes.first(std::max<qsizetype>(::read(descriptor, bytes.data(), bytes.size()), 0));
    }

private slots:
    void init() { folder_.emplace(); }

    void aRepaintedTilesetIsKept() {
        const QString picture = pathOf("v.tmx.tiles.png");
        QCOMPARE(cli("map village --tile-size 4 -o v.tmx").status, 0);
        const QImage first(picture);
        QCOMPARE(cli("map village --tile-size 8 -o v.tmx").errors, "");
        QImage repainted(picture);
        QVERIFY(repainted.width() > first.width());
        repainted.setPixel(3, 3, 0xFFFF00FF);
        QVERIFY(repainted.save(picture));
        const QByteArray art = contentsOf(picture);

        const QByteArray map = contentsOf(pathOf("v.tmx"));
        LW_VERIFY_CONTAINS(cli("map village --tile-size 8 --seed 2 -o v.tmx").errors, "so it was kept");
        QVERIFY(contentsOf(pathOf("v.tmx")) != map);
        LW_VERIFY_CONTAINS(contentsOf(pathOf("v.tmx")), "\"v.tmx.tiles.png\"");

        LW_VERIFY_CONTAINS(cli("map village --tile-size 4 -o v.tmx").errors,
                           "the map uses v.tmx.tiles-2.png");
        LW_VERIFY_CONTAINS(contentsOf(pathOf("v.tmx")), "\"v.tmx.tiles-2.png\"");
        QCOMPARE(QImage(pathOf("v.tmx.tiles-2.png")), first);
        QCOMPARE(contentsOf(picture), art);
    }

    void aPipeIsWrittenTo() {
        const QByteArray pipe = pathOf("pipe.csv").toLocal8Bit();
        QCOMPARE(::mkfifo(pipe, 0600), 0);
        const int reader = ::open(pipe, O_RDONLY | O_NONBLOCK);
        const auto closer = qScopeGuard([reader] { ::close(reader); });
        for (const QString command : {"table terrain", "survey village --seeds 1..3 --metrics iron"}) {
            QCOMPARE(cli(command + " -o pipe.csv").status, 0);
            QCOMPARE(waitingIn(reader), cli(command + " --format csv").out);
            QVERIFY(!QFileInfo(pipe).isFile());
        }
    }

    void aDeviceIsWrittenTo() {
        const int terminal = ::posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        const auto closer = qScopeGuard([terminal] { ::close(terminal); });
        QVERIFY(terminal >= 0 && ::grantpt(terminal) == 0 && ::unlockpt(terminal) == 0);
        QCOMPARE(cli(QString("value 6*7 -o ") + ::ptsname(terminal)).status, 0);
        QByteArray shown;
        QTRY_COMPARE(shown.append(waitingIn(terminal)).trimmed(), "42");
    }

    void standardOutputMayBeNamed() {
        QCOMPARE(cli("value 6*7 -o /dev/stdout").out, "42\n");
        QCOMPARE(
            shell(
                R"(echo a > log; "$0" value 1 -o /dev/stdout >> log; "$0" value 2 -o /dev/fd/3 3>> log; cat log)")
                .out,
            "a\n1\n2\n");
        QVERIFY(QFile::link("/dev/stdout", pathOf("piped.tmx")));
        LW_VERIFY_CONTAINS(cli("map village -o piped.tmx").out, "<tileset");
        QVERIFY(!QFile::exists(pathOf("piped.tmx.tiles.png")));
    }

    /// A limit on a file's size fails a write as a full disk does: after taking a part of it.
    void aWriteThatFailsHalfWaySaysWhyAndKeepsTheFile() {
        putFile(pathOf("old.csv"), "old");
        for (const QString command : {"table multipliers", "map village", "survey village --seeds 1..50"}) {
            const Finished run =
                shell(R"(trap "" XFSZ; ulimit -f 1; LC_ALL=C.UTF-8 "$0" )" + command + " -o old.csv");
            QCOMPARE(run.status, 2);
            LW_VERIFY_CONTAINS(run.errors, "old.csv: can't be written: File too large");
            QCOMPARE(contentsOf(pathOf("old.csv")), "old");
            QCOMPARE(QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"old.csv"});
        }
    }

    void aFileOfTheWrongFormatIsCalledThat() {
        QCOMPARE(cli("map village --tile-size 2 -o v.tmx").status, 0);
        putFile(pathOf("v.Civ5Map"), R"({"tiles": []})");
        putFile(pathOf("v.bin"), QByteArray("\x0C\0\0\0\0\0\0\0\0\0", 10));
        for (const QString command : {"map hex", "map classic", "funnel hex fuji"}) {
            LW_VERIFY_CONTAINS(cli(command + " --from v.tmx").errors,
                               R"(world that Landwright exported: its property "kind" is "village")");
        }
        LW_VERIFY_CONTAINS(cli("map hex --from v.Civ5Map").errors, "is JSON, the wrong format");
        LW_VERIFY_CONTAINS(cli("map hex --from v.bin").errors, "seems to have the wrong format");
        LW_VERIFY_CONTAINS(cli("map village --from v.bin").errors, "isn't text");
        LW_VERIFY_CONTAINS(cli("map village --from v.tmx.tiles.png").errors, "is a PNG picture");
    }

    void whatAReaderAssumesIsPrinted() {
        putFile(pathOf("v.csv"), QByteArray("\xCC\xFA,grass,grass,grass\n").repeated(4));
        LW_VERIFY_CONTAINS(cli("map village --from v.csv").errors, "read as Windows-1252");
        const Finished run =
            cli("map village --from v.csv --encoding GBK --tile 铁=iron --tile 9=water --format csv");
        QCOMPARE(run.out, QString("iron,grass,grass,grass\n").repeated(4));
        QCOMPARE(run.errors, "v.csv: --tile \"9=water\" matches no tile of this map.\n");
        putFile(pathOf("g.csv"), "id,Name\niron,\xCC\xFA\xBF\xF3\n");
        LW_VERIFY_CONTAINS(cli("import goods g.csv --dry-run --encoding GBK").out, "铁矿");
    }
};

LW_TEST(WrittenFilesTest)

} // namespace lw::test

#include "written_files_test.moc"
