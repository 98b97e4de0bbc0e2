#include "app/charts/themed_chart.h"

#include "app/paint/qt_values.h"
#include "core/survey/bins.h"

#include <QGraphicsLayout>
#include <QLegend>
#include <QPainter>
#include <QValueAxis>

#include <cmath>

namespace lw::app {
namespace {

constexpr double headingInset = 14;
constexpr double keyMarkWidth = 16;
constexpr double keyRowHeight = 18;

} // namespace

class ThemedChart::Foreground final : public QGraphicsItem {
public:
    explicit Foreground(ThemedChart* chart) : QGraphicsItem(chart), chart_(chart) {
        setZValue(100);
        setAcceptedMouseButtons(Qt::NoButton);
    }

    // Larger than any chart, so that it needn't follow the chart's size.
    QRectF boundingRect() const override { return {0, 0, 20'000, 20'000}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        chart_->flowHeading(painter);
        chart_->paintMarks(*painter);
    }

private:
    ThemedChart* chart_;
};

ThemedChart::ThemedChart(ChartHeading heading, const Theme& theme)
    : heading_(std::move(heading)), theme_(theme) {
    setBackgroundBrush(theme.surface);
    setBackgroundPen(Qt::NoPen);
    setBackgroundRoundness(0);
    layout()->setContentsMargins(0, 0, 0, 0);
    legend()->hide();
    new Foreground(this);
}

void ThemedChart::setKey(std::vector<KeyEntry> key) {
    key_ = std::move(key);
}

void ThemedChart::addThemedAxis(QAbstractAxis* axis, Qt::Alignment side, const QString& title) {
    addAxis(axis, side);
    axis->setLabelsFont(figureFont(12));
    axis->setLabelsColor(theme_.text);
    axis->setLineVisible(false);
    axis->setGridLineVisible(false);
    axis->setGridLinePen(QPen(withAlpha(theme_.line, 150), 1));
    if (!title.isEmpty()) {
        axis->setTitleFont(figureFont(11));
        axis->setTitleBrush(theme_.muted);
        axis->setTitleText(title.toHtmlEscaped());
    }
}

QValueAxis* ThemedChart::addValueAxis(Qt::Alignment side, const QString& title, double low, double high,
                                      int ticks) {
    auto* axis = new QValueAxis;
    addThemedAxis(axis, side, title);
    high = high > low ? high : low + 1;
    axis->setRange(low, high);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(0);
    axis->setTickInterval(roundStep((high - low) / ticks));
    axis->setLabelFormat("%.7g");
    axis->setLabelsFont(figureFont(11));
    axis->setLabelsColor(theme_.muted);
    axis->setTruncateLabels(false);
    axis->setGridLineVisible(true);
    return axis;
}

QPen ThemedChart::referencePen() const {
    QPen pen(theme_.text, 1.2);
    pen.setCapStyle(Qt::FlatCap);
    pen.setDashPattern({3, 2});
    return pen;
}

QPen ThemedChart::beforePen(const QColor& color) {
    return {color, 1.5, Qt::DotLine, Qt::FlatCap};
}

void ThemedChart::paintCross(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre + QPointF(-3, -3), centre + QPointF(3, 3));
    painter.drawLine(centre + QPointF(-3, 3), centre + QPointF(3, -3));
}

void ThemedChart::resizeEvent(QGraphicsSceneResizeEvent* event) {
    QChart::resizeEvent(event);
    setMargins({6, qRound(flowHeading(nullptr)) + 4, 14, 4});
}

double ThemedChart::flowHeading(QPainter* painter) const {
    const double width = std::max(size().width() - 2 * headingInset, 40.0);
    double top = 10;
    const auto paragraph = [&](const QString& text, const QFont& font, const QColor& color) {
        const QRectF box =
            QFontMetricsF(font).boundingRect({headingInset, top, width, 0}, Qt::TextWordWrap, text);
        if (painter != nullptr) {
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(QRectF(headingInset, top, width, box.height()), Qt::TextWordWrap, text);
        }
        top += text.isEmpty() ? 0 : box.height() + 2;
    };
    paragraph(heading_.title, figureFont(14, QFont::DemiBold), theme_.text);
    paragraph(heading_.subtitle, figureFont(11), theme_.muted);

    const QFont font = figureFont(11);
    double left = 0;
    for (const KeyEntry& entry : key_) {
        const double entryWidth = keyMarkWidth + 4 + QFontMetricsF(font).horizontalAdvance(entry.text);
        if (left > 0 && left + entryWidth > width) {
            left = 0;
            top += keyRowHeight;
        }
        if (painter != nullptr) {
            const QPointF centre(headingInset + left + keyMarkWidth / 2, top + keyRowHeight / 2);
            if (entry.mark == KeyEntry::Mark::Block) {
                painter->fillRect(QRectF(centre - QPointF(6, 5), QSizeF(12, 10)), entry.color);
            } else if (entry.mark == KeyEntry::Mark::Outline) {
                painter->setPen(beforePen(entry.color));
                painter->drawRect(QRectF(centre - QPointF(6, 5), QSizeF(12, 10)));
            } else if (entry.mark == KeyEntry::Mark::Cross) {
                paintCross(*painter, centre, entry.color);
            } else {
                painter->setPen(entry.mark == KeyEntry::Mark::Line ? QPen(entry.color, 2.2) : referencePen());
                painter->drawLine(centre - QPointF(8, 0), centre + QPointF(8, 0));
            }
            painter->setFont(font);
            painter->setPen(theme_.text);
            painter->drawText(QRectF(centre.x() + keyMarkWidth / 2 + 4, top, entryWidth, keyRowHeight),
                              Qt::AlignVCenter, entry.text);
        }
        left += entryWidth + 12;
    }
    return key_.empty() ? top : top + keyRowHeight;
}

} // namespace lw::app
