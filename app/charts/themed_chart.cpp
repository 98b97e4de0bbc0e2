#include "app/charts/themed_chart.h"

#include "app/paint/text_block.h"

#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLegend>
#include <QPainter>

#include <cmath>

namespace lw::app {
namespace {

constexpr int chartInset = 14;
constexpr double chartFoot = 4;
constexpr double keyMarkWidth = 16;
constexpr double keyRowHeight = 16;
constexpr double keyGap = 12;
constexpr int keyTextInset = 20;

int headingColumn(double width) {
    return std::max(static_cast<int>(width) - 2 * chartInset, 40);
}

/// Lays the chart out at once; left to the event loop, the first frame would be empty.
void layOutChart(QChart& chart, QSizeF size) {
    chart.setBackgroundVisible(false);
    chart.legend()->hide();
    chart.setMargins({});
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.setMinimumSize(1, 1);
    chart.resize(size);
    chart.layout()->invalidate();
    chart.layout()->activate();
}

} // namespace

class ThemedChart::Foreground final : public QGraphicsItem {
public:
    explicit Foreground(ThemedChart* chart) : QGraphicsItem(chart), chart_(chart) { setZValue(100); }

    QRectF boundingRect() const override { return {{}, chart_->size_}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        painter->setRenderHint(QPainter::Antialiasing);
        chart_->flowHeading(chart_->size_.width(), painter);
        if (const double key = chart_->footKeyHeight(chart_->size_.width()); key > 0) {
            chart_->flowKey({chartInset, chart_->size_.height() - key}, headingColumn(chart_->size_.width()),
                            painter);
        }
        for (const Plot& plot : chart_->plots()) {
            plot.paintTitles(*painter, chart_->theme_);
        }
        chart_->paintBody(*painter);
    }

private:
    ThemedChart* chart_;
};

ThemedChart::ThemedChart(ChartHeading heading, const Theme& theme)
    : heading_(std::move(heading)), theme_(theme) {}

double ThemedChart::bestWidth() const {
    return std::ceil(bestBodyWidth()) + 2 * chartInset;
}

double ThemedChart::bestHeight(double width) const {
    return std::ceil(flowHeading(width, nullptr) + bestBodyHeight(width - 2 * chartInset) +
                     footKeyHeight(width) + chartFoot);
}

void ThemedChart::fitTo(QSizeF room) {
    const double top = flowHeading(room.width(), nullptr);
    const double foot = footKeyHeight(room.width()) + chartFoot;
    const double body = arrange({chartInset, top, std::max(room.width() - 2 * chartInset, 60.0),
                                 std::max(room.height() - top - foot, 1.0)});
    size_ = {room.width(), std::max(room.height(), std::floor(top + body + foot))};
}

void ThemedChart::showIn(QGraphicsScene& stage) {
    stage.setItemIndexMethod(QGraphicsScene::NoIndex);
    stage.setSceneRect({{}, size_});
    stage.setBackgroundBrush(theme_.surface);
    stage.addItem(this);
    const std::vector<Plot> all = plots();
    for (const Plot& plot : all) {
        // A Qt chart has one plot area.
        QChart* chart = &plot == all.data() ? this : new QChart(this);
        plot.applyTo(*chart, theme_);
        layOutChart(*chart, size_);
    }
    if (all.empty()) {
        layOutChart(*this, size_);
    }
    new Foreground(this);
}

void ThemedChart::addKey(KeyEntry::Mark mark, const QColor& color, const QString& text) {
    if (!text.isEmpty()) {
        key_.push_back({mark, color, text});
    }
}

double ThemedChart::flowHeading(double width, QPainter* painter) const {
    const int column = headingColumn(width);
    const TextBlock subtitle{heading_.subtitle, figureFont(11), theme_.muted};
    int top = 9;
    for (const TextBlock& block :
         {TextBlock{heading_.title, figureFont(14, QFont::DemiBold), theme_.text}, subtitle}) {
        top += painter != nullptr ? block.paint(*painter, {chartInset, top}, column) : block.heightIn(column);
        top += block.text.isEmpty() ? 0 : 1;
    }

    if (key_.empty() || footKeyHeight(width) > 0) {
        return top + 6;
    }
    double keyWidth = -keyGap;
    for (const KeyEntry& entry : key_) {
        keyWidth += keyTextInset + textWidth(figureFont(11), entry.text) + keyGap;
    }
    // Height is what a chart in a window lacks.
    const bool besideSubtitle = !subtitle.text.isEmpty() && subtitle.width() + 20 + keyWidth <= column;
    const QPointF corner = besideSubtitle ? QPointF(chartInset + column - keyWidth, top - keyRowHeight)
                                          : QPointF(chartInset, top + 1);
    return corner.y() + flowKey(corner, column, painter) + 6;
}

double ThemedChart::flowKey(QPointF corner, int column, QPainter* painter) const {
    QPointF next;
    double height = 0;
    for (const KeyEntry& entry : key_) {
        const TextBlock block{entry.text, figureFont(11), theme_.text};
        const double width = keyTextInset + textWidth(block.font, entry.text);
        if (next.x() > 0 && next.x() + width > column + 1) {
            next = {0, height};
        }
        const int textRoom = column - keyTextInset + 4;
        height = next.y() + (width > column ? block.heightIn(textRoom) + 2 : keyRowHeight);
        if (painter != nullptr) {
            paintKeyMark(*painter, entry, corner + next + QPointF(keyMarkWidth / 2, keyRowHeight / 2));
            block.paint(*painter, (corner + next + QPointF(keyTextInset, 1)).toPoint(), textRoom);
        }
        next.rx() += width + keyGap;
    }
    return height;
}

double ThemedChart::footKeyHeight(double width) const {
    const double height = flowKey({}, headingColumn(width), nullptr);
    return height > 2 * keyRowHeight ? height + 6 : 0;
}

void ThemedChart::paintKeyMark(QPainter& painter, const KeyEntry& entry, QPointF centre) const {
    const QRectF block(centre - QPointF(6, 5), QSizeF(12, 10));
    const QLineF line(centre - QPointF(8, 0), centre + QPointF(8, 0));
    switch (entry.mark) {
    case KeyEntry::Mark::Block:
        painter.fillRect(block, entry.color);
        break;
    case KeyEntry::Mark::Dot:
        paintDot(painter, centre + QPointF(3, 0), 4.5, entry.color);
        break;
    case KeyEntry::Mark::Line:
    case KeyEntry::Mark::DashedLine:
        painter.setPen(entry.mark == KeyEntry::Mark::Line ? QPen(entry.color, 2.2) : referencePen(theme_));
        painter.drawLine(line);
        break;
    case KeyEntry::Mark::Cross:
        paintCross(painter, centre, entry.color);
        break;
    case KeyEntry::Mark::Outline:
        paintOutline(painter, block, beforePen(entry.color));
        break;
    case KeyEntry::Mark::Hatching:
        paintHatching(painter, block, theme_);
        break;
    case KeyEntry::Mark::Struck:
        paintText(painter, centre, Qt::AlignHCenter, "Ab", figureFont(10), entry.color);
        painter.drawLine(line);
        break;
    }
}

} // namespace lw::app
