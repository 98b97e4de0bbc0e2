#include "app/shell/export/figure_preview.h"

#include <QPainter>

namespace lw::app {
namespace {

/// A larger figure is previewed from a reduced copy, which is quicker to paint.
constexpr QSize largestPreviewSource(2600, 2600);
constexpr int previewMargin = 18;

QBrush chequers() {
    QImage squares(16, 16, QImage::Format_RGB32);
    squares.fill(Qt::white);
    QPainter painter(&squares);
    painter.fillRect(0, 0, 8, 8, QColor(0xE4E6E9U));
    painter.fillRect(8, 8, 8, 8, QColor(0xE4E6E9U));
    painter.end();
    return {squares};
}

} // namespace

FigurePreview::FigurePreview() {
    setAccessibleName("Preview");
    setMinimumSize(360, 300);
}

void FigurePreview::setFigure(std::optional<Figure> figure) {
    figure_ = std::move(figure);
    picture_ = {};
    setAccessibleDescription(figure_ ? QString::fromStdString(figure_->description) : QString());
    update();
}

void FigurePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().backdrop);
    if (!figure_) {
        return;
    }
    if (picture_.isNull()) {
        const double scale = std::min(scaleToFit(figure_->size, largestPreviewSource), 1.0);
        picture_ = figureImage(centredOn(*figure_, (figure_->size * scale).expandedTo({1, 1}),
                                         Qt::transparent, scale))
                       .value_or(QImage());
    }
    const QSize room = size().shrunkBy(QMargins() + previewMargin);
    QRect box({}, figure_->size * std::min(scaleToFit(figure_->size, room), 1.0));
    box.moveCenter(rect().center());
    painter.fillRect(box + QMargins(1, 1, 1, 1), Theme::current().line);
    painter.fillRect(box, chequers());
    painter.drawImage(box, picture_.scaled(box.size() * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                           Qt::SmoothTransformation));
}

} // namespace lw::app
