#include "app/charts/chart_view.h"

#include "app/charts/chart_forms.h"
#include "app/paint/painting_thread.h"
#include "app/paint/qt_values.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>

#include <utility>

namespace lw::app {

ChartView::ChartView(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName("Empty chart");
    verticalScrollBar()->setAccessibleName("Scroll the chart");
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setRenderHint(QPainter::Antialiasing);
    setMouseTracking(true);
    setAcceptDrops(false);
    setMinimumSize(220, 180);
}

ChartView::~ChartView() = default;

void ChartView::setSpec(ChartSpec spec) {
    if (spec == spec_) {
        return;
    }
    if (headingOf(spec).title != headingOf(spec_).title) {
        verticalScrollBar()->setValue(0);
    }
    spec_ = std::move(spec);
    setAccessibleName("Chart: " + headingOf(spec_).title);
    setAccessibleDescription(headingOf(spec_).subtitle);
    if (chart_ && pause_ != nullptr) {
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
    // The scroll bar's coming and going resizes only the viewport.
    if (room_ != size()) {
        rebuild();
    }
}

void ChartView::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    if (!chart_) {
        rebuild();
    }
}

void ChartView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        rebuild();
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QString tip = chart_ ? chart_->tipAt(mapToScene(event->pos())) : QString();
    QToolTip::showText(event->globalPosition().toPoint(),
                       tip.isEmpty() ? tip : "<p style='white-space:pre'>" + html(tip) + "</p>", this);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    const auto index = chart_ ? chart_->indexAt(mapToScene(event->pos())) : std::nullopt;
    if (index && event->button() == Qt::LeftButton) {
        emit picked(*index);
    }
}

void ChartView::rebuild() {
    room_ = size();
    chart_ = isVisible() ? chartIn(room_, spec_, Theme::current()) : nullptr;
    if (!chart_) {
        return;
    }
    if (chart_->fittedSize().height() > room_.height()) {
        chart_ = chartIn(room_ - QSize(verticalScrollBar()->sizeHint().width(), 0), spec_, Theme::current());
    }
    chart_->showIn(*scene());
}

Figure chartFigure(const ChartSpec& spec, QSize size, double scale, const Theme& theme) {
    return {size, [=](QPainter& painter) {
                QGraphicsScene scene;
                double fitted = scale;
                ChartPointer chart = chartIn(QSizeF(size) / fitted, spec, theme);
                while (chart->fittedSize().height() > size.height() / fitted + 1) {
                    fitted *= 0.94;
                    chart = chartIn(QSizeF(size) / fitted, spec, theme);
                }
                chart->showIn(scene);
                painter.setRenderHint(QPainter::Antialiasing);
                scene.render(&painter, QRectF({}, size), QRectF({}, QSizeF(size) / fitted));
            }};
}

QSize bestChartSize(const ChartSpec& spec, std::optional<int> width) {
    QSize size(1, 1);
    onPaintingThread([&] { size = chartAtBest(spec, Theme::light(), width)->fittedSize().toSize(); });
    return size;
}

const ChartHeading& headingOf(const ChartSpec& spec) {
    return std::visit([](const auto& typed) -> const ChartHeading& { return typed.heading; }, spec);
}

} // namespace lw::app
