#include "app/paint/svg_device.h"

#include "app/paint/figure.h"
#include "app/paint/svg_markup.h"
#include "core/io/pages/markup.h"

#include <QPaintEngine>
#include <QPainter>
#include <fmt/format.h>

#include <unordered_map>

namespace lw::app {
namespace {

constexpr int svgDotsPerInch = 96;
/// Shorter markup is cheaper to repeat than to refer to.
constexpr std::size_t smallestSharedRun = 160;

} // namespace

class SvgDevice::Engine final : public QPaintEngine {
public:
    explicit Engine(QSize size) : QPaintEngine(AllFeatures), page_({}, size) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override {
        finishText();
        return true;
    }
    Type type() const override { return User; }
    /// Each shape asks the painter instead.
    void updateState(const QPaintEngineState& /*state*/) override {}

    using QPaintEngine::drawLines;
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

    void drawPath(const QPainterPath& path) override {
        if (!path.isEmpty()) {
            const bool evenOdd =
                path.fillRule() == Qt::OddEvenFill && painter()->brush().style() != Qt::NoBrush;
            addShape(fmt::format(R"(<path d="{}"{})", svg::pathData(path),
                                 evenOdd ? R"( fill-rule="evenodd")" : ""),
                     path.controlPointRect(), painter()->brush());
        }
    }

    void drawRects(const QRectF* rects, int count) override {
        for (const QRectF& rect : std::span(rects, count)) {
            addShape("<rect" + svg::boxAttributes(rect.normalized()), rect.normalized(), painter()->brush());
        }
    }

    void drawLines(const QLineF* lines, int count) override {
        QPainterPath path;
        for (const QLineF& line : std::span(lines, count)) {
            path.moveTo(line.p1());
            path.lineTo(line.p2());
        }
        addStroke(path);
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        if (mode == PolylineMode) {
            addStroke(path);
            return;
        }
        path.closeSubpath();
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        drawPath(path);
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override {
        const bool smooth = painter()->testRenderHint(QPainter::SmoothPixmapTransform);
        finishText();
        add(placement(),
            fmt::format(
                R"(<image{} preserveAspectRatio="none"{} xlink:href="{}"/>)", svg::boxAttributes(target),
                smooth ? "" : R"( image-rendering="optimizeSpeed" style="image-rendering:pixelated")",
                io::dataUrl("image/png", encodePng(pixmap.copy(source.toRect()).toImage()).value_or(""))));
    }

    /// Qt hands over a line in pieces, one for each script and font. They are joined again, so that a name
    /// stays one string.
    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        Text next{placement(),
                  svg::fontAttributes(item.font()) + svg::colorAttributes("fill", painter()->pen().color()),
                  origin,
                  item.width(),
                  item.text(),
                  item.renderFlags().testFlag(QTextItem::RightToLeft)};
        if (text_ && text_->place == next.place && text_->look == next.look && !text_->backwards &&
            !next.backwards && QLineF(text_->origin + QPointF(text_->width, 0), origin).length() < 0.5) {
            text_->width += next.width;
            text_->letters += next.letters;
        } else {
            finishText();
            text_ = std::move(next);
        }
    }

    std::string drawing() const {
        std::unordered_map<std::string_view, int> uses;
        for (const Run& run : runs_) {
            ++uses[run.markup];
        }
        std::unordered_map<std::string_view, std::size_t> shared;
        std::string definitions = definitions_;
        std::string body;
        int clip = 0;
        for (const auto& [place, markup] : runs_) {
            if (place.clip != clip) {
                body += clip != 0 ? "</g>\n" : "";
                clip = place.clip;
                body += clip != 0 ? fmt::format("<g clip-path=\"url(#clip{})\">\n", clip) : "";
            }
            if (uses[markup] > 1 && markup.size() >= smallestSharedRun &&
                markup.find("<text") == std::string::npos) {
                const auto [entry, isNew] = shared.try_emplace(markup, shared.size());
                definitions += isNew ? fmt::format("<g id=\"art{}\">\n{}</g>\n", entry->second, markup) : "";
                body += fmt::format("<use xlink:href=\"#art{}\"{}/>\n", entry->second, place.attributes);
            } else {
                body += place.attributes.empty() ? markup
                                                 : fmt::format("<g{}>\n{}</g>\n", place.attributes, markup);
            }
        }
        return (definitions.empty() ? "" : "<defs>\n" + definitions + "</defs>\n") + body +
               (clip != 0 ? "</g>\n" : "");
    }

private:
    struct Placement {
        /// The number of a clip path; 0 for none.
        int clip = 0;
        std::string attributes;

        bool operator==(const Placement&) const = default;
    };

    /// Consecutive elements in one placement, such as the shapes of a sprite.
    struct Run {
        Placement place;
        std::string markup;
    };

    struct Text {
        Placement place;
        std::string look;
        QPointF origin;
        double width = 0;
        QString letters;
        bool backwards = false;
    };

