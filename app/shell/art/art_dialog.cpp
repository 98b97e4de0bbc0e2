#include "app/shell/art/art_dialog.h"

#include "app/paint/qt_values.h"
#include "app/shell/art/art_copies.h"
#include "app/shell/art/art_lists.h"
#include "app/shell/art/art_watch.h"
#include "app/ui/dialogs.h"
#include "app/ui/map/map_canvas.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"
#include "core/base/text.h"

#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QTimer>

namespace lw::app {
namespace {

QPushButton* artButton(const QString& text, const QString& name) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(name);
    button->setAutoDefault(false);
    return button;
}

QString droppedArt(const QMimeData& data) {
    const QString path = data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
    return isArtPath(path) ? path : QString();
}

class GameArtDialog final : public QDialog {
public:
    GameArtDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), draft_(workspace), biome_(makeComboBox("Biomes that the tiles are for")),
          rows_(new ArtRowList),
          picker_(new ArtPicker([this](const io::TileChoice& choice) { choose(choice); })),
          forget_(artButton("Same as in All Biomes", "Same as in all biomes")), matching_(new QWidget),
          prompt_(makeParagraph(QString("Choose the game's Tiled tileset%1, or drop %2 here.\nTerrains are "
                                        "matched to tiles by name, and you pick the rest.")
                                    .arg(draft_.hasBuildings() ? " and a folder of building sprites" : "",
                                         draft_.hasBuildings() ? "them" : "it"))),
          canvas_(new MapCanvas("Preview of the art")), problems_(makeParagraph({}, LabelRole::Error)),
          watch_([this] { draft_.reload() ? refresh() : watch_.follow(draft_.look().art); }) {
        setWindowTitle("The Game's Art: " + qt(draft_.kind().name()));
        setAcceptDrops(true);
        QHBoxLayout* body = makeRow(nullptr, 0);
        body->addWidget(buildChoices(), 3);
        body->addWidget(makeRule(Qt::Vertical));
        body->addWidget(canvas_, 2);
        QVBoxLayout* frame = makeColumn(this);
        frame->addLayout(body, 1);
        QPushButton* cancel = artButton("Cancel", "Cancel");
        QPushButton* ok = artButton("OK", "OK");
        ok->setDefault(true);
        QHBoxLayout* bar = addBar(frame, BarSide::Below);
        bar->addWidget(problems_, 1);
        bar->addWidget(cancel);
        bar->addWidget(ok);
        resize(QSize(1380, 780).boundedTo(screen()->availableSize() * 0.92));
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(ok, &QPushButton::clicked, this, [this] {
            if (succeeded(this, "The art can't be used.", draft_.finish())) {
                accept();
            }
        });
        refresh();
    }

    /// A tileset or a folder of sprites.
    void use(const QString& path) {
        const bool isFolder = QFileInfo(path).isDir();
        if (path.isEmpty()) {
            return;
        }
        if (isFolder && !draft_.hasBuildings()) {
            return showProblems(this, "Only villages have building sprites.", {});
        }
        if (const std::optional<std::string> reference = referenceTo(path)) {
            if (isFolder) {
                biome_->setCurrentIndex(0);
            }
            isFolder ? draft_.setSprites(*reference) : draft_.setTileset(*reference);
            refresh();
        }
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(!droppedArt(*event->mimeData()).isEmpty());
    }

    void dropEvent(QDropEvent* event) override {
        QTimer::singleShot(0, this, [this, path = droppedArt(*event->mimeData())] { use(path); });
    }

    void keyPressEvent(QKeyEvent* event) override {
        // Enter on a row goes on to its choices, and doesn't close the dialog.
        if (rows_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            return picker_->focus();
        }
        QDialog::keyPressEvent(event);
    }

private:
    struct PathRow {
        QLineEdit* path = nullptr;
        QToolButton* remove = nullptr;
    };

    PathRow addPathRow(QFormLayout& form, const QString& label, const std::function<QString()>& ask,
                       const std::function<void()>& remove) {
        const PathRow row{new QLineEdit, makeIconButton("close", "Remove the " + label.toLower())};
        row.path->setReadOnly(true);
        row.path->setAcceptDrops(false);
        row.path->setFocusPolicy(Qt::ClickFocus);
        row.path->setAccessibleName(label);
        QPushButton* choose = artButton("Choose…", "Choose the " + label.toLower());
        QHBoxLayout* line = makeRow();
        line->addWidget(row.path, 1);
        line->addWidget(choose);
        line->addWidget(row.remove);
        form.addRow(label, line);
        connect(choose, &QPushButton::clicked, this, [this, ask] { use(ask()); });
        connect(row.remove, &QToolButton::clicked, this, [this, remove] {
            remove();
            refresh();
        });
        return row;
    }

