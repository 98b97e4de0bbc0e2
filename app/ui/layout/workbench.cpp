#include "app/ui/layout/workbench.h"

#include "app/paint/qt_values.h"
#include "app/ui/annotate/annotator.h"
#include "app/ui/layout/paint_panel.h"
#include "app/ui/layout/value_list.h"
#include "app/ui/map/tile_inspector.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "core/base/text.h"

#include <QAction>
#include <QApplication>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>

#include <cmath>

namespace lw::app {

Workbench::Workbench()
    : canvas_(new MapCanvas("Layout map")), remark_(makeParagraph({}, LabelRole::Warning)),
      remarkTimer_(new QTimer(this)), hint_(makeLabel({}, LabelRole::Muted)), pages_(new QStackedWidget),
      metrics_(new ValueList("Metrics of this map", {"Metric", "Value"})), inspector_(new TileInspector) {
    remarkTimer_->setSingleShot(true);
    remarkTimer_->setInterval(std::chrono::seconds(5));
    connect(remarkTimer_, &QTimer::timeout, remark_, &QWidget::hide);
    connect(canvas_, &MapCanvas::tileChanged, this, [this] { inspect(); });
}

void Workbench::assemble(const Parts& parts, std::unique_ptr<AnnotationKeeper> annotations) {
    annotator_ = new Annotator(std::move(annotations), *canvas_);
    connect(&annotator_->action(), &QAction::toggled, hint_, [this](bool on) { hint_->setVisible(!on); });
    annotator_->giveWayTo(*pages_);
    paint_ = parts.paintPanel;
    QSplitter* splitter = makeSplitter(parts.name, Qt::Horizontal);
    splitter->addWidget(buildCentre(parts.bar));
    splitter->addWidget(buildSide(parts));
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({600, 330});
    makeColumn(this)->addWidget(splitter);
    setFocusProxy(canvas_);
    connect(paint_, &PaintPanel::choiceChanged, this, &LivePanel::invalidate);
    // A line begun from the keyboard mustn't outlast edits that are made elsewhere.
    connect(qApp, &QApplication::focusChanged, paint_, [this](const QWidget* left) {
        if (left == canvas_) {
            paint_->tool().finish();
        }
    });
    connect(paint_, &PaintPanel::refused, this, &Workbench::remark);
}

Workbench::Page Workbench::page() const {
    return static_cast<Page>(pages_->currentIndex());
}

void Workbench::remark(const QString& text) {
    remark_->setText(text);
    remark_->setVisible(!text.isEmpty());
    remarkTimer_->start();
}

void Workbench::showPage(const MapKind& kind, const Map& map, const QString& placeHint) {
    annotator_->follow(map);
    if (page() == Page::Paint) {
        const QSignalBlocker quiet(paint_);
        paint_->refresh();
    }
    hint_->setText(page() == Page::Place   ? placeHint
                   : page() == Page::Paint ? paint_->hint()
                                           : "Drag to pan · the wheel zooms");
    if (page() != Page::Metrics) {
        return;
    }
    const std::vector<MetricInfo> infos = kind.metrics();
    const std::vector<double> values = kind.measure(map);
    std::vector<ValueList::Row> rows;
    rows.reserve(infos.size());
    for (std::size_t i = 0; i < infos.size(); ++i) {
        rows.push_back({{qt(infos[i].name), std::isnan(values[i]) ? "–" : qt(shortNumber(values[i]))},
                        qt(infos[i].id + ": " + infos[i].description)});
    }
    metrics_->setRows(rows);
}

QWidget* Workbench::buildCentre(QWidget* bar) {
    auto* centre = new QWidget;
    QVBoxLayout* column = makeColumn(centre);
    addBar(column, BarSide::Above)->addWidget(bar);
    column->addWidget(canvas_, 1);
    remark_->hide();
    remark_->setAttribute(Qt::WA_TransparentForMouseEvents);
    QVBoxLayout* overCanvas = makeColumn(canvas_, 0, {24, 8, 24, 8});
    overCanvas->setSizeConstraint(QLayout::SetNoConstraint);
    overCanvas->addWidget(remark_, 0, Qt::AlignTop);

    QHBoxLayout* bottom = addBar(column, BarSide::Below);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bottom->addWidget(hint_, 1);
    bottom->addStretch();
    for (const auto& [icon, name, steps] :
         {std::tuple{"minus", "Zoom Out", -1}, {"plus", "Zoom In", 1}, {"fit", "Fit Map", 0}}) {
        QToolButton* button = makeIconButton(icon, name);
        button->setShortcut(steps == 0
                                ? QKeySequence(Qt::Key_F)
                                : QKeySequence(steps > 0 ? QKeySequence::ZoomIn : QKeySequence::ZoomOut));
        connect(button, &QToolButton::clicked, this,
                [this, by = steps] { by == 0 ? canvas_->fit() : canvas_->zoom(by); });
        bottom->addWidget(button);
    }
    return centre;
}

QWidget* Workbench::buildSide(const Parts& parts) {
    auto* tabs = new Segments("Layout tools", {parts.placeTitle, "Paint", "Metrics"});
    pages_->addWidget(parts.placePanel);
    pages_->addWidget(paint_);
    pages_->addWidget(metrics_);
    pages_->setContentsMargins(14, 10, 12, 8);

    auto* side = new QWidget;
    side->setMinimumWidth(330);
    // On a small screen, the tools come first.
    inspector_->setMinimumHeight(32);
    QVBoxLayout* column = makeColumn(side);
    addBar(column, BarSide::Above)->addWidget(tabs, 0, Qt::AlignLeft);
    column->addWidget(pages_);
    column->addWidget(makeRule());
    column->addWidget(inspector_, 2);
    column->addWidget(makeRule());
    column->addWidget(parts.summary, 5);
    const auto turnTo = [this, column, placeTool = parts.placeTool](int index) {
        showOnly(*pages_, pages_->widget(index));
        column->setStretchFactor(pages_, page() == Page::Metrics ? 8 : 0);
        paint_->tool().finish();
        annotator_->action().setChecked(false);
        const std::array<CanvasTool*, 3> tools{placeTool, &paint_->tool(), nullptr};
        canvas_->setTool(tools[index]);
        invalidate();
    };
    connect(tabs, &Segments::chosen, this, turnTo);
    turnTo(0);
    return side;
}

} // namespace lw::app
