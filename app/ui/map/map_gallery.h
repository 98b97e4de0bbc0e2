#pragma once

#include "app/map_art/map_painter.h"

#include <QWidget>

#include <optional>

namespace lw::app {

struct GalleryItem {
    Map map;
    QString caption;
    /// A swatch before the caption.
    std::optional<QColor> color;

    bool operator==(const GalleryItem&) const = default;
};

/// Small maps side by side, as large as will fit. A click or the arrow keys choose one; a double click or
/// Enter opens it.
class MapGallery final : public QWidget {
    Q_OBJECT

public:
    explicit MapGallery(const QString& accessibleName, QWidget* parent = nullptr);

    /// Only the maps that have changed are painted again.
    void setItems(std::vector<GalleryItem> items, const MapLook& look);
    const std::vector<GalleryItem>& items() const { return items_; }
    void setCurrent(std::optional<int> index);
    /// Where an item's map is shown.
    QRect rectOf(int index) const;

signals:
    void chosen(int index);
    void opened(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Arrangement {
        int columns = 1;
        int side = 0;
    };

    int count() const { return static_cast<int>(items_.size()); }
    Arrangement arrangement() const;
    std::optional<int> indexAt(QPoint point) const;
    void choose(int index);
    void paintItem(QPainter& painter, int index);

    std::vector<GalleryItem> items_;
    std::vector<QImage> thumbnails_;
    MapLook look_;
    std::optional<int> current_;
};

} // namespace lw::app