    QWidget* buildChoices() {
        auto* panel = new QWidget;
        panel->setMinimumWidth(620);
        QVBoxLayout* column = makeColumn(panel, 8, {14, 12, 12, 10});
        auto* form = new QFormLayout;
        column->addLayout(form);
        tileset_ = addPathRow(
            *form, "Tileset",
            [this] {
                return askOpenPath(this, "Choose a Tileset", "Tiled tilesets (*.tsx *.tsj *.json *.xml)");
            },
            [this] { draft_.setTileset({}); });
        biome_->setParent(panel);
        biome_->setVisible(draft_.hasBuildings());
        if (draft_.hasBuildings()) {
            sprites_ = addPathRow(
                *form, "Sprites", [this] { return askFolder(this, "Choose a Folder of Building Sprites"); },
                [this] { draft_.setSprites({}); });
            sprites_.path->setPlaceholderText(
                "A folder with a picture for each building, such as bakery.png");
            form->addRow("Tiles for", biome_);
        }
        QVBoxLayout* choices = makeColumn(nullptr, 6);
        choices->addWidget(picker_, 1);
        choices->addWidget(forget_);
        QHBoxLayout* lists = makeRow(matching_, 12);
        rows_->setFixedWidth(300);
        lists->addWidget(rows_);
        lists->addLayout(choices, 1);
        prompt_->setAlignment(Qt::AlignCenter);
        column->addWidget(makeRule());
        column->addWidget(matching_, 1);
        column->addWidget(prompt_, 1);
        connect(biome_, &QComboBox::currentIndexChanged, this, [this](int index) {
            draft_.setBiome(index > 0 ? draft_.kind().variants()[index - 1].id : "");
            refresh();
        });
        connect(rows_, &QTreeWidget::currentItemChanged, this, &GameArtDialog::showRow);
        connect(forget_, &QPushButton::clicked, this, [this] {
            draft_.forget(*rows_->current());
            refresh();
        });
        return panel;
    }

    std::optional<std::string> referenceTo(const QString& path) {
        if (auto inside = pathInProject(draft_.project(), path)) {
            return inside;
        }
        QMessageBox box(
            QMessageBox::Question, "Landwright",
            "<b>" + html(QFileInfo(path).fileName()) +
                " is outside the project's folder.</b><p>A project uses only art that lies beside it, "
                "so that it looks the same for everyone who has it. Copy this there, with its pictures?",
            QMessageBox::Cancel, this);
        QPushButton* copy = box.addButton("Copy It In", QMessageBox::AcceptRole);
        box.setDefaultButton(copy);
        box.exec();
        if (box.clickedButton() != copy) {
            return std::nullopt;
        }
        const Result<std::string> copied = copyArtIn(draft_.project(), path);
        return succeeded(this, "It can't be copied.", copied.map([](const std::string&) {}))
                   ? std::optional(*copied)
                   : std::nullopt;
    }

    void choose(const io::TileChoice& choice) {
        if (const ArtRow* row = rows_->current(); row != nullptr && row->choice != choice) {
            draft_.choose(*row, choice);
            refresh();
        }
    }

    void refresh() {
        const io::ArtSettings& settings = draft_.settings();
        std::vector<ComboItem> biomes{{"All biomes"}};
        const std::vector<Variant> variants = draft_.kind().variants();
        for (const Variant& biome : variants) {
            const bool differs = settings.forBiome(biome.id) != settings.common;
            biomes.push_back({qt(biome.name + (differs ? " (differs)" : "")), qt(biome.color)});
        }
        const auto shown = indexOfId(variants, draft_.biome(), "biome");
        fillComboBox(*biome_, biomes, shown && !draft_.biome().empty() ? *shown + 1 : 0);
        tileset_.path->setText(qt(draft_.ownTileset()));
        tileset_.path->setPlaceholderText(draft_.biome().empty() || settings.common.tileset.empty()
                                              ? "A .tsx or .tsj file from Tiled"
                                              : qt(settings.common.tileset + ", as in all biomes"));
        tileset_.remove->setEnabled(!draft_.ownTileset().empty());
        if (sprites_.path != nullptr) {
            sprites_.path->setText(qt(settings.sprites));
            sprites_.remove->setEnabled(!settings.sprites.empty());
        }
        std::vector<ArtRow> rows = draft_.rows();
        matching_->setVisible(!rows.empty());
        prompt_->setVisible(rows.empty());
        rows_->setRows(std::move(rows));
        problems_->setText(qt(join(draft_.problems(), " ")));
        watch_.follow(draft_.look().art);
        showRow();
    }

    void showRow() {
        const ArtRow* row = rows_->current();
        picker_->setEnabled(row != nullptr);
        forget_->setVisible(row != nullptr && draft_.differs(*row));
        if (row != nullptr) {
            picker_->offer(*row, draft_.offersFor(*row));
        }
        canvas_->setMap(draft_.preview(row != nullptr && row->layer.empty() ? row->id : ""), draft_.look());
    }

    ArtDraft draft_;
    PathRow tileset_;
    PathRow sprites_;
    QComboBox* biome_;
    ArtRowList* rows_;
    ArtPicker* picker_;
    QPushButton* forget_;
    QWidget* matching_;
    QLabel* prompt_;
    MapCanvas* canvas_;
    QLabel* problems_;
    ArtWatch watch_;
};

} // namespace

void askForGameArt(Workspace& workspace, QWidget* parent, const QString& dropped) {
    GameArtDialog dialog(workspace, parent);
    QTimer::singleShot(0, &dialog, [&dialog, dropped] { dialog.use(dropped); });
    dialog.exec();
}

bool isArtPath(const QString& path) {
    const QFileInfo file(path);
    return file.isDir() ? !spriteFilesIn(path).isEmpty()
                        : QStringList{"tsx", "tsj"}.contains(file.suffix().toLower());
}

} // namespace lw::app
