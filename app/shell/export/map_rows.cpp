#include "app/shell/export/map_rows.h"

#include "app/paint/qt_values.h"
#include "app/publish/omitted_paint.h"
#include "app/publish/placeable_sites.h"
#include "app/publish/requested_art.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/segments.h"
#include "core/map/overlay.h"

#include <QCheckBox>
#include <QComboBox>

namespace lw::app {
namespace {

/// A selection is enlarged to about this many pixels.
constexpr int selectionPixels = 720;

Sheet sheetOf(ExportSubject subject) {
    return subject == ExportSubject::Biomes   ? Sheet::Biomes
           : subject == ExportSubject::Seeds  ? Sheet::Seeds
           : subject == ExportSubject::Stages ? Sheet::Stages
                                              : Sheet::None;
}

Result<SeedRange> sheetSeedsIn(const QLineEdit& field) {
    auto seeds = SeedRange::parse(field.text().toStdString());
    return seeds && seeds->count() > maxSheetSeeds
               ? fail("", "a sheet holds at most " + std::to_string(maxSheetSeeds) + " seeds")
               : seeds;
}

} // namespace

MapRows::MapRows(QFormLayout& form, const Project& project, MapRequest shown)
    : FormRows(form), shown_(std::move(shown)),
      seedCount_(whole("Number of seeds", {1, maxSheetSeeds}, shown_.seedCount)),
      seedList_(makeTextField("List of seeds", "5,17,90..99")),
      columns_(whole("Columns", {0, maxSheetSeeds}, 0)),
      tileSize_(whole("Tile size", {1, maxFigureSide}, defaultTileSize(Sheet::None))),
      style_(segments("Figure style", {"Game", "Illustrated", "Flat"},
                      static_cast<int>(shown_.options.look.shownStyle()))),
      overlay_(combo("Sites to mark")), legend_(check("Legend", true)),
      coordinates_(check("Coordinates", false)) {
    style_->setShown(static_cast<int>(MapStyle::Game), shown_.options.look.art != nullptr);
    const std::optional<TileRect> selected = std::exchange(shown_.area, std::nullopt);
    const bool annotated = std::exchange(shown_.annotations, true);
    const auto maps = requestedMaps(project, shown_);
    const Map map = maps ? maps->scene.panels.front().map.map() : Map{.size = {2, 2}};
    const GridSize size = map.size;
    if (maps) {
        suitedTileSize_ = suitedTileSize(*maps, shown_.options.look.style);
        tileSize_->setValue(suitedTileSize_);
    }
    const TileRect area =
        selected.value_or(TileRect::at({size.width / 4, size.height / 4}, {size.width / 2, size.height / 2}));
    area_ = {whole("First column", {0, size.width - 1.0}, area.first.x),
             whole("First row", {0, size.height - 1.0}, area.first.y),
             whole("Width in tiles", {1, 1.0 * size.width}, area.size().width),
             whole("Height in tiles", {1, 1.0 * size.height}, area.size().height)};
    for (std::size_t i = 0; i < lookFlags.size(); ++i) {
        looks_[i] = check(lookFlags[i].name, shown_.options.look.*lookFlags[i].setting);
        looks_[i]->setToolTip(lookFlags[i].help);
    }
    std::vector<ComboItem> overlays{{"None"}};
    const auto offer = [&](const auto& overlay) {
        overlayIds_.push_back(overlay.id);
        overlays.push_back({qt(overlay.name)});
    };
    const std::vector<const Layer*> layers = overlaysOf(map);
    std::ranges::for_each(layers, [&](const Layer* layer) { offer(*layer); });
    if (extrasOf(shown_.kind).add != nullptr) {
        std::ranges::for_each(project.village().buildings, offer);
    } else {
        overlay_->setAccessibleName("Overlay to show");
    }
    for (const Placeable& placeable : project.kind(shown_.kind).value()->placeables()) {
        offer(ParameterChoice{qualifiedId(placeable), sitesName(placeable)});
    }
    fillComboBox(*overlay_, overlays,
                 (std::ranges::find(overlayIds_, shown_.overlay) - overlayIds_.begin() + 1) %
                     overlays.size());
    const auto note = [](const QString& text) { return makeLabel(text, LabelRole::Muted); };
    areaRows_ = {addRow("From", {area_[0], area_[1], note("column, row")}),
                 addRow("Extent", {area_[2], area_[3], note("tiles wide, high")})};
    seedList_->setText(shown_.seeds ? qt(shown_.seeds->text()) : QString());
    seedsRow_ = addRow("Seeds", {seedCount_, note("from the current one")});
    seedListRow_ = addRow("Or these", {seedList_});
    seedError_ = new ErrorLabel;
    seedErrorRow_ = addRow({}, {seedError_});
    connect(seedList_, &QLineEdit::textChanged, this, &FormRows::changed);
    columnsRow_ = addRow("Columns", {columns_, note("0 for automatic")});
    commonRows_ = {addRow("Style", {style_}), addRow("Show", {legend_, coordinates_, looks_[0]}),
                   addRow({}, {looks_[1], looks_[2], looks_[3]})};
    if (maps && !maps->scene.panels.front().annotations.empty()) {
        annotations_ = check("Annotations", annotated);
        annotations_->setToolTip("The labels, arrows and areas that are drawn on this map");
        annotationsRow_ = addRow({}, {annotations_});
    }
    commonRows_.push_back(addRow(layers.empty() ? "Sites" : "Overlay", {overlay_}));
    looks_[0]->setEnabled(map.variant.empty());
    looks_[0]->setVisible(looks_[0]->isEnabled());
    if (const village::Layout* painted = layoutWithOmittedPaint(project, shown_)) {
        paintedLayout_ = painted->id;
        paint_ = check("Include its paint and buildings", false);
        QLabel* warning = makeParagraph(qt(paintInWords(*painted) + '.'), LabelRole::Warning);
        QSizePolicy wide = warning->sizePolicy();
        wide.setHorizontalStretch(1);
        warning->setSizePolicy(wide);
        paintRows_ = {addRow("Paint", {warning}), addRow({}, {paint_})};
    }
    tileRow_ = addRow("Tiles", {tileSize_, note("pixels each")});
}

void MapRows::update(ExportSubject subject, bool exactSize) {
    const bool isMap = subject < ExportSubject::Chart;
    if (std::exchange(subject_, subject) != subject) {
        const int longerSide = std::max(wholeIn(area_[2]), wholeIn(area_[3]));
        tileSize_->setValue(subject == ExportSubject::Selection
                                ? std::clamp(selectionPixels / longerSide, 20, 96)
                            : sheetOf(subject) == Sheet::None ? suitedTileSize_
                                                              : defaultTileSize(sheetOf(subject)));
    }
    for (QWidget* row : commonRows_) {
        showRow(row, isMap);
    }
    for (QWidget* row : areaRows_) {
        showRow(row, subject == ExportSubject::Selection);
    }
    for (QWidget* row : paintRows_) {
        showRow(row, isMap && sheetOf(subject) == Sheet::None);
    }
    if (annotationsRow_ != nullptr) {
        showRow(annotationsRow_, isMap && sheetOf(subject) == Sheet::None);
    }
    showRow(seedsRow_, subject == ExportSubject::Seeds);
    showRow(seedListRow_, subject == ExportSubject::Seeds);
    const bool listed = !seedList_->text().isEmpty();
    seedCount_->setEnabled(!listed);
    seedError_->setError(listed ? problemText(problemsOf(sheetSeedsIn(*seedList_))) : QString());
    showRow(seedErrorRow_, subject == ExportSubject::Seeds && !seedError_->text().isEmpty());
    showRow(columnsRow_, sheetOf(subject) != Sheet::None);
    showRow(tileRow_, isMap && !exactSize);
    looks_.back()->setEnabled(static_cast<MapStyle>(style_->current()) == MapStyle::Flat);
}

MapRequest MapRows::request() const {
    MapRequest request = shown_;
    request.sheet = sheetOf(subject_);
    request.seedCount = wholeIn(seedCount_);
    request.seeds.reset();
    if (const auto seeds = sheetSeedsIn(*seedList_); seeds && request.sheet == Sheet::Seeds) {
        request.seeds = *seeds;
        request.seed = seeds->first();
    }
    if (subject_ == ExportSubject::Selection) {
        request.area =
            TileRect::at({wholeIn(area_[0]), wholeIn(area_[1])}, {wholeIn(area_[2]), wholeIn(area_[3])});
    }
    request.overlay = overlay_->currentIndex() > 0 ? std::optional(overlayIds_[overlay_->currentIndex() - 1])
                                                   : std::nullopt;
    request.annotations = annotations_ == nullptr || annotations_->isChecked();
    if (paint_ != nullptr && paint_->isChecked()) {
        request.layout = paintedLayout_;
    }
    if (request.sheet != Sheet::None) {
        request.layout.reset();
    }
    if (request.sheet == Sheet::Stages) {
        request.stage.reset();
    }
    request.options = {.look = {static_cast<MapStyle>(style_->current())},
                       .tileSize = wholeIn(tileSize_),
                       .columns = request.sheet == Sheet::None ? 0 : wholeIn(columns_),
                       .legend = legend_->isChecked(),
                       .coordinates = coordinates_->isChecked()};
    for (std::size_t i = 0; i < lookFlags.size(); ++i) {
        request.options.look.*lookFlags[i].setting = looks_[i]->isChecked() && looks_[i]->isEnabled();
    }
    return request;
}

} // namespace lw::app
