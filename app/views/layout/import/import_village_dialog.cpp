#include "app/views/layout/import/import_village_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/map/map_canvas.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/encoding_choice.h"
#include "core/base/ids.h"
#include "core/io/maps/village_import.h"
#include "core/project/layouts.h"

#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// A game uses the same ids in all its villages, so the last answers are offered again.
constexpr const char* meaningsKey = "villageTileMeanings";

class ImportVillageDialog final : public QDialog {
public:
    /// The dialog's result when the file is to be read again, in the encoding just chosen.
    static constexpr int readAgain = Accepted + 1;

    ImportVillageDialog(LayoutEditor& editor, io::TileGrid grid, const QString& name, io::Encoding& encoding,
                        QWidget* parent)
        : QDialog(parent), editor_(editor), encoding_(encoding), grid_(std::move(grid)),
          meanings_(io::tileMeanings(grid_, editor.rules().terrains)), name_(new QLineEdit(name)),
          biome_(makeComboBox("Village's biome")), preview_(new MapCanvas("Preview")),
          status_(makeParagraph({})), open_(new QPushButton("Add as Layout")) {
        setWindowTitle("Open Village");
        recallMeanings();
        name_->setAccessibleName("Layout's name");
        std::vector<ComboItem> biomes;
        for (const village::Biome& biome : editor.rules().biomes) {
            biomes.push_back({qt(biome.name), qt(biome.color)});
        }
        fillComboBox(
            *biome_, biomes,
            indexOfId(editor.rules().biomes, grid_.biome, "biome").value_or(editor.workspace().variant()));
        auto* cancel = new QPushButton("Cancel");
        cancel->setAccessibleName("Cancel");
        open_->setAccessibleName("Add as Layout");
        open_->setDefault(true);

        QVBoxLayout* frame = makeColumn(this);
        QHBoxLayout* body = makeRow(nullptr, 0);
        body->addWidget(buildForm());
        body->addWidget(preview_, 1);
        frame->addLayout(body, 1);
        QHBoxLayout* bar = addBar(frame, BarSide::Below);
        bar->addWidget(status_, 1);
        bar->addWidget(cancel);
        bar->addWidget(open_);
        resize(840, 560);

        connect(biome_, &QComboBox::currentIndexChanged, this, &ImportVillageDialog::showPreview);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(open_, &QPushButton::clicked, this, &ImportVillageDialog::addLayout);
        showPreview();
    }

private:
    void recallMeanings() {
        const QVariantMap known = QSettings().value(meaningsKey).toMap();
        for (io::TileMeaning& meaning : meanings_) {
            const auto terrain =
                indexOfId(editor_.rules().terrains.classes,
                          known.value(qt(meaning.label())).toString().toStdString(), "terrain");
            if (terrain && !meaning.terrain) {
                meaning.terrain = village::terrainAt(*terrain);
                recalled_ = true;
            }
        }
    }

    QWidget* buildForm() {
        auto* content = new QWidget;
        auto* form = new QFormLayout(content);
        form->setContentsMargins(16, 14, 16, 14);
        form->addRow("Name", name_);
        form->addRow("Biome", biome_);
        const auto isAscii = [](const io::TileMeaning& meaning) {
            return characterCount(meaning.label()) == meaning.label().size();
        };
        if (encoding_ || !std::ranges::all_of(meanings_, isAscii)) {
            form->addRow("Encoding", makeEncodingChoice(encoding_, [this](const io::Encoding& encoding) {
                             encoding_ = encoding;
                             done(readAgain);
                         }));
        }
        for (const std::string& notice : grid_.notices) {
            form->addRow(makeParagraph(qt(notice), LabelRole::Warning));
        }
        form->addRow(makeRule());
        form->addRow(makeLabel("What each tile id is", LabelRole::Heading));
        std::vector<ComboItem> terrains{{"Choose…"}};
        for (const TileClass& terrain : editor_.rules().terrains.classes) {
            terrains.push_back({qt(terrain.name), qt(terrain.color)});
        }
        for (io::TileMeaning& meaning : meanings_) {
            QComboBox* choice = makeComboBox("Terrain of id " + qt(meaning.label()));
            terrains.front().color = undecidedColor(meaning);
            fillComboBox(*choice, terrains, meaning.terrain ? indexOf(*meaning.terrain) + 1 : 0);
            QHBoxLayout* row = makeRow();
            row->addWidget(choice, 1);
            QLabel* count = makeLabel(qt(counted(meaning.count, "tile")), LabelRole::Muted);
            count->setFixedWidth(64);
            row->addWidget(count);
            form->addRow(makeLabel(fontMetrics().elidedText(qt(meaning.label()), Qt::ElideRight, 96)), row);
            connect(choice, &QComboBox::currentIndexChanged, this, [this, &meaning](int index) {
                meaning.terrain = index > 0 ? std::optional(village::terrainAt(index - 1)) : std::nullopt;
                showPreview();
            });
        }
        auto* scroll = new QScrollArea;
        scroll->setWidget(content);
        scroll->setWidgetResizable(true);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setFixedWidth(340);
        return scroll;
    }

