#pragma once

#include "app/map_art/map_painter.h"
#include "app/ui/map/camera.h"

#include <QPixmap>
#include <QWidget>

#include <optional>

namespace lw::app {

/// An outline that shows on any ground.
void paintTileCursor(QPainter& painter, const QPolygon& outline, const QColor& color, int width);
void paintTileCursor(QPainter& painter, const QRect& box, const QColor& color, int width);

/// Gives the pointer something to do on a canvas besides looking.
class CanvasTool {
public:
    virtual ~CanvasTool() = default;

    /// Comes before each of the pointer's calls below, with its way from the tile's centre. True if the
    /// cursor has changed.
    virtual bool pointWithin(QPointF /*offset*/) { return false; }
    /// Whether the tiles that a city would work are outlined around the pointer.
    virtual bool showsCatchment() const { return true; }
    /// True to take the drag that may follow. Otherwise a drag pans, and anything less is a click.
    virtual bool press(Tile tile) = 0;
    /// A drag that crosses the seam of a world that wraps goes on beyond the map's columns.
    virtual void drag(Tile tile) = 0;
    virtual void release(Tile tile) = 0;
    virtual void click(Tile tile) = 0;
    /// True if the key did something at this tile.
    virtual bool key(int key, Tile tile) = 0;
    /// With the map's corner at the painter's origin.
    virtual void paintCursor(QPainter& painter, int tileSize, Tile tile) const = 0;
};

/// The tile view. The wheel zooms at the pointer and a drag pans. A click or the arrow keys select a tile,
/// and a drag with Shift selects an area.
class MapCanvas final : public QWidget {
    Q_OBJECT

public:
    explicit MapCanvas(const QString& accessibleName, QWidget* parent = nullptr);

    void setMap(const MapPainter& map, const MapLook& look, MapOverlay overlay = {});
    /// Null until there is one.
    const Map* map() const { return map_ ? &map_->map() : nullptr; }

    /// The tool must outlive its use here; null for none.
    void setTool(CanvasTool* tool);

    const Camera& camera() const { return camera_; }
    /// Takes another canvas's zoom and position, to show the same ground beside it. Emits nothing.
    void follow(const MapCanvas& other);
    void moveCamera(const Camera& camera);
    bool isFitted() const { return fitted_; }
    void fit();
    void zoom(int steps);

    std::optional<Tile> hovered() const { return hovered_; }
    std::optional<Tile> selected() const { return selected_; }
    /// The hovered tile, or else the selected one.
    std::optional<Tile> pointedAt() const { return hovered_ ? hovered_ : selected_; }
    std::optional<TileRect> selectedArea() const { return area_; }
    void selectArea(std::optional<TileRect> area);
    /// Also brings it into view.
    void select(Tile tile);
    /// In the widget's coordinates.
    QPoint centreOf(Tile tile) const;

    QSize sizeHint() const override { return {600, 600}; }

signals:
    void cameraMoved();
    /// The hovered or selected tile has changed.
    void tileChanged();
    /// By a double click, or by Enter.
    void activated(lw::Tile tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Undecided, Pan, Area, Tool };

    QSize viewport() const;
    Tile nearestTile(Tile tile) const;
    QPoint devicePoint(QPointF point) const { return (point * devicePixelRatio()).toPoint(); }
    std::optional<Tile> tileUnder(QPointF point) const;
    /// Tells the tool where the pointer is, and gives the position that a drag has reached.
    Tile aimTool(QPoint point);
    void setTiles(std::optional<Tile> hovered, std::optional<Tile> selected);
    void stepSelection(Tile step);
    void paintCursors(QPainter& painter) const;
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
    std::optional<TileRect> area_;
    CanvasTool* tool_ = nullptr;
    Drag drag_ = Drag::None;
    /// Where a drag began or, in a pan, last was; in device pixels.
    QPoint dragPoint_;
    /// The first column of the showing of the map on which a tool's drag began.
    int dragRepeat_ = 0;
    int wheelRemainder_ = 0;
};

} // namespace lw::app
