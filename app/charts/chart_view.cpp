#include "app/charts/chart_view.h"

#include "app/charts/themed_chart.h"
#include "app/paint/qt_values.h"

#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QMouseEvent>
#include <QTimer>
#include <QToolTip>

namespace lw::app {
namespace {

/// The scene owns the chart.
ThemedChart* addChart(QGraphicsScene& scene, const ChartSpec& spec, const Theme& theme) {
    ThemedChart* chart =
        std::visit([&](const auto& typed) { return buildChart(typed, theme); }, spec).release();
    scene.addItem(chart);
    return chart;
}

/// Lays the chart out at once; left to the event loop, the first frame would be empty.
void fitChart(ThemedChart& chart, QSizeF size) {
    chart.setMinimumSize(1, 1);
    chart.resize(size);
    chart.scene()->setSceneRect({{}, size});
    chart.layout()->invalidate();
    chart.layout()->activate();
}

} // namespace

ChartView::ChartView(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setRenderHint(QPainter::Antialiasing);
    setMouseTracking(true);
    setAcceptDrops(false);
    setMinimumSize(220, 180);
}

void ChartView::setSpec(ChartSpec spec) {
    if (chart_ != nullptr && spec == spec_) {
        return;
    }
    spec_ = std::move(spec);
    setAccessibleName("Chart: " + headingOf(spec_).title);
    setAccessibleDescription(headingOf(spec_).subtitle);
    if (chart_ != nullptr && pause_ != nullptr) {
        pause_->start();
    } else {
        rebuild();
    }
}

void ChartView::drawAfterPause() {
    pause_ = new QTimer(this);
    pause_->setSingleShot(true);
    pause_->setInterval(40);
    connect(pause_, &QTimer::timeout, this, &ChartView::rebuild);
}

void ChartView::setStale(bool stale) {
    if (stale != (foregroundBrush() != Qt::NoBrush)) {
        setForegroundBrush(stale ? withAlpha(Theme::current().surface, 120) : QBrush());
    }
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (chart_ != nullptr) {
        fitChart(*chart_, viewport()->size());
    }
}

void ChartView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::StyleChange && chart_ != nullptr) {
        rebuild();
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QString tip = chart_ != nullptr ? chart_->tipAt(event->position()) : QString();
    QToolTip::showText(event->globalPosition().toPoint(),
                       tip.isEmpty() ? tip : "<p style='white-space:pre'>" + html(tip) + "</p>", this);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    const auto index = chart_ != nullptr ? chart_->indexAt(event->position()) : std::nullopt;
    if (index && event->button() == Qt::LeftButton) {
        emit picked(*index);
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void ChartView::rebuild() {
    delete chart_;
    chart_ = addChart(*scene(), spec_, Theme::current());
    fitChart(*chart_, viewport()->size());
}

Figure chartFigure(const ChartSpec& spec, QSize size, double scale, const Theme& theme) {
    return {size, [=](QPainter& painter) {
                QGraphicsScene scene;
                fitChart(*addChart(scene, spec, theme), QSizeF(size) / scale);
                painter.setRenderHint(QPainter::Antialiasing);
                scene.render(&painter, QRectF({}, size), scene.sceneRect());
            }};
}

const ChartHeading& headingOf(const ChartSpec& spec) {
    return std::visit([](const auto& typed) -> const ChartHeading& { return typed.heading; }, spec);
}

} // namespace lw::app
