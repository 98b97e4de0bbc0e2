#include "tests/support/classic_maps.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class PaletteTest : public QObject {
    Q_OBJECT

    using Triple = std::array<double, 3>;
    using Matrix = std::array<Triple, 3>;

    static Triple times(const Matrix& matrix, const Triple& vector) {
        Triple result{};
        for (std::size_t row = 0; row < 3; ++row) {
            result[row] =
                matrix[row][0] * vector[0] + matrix[row][1] * vector[1] + matrix[row][2] * vector[2];
        }
        return result;
    }

    /// CIELAB of the colour as someone with this vision sees it.
    static Triple perceived(Color color, const Matrix& vision) {
        const auto linear = [color](unsigned shift) {
            const double value = (color.rgb >> shift & 0xFFU) / 255.0;
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        constexpr Matrix toWhiteRelativeXyz{
            {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
        Triple xyz = times(toWhiteRelativeXyz, times(vision, {linear(16), linear(8), linear(0)}));
        for (double& value : xyz) {
            value = value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16 / 116.0;
        }
        return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
    }

    template <class List>
    static void checkDistinct(const List& items) {
        // Machado, Oliveira and Fernandes (2009): full protanopia, deuteranopia and tritanopia.
        const std::array<Matrix, 4> visions{
            {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
             {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
             {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
             {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};
        QStringList alike;
        for (const Matrix& vision : visions) {
            for (std::size_t i = 0; i < items.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) {
                    const Triple a = perceived(items[i].color, vision);
                    const Triple b = perceived(items[j].color, vision);
                    if (const double difference = std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
                        difference < 14) {
                        alike += QString::fromStdString(items[i].id + "/" + items[j].id + " ") +
                                 QString::number(difference);
                    }
                }
            }
        }
        QCOMPARE(alike.join(", "), "");
    }

private slots:
    void biomeColoursStayApart() { checkDistinct(Project::defaults().village().biomes); }
    void terrainColoursStayApart() { checkDistinct(defaultTerrains().classes); }
    void classicColoursStayApart() { checkDistinct(classicMap(Project::defaults(), 1).terrain().classes); }
};

LW_TEST(PaletteTest)

} // namespace lw::test

#include "palette_test.moc"
