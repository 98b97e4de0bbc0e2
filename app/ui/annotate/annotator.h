#pragma once

#include "app/ui/annotate/annotation_cover.h"

class QAction;
class QKeyEvent;
class QMouseEvent;

namespace lw::app {

class AnnotationField;
class AnnotationStrip;

/// Shows a map's annotations on a canvas and, while its action is on, takes the canvas's pointer and keys to
/// draw and change them.
class Annotator final : public QObject {
public:
    /// The canvas owns it.
    Annotator(std::unique_ptr<AnnotationKeeper> keeper, MapCanvas& canvas);

    QAction& action() const { return *action_; }
    /// To be called whenever the canvas is given a map.
    void follow(const Map& map) { editor_.follow(map.size); }
    /// A click among these ends the annotating, so that the canvas is theirs again.
    void giveWayTo(QWidget& otherTools);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        /// In device pixels: where the button went down or, in a pan, the pointer last was.
        QPoint from;
        /// Nothing pans.
        std::optional<AnnotationCover::Grip> grip;
        /// From the gripped tile's centre on the map to the pointer.
        QPoint offset;
        bool draws = false;
        bool hadSelection = false;
        bool moved = false;
    };

    void setOpen(bool open);
    void showState();
    QString hint() const;

    bool press(const QMouseEvent& event);
    void move(QPoint point);
    bool release(const QMouseEvent& event);
    bool doubleClick(const QMouseEvent& event);
    bool key(QKeyEvent& event);
    void escape();
    void selectNext(bool backwards);

    QPoint devicePoint(const QMouseEvent& event) const;
    std::optional<Tile> tileAt(QPoint point) const;
    /// With the chosen tool. An arrow or an area then follows the canvas's pointed tile.
    bool startAt(Tile tile);
    bool isStretching() const;
    void stretch();
    bool startsWords(const QKeyEvent& event) const;
    void startTyping();
    void finishTyping();
    void recolour();

    std::unique_ptr<AnnotationKeeper> keeper_;
    MapCanvas& canvas_;
    AnnotationEditor editor_;
    AnnotationCover cover_;
    QAction* action_;
    AnnotationStrip* strip_;
    AnnotationField* field_;
    std::optional<Drag> drag_;
};

} // namespace lw::app
