#include "app/kinds/village/layout/import/import_village_dialog.h"

#include "app/kinds/village/layout/import/draft_preview.h"
#include "app/kinds/village/layout/import/reading_form.h"
#include "app/kinds/village/layout/import/tile_list.h"
#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"
#include "core/kinds/village/layout/clearing.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <fmt/format.h>

namespace lw::app {
namespace {

class ImportVillageDialog final : public QDialog {
public:
    ImportVillageDialog(LayoutEditor& editor, VillageDraft& draft, QWidget* parent)
        : QDialog(parent), editor_(editor), draft_(draft),
          name_(new QLineEdit(QFileInfo(draft.path()).completeBaseName())),
          biome_(makeComboBox("Village's biome")), tiles_(new TileList(draft)), answers_(new QWidget),
          prompt_(makeLabel({}, LabelRole::Muted)), useRest_(new QCheckBox("All the rest is")),
          rest_(makeComboBox("Terrain of all the rest")),
          preview_(new DraftPreview(draft,
                                    [this](std::size_t meaning) {
                                        tiles_->choose(meaning, QApplication::keyboardModifiers().testFlag(
                                                                    Qt::ControlModifier));
                                    })),
          notices_(makeParagraph({})), clearing_(makeParagraph({}, LabelRole::Warning)),
          clear_(new QCheckBox("Clear it")), status_(makeParagraph({})),
          open_(new QPushButton("Add as Layout")) {
        setWindowTitle("Open Village");
        auto* cancel = new QPushButton("Cancel");
        for (QAbstractButton* button :
             std::initializer_list<QAbstractButton*>{cancel, open_, useRest_, clear_}) {
            button->setAccessibleName(button->text());
        }
        open_->setDefault(true);

        QVBoxLayout* frame = makeColumn(this);
        QHBoxLayout* body = makeRow(nullptr, 0);
        body->addWidget(buildQuestions());
        body->addWidget(makeRule(Qt::Vertical));
        body->addLayout(buildResult(), 1);
        frame->addLayout(body, 1);
        QHBoxLayout* bar = addBar(frame, BarSide::Below);
        bar->addWidget(status_, 1);
        bar->addWidget(cancel);
        bar->addWidget(open_);
        resize(QSize(1120, 760).boundedTo(screen()->availableSize() * 0.92));

        connect(biome_, &QComboBox::currentIndexChanged, this, &ImportVillageDialog::showResult);
        connect(tiles_, &QListWidget::itemSelectionChanged, this, &ImportVillageDialog::showSelection);
        connect(useRest_, &QCheckBox::toggled, this, &ImportVillageDialog::showResult);
        connect(rest_, &QComboBox::currentIndexChanged, this,
                [this] { useRest_->isChecked() ? showResult() : useRest_->setChecked(true); });
        connect(clear_, &QCheckBox::toggled, this, &ImportVillageDialog::showResult);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(open_, &QPushButton::clicked, this, &ImportVillageDialog::addLayout);
        showFile();
    }

private:
    template <class List>
    static std::vector<ComboItem> comboItemsOf(const List& list) {
        std::vector<ComboItem> items;
        items.reserve(list.size());
        for (const auto& each : list) {
            items.push_back({qt(each.name), qt(each.color)});
        }
        return items;
    }

    QWidget* buildQuestions() {
        const std::vector<village::Biome>& biomes = editor_.rules().biomes;
        name_->setAccessibleName("Layout's name");
        fillComboBox(*biome_, comboItemsOf(biomes),
                     indexOfId(biomes, draft_.grid().biome, "biome").value_or(editor_.workspace().variant()));
        fillComboBox(*rest_, comboItemsOf(draft_.terrains().classes), indexOf(draft_.terrains().ground));
        auto* panel = new QWidget;
        panel->setFixedWidth(424);
        QVBoxLayout* column = makeColumn(panel, 6, {14, 12, 8, 10});
        auto* form = new QFormLayout;
        column->addLayout(form);
        form->addRow("Name", name_);
        form->addRow("Biome", biome_);
        new ReadingForm(draft_, *form,
                        [this](const io::TileGridOptions& options) { return readAgain(options); });
        column->addWidget(makeRule());
        column->addWidget(tiles_, 1);
        column->addWidget(makeRule());
        column->addWidget(prompt_);
        column->addWidget(buildAnswers());
        QHBoxLayout* rest = makeRow();
        rest->addWidget(useRest_);
        rest->addWidget(rest_, 1);
        column->addLayout(rest);
        return panel;
    }

