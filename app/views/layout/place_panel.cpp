#include "app/views/layout/place_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/segments.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace lw::app {
namespace {

int placedOn(const Map& map, const Placement& placement) {
    return static_cast<int>(std::ranges::count(map.markers, placement.counted, &Marker::type));
}

} // namespace

PlacePanel::PlacePanel(WorldEditor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), tool_(editor),
      modes_(new Segments("Click action", {"Move", "Add", "Remove"})), piece_(makeComboBox("What to add")),
      lightUp_(new QCheckBox("Light up the tiles that break no rule")) {
    lightUp_->setAccessibleName("Light up sites");
    lightUp_->setToolTip("For what is being added or dragged");
    lightUp_->setChecked(true);
    modes_->allowSqueezing();
    piece_->setMaxVisibleItems(24);
    QHBoxLayout* choice = makeRow();
    choice->addWidget(modes_);
    choice->addWidget(piece_, 1);
    QVBoxLayout* column = makeColumn(this, 8);
    column->addLayout(choice);
    column->addWidget(lightUp_);
    column->addWidget(makeLabel("Let the generator place anew", LabelRole::Heading));
    column->addLayout(buildStages());
    column->addStretch();

    connect(modes_, &Segments::chosen, &editor_, &WorldEditor::changed);
    connect(lightUp_, &QCheckBox::toggled, &editor_, &WorldEditor::changed);
    connect(piece_, &QComboBox::currentIndexChanged, this, [this] {
        modes_->setCurrent(static_cast<int>(PieceTool::Mode::Add));
        emit editor_.changed();
    });
}

QString PlacePanel::hint() const {
    // In the order of PieceTool::Mode.
    constexpr std::array hints{"Drag a marker to move it · Delete removes it",
                               "Click to add one · drag a marker to move it", "Click a marker to remove it"};
    return hints[static_cast<std::size_t>(tool_.mode())];
}

std::optional<std::vector<Tile>> PlacePanel::litTiles() const {
    return lightUp_->isChecked() ? tool_.sites() : std::nullopt;
}

void PlacePanel::refresh() {
    const std::vector<Piece> pieces = editor_.editing().pieces();
    std::vector<ComboItem> items;
    items.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        items.push_back({qt(piece.name), qt(piece.color)});
    }
    const auto current = static_cast<std::size_t>(
        std::clamp<int>(piece_->currentIndex(), 0, static_cast<int>(pieces.size()) - 1));
    fillComboBox(*piece_, items, current);
    tool_.choose(static_cast<PieceTool::Mode>(modes_->current()), pieces[current]);
    const std::vector<Placement> placements = editor_.editing().placements();
    for (std::size_t stage = 0; stage < placements.size(); ++stage) {
        const Placement& placement = placements[stage];
        const int onMap = placedOn(editor_.painted().map(), placement);
        if (Count& count = counts_[stage];
            count.field != nullptr && std::exchange(count.onMap, onMap) != onMap) {
            count.field->setValue(onMap > 0 ? std::min<double>(onMap, placement.counts.max)
                                            : placement.usualCount);
        }
    }
}

QLayout* PlacePanel::buildStages() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(6);
    for (const Placement& placement : editor_.editing().placements()) {
        const std::size_t stage = counts_.size();
        const QString things = qt(lowerAscii(placement.name));
        QHBoxLayout* row = makeRow(nullptr, 4);
        Count& count = counts_.emplace_back();
        if (!placement.counted.empty()) {
            NumberField* field = count.field = new NumberField("How many " + things, placement.counts, 1);
            field->setFixedWidth(40);
            connect(field, &NumberField::entered, this,
                    [field](double value) { field->setValue(qRound(value)); });
            connect(field, &NumberField::refused, &editor_, &WorldEditor::remarked);
            row->addWidget(field);
        }
        auto* button = new QPushButton(qt(placement.name));
        button->setAccessibleName("Place " + things + " anew");
        button->setToolTip("Replaces all the world's " + things);
        connect(button, &QPushButton::clicked, this, [this, stage] { run(stage); });
        row->addWidget(button, 1);
        grid->addLayout(row, static_cast<int>(stage / 2), static_cast<int>(stage % 2));
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return grid;
}

void PlacePanel::run(std::size_t stage) {
    const Placement placement = editor_.editing().placements()[stage];
    const int wanted = counts_[stage].field != nullptr ? qRound(counts_[stage].field->value()) : 0;
    EditedWorld world = editor_.world();
    editor_.editing().place(world, placement.id, wanted, world.seed + ++runs_);
    if (world.now == editor_.world().now) {
        emit editor_.remarked("The generator puts them where they are.");
        return;
    }
    editor_.store("Place " + qt(placement.name), world);
    if (const int placed = placedOn(editor_.painted().map(), placement); placed < wanted) {
        emit editor_.remarked(QString("There was room for only %1 of the %2.").arg(placed).arg(wanted));
    }
}

} // namespace lw::app
