#include "app/render/figure.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <fmt/format.h>

namespace lw::app {
namespace {

Result<void> checkSize(QSize size) {
    if (std::max(size.width(), size.height()) > maxFigureSide) {
        return fail("", fmt::format("the picture would be {}x{} pixels; each side may be at most {}",
                                    size.width(), size.height(), maxFigureSide));
    }
    return {};
}

void paintOn(QPaintDevice& device, const Figure& figure) {
    QPainter painter(&device);
    figure.paint(painter);
}

} // namespace

Result<QImage> figureImage(const Figure& figure) {
    if (const auto fits = checkSize(figure.size); !fits) {
        return fail(fits.error());
    }
    QImage image(figure.size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return fail("", "there isn't enough memory for a picture of this size");
    }
    image.fill(Qt::transparent);
    paintOn(image, figure);
    return image;
}

Result<std::string> figurePng(const Figure& figure) {
    return figureImage(figure).and_then(encodePng);
}

Result<std::string> figureSvg(const Figure& figure) {
    if (const auto fits = checkSize(figure.size); !fits) {
        return fail(fits.error());
    }
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setViewBox(QRect({}, figure.size));
    paintOn(svg, figure);
    return buffer.data().toStdString();
}

Result<std::string> encodePng(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        return fail("", "the picture couldn't be encoded as PNG");
    }
    return buffer.data().toStdString();
}

} // namespace lw::app
