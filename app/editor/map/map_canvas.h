#pragma once

#include "app/editor/map/camera.h"
#include "app/render/map_painter.h"

#include <QPixmap>
#include <QWidget>

#include <optional>

namespace lw::app {

/// The tile view. The wheel zooms at the pointer, a drag pans, a click or the arrow keys select a tile.
class MapCanvas final : public QWidget {
    Q_OBJECT

public:
    explicit MapCanvas(const QString& accessibleName, QWidget* parent = nullptr);

    void setMap(const MapPainter& map, const MapLook& look, MapOverlay overlay = {});
    /// Null until there is one.
    const Map* map() const { return map_ ? &map_->map() : nullptr; }

    const Camera& camera() const { return camera_; }
    /// Takes another canvas's zoom and position, to show the same ground beside it. Emits nothing.
    void follow(const MapCanvas& other);
    void fit();
    void zoom(int steps);

    std::optional<Tile> hovered() const { return hovered_; }
    std::optional<Tile> selected() const { return selected_; }
    /// In the widget's coordinates.
    QPoint centreOf(Tile tile) const;

    QSize sizeHint() const override { return {600, 600}; }

signals:
    void cameraMoved();
    /// The hovered or selected tile has changed.
    void tileChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSize viewport() const;
    QPoint devicePoint(QPointF point) const { return (point * devicePixelRatio()).toPoint(); }
    std::optional<Tile> tileUnder(QPointF point) const;
    void moveCamera(const Camera& camera);
    void setTiles(std::optional<Tile> hovered, std::optional<Tile> selected);
    void stepSelection(Tile step);
    void updatePicture();

    std::optional<MapPainter> map_;
    MapLook look_;
    MapOverlay overlay_;
    Camera camera_;
    /// Whether the camera follows the widget's size.
    bool fitted_ = true;

    /// The map as last painted. Panning shifts it and paints only the strips that come into view.
    QPixmap picture_;
    std::optional<Camera> pictureCamera_;

    std::optional<Tile> hovered_;
    std::optional<Tile> selected_;
    /// Where a drag last was, in device pixels.
    std::optional<QPoint> dragPoint_;
    bool panning_ = false;
    int wheelRemainder_ = 0;
};

} // namespace lw::app