    QRectF visibleArea() const {
        return painter()->hasClipping()
                   ? painter()->combinedTransform().mapRect(painter()->clipBoundingRect()) & page_
                   : page_;
    }

    Placement placement() {
        Placement place{0, svg::transformAttribute(painter()->combinedTransform())};
        if (const std::string box = svg::boxAttributes(visibleArea()); box != svg::boxAttributes(page_)) {
            const auto [entry, isNew] = clips_.try_emplace(box, static_cast<int>(clips_.size()) + 1);
            place.clip = entry->second;
            definitions_ +=
                isNew ? fmt::format("<clipPath id=\"clip{}\"><rect{}/></clipPath>\n", place.clip, box) : "";
        }
        return place;
    }

    std::string fillOf(const QBrush& brush) {
        if (brush.style() == Qt::LinearGradientPattern) {
            const std::string id = fmt::format("gradient{}", ++gradients_);
            definitions_ += svg::gradientElement(*static_cast<const QLinearGradient*>(brush.gradient()), id);
            return fmt::format(" fill=\"url(#{})\"", id);
        }
        return svg::colorAttributes("fill", brush.color());
    }

    /// `element` is the start of its tag.
    void addShape(const std::string& element, const QRectF& bounds, const QBrush& brush) {
        const QPen pen = painter()->pen();
        const QTransform transform = painter()->combinedTransform();
        const bool filled = brush.style() != Qt::NoBrush && brush.color().alpha() > 0;
        const bool stroked =
            pen.style() != Qt::NoPen && pen.brush().style() != Qt::NoBrush && pen.color().alpha() > 0;
        const double reach = pen.widthF() + 1;
        if ((!filled && !stroked) ||
            !visibleArea().intersects(transform.mapRect(bounds.adjusted(-reach, -reach, reach, reach)))) {
            return;
        }
        finishText();
        const double opacity = painter()->opacity();
        add(placement(),
            element + (filled ? fillOf(brush) : R"( fill="none")") +
                (stroked ? svg::strokeAttributes(pen, std::sqrt(std::abs(transform.determinant()))) : "") +
                (opacity < 1 ? fmt::format(R"( opacity="{}")", svg::number(opacity)) : "") +
                (painter()->testRenderHint(QPainter::Antialiasing) ? "/>"
                                                                   : R"( shape-rendering="crispEdges"/>)"));
    }

    void addStroke(const QPainterPath& path) {
        addShape(fmt::format(R"(<path d="{}")", svg::pathData(path)), path.controlPointRect(), Qt::NoBrush);
    }

    void finishText() {
        const auto text = std::exchange(text_, std::nullopt);
        if (!text || text->letters.trimmed().isEmpty()) {
            return;
        }
        // A viewer without the font keeps the layout. The width is no guide for scripts that this machine
        // may lack a font for.
        const bool measured = std::ranges::all_of(text->letters, [](QChar letter) {
            return letter.script() <= QChar::Script_Cyrillic && !letter.isSurrogate();
        });
        add(text->place,
            fmt::format(R"(<text x="{}" y="{}"{}{}>{}</text>)", svg::number(text->origin.x()),
                        svg::number(text->origin.y()), text->look,
                        measured ? fmt::format(R"( textLength="{}" lengthAdjust="spacingAndGlyphs")",
                                               svg::number(text->width))
                                 : "",
                        io::escapeMarkup(text->letters.toStdString())));
    }

    void add(const Placement& place, const std::string& element) {
        if (runs_.empty() || runs_.back().place != place) {
            runs_.push_back({place});
        }
        runs_.back().markup += element + '\n';
    }

    QRectF page_;
    std::vector<Run> runs_;
    std::optional<Text> text_;
    std::string definitions_;
    std::unordered_map<std::string, int> clips_;
    int gradients_ = 0;
};

SvgDevice::SvgDevice(QSize size) : size_(size), engine_(std::make_unique<Engine>(size)) {}

SvgDevice::~SvgDevice() = default;

std::string SvgDevice::document(const std::string& head) const {
    return fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" height="{1}" )"
        R"(viewBox="0 0 {0} {1}" font-family="Inter, 'Segoe UI', Helvetica, Arial, sans-serif" xml:space="preserve">
{2}{3}</svg>
)",
        size_.width(), size_.height(), head, engine_->drawing());
}

QPaintEngine* SvgDevice::paintEngine() const {
    return engine_.get();
}

int SvgDevice::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth:
        return size_.width();
    case PdmHeight:
        return size_.height();
    case PdmWidthMM:
        return qRound(size_.width() * 25.4 / svgDotsPerInch);
    case PdmHeightMM:
        return qRound(size_.height() * 25.4 / svgDotsPerInch);
    case PdmDepth:
        return 32;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return svgDotsPerInch;
    case PdmDevicePixelRatio:
        return 1;
    default:
        return QPaintDevice::metric(metric);
    }
}

} // namespace lw::app
