#include "app/paint/text_block.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace lw::app {
namespace {

int flowText(const TextBlock& block, int width, QPainter* painter, QPoint corner) {
    if (block.text.isEmpty()) {
        return 0;
    }
    QTextLayout layout(QString(block.text).replace('\n', QChar::LineSeparator), block.font);
    QTextOption option(block.alignment | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    const int lineHeight = qRound(block.font.pixelSize() * 1.3);
    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        // On a baseline that fallback fonts don't move.
        line.setPosition({0, height + block.font.pixelSize() - line.ascent()});
        height += lineHeight;
    }
    layout.endLayout();
    if (painter != nullptr) {
        painter->setPen(block.color);
        layout.draw(painter, corner);
    }
    return height;
}

} // namespace

int TextBlock::width() const {
    return text.isEmpty() ? 0 : qCeil(QFontMetricsF(font).horizontalAdvance(text)) + 2;
}

int TextBlock::heightIn(int width) const {
    return flowText(*this, width, nullptr, {});
}

int TextBlock::paint(QPainter& painter, QPoint corner, int width) const {
    return flowText(*this, width, &painter, corner);
}

} // namespace lw::app
