#include "core/io/pages/mark_words.h"
#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

namespace lw::test {

class DocsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    static QByteArray mark(const QByteArray& command, const QByteArray& text = "") {
        return "<!-- landwright: " + command + " -->" + text + "<!-- /landwright -->";
    }

    QString pathOf(const QString& name) const { return folder_->filePath("pages/" + name); }
    QByteArray page() const { return contentsOf(pathOf("p.md")); }
    void putPage(const QByteArray& text) const { putFile(pathOf("p.md"), text); }
    Finished docs(const QStringList& more = {}) const {
        return runCli(QStringList{"docs", "pages/p.md"} + more, folder_->path());
    }

    QMap<QString, QByteArray> everyFile() const {
        QMap<QString, QByteArray> files;
        for (QDirIterator entry(folder_->path(), QDir::AllEntries | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             entry.hasNext();) {
            const QFileInfo file(entry.next());
            files[file.filePath()] = file.isFile() ? contentsOf(file.filePath()) : QByteArray();
        }
        return files;
    }

    const QStringList richerIron_{"--set", "village.biomes.mountains.productivity.iron=2.1"};

private slots:
    void init() {
        folder_.emplace();
        QDir(folder_->path()).mkdir("pages");
    }

    void theManualIsUpToDate() {
        QStringList pages = QDir(SOURCE_DIR "/docs").entryList({"*.md"});
        QVERIFY(pages.contains("biomes.md"));
        const Finished check = runCli(QStringList{"docs", "--check"} + pages, SOURCE_DIR "/docs");
        QVERIFY2(check.status == 0, qPrintable(check.out + check.errors));
    }

    void theBiomePageFollowsAMultiplier() {
        const QByteArray before = contentsOf(SOURCE_DIR "/docs/biomes.md");
        QVERIFY(before.contains("-->143.5<") && before.contains("-->3.8<") &&
                before.contains("| 1.3 | 1.9 |"));
        putPage(before);
        QCOMPARE(docs(richerIron_).status, 0);
        // 3 iron in 143 seconds times 2.1, and 2.1 / 0.5.
        QVERIFY(page().contains("-->158.6<") && page().contains("-->4.2<") &&
                page().contains("| 1.3 | 2.1 |"));
        QVERIFY(!page().contains("143.5") && !page().contains("-->3.8<"));
    }

    void noByteOutsideTheMarksChanges() {
        const auto pageWith = [](const QByteArray& rate, const QByteArray& spread, const QByteArray& table) {
            return "\xEF\xBB\xBF" + mark("table clumps", table) + "\r\ncaf\xE9 \t\n<!-- a note -->\r\nA " +
                   mark("rate iron_mine --biome mountains", rate) +
                   ", `b` <!--landwright:value 1 + multiplier(iron, plains)--> 1.5 <!--/landwright-->" +
                   mark("value 'spread(iron)' --decimals 2", spread) + "  \r\n\r\nend";
        };
        putPage(pageWith("?", "", "\r\nold\r\n"));
        QCOMPARE(docs().status, 0);
        const QByteArray table = runCli({"table", "clumps", "--format", "md"}).out.toUtf8();
        QVERIFY(table.contains("| Mountains | 6 | 6 | 0 |\n"));
        QCOMPARE(page(), pageWith("143.5", "3.80", QByteArray("\n\n" + table + "\n").replace('\n', "\r\n")));
    }

    void checkNamesWhatIsStaleAndWritesNothing() {
        putPage("Wine " + mark("value best_biome(wine)") + "\n\nIron " +
                mark("rate iron_mine --biome mountains") + "\n" +
                mark("chart production --good iron -o iron.svg") + "\n" +
                mark("chart production --good wine -o wine.svg"));
        QCOMPARE(docs({"--check"}).status, 1);
        QCOMPARE(everyFile().size(), 2);
        QCOMPARE(docs().status, 0);
        QCOMPARE(docs({"--check"}).status, 0);
        const auto before = everyFile();
        const Finished check = docs(richerIron_ + QStringList{"--check"});
        QCOMPARE(check.status, 1);
        QCOMPARE(check.out, "pages/p.md: line 3: stale: rate iron_mine --biome mountains: 143.5 -> 158.6\n"
                            "pages/p.md: line 4: stale: pages/iron.svg\n");
        QCOMPARE(everyFile(), before);
    }

    void picturesAreJudgedByRecipeNotByPixels() {
        putPage(mark("map village --seed 3 --tile-size 2 --title \"A  b\" -o 'art/my map.png'"));
        QCOMPARE(docs().status, 0);
        QVERIFY(page().contains("-->![A b](art/my%20map.png)<!--"));
        const QString path = pathOf("art/my map.png");
        QImage image(path);
        image.invertPixels();
        QVERIFY(image.save(path));
        QCOMPARE(docs({"--check"}).status, 0);
        QCOMPARE(docs({"--check", "--set", "village.biomes.plains.terrain.meadow=0.1"}).status, 1);
        QCOMPARE(docs({"--check", "--set", "village.biomes.plains.ground=#808080"}).status, 1);
        putFile(path, contentsOf(path).chopped(40));
        QCOMPARE(docs({"--check"}).status, 1);
        QFile::remove(path);
        QCOMPARE(docs({"--check"}).status, 1);
    }

    void aFigureWithoutAFileGetsOne() {
        putPage(mark("map village --tile-size 2"));
        QCOMPARE(docs().status, 0);
        QVERIFY(page().contains("(figures/p-map-village-tile-size-2.png)"));
        QCOMPARE(QImage(pathOf("figures/p-map-village-tile-size-2.png")).width(), 96);
    }

    void marksInCodeAreExamples() {
        const QByteArray examples = "````\n```\n" + mark("nonsense") +
                                    "\n````\n~~~\n<!-- /landwright -->\n~~~\n``" + mark("nonsense") +
                                    "`` a ` ";
        putPage(examples + mark("value 2*3"));
        QCOMPARE(docs().status, 0);
        QCOMPARE(page(), examples + mark("value 2*3", "6"));
    }

    void codeEndsWhereMarkdownEndsIt() {
        const auto stale = [](const QByteArray& value) {
            return mark("rate iron_mine --biome mountains", value);
        };
        for (const QByteArray text :
             {"See `the long\nname` and MARK in `x`.\n", "> ```\n> code\n\nA mine yields MARK.\n",
              "- ```\n  code\n\nA mine yields MARK.\n", "\xEF\xBB\xBF```\n<!-- /landwright -->\n```\nA MARK",
              "A `span <!-- landwright: x -->\nwrapped` and MARK", "    ```\n\nA MARK"}) {
            putPage(QByteArray(text).replace("MARK", stale("999")));
            QCOMPARE(docs({"--check"}).status, 1);
            QCOMPARE(docs().status, 0);
            QCOMPARE(page(), QByteArray(text).replace("MARK", stale("143.5")));
        }
        putPage("Such as\n\n    " + stale("999"));
        const Finished indented = docs({"--check"});
        QCOMPARE(indented.status, 0);
        LW_VERIFY_CONTAINS(indented.errors, "line 3: this mark is indented as code");
    }

    void aTitleMayHoldTheEndOfAComment() {
        const std::string command = "map village --tile-size 2 --title 'Ore --> iron <!-- x' -o m.png";
        const QByteArray copied = QByteArray::fromStdString(io::pageMarksFor(
            {"map", "village", "--tile-size=2", "--title=Ore --> iron <!-- x", "--output=m.png"},
            io::Markup::Markdown));
        QCOMPARE(copied.count("-->"), 2);
        for (const QByteArray& text : {mark(command.c_str()), copied}) {
            putPage(text);
            const Finished run = docs();
            QCOMPARE(run.errors.contains("Markdown ends a comment"), text != copied);
            QVERIFY(page().contains("![Ore --&gt; iron &lt;!-- x](m.png)"));
            QCOMPARE(docs({"--check"}).status, 0);
        }
    }

    void aPageKeepsItsEncoding() {
        QStringList name{"--set", "village.biomes.vinelands.name=木材"};
        const auto gbk = [](const QByteArray& value) {
            return "\xCC\xFA " + mark("value best_biome(wine)", value);
        };
        putPage(gbk("?"));
        LW_VERIFY_CONTAINS(docs(name).errors, "--encoding");
        LW_VERIFY_CONTAINS(docs(name + QStringList{"--encoding", "Windows-1252"}).errors,
                           "letters that Windows-1252 doesn't");
        QCOMPARE(docs(name + QStringList{"--encoding", "GBK"}).status, 0);
        QCOMPARE(page(), gbk("\xC4\xBE\xB2\xC4"));
        const auto wide = [](const QByteArray& value) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE)
                .encode(u'\uFEFF' + QString("A " + mark("value 2*3", value)));
        };
        putPage(wide(""));
        QCOMPARE(docs({"--encoding", "UTF-16LE"}).status, 0);
        QCOMPARE(page(), wide("6"));
    }

    void anArtistsPictureIsNotReplaced() {
        QImage art(9, 9, QImage::Format_RGB32);
        art.fill(Qt::red);
        QVERIFY(art.save(pathOf("hero.png")));
        putPage(mark("map village --tile-size 1 -o hero.png"));
        const auto before = everyFile();
        LW_VERIFY_CONTAINS(docs().errors, "hero.png: wasn't drawn by Landwright");
        QCOMPARE(everyFile(), before);
        QFile::remove(pathOf("hero.png"));
        QCOMPARE(docs().status, 0);
        putFile(pathOf("hero.png"), contentsOf(pathOf("hero.png")).chopped(40));
        QCOMPARE(docs().status, 0);
    }

    void aTableStaysInItsQuotation() {
        putPage("> " + mark("table ranks") + "\n");
        QCOMPARE(docs().status, 0);
        QVERIFY(page().count('\n') > 5 && page().count("\n>") == page().count('\n') - 1);
        QCOMPARE(docs({"--check"}).status, 0);
    }

    void namesStayText() {
        const QStringList name{"--set", "village.biomes.vinelands.name=<!-- /landwright -->`|&Холм", "--set",
                               "village.biomes.vinelands.short_name=<!-- /landwright -->`|&Холм"};
        putPage("Best: " + mark("value best_biome(wine)") + " `code`\n" + mark("table terrain") + "\n" +
                mark("table terrain --format text"));
        QCOMPARE(docs(name).status, 0);
        QCOMPARE(page().count("&lt;!-- /landwright --&gt;\\`\\|&amp;Холм"), 2);
        QCOMPARE(docs(name + QStringList{"--check"}).status, 0);
    }

    void aBadMarkNamesItsLineAndChangesNothing_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& text, const QString& message) {
            QTest::newRow(text.simplified()) << text << message;
        };
        row("<!-- landwright: table terrain -->", "never closed");
        row("<!-- landwright: value 1 -->\n" + mark("value 2"), "never closed");
        row("<!-- landwright: value 1", "doesn't end with -->");
        row("A {/_ landwright: value 1 _/}2{/_ /landwright _/}", "a formatter may have changed");
        row(mark("value 1").replace(" ", "\u00A0"), "non-breaking space");
        row("<!-- /landwright -->", "closes no mark");
        row(mark("tabel terrain"), "did you mean \"table\"");
        row(mark("new x.json"), "unknown mark");
        row(mark(""), "unknown mark");
        row(mark("table moons"), "unknown table");
        row(mark("table terrain --help"), "--help");
        row(mark("value \"1"), "quotation");
        row("See " + mark("table terrain"), "several lines");
        row(mark("table terrain -o t.csv"), "only pictures");
        row(mark("map village -o m.tmx"), "only pictures");
        row(mark("map village --format png -o p"), "must end in .png");
        row(mark("map village --tile-size 400"), "at most 16384");
        row(mark("map village --seed 2 -o new/good.png"), "another figure");
        row(mark("map village -o ../m.png"), "below the page's folder");
        row(mark("map village -o FOLDER/m.png"), "below the page's folder");
        row(mark("map village -o up/m.png"), "below the page's folder");
        row(mark("map village -o dangling.png"), "below the page's folder");
    }

    void aBadMarkNamesItsLineAndChangesNothing() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QDir(folder_->path()).mkdir("elsewhere");
        QVERIFY(QFile::link("../elsewhere", pathOf("up")) &&
                QFile::link("../absent.png", pathOf("dangling.png")));
        putPage(mark("value 1") + "\n" + mark("map village -o new/good.png") + "\n" +
                text.replace("FOLDER", folder_->path().toUtf8()));
        putFile(pathOf("other.md"), mark("value 1"));
        const auto before = everyFile();
        const Finished run = docs({"pages/other.md"});
        QCOMPARE(run.status, 2);
        LW_VERIFY_CONTAINS(run.errors, "pages/p.md: line 3: ");
        LW_VERIFY_CONTAINS(run.errors, message);
        QCOMPARE(everyFile(), before);
    }

    void aFigureThatCantBeWrittenChangesNothing() {
        QDir(folder_->path()).mkdir("pages/taken.png");
        putPage(mark("map village --tile-size 1 -o a/b/m.png") +
                mark("map village --tile-size 1 -o taken.png"));
        const auto before = everyFile();
        LW_VERIFY_CONTAINS(docs().errors, "taken.png: can't be written");
        QCOMPARE(everyFile(), before);
    }
};

LW_TEST(DocsTest)

} // namespace lw::test

#include "docs_test.moc"
