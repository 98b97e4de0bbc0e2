#pragma once

#include "app/ui/map/canvas_picture.h"
#include "app/ui/map/canvas_tool.h"

#include <QWidget>

#include <optional>

namespace lw::app {

/// The tile view. The wheel zooms at the pointer and a drag pans. A click or the arrow keys select a tile,
/// and a drag with Shift selects an area.
class MapCanvas final : public QWidget {
    Q_OBJECT

public:
    explicit MapCanvas(const QString& accessibleName, QWidget* parent = nullptr);

    void setMap(const MapPainter& map, const MapLook& look, MapOverlay overlay = {});
    /// Null until there is one.
    const Map* map() const { return picture_.map(); }

    /// The tool must outlive its use here; null for none.
    void setTool(CanvasTool* tool);
    /// While something else has the pointer, the canvas acts as if it had no tool.
    void pauseTool(bool paused);
    /// Painted on top of each showing of the map, with its corner at the painter's origin.
    void setCover(std::function<void(QPainter&)> cover) { cover_ = std::move(cover); }
    /// Leaves this much of the widget's foot clear when the map is fitted.
    void reserveBelow(int pixels);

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

    CanvasPicture picture_;
    std::function<void(QPainter&)> cover_;
    Camera camera_;
    /// Whether the camera follows the widget's size.
    bool fitted_ = true;
    int reserved_ = 0;

    std::optional<Tile> hovered_;
    std::optional<Tile> selected_;
    std::optional<TileRect> area_;
    CanvasTool* chosenTool_ = nullptr;
    bool paused_ = false;
    /// The chosen one, unless it is paused.
    CanvasTool* tool_ = nullptr;
    Drag drag_ = Drag::None;
    /// Where a drag began or, in a pan, last was; in device pixels.
    QPoint dragPoint_;
    /// The first column of the showing of the map on which a tool's drag began.
    int dragRepeat_ = 0;
    int wheelRemainder_ = 0;
};

} // namespace lw::app
