#include "app/charts/balance_charts.h"
#include "app/charts/chart_view.h"
#include "app/charts/plan_diagram.h"
#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "core/base/ids.h"
#include "tests/app/chart_samples.h"
#include "tests/app/drawing.h"
#include "tests/app/editor.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>

using namespace lw;
using namespace lw::test;

namespace {

Drawing drawnIn(QSize size, const app::ChartSpec& spec) {
    return Drawing(app::chartFigure(spec, size, 1, app::Theme::light()));
}

Drawing drawnExport(const app::ChartSpec& spec, std::optional<QSize> size = {}) {
    return Drawing(app::chartPicture(spec, {}, {.size = size}));
}

/// With what is scrolled out of sight.
Drawing drawnByView(const app::ChartView& view) {
    return Drawing({view.sceneRect().size().toSize(),
                    [&view](QPainter& painter) { view.scene()->render(&painter, view.sceneRect()); }});
}

QStringList faultsOfDrawing(const Drawing& drawing, const QStringList& names) {
    QStringList faults = drawing.collisions();
    for (const QString& name : names) {
        if (!drawing.says(name)) {
            faults += name + " is missing";
        }
    }
    for (const Drawing::Text& text : drawing.texts) {
        if (text.text.contains(u'…') || text.text.contains("...") || text.size < 7.5) {
            faults += text.text + " is shortened or tiny";
        }
    }
    return faults;
}

QRectF filledBox(const Drawing& drawing, const QColor& color) {
    QRectF box;
    for (const Drawing::Shape& shape : drawing.shapes) {
        box |= shape.filled && shape.color == color ? shape.box : QRectF();
    }
    return box;
}

int pixelsNear(const QImage& image, const QColor& color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += std::abs(qRed(pixel) - color.red()) + std::abs(qGreen(pixel) - color.green()) +
                                 std::abs(qBlue(pixel) - color.blue()) <
                             30
                         ? 1
                         : 0;
        }
    }
    return count;
}

const std::array<QColor, 3> tiedColors{QColor(0xD02020U), QColor(0x20A020U), QColor(0x2060E0U)};

app::SeriesChartSpec tiedSeries(app::SeriesChartSpec::Shape shape) {
    app::SeriesChartSpec spec{
        .shape = shape, .labels = {"Ale", "Bread", "Cheese", "Fish"}, .neutral = {1, 1, 1, 1}};
    for (const QColor& color : tiedColors) {
        spec.series.push_back({color.name(), color, {2, 3, 2, 3}});
    }
    return spec;
}

} // namespace

class ReadableChartsTest : public QObject {
    Q_OBJECT

private slots:
    void everyNameIsWholeAndClear_data() {
        QTest::addColumn<int>("biomes");
        QTest::addColumn<bool>("longNames");
        for (const int biomes : {1, 2, 7, 9, 20}) {
            QTest::addRow("%d", biomes) << biomes << false;
            QTest::addRow("%d long", biomes) << biomes << true;
        }
    }

