#include "app/charts/line_names.h"

#include "app/charts/chart_marks.h"
#include "app/charts/number_axis.h"
#include "app/paint/text_block.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace lw::app {
namespace {

/// Between the plot and the text, for the joining line and a dot.
constexpr double lineNameInset = 30;
/// The names may go on beside the axis's numbers and title.
constexpr double lineNamesBelow = NumberAxis::roomBelow - 2;

/// Names that touch, and so move as one.
struct NameStack {
    double top = 0;
    double height = 0;
    int names = 1;
};

} // namespace

LineNames::LineNames(std::vector<LineName> names) : names_(std::move(names)) {
    std::ranges::stable_sort(names_, std::greater(), &LineName::end);
}

QFont LineNames::fontOf(const LineName& name) const {
    return figureFont(textSize_, name.emphasised ? QFont::DemiBold : QFont::Normal);
}

int LineNames::linesOf(const LineName& name) const {
    return qRound(TextBlock{name.text, fontOf(name), {}}.heightIn(textRoom_) / (1.3 * textSize_));
}

double LineNames::width() const {
    double widest = 0;
    for (const LineName& name : names_) {
        widest = std::max(widest, textWidth(fontOf(name), name.text));
    }
    return lineNameInset + widest + 2;
}

double LineNames::bestHeight() const {
    return std::max(380.0, 17.0 * static_cast<double>(names_.size()) + NumberAxis::roomBelow);
}

QRectF LineNames::arrange(const QRectF& room) {
    textSize_ =
        room.height() >= 14.0 * static_cast<double>(names_.size()) && width() < 0.45 * room.width() ? 11 : 10;
    textRoom_ = qCeil(std::max(20.0, std::min(width(), 0.45 * room.width()) - lineNameInset));
    int lines = 0;
    for (const LineName& name : names_) {
        lines += linesOf(name);
    }
    const double closest = lines > std::ssize(names_) ? qRound(1.3 * textSize_) : 11;
    pitch_ = std::clamp(room.height() / std::max(lines, 1), closest, 14.0);
    const double height =
        std::max({room.height() - NumberAxis::roomBelow, lines * pitch_ - lineNamesBelow, 50.0});
    return {room.left(), room.top(), room.width() - textRoom_ - lineNameInset + 8, height};
}

void LineNames::paint(QPainter& painter, const Theme& theme, const QRectF& plot) const {
    const auto endOf = [&plot](const LineName& name) {
        return plot.bottom() - plot.height() * std::clamp(name.end, 0.0, 1.0);
    };
    const auto keptInside = [&plot](const NameStack& stack) {
        return std::max(plot.top() - 2, std::min(stack.top, plot.bottom() + lineNamesBelow - stack.height));
    };
    std::vector<NameStack> stacks;
    for (const LineName& name : names_) {
        NameStack stack{endOf(name) - pitch_ / 2, linesOf(name) * pitch_};
        while (!stacks.empty() && keptInside(stacks.back()) + stacks.back().height > keptInside(stack)) {
            const NameStack above = stacks.back();
            const int names = above.names + stack.names;
            stack = {(above.top * above.names + (stack.top - above.height) * stack.names) / names,
                     above.height + stack.height, names};
            stacks.pop_back();
        }
        stacks.push_back(stack);
    }
    auto name = names_.begin();
    for (const NameStack& stack : stacks) {
        double y = keptInside(stack) + pitch_ / 2;
        for (const auto end = name + stack.names; name != end; y += linesOf(*name++) * pitch_) {
            const QPointF dot(plot.right() + lineNameInset - 7, y);
            painter.setPen(QPen(withAlpha(name->color, 170), 1));
            painter.drawLine(QPointF(plot.right() + 2, endOf(*name)), dot - QPointF(4, 0));
            paintDot(painter, dot, 3, name->color);
            if (linesOf(*name) == 1) {
                paintText(painter, dot + QPointF(7, 0), Qt::AlignLeft, name->text, fontOf(*name), theme.text);
            } else {
                TextBlock{name->text, fontOf(*name), theme.text}.paint(
                    painter, (dot + QPointF(7, -0.64 * textSize_)).toPoint(), textRoom_);
            }
        }
    }
}

} // namespace lw::app
