#include "app/paint/figure.h"

#include "app/paint/qt_values.h"
#include "app/paint/svg_device.h"
#include "core/io/pages/markup.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QXmlStreamReader>
#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr const char* pngRecipeKey = "Landwright";
constexpr const char* svgRecipeId = "landwright-recipe";
/// 96 dots an inch, whatever the display has.
constexpr int dotsPerMetre = 3780;

void paintOn(QPaintDevice& device, const Figure& figure) {
    QPainter painter(&device);
    figure.paint(painter);
}

Result<QString> recipeInPng(QByteArray bytes) {
    QBuffer buffer(&bytes);
    const QImageReader reader(&buffer, "png");
    if (!reader.canRead() || !bytes.contains("IEND\xAE\x42\x60\x82")) {
        return fail("", "is a damaged PNG file");
    }
    return reader.text(pngRecipeKey);
}

Result<QString> recipeInSvg(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    QString recipe;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement &&
            xml.attributes().value("id") == QLatin1String(svgRecipeId)) {
            recipe = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
        }
    }
    if (xml.hasError()) {
        return fail("", "is neither a PNG file nor a whole SVG file");
    }
    return recipe;
}

} // namespace

Theme FigureStyle::theme() const {
    Theme colors = backdrop == Backdrop::Dark ? Theme::dark() : Theme::light();
    colors.surface.setAlpha(backdrop == Backdrop::Transparent ? 0 : 255);
    return colors;
}

Figure centredOn(const Figure& figure, QSize size, const QColor& backdrop, double scale) {
    Figure centred = figure;
    centred.size = size;
    centred.paint = [=](QPainter& painter) {
        const QSize spare = size - figure.size * scale;
        painter.fillRect(QRect({}, size), backdrop);
        painter.translate(QPoint(spare.width() / 2, spare.height() / 2));
        painter.scale(scale, scale);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, scale != 1);
        figure.paint(painter);
    };
    return centred;
}

double scaleToFit(QSize size, QSize room) {
    return std::min(1.0 * room.width() / size.width(), 1.0 * room.height() / size.height());
}

Result<void> checkFigureSize(QSize size) {
    if (std::max(size.width(), size.height()) > maxFigureSide) {
        return fail("", fmt::format("the picture would be {}x{} pixels; each side may be at most {}",
                                    size.width(), size.height(), maxFigureSide));
    }
    return {};
}

Result<QImage> figureImage(const Figure& figure) {
    if (const auto fits = checkFigureSize(figure.size); !fits) {
        return fail(fits.error());
    }
    QImage image(figure.size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return fail("", "there isn't enough memory for a picture of this size");
    }
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    image.fill(Qt::transparent);
    paintOn(image, figure);
    if (!figure.recipe.empty()) {
        image.setText(pngRecipeKey, qt(figure.recipe));
    }
    return image;
}

Result<std::string> figurePng(const Figure& figure) {
    return figureImage(figure).and_then(encodePng);
}

Result<std::string> figureSvg(const Figure& figure) {
    if (const auto fits = checkFigureSize(figure.size); !fits) {
        return fail(fits.error());
    }
    SvgDevice svg(figure.size);
    paintOn(svg, figure);
    std::string head;
    if (!figure.description.empty()) {
        head += fmt::format("<title>{}</title>\n", io::escapeMarkup(figure.description));
    }
    if (!figure.recipe.empty()) {
        head +=
            fmt::format("<metadata id=\"{}\">{}</metadata>\n", svgRecipeId, io::escapeMarkup(figure.recipe));
    }
    return svg.document(head);
}

Result<std::string> encodePng(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        return fail("", "the picture couldn't be encoded as PNG");
    }
    return buffer.data().toStdString();
}

Result<std::string> recipeInPicture(std::string_view bytes) {
    const QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    const auto recipe = data.startsWith("\x89PNG") ? recipeInPng(data) : recipeInSvg(data);
    if (recipe && recipe->isEmpty()) {
        return fail(
            "", "carries no recipe: it wasn't exported by Landwright, or another program has saved it since");
    }
    return recipe.map(&QString::toStdString);
}

} // namespace lw::app
