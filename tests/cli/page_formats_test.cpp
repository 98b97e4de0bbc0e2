#include "tests/cli/program.h"
#include "tests/cli/rendered_page.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class PageFormatsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    static QByteArray mark(const QByteArray& command, const QByteArray& text = "") {
        return "<!-- landwright: " + command + " -->" + text + "<!-- /landwright -->";
    }

    Finished cli(const QStringList& arguments) const { return runCli(arguments, folder_->path()); }

    /// The page after a refresh, or else the errors.
    QString refreshed(const QString& name, const QByteArray& page, const QStringList& more = {}) const {
        putFile(folder_->filePath(name), page);
        const Finished run = cli(QStringList{"docs", name} + more);
        return run.status == 0 ? QString(contentsOf(folder_->filePath(name))) : run.errors;
    }

    int checked(const QString& name, const QByteArray& page) const {
        putFile(folder_->filePath(name), page);
        return cli({"docs", "--check", name}).status;
    }

    static void addParserRows() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < pageParsers().size(); ++index) {
            QTest::newRow(qPrintable(pageParsers()[index].name())) << index;
        }
    }

private slots:
    void init() { folder_.emplace(); }

    void namesStayText_data() { addParserRows(); }

    void namesStayText() {
        QFETCH(int, index);
        const PageParser& parser = pageParsers()[index];
        const QStringList names{"''a'' [[b]] {{c}} ~~~~ __TOC__ a||b !! c |}",
                                "* <b>x</b> &amp; <nowiki> <!-- y --> */}",
                                "# **a** _b_ `c` [d](e) ~~f~~ $g$ \\ :+1:",
                                "http://a.example www.b.example c@d.example",
                                "= ISBN 0306406152 RFC 1 -{x}- =",
                                "1. import x from 'y' {z} \"q\" 木材",
                                "---"};
        QStringList overrides;
        QByteArray page = mark("table biomes columns=description") + "\n\n";
        QString table = "Biome | Description";
        QStringList paragraphs;
        const auto paragraph = [&](const QByteArray& text) {
            return (parser.suffix == "html" ? "<p>" + text + "</p>" : text) + "\n\n";
        };
        for (int biome = 0; biome < names.size(); ++biome) {
            const QByteArray id = Project::defaults().village().biomes[biome].id.c_str();
            const QString quoted = QString::fromStdString(Json(names[biome].toStdString()).dump());
            for (const char* key : {"name", "short_name", "description"}) {
                overrides += {"--set", QString("village.biomes.%1.%2=%3").arg(id, key, quoted)};
            }
            page += paragraph("In " + mark("value name(" + id + ")") + " too.") +
                    paragraph(mark("value description(" + id + ")", "\n"));
            table += '\n' + names[biome] + " | " + names[biome];
            paragraphs += {"In " + names[biome] + " too.", names[biome]};
        }
        const QString name = "p." + parser.suffix;
        LW_VERIFY_CONTAINS(refreshed(name, page, overrides), "木材");
        const RenderedPage shown = parser.render(folder_->filePath(name));
        QCOMPARE(shown.tables.value(0).split('\n'), table.split('\n'));
        QCOMPARE(shown.paragraphs, paragraphs);
        QCOMPARE(cli(QStringList{"docs", "--check", name} + overrides).status, 0);
    }

    void plansAndPatchNotesAreMarks_data() { addParserRows(); }

    void plansAndPatchNotesAreMarks() {
        QFETCH(int, index);
        const PageParser& parser = pageParsers()[index];
        QDir(folder_->path()).mkdir("wiki");
        QCOMPARE(cli({"new", "wiki/old.landwright"}).status, 0);
        const QString name = "wiki/p." + parser.suffix;
        const QStringList richer{"--set", "village.biomes.mountains.productivity.iron=2.09"};
        LW_VERIFY_CONTAINS(
            refreshed(name, mark("plan rank=1 pin=fenland") + "\n\n" + mark("notes old.landwright") + '\n',
                      richer),
            "Fenland");
        const RenderedPage shown = parser.render(folder_->filePath(name));
        LW_VERIFY_CONTAINS(shown.paragraphs.front(), "baskets an hour");
        LW_VERIFY_CONTAINS(shown.tables.value(0),
                           "Village | Buildings | Sends an hour\nFenland (capital) | ");
        // 3 iron in 143 seconds, times 1.9 and 2.09.
        LW_VERIFY_CONTAINS(shown.paragraphs.join('\n'), "10% more (143.5 to 157.8 an hour)");
        QCOMPARE(cli(QStringList{"docs", "--check", name} + richer).status, 0);
    }

    void aWikiPageGetsWikitext() {
        const QByteArray example = "<nowiki>" + mark("nonsense") + "</nowiki>\n";
        const QString page =
            refreshed("p.wiki", "== Clumps ==\n" + mark("table clumps rows=fenland", "\n") + "\nIt is '''" +
                                    mark("value 2*3", "x") + "'''.\n" + example +
                                    mark("map village tile-size=1 title=Home", "\n") + '\n');
        LW_VERIFY_CONTAINS(page, "'''" + mark("value 2*3", "6") + "'''.\n" + example);
        QCOMPARE(pageParsers()[2].render(folder_->filePath("p.wiki")).tables,
                 QStringList{"Biome | Stone | Iron | Pitch\nFenland | 1 | 1 | 6"});
        const QStringList pictures = QDir(folder_->filePath("figures")).entryList({"*.png"});
        QCOMPARE(pictures.size(), 1);
        LW_VERIFY_CONTAINS(page, "\n[[File:" + pictures.front() + "|none|alt=Home]]\n");
    }

    void mdxHasItsOwnComments() {
        const auto page = [](const QByteArray& rate, const QByteArray& table) {
            return "import A from 'a'\n\nIt is {/* landwright: rate iron_mine --biome mountains */}" + rate +
                   "{/* /landwright */}.\n\n<A>\n    {/* landwright: table clumps rows=fenland columns=pitch "
                   "*/}" +
                   table + "{/* /landwright */}\n</A>\n\n`{/* landwright: nonsense */}`\n";
        };
        QCOMPARE(refreshed("p.mdx", page("999", "")),
                 page("143.5", "\n\n    | Biome | Pitch |\n    | --- | ---: |\n    | Fenland | 6 |\n\n    "));
    }

    void aMarkNeedsNoDashes() {
        const auto page = [](const QByteArray& rate, const QByteArray& value) {
            return "A " +
                   mark("rate iron_mine biome=mountains set=village.buildings.iron_mine.amount=6", rate) +
                   " b " + mark("value rate(iron_mine, mountains, haul=0) decimals=2", value) + ".\n";
        };
        // 6 iron in 143 seconds and 3 in 140, times 1.9.
        QCOMPARE(refreshed("p.md", page("", "")), page("287.0", "146.57"));
        // This parser is of those that show a comment with two dashes as text.
        QCOMPARE(pageParsers()[0].render(folder_->filePath("p.md")).paragraphs,
                 QStringList{"A 287.0 b 146.57."});
    }

    void formattingMakesNothingStale_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("padded")
            << "p.md" << QByteArray("\n\n| Biome   | Pitch |\n| ------- | ----: |\n| Fenland |     6 |\n\n");
        QTest::newRow("bare") << "p.md" << QByteArray("\r\nBiome | Pitch\r\n-- | -:\r\nFenland|6\r\n");
        QTest::newRow("a cell a line")
            << "p.wiki"
            << QByteArray("\n{| class=\"wikitable\"\n|-\n!Biome\n!Pitch\n|-\n|Fenland\n"
                          "|style=\"text-align: right\"|6\n|}\n");
        QTest::newRow("indented")
            << "p.html"
            << QByteArray(
                   "\n<table>\n  <thead>\n    <tr>\n      <th scope=\"col\">Biome</th>\n      <th "
                   "scope=\"col\" style=\"text-align: right\">\n        Pitch\n      </th>\n    </tr>\n  "
                   "</thead>\n  <tbody><tr><th scope=\"row\">Fenland</th>\n<td style=\"text-align: "
                   "right\">6</td></tr></tbody>\n</table>\n");
    }

    void formattingMakesNothingStale() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        const QByteArray page = mark("table clumps rows=fenland columns=pitch", text) + '\n';
        QCOMPARE(checked(name, page), 0);
        QCOMPARE(checked(name, QByteArray(page).replace("6", "7")), 1);
        QCOMPARE(checked(name, QByteArray(page).replace("Fenland", "Fen land")), 1);
    }

    void oldMacLineEndsAreNamed() {
        LW_VERIFY_CONTAINS(refreshed("p.md", "Title\r\r" + mark("table clumps", "\r")), "carriage returns");
    }

    void aPagesTableImportsAgain() {
        const QString words = "a: [[b]] | c@d.example www.e.example http://f.example :g: &amp; x=1";
        for (const char* file : {"t.md", "t.wiki"}) {
            QCOMPARE(
                cli({"table", "biomes", "--set", "village.biomes.plains.description=" + words, "-o", file})
                    .status,
                0);
            const QString project = file + QString(".landwright");
            QCOMPARE(cli({"new", project}).status, 0);
            QCOMPARE(cli({"import", "biomes", file, "--project", project}).status, 0);
            QCOMPARE(cli({"value", "description(plains)", "--project", project}).out, words + '\n');
        }
    }

    void aTableTakesAShape() {
        const auto csv = [this](const QStringList& options) {
            const Finished run = cli(QStringList{"table", "multipliers", "--format", "csv"} + options);
            return run.out + run.errors;
        };
        QCOMPARE(csv({"--rows", "Iron=Ore\\, raw,wine", "--columns", "wildwood,id,Greenvale Plains=P"}),
                 "Good,Wildwood,Id,P\n\"Ore, raw\",1,iron,0.5\nWine,1,wine,1\n");
        QCOMPARE(csv({"--rows", "iron,wine,gold", "--columns", "mountains,plains", "--blank", "1",
                      "--skip-blank-rows", "--transpose", "--full-names", "columns"}),
                 ",Iron,Wine\nMountain Foothills,1.9,0.4\nGreenvale Plains,0.5,\n");
        LW_VERIFY_CONTAINS(csv({"--rows", "irn"}), "did you mean \"iron\"");
        LW_VERIFY_CONTAINS(csv({"--rows", "iron,Iron"}), "named twice");
        LW_VERIFY_CONTAINS(csv({"--cell", "iron,plains"}), "one value as text");
        QCOMPARE(cli({"table", "multipliers", "--cell", "iron,plains", "--decimals", "2"}).out, "0.50\n");
        LW_VERIFY_CONTAINS(cli({"table", "multipliers", "--cell", "iron"}).errors, "ROW,COLUMN");
    }

    void aFolderStandsForItsPages() {
        for (const char* name : {"wiki/a/b", "wiki/node_modules", "wiki/.git", "empty"}) {
            QDir(folder_->path()).mkpath(name);
        }
        for (const char* name : {"one.md", "a/b/two.wiki", "node_modules/x.md", ".git/x.md", "x.txt"}) {
            putFile(folder_->filePath(QString("wiki/") + name), "A " + mark("value 2*3", "5"));
        }
        QCOMPARE(cli({"docs", "wiki", "wiki/one.md"}).out,
                 "wiki/one.md: line 1: refreshed value 2*3: 5 -> 6\n"
                 "wiki/a/b/two.wiki: line 1: refreshed value 2*3: 5 -> 6\n");
        LW_VERIFY_CONTAINS(cli({"docs", "--check", "empty"}).errors, "no page there holds a mark");
    }
};

LW_TEST(PageFormatsTest)

} // namespace lw::test

#include "page_formats_test.moc"
