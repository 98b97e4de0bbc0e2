#pragma once

#include <QImage>
#include <QString>

#include <functional>
#include <map>
#include <memory>

class QPainter;
class QSvgRenderer;

namespace lw::app {

/// A piece of vector art from resources/art. On a vector device it stays vectors; on pixels it is drawn
/// once for each size and then copied. For the GUI thread only.
class Sprite {
public:
    /// `name` is the file's place below resources/art, without ".svg".
    static Sprite& named(const QString& name);

    explicit Sprite(const QString& name);
    /// Changes each colour that the file writes as #rrggbb. Those written as rgb(), such as shadows, stay.
    Sprite(const QString& name, const std::function<QColor(const QColor&)>& recolor);
    ~Sprite();

    void paint(QPainter& painter, QPoint corner, int side);
    /// Premultiplied, and without its transparent margins, whose size is its offset.
    QImage image(int side);

private:
    std::unique_ptr<QSvgRenderer> art_;
    std::map<int, QImage> imageBySide_;
};

/// Paints what `draw` draws within `size` of its origin. On pixels it is drawn once for each `key` and then
/// copied, which spares shaping its text and smoothing its edges again. For the GUI thread only.
void paintKept(QPainter& painter, QPoint corner, QSize size, const QString& key,
               const std::function<void(QPainter&)>& draw);

} // namespace lw::app