    void everyNameIsWholeAndClear() {
        QFETCH(const int, biomes);
        QFETCH(const bool, longNames);
        app::ChartView view;
        view.show();
        QStringList faults;
        for (const ChartSample& sample : chartSamples(projectOfBiomes(biomes, longNames))) {
            const auto check = [&](const QString& where, const Drawing& drawing) {
                if (const QStringList found = faultsOfDrawing(drawing, sample.names); !found.empty()) {
                    faults += sample.id + ' ' + where + ": " + found.mid(0, 3).join("; ");
                }
            };
            check("exported", drawnExport(sample.spec));
            check("at 1200x675", drawnExport(sample.spec, QSize(1200, 675)));
            view.setSpec(sample.spec);
            for (const QSize room : {QSize(290, 190), QSize(440, 270)}) {
                view.resize(room);
                check(QString("%1 wide").arg(room.width()), drawnByView(view));
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void aMeanStandsOnItsBarAndNotItsWhisker() {
        for (const NumberRange whisker :
             {NumberRange{8, 11}, NumberRange{8, 40}, NumberRange{0, 14}, NumberRange{0, 40}}) {
            for (const Qt::Orientation orientation : {Qt::Horizontal, Qt::Vertical}) {
                const Drawing drawing = drawnIn(
                    {600, 300}, app::BarChartSpec{.orientation = orientation,
                                                  .categories = {{"Plains"}},
                                                  .series = {{"", tiedColors[0], {{10.5, "", whisker}}}}});
                const QRectF bar = filledBox(drawing, tiedColors[0]);
                const QRectF mean = drawing.boxOf("10.5");
                QVERIFY(whisker.min > 0 ? bar.contains(mean) : bar.adjusted(0, -6, 6, 0).intersects(mean));
            }
        }
    }

    void theAxisAgreesWithTheBars() {
        const Drawing drawing =
            drawnIn({600, 300}, app::DivergingSpec{.rows = {{"Plains", "", {{-0.3, tiedColors[0]}}},
                                                            {"Fenland", "", {{0.4, tiedColors[1]}}}}});
        QVERIFY(std::abs(drawing.boxOf("0").center().x() - filledBox(drawing, tiedColors[1]).left()) < 2);
        QVERIFY(std::abs(drawing.boxOf("0.4").center().x() - filledBox(drawing, tiedColors[1]).right()) < 2);
    }

    void aRadarDrawsNothingTowardsWhatCannotBeBuilt() {
        app::SeriesChartSpec spec = tiedSeries(app::SeriesChartSpec::Shape::Radar);
        spec.series = {{"Plains", tiedColors[0], {2, std::nullopt, 2, 2}}};
        const Drawing drawing = drawnIn({500, 400}, spec);
        QVERIFY(drawing.says("can't be built here"));
        // Ale is straight up, and Bread to the right.
        const double centre = drawing.boxOf("Ale").center().x();
        double rightmost = 0;
        for (const Drawing::Shape& shape : drawing.shapes) {
            rightmost = std::max(rightmost, shape.color.rgb() == tiedColors[0].rgb() ? shape.box.right() : 0);
        }
        QVERIFY(std::abs(rightmost - centre) < 4);
    }

    void sevenBiomesGetARadarEach() {
        const Drawing drawing =
            drawnExport(app::radarChart(Project::defaults().village(), {0, {0, 1, 2, 3, 4, 5, 6}}));
        QCOMPARE(std::ranges::count(drawing.texts, "Iron", &Drawing::Text::text), 7);
    }

    void twoBiomesKeepTheirRadarInALowPanel() {
        app::ChartView view;
        view.resize(430, 180);
        view.setSpec(app::radarChart(Project::defaults().village(), {0, {0, 4}}));
        view.show();
        const Drawing drawing = drawnByView(view);
        QVERIFY(drawing.says("×1"));
        QCOMPARE(faultsOfDrawing(drawing, {"Plains", "Wildwood", "Vegetables"}), QStringList());
    }

    void tiedSeriesAllShow() {
        using enum app::SeriesChartSpec::Shape;
        for (const auto shape : {Radar, Dots, Lines}) {
            const app::Figure figure =
                app::chartFigure(tiedSeries(shape), {500, 300}, 1, app::Theme::light());
            // Without the key above and the names at the right.
            const QImage marks = app::figureImage(figure).value().copy(0, 36, 400, 264);
            for (const QColor& color : tiedColors) {
                QVERIFY(pixelsNear(marks, color) >= 20);
            }
        }
    }

    void anExportedChainFillsItsCanvas() {
        const village::Rules rules = projectOfBiomes(7, true).village();
        const auto spec = std::get<app::DiagramSpec>(app::chainChart(
            rules, {indexOfId(rules.goods, "bread", "good").value(), {0}, {.boosted = true}}));
        const Drawing drawing = drawnExport(spec);
        QVERIFY(spec.boxes.size() >= 3);
        QRectF boxes;
        for (const app::DiagramBox& box : spec.boxes) {
            QVERIFY(drawing.says(box.title));
            boxes |= filledBox(drawing, app::mix(app::Theme::light().surface, box.color, 0.14));
        }
        QVERIFY(boxes.width() > 0.9 * drawing.size.width());
        QVERIFY(boxes.height() > 0.4 * drawing.size.height());
    }

    void aPlanCutsNoName() {
        const Project project = projectOfBiomes(2, true);
        planner::Plan plan{.basketsPerHour = 1};
        plan.villages.resize(2);
        for (std::size_t index = 0; index < plan.villages.size(); ++index) {
            plan.villages[index].place.biome = index;
            plan.villages[index].works = {{.building = index, .count = 3}};
        }
        app::PlanDiagram diagram(project, plan);
        for (const int width : {diagram.bestWidth(), 400}) {
            diagram.fitTo({width, 0});
            const Drawing drawing({diagram.size(), [&diagram](QPainter& painter) {
                                       diagram.paint(painter, app::Theme::light(), false);
                                   }});
            QCOMPARE(faultsOfDrawing(drawing,
                                     {"Riverlands of the Northern Marches", "Royal Chartered Guild Orchard"}),
                     QStringList());
        }
    }

    void aScrolledChartPicksTheRowUnderThePointer() {
        app::ChartView view;
        view.resize(240, 180);
        view.setSpec(chartSamples(projectOfBiomes(20, true))[1].spec);
        view.show();
        QTRY_VERIFY(view.verticalScrollBar()->maximum() > 0);
        view.verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        const QSignalSpy picked(&view, &app::ChartView::picked);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {150, view.height() - 45});
        QCOMPARE(picked.value(0).value(0).toInt(), 19);
    }

    void nineBiomesKeepTheirNamesInASmallWindow() {
        const Project project = projectOfBiomes(9, false);
        for (const QSize size : {QSize(1280, 720), QSize(1093, 600)}) {
            Editor editor("map", size);
            editor.workspace.document().startNew(project);
            auto& view = editor.find<app::ChartView>("Chart");
            QTRY_COMPARE(std::get<app::BarChartSpec>(view.spec()).categories.size(), 9U);
            QCOMPARE(faultsOfDrawing(drawnByView(view), chartSamples(project).front().names), QStringList());
            QCOMPARE(view.verticalScrollBar()->maximum(), 0);
        }
    }
};

LW_TEST(ReadableChartsTest)
#include "readable_charts_test.moc"
