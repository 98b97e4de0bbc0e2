#include "tests/app/drawing.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace lw::test {
namespace {

class DrawingEngine final : public QPaintEngine {
public:
    explicit DrawingEngine(Drawing& drawing) : QPaintEngine(AllFeatures), drawing_(drawing) {}

    using QPaintEngine::drawPolygon;

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*changes*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& path) override { addShape(path.boundingRect(), true); }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        addShape(QPolygonF(QList<QPointF>(points, points + count)).boundingRect(), mode != PolylineMode);
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QString text = item.text().trimmed();
        const double pixels = item.font().pixelSize();
        const QRectF body(start.x(), start.y() - 0.72 * pixels,
                          QFontMetricsF(item.font()).horizontalAdvance(text), 0.8 * pixels);
        const QTransform& placing = painter()->worldTransform();
        if (!text.isEmpty()) {
            drawing_.texts.push_back(
                {text, placing.map(QPolygonF(body)), pixels * std::hypot(placing.m11(), placing.m12())});
        }
    }

private:
    void addShape(const QRectF& box, bool closed) {
        const bool filled = closed && painter()->brush() != Qt::NoBrush;
        drawing_.shapes.push_back({painter()->worldTransform().mapRect(box),
                                   filled ? painter()->brush().color() : painter()->pen().color(), filled});
    }

    Drawing& drawing_;
};

class DrawingDevice final : public QPaintDevice {
public:
    explicit DrawingDevice(Drawing& drawing) : engine_(drawing), size_(drawing.size) {}

    QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return qRound(devicePixelRatioFScale());
        default:
            return 96;
        }
    }

private:
    mutable DrawingEngine engine_;
    QSize size_;
};

} // namespace

Drawing::Drawing(const app::Figure& figure) : size(figure.size) {
    DrawingDevice device(*this);
    QPainter painter(&device);
    figure.paint(painter);
}

bool Drawing::says(const QString& words) const {
    QString all;
    for (const Text& text : texts) {
        all += text.text;
    }
    return all.remove(' ').contains(QString(words).remove(' '));
}

QRectF Drawing::boxOf(const QString& words) const {
    const auto found = std::ranges::find(texts, words, &Text::text);
    return found != texts.end() ? found->box() : QRectF();
}

QStringList Drawing::collisions() const {
    QStringList found;
    std::vector<QRectF> boxes;
    boxes.reserve(texts.size());
    for (const Text& text : texts) {
        // The pieces of a line in several fonts touch.
        const QRectF box = text.box().adjusted(0.5, 0, -0.5, 0);
        if (!QRectF({}, size).contains(box)) {
            found += text.text + " is cut off";
        }
        for (std::size_t other = 0; other < boxes.size(); ++other) {
            if (box.intersects(boxes[other]) && text.outline.intersects(texts[other].outline)) {
                found += text.text + " overlaps " + texts[other].text;
            }
        }
        boxes.push_back(box);
    }
    return found;
}

} // namespace lw::test
