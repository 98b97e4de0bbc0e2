#include "app/ui/map/map_gallery.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/appearance.h"
#include "core/base/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace lw::app {
namespace {

constexpr int galleryGap = 12;
constexpr int captionHeight = 22;

QString summaryOf(const GalleryItem& item) {
    QStringList lines{item.caption};
    const std::vector<int> counts = tileCounts(item.map.terrain());
    for (std::size_t i = 0; i < counts.size(); ++i) {
        lines += qt(item.map.terrain().classes[i].name + ": " + counted(counts[i], "tile"));
    }
    for (const std::string& warning : item.map.warnings) {
        lines += qt(warning);
    }
    return lines.join('\n');
}

/// A thumbnail's height as a share of its width.
double shapeOf(const std::vector<GalleryItem>& items) {
    double tallest = items.empty() ? 1 : 0;
    for (const GalleryItem& item : items) {
        const QSize picture = proportionsOf(item.map);
        tallest = std::max(tallest, 1.0 * picture.height() / picture.width());
    }
    return std::min(tallest, 1.0);
}

} // namespace

MapGallery::MapGallery(const QString& accessibleName, QWidget* parent) : QWidget(parent) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
}

void MapGallery::setItems(std::vector<GalleryItem> items, const MapLook& look) {
    thumbnails_.resize(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (look != look_ || i >= items_.size() || items[i].map != items_[i].map) {
            thumbnails_[i] = {};
        }
    }
    items_ = std::move(items);
    look_ = look;
    setCurrent(current_ < count() ? current_ : std::nullopt);
}

void MapGallery::setCurrent(std::optional<int> index) {
    current_ = index;
    update();
}

QRect MapGallery::rectOf(int index) const {
    const auto [columns, side] = arrangement();
    const int rows = (count() + columns - 1) / columns;
    const QSize picture(side, qRound(side * shapeOf(items_)));
    const QSize pitch(side + galleryGap, picture.height() + captionHeight + galleryGap / 2);
    const QPoint corner((width() - columns * pitch.width() + galleryGap) / 2,
                        (height() - rows * pitch.height() + galleryGap) / 2);
    return {corner + QPoint(index % columns * pitch.width(), index / columns * pitch.height()), picture};
}

bool MapGallery::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto index = indexAt(help->pos());
    QToolTip::showText(help->globalPos(), index ? html(summaryOf(items_[*index])) : QString(), this);
    return true;
}

void MapGallery::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().backdrop);
    for (int index = 0; index < count(); ++index) {
        paintItem(painter, index);
    }
}

void MapGallery::mousePressEvent(QMouseEvent* event) {
    if (const auto index = indexAt(event->pos())) {
        choose(*index);
    }
}

void MapGallery::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto index = indexAt(event->pos())) {
        emit opened(*index);
    }
}

void MapGallery::keyPressEvent(QKeyEvent* event) {
    const int columns = arrangement().columns;
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    if (const auto step = steps.find(event->key()); step != steps.end() && count() > 0) {
        choose(current_ ? std::clamp(*current_ + step->second, 0, count() - 1) : 0);
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && current_) {
        emit opened(*current_);
    } else {
        QWidget::keyPressEvent(event);
    }
}

MapGallery::Arrangement MapGallery::arrangement() const {
    Arrangement best{std::max(count(), 1), 8};
    for (int columns = 1; columns <= count(); ++columns) {
        const int rows = (count() + columns - 1) / columns;
        const int tallest = (height() - galleryGap) / rows - captionHeight - galleryGap / 2;
        const int side = std::min((width() - galleryGap) / columns - galleryGap,
                                  static_cast<int>(tallest / shapeOf(items_)));
        if (side > best.side) {
            best = {columns, side};
        }
    }
    return best;
}

std::optional<int> MapGallery::indexAt(QPoint point) const {
    for (int index = 0; index < count(); ++index) {
        if (rectOf(index).adjusted(0, 0, 0, captionHeight).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

void MapGallery::choose(int index) {
    setCurrent(index);
    emit chosen(index);
}

void MapGallery::paintItem(QPainter& painter, int index) {
    const Theme& theme = Theme::current();
    const GalleryItem& item = items_[index];
    const QRect box = rectOf(index);
    QImage& thumbnail = thumbnails_[index];
    if (const int pixels = qRound(box.width() * devicePixelRatio());
        std::max(thumbnail.width(), thumbnail.height()) != pixels) {
        thumbnail = MapPainter(item.map).thumbnail(look_, pixels);
        thumbnail.setDevicePixelRatio(devicePixelRatio());
    }
    if (current_ == index) {
        painter.fillRect(box.adjusted(-3, -3, 3, 3), theme.accent);
        painter.fillRect(box.adjusted(-1, -1, 1, 1), theme.backdrop);
    }
    painter.drawImage(box.topLeft(), thumbnail);

    QRect caption(box.left(), box.bottom() + 5, box.width(), 16);
    if (item.color) {
        swatchIcon(*item.color).paint(&painter, QRect(caption.topLeft(), QSize(16, 16)));
        caption.setLeft(caption.left() + 19);
    }
    if (!item.map.warnings.empty()) {
        themedIcon("warning").paint(&painter, QRect(caption.right() - 15, caption.top(), 16, 16));
        caption.setRight(caption.right() - 19);
    }
    painter.setFont(figureFont(12, current_ == index ? QFont::DemiBold : QFont::Normal));
    painter.setPen(theme.text);
    painter.drawText(caption, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(item.caption, Qt::ElideRight, caption.width()));
}

} // namespace lw::app
