#include "app/ui/map/tile_inspector.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/widgets/basics.h"

#include <QScrollArea>

namespace lw::app {

TileInspector::TileInspector(QWidget* parent)
    : QWidget(parent), title_(makeParagraph({}, LabelRole::Heading)), body_(makeParagraph({})) {
    title_->setAccessibleName("Inspected tile");
    body_->setAccessibleName("Why the tile is what it is");
    body_->setTextFormat(Qt::RichText);
    body_->setAlignment(Qt::AlignTop);
    // Scrolls rather than grows, so that the panels below hold still under a moving pointer.
    auto* scroll = new QScrollArea;
    scroll->setWidget(body_);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QVBoxLayout* column = makeColumn(this, 6, {14, 12, 10, 6});
    column->addWidget(title_);
    column->addWidget(scroll, 1);
}

void TileInspector::showTile(const QString& title, const std::vector<TileStep>& steps) {
    QString rows;
    std::string stage;
    for (const TileStep& step : steps) {
        const QString label =
            std::exchange(stage, step.stage) == step.stage ? QString() : html(qt(step.stage));
        rows +=
            QString("<tr><td style='padding:0 8px 3px 0'>%1</td><td style='color:%2; "
                    "font-weight:%3'>%4</td></tr>")
                .arg(label, Theme::current().text.name(), step.decisive ? "600" : "400", html(qt(step.text)));
    }
    title_->setText(title);
    body_->setText("<table cellspacing='0'>" + rows + "</table>");
}

void TileInspector::showHint(const QString& hint) {
    title_->setText("Tile");
    body_->setText(html(hint));
}

} // namespace lw::app