    QWidget* buildAnswers() {
        constexpr int columns = 4;
        constexpr int mostRows = 3;
        auto* grid = new QGridLayout(answers_);
        grid->setContentsMargins({});
        grid->setSpacing(4);
        const auto add = [&](const QString& name, std::optional<village::Terrain> terrain) {
            auto* button =
                new QPushButton(fontMetrics().elidedText(name, Qt::ElideRight, 58).replace('&', "&&"));
            button->setAccessibleName("Make them " + name);
            button->setToolTip(html(name));
            button->setIcon(terrain ? swatchIcon(qt(draft_.terrains()[*terrain].color)) : QIcon());
            button->setAutoDefault(false);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            connect(button, &QPushButton::clicked, this, [this, terrain] { answer(terrain); });
            grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        };
        for (const village::Terrain terrain : draft_.terrains().all()) {
            add(qt(draft_.terrains()[terrain].name), terrain);
        }
        add("Unset", std::nullopt);
        auto* scroll = new QScrollArea(this);
        scroll->setWidget(answers_);
        scroll->setWidgetResizable(true);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setFixedHeight(answers_->sizeHint().height() * std::min(grid->rowCount(), mostRows) /
                               grid->rowCount());
        return scroll;
    }

    QLayout* buildResult() {
        QHBoxLayout* clearing = makeRow(nullptr, 10);
        clearing->addWidget(clearing_, 1);
        clearing->addWidget(clear_);
        auto* below = new QWidget;
        QVBoxLayout* notes = makeColumn(below, 6, {12, 6, 12, 6});
        notes->addWidget(notices_);
        notes->addLayout(clearing);
        QVBoxLayout* column = makeColumn();
        column->addWidget(preview_, 1);
        column->addWidget(below);
        return column;
    }

    bool readAgain(const io::TileGridOptions& options) {
        tiles_->clearSelection();
        if (!succeeded(this, "The village can't be read that way.", draft_.read(options))) {
            return false;
        }
        showFile();
        return true;
    }

    void answer(std::optional<village::Terrain> terrain) {
        for (const std::size_t meaning : tiles_->chosen()) {
            draft_.answer(meaning, terrain);
        }
        tiles_->setFocus();
        tiles_->clearSelection();
        showResult();
    }

    void showFile() {
        tiles_->rebuild();
        notices_->setText(qt(join(draft_.notices(), "\n")));
        notices_->setVisible(!draft_.notices().empty());
        showResult();
        showSelection();
    }

    void showSelection() {
        const std::vector<std::size_t> chosen = tiles_->chosen();
        answers_->setEnabled(!chosen.empty());
        prompt_->setText(chosen.empty()
                             ? "Select tiles, or a heading for its whole group, and say what they are."
                             : qt(fmt::format("Make the {}:", counted(std::ssize(chosen), "selected id"))));
        preview_->lightUp(chosen);
    }

    village::Layout draftLayout() const {
        return draft_.layout(name_->text().trimmed().toStdString(), biome_->currentIndex(),
                             editor_.workspace().seed());
    }

    void showResult() {
        draft_.rest =
            useRest_->isChecked() ? std::optional(village::terrainAt(rest_->currentIndex())) : std::nullopt;
        village::Layout layout = draftLayout();
        const auto warning = village::clearingWarning(editor_.rules(), layout);
        clearing_->setText(qt(warning.value_or("")));
        clearing_->setVisible(warning.has_value());
        clear_->setVisible(warning.has_value());
        if (clear_->isChecked()) {
            village::clearCentre(editor_.rules(), layout);
        }
        const int open = draft_.unanswered();
        if (open > 0) {
            layout.buildings.clear();
        }
        preview_->showLayout(layout);
        tiles_->showAnswers();
        open_->setEnabled(open == 0);
        status_->setText(qt(fmt::format(
            "{} × {} tiles. {}{}", draft_.grid().size.width, draft_.grid().size.height,
            draft_.recalled() > 0
                ? fmt::format("The project remembers {}. ", counted(draft_.recalled(), "id"))
                : "",
            open > 0 ? fmt::format("Choose a terrain for {}, or for all the rest.", counted(open, "more id"))
                     : "")));
    }

    void addLayout() {
        village::Layout layout = draftLayout();
        if (clear_->isChecked()) {
            village::clearCentre(editor_.rules(), layout);
        }
        Edits edits = village::layoutEdits(editor_.rules(), layout);
        std::ranges::copy(io::editsToRemember(editor_.workspace().project(), draft_.completeMeanings()),
                          std::back_inserter(edits));
        if (const auto added = editor_.workspace().document().apply("Open Village", edits); !added) {
            status_->setText(qt(added.error()));
            return;
        }
        editor_.choose(findById(editor_.rules().layouts, layout.id));
        accept();
    }

    LayoutEditor& editor_;
    VillageDraft& draft_;
    QLineEdit* name_;
    QComboBox* biome_;
    TileList* tiles_;
    QWidget* answers_;
    QLabel* prompt_;
    QCheckBox* useRest_;
    QComboBox* rest_;
    DraftPreview* preview_;
    QLabel* notices_;
    QLabel* clearing_;
    QCheckBox* clear_;
    QLabel* status_;
    QPushButton* open_;
};

} // namespace

void importVillage(LayoutEditor& editor, const QString& path, QWidget* parent) {
    VillageDraft draft(editor.workspace().project(), path);
    if (succeeded(parent, "The village can't be opened.", draft.read({}))) {
        ImportVillageDialog(editor, draft, parent).exec();
    }
}

} // namespace lw::app