    /// Each undecided id gets a shade of its own, so that its shape on the map tells what it is.
    QColor undecidedColor(const io::TileMeaning& meaning) const {
        const auto index = static_cast<int>(&meaning - meanings_.data());
        return QColor::fromHsl(index * 137 % 360, index == 0 ? 0 : 70, 225 - index * 59 % 180);
    }

    /// Ids that have no terrain yet are drawn as open ground.
    village::Layout draftLayout() const {
        std::vector<io::TileMeaning> meanings = meanings_;
        for (io::TileMeaning& meaning : meanings) {
            meaning.terrain = meaning.terrain.value_or(editor_.rules().terrains.ground);
        }
        return newLayout(editor_.workspace().project(), name_->text().trimmed().toStdString(),
                         biome_->currentIndex(), editor_.workspace().seed(),
                         io::terrainOf(grid_, meanings, editor_.rules().terrains).value());
    }

    void showPreview() {
        village::Layout layout = draftLayout();
        layout.buildings.clear();
        std::vector<std::pair<Tile, QColor>> undecided;
        forEachTile(grid_.size, [&](Tile tile) {
            const io::TileMeaning* meaning = findById(meanings_, grid_.tiles[grid_.size.indexOf(tile)]);
            if (!meaning->terrain) {
                undecided.emplace_back(tile, undecidedColor(*meaning));
            }
        });
        preview_->setMap(MapPainter(layoutMap(editor_.workspace().project(), layout)), {},
                         [undecided](QPainter& painter, int tileSize, TileRect /*visible*/) {
                             for (const auto& [tile, color] : undecided) {
                                 painter.fillRect(Camera{tileSize}.rectOf({tile, tile}), color);
                             }
                         });
        const auto open =
            std::ranges::count_if(meanings_, [](const io::TileMeaning& meaning) { return !meaning.terrain; });
        open_->setEnabled(open == 0);
        status_->setText(
            qt(fmt::format("{} × {} tiles. {}", grid_.size.width, grid_.size.height,
                           open > 0    ? fmt::format("Choose a terrain for {}.", counted(open, "more id"))
                           : recalled_ ? "Some ids are filled in as you chose last time; check them."
                                       : "")));
    }

    void addLayout() {
        const auto showRefusal = connect(&editor_, &LayoutEditor::remarked, status_, &QLabel::setText);
        const bool stored = editor_.store("Open Village", draftLayout());
        disconnect(showRefusal);
        if (!stored) {
            return;
        }
        QVariantMap known;
        for (const io::TileMeaning& meaning : meanings_) {
            known[qt(meaning.label())] = qt(editor_.rules().terrains[*meaning.terrain].id);
        }
        QSettings settings;
        QVariantMap all = settings.value(meaningsKey).toMap();
        all.insert(known);
        settings.setValue(meaningsKey, all);
        accept();
    }

    LayoutEditor& editor_;
    io::Encoding& encoding_;
    io::TileGrid grid_;
    std::vector<io::TileMeaning> meanings_;
    bool recalled_ = false;
    QLineEdit* name_;
    QComboBox* biome_;
    MapCanvas* preview_;
    QLabel* status_;
    QPushButton* open_;
};

} // namespace

void importVillage(LayoutEditor& editor, const QString& path, QWidget* parent) {
    io::Encoding encoding;
    for (bool again = true; again;) {
        if (auto grid = io::loadTileGrid(path, {encoding})) {
            again = ImportVillageDialog(editor, std::move(*grid), QFileInfo(path).completeBaseName(),
                                        encoding, parent)
                        .exec() == ImportVillageDialog::readAgain;
        } else {
            showProblems(parent, "The village can't be opened.", grid.error());
            again = std::exchange(encoding, std::nullopt).has_value();
        }
    }
}

} // namespace lw::app
