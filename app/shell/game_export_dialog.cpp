#include "app/shell/game_export_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/encoding_choice.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/game/game_ids.h"
#include "core/project/entry_lists.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace lw::app {

io::SourceFormat sourceFormatOf(const QString& path) {
    return QFileInfo(path).suffix().startsWith("json", Qt::CaseInsensitive) ? io::SourceFormat::Json
                                                                            : io::SourceFormat::TypeScript;
}

GameExportDialog::GameExportDialog(Project project, QString path, QWidget* parent)
    : QDialog(parent), project_(std::move(project)), path_(std::move(path)),
      summary_(makeParagraph({}, LabelRole::Heading)),
      differences_(
          makeRowTable("Differences", {"Line", "Value", "In the file", "In the project", "Update"}, 4)),
      remarks_(new QPlainTextEdit), addBiomes_(new QCheckBox) {
    setWindowTitle("Update " + QFileInfo(path_).fileName());
    remarks_->setAccessibleName("Remarks");
    remarks_->setReadOnly(true);
    addBiomes_->setAccessibleName("Add the biomes that the file lacks");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    write_ = buttons->addButton("Update File", QDialogButtonBox::AcceptRole);

    QVBoxLayout* column = makeColumn(this, 10, {16, 14, 16, 14});
    column->addWidget(summary_);
    column->addWidget(makeParagraph("Comments, layout and all other code stay as they are."));
    column->addWidget(differences_, 4);
    column->addWidget(addBiomes_);
    column->addWidget(remarks_, 1);
    QHBoxLayout* foot = makeRow(nullptr, 10);
    foot->addWidget(makeLabel("Encoding"));
    foot->addWidget(makeEncodingChoice({}, [this](const io::Encoding& encoding) {
        encoding_ = encoding;
        compare();
    }));
    foot->addWidget(buttons, 1);
    column->addLayout(foot);
    resize(940, 480);

    connect(buttons, &QDialogButtonBox::accepted, this, &GameExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(addBiomes_, &QCheckBox::clicked, this, &GameExportDialog::preview);
    compare();
}

void GameExportDialog::accept() {
    // A programmer may have saved the file since it was shown.
    const auto update = currentUpdate();
    if (!update || !shown_ || update->bytes != shown_->bytes) {
        compare();
        summary_->setText("The file has changed meanwhile. " + summary_->text());
    } else if (succeeded(this, "Nothing was exported.", io::writeFile(path_, update->bytes))) {
        QDialog::accept();
    }
}

Result<io::GameUpdate> GameExportDialog::currentUpdate() const {
    return io::updatedGameFile(shared_ && !addBiomes_->isChecked() ? *shared_ : project_, path_,
                               sourceFormatOf(path_), encoding_);
}

void GameExportDialog::compare() {
    const io::GameUpdate whole =
        io::updatedGameFile(project_, path_, sourceFormatOf(path_), encoding_).value_or(io::GameUpdate());
    std::vector<std::string> lacking;
    std::vector<std::string> names;
    bool allSamples = true;
    for (const village::Biome& biome : project_.village().biomes) {
        if (std::ranges::count(whole.differences, io::gameIdOf(project_, biome), &io::GameDifference::name) >
            0) {
            lacking.push_back(biome.id);
            names.push_back(biome.name);
            allSamples = allSamples && findById(Project::defaults().village().biomes, biome.id) != nullptr;
        }
    }
    const auto without = removeEntries(project_, EntryKind::Biome, lacking);
    const bool wasOffered = shared_.has_value();
    shared_ = without && !lacking.empty() ? std::optional(without->project) : std::nullopt;
    addBiomes_->setVisible(shared_.has_value());
    addBiomes_->setText(qt("Add the " + counted(std::ssize(lacking), "biome") + " that the file lacks"));
    addBiomes_->setToolTip(qt(listInWords(names, "and")));
    if (!wasOffered) {
        // Whoever imports their game into a new project doesn't mean to ship the default game's biomes.
        addBiomes_->setChecked(!allSamples);
    }
    preview();
}

void GameExportDialog::preview() {
    shown_ = currentUpdate();
    const io::GameUpdate update = shown_.value_or(io::GameUpdate());
    const QString name = QFileInfo(path_).fileName();
    const std::ptrdiff_t written = update.count(io::GameDifference::Outcome::Written);
    const std::ptrdiff_t left = std::ssize(update.differences) - written;
    QStringList sentences;
    if (written > 0) {
        sentences += qt(counted(written, "change")) + " will be made to " + name + '.';
    }
    if (left > 0) {
        sentences += qt(counted(left, "difference needs", "differences need")) + " an edit by hand.";
    }
    summary_->setText(!shown_               ? name + " can't be updated."
                      : sentences.isEmpty() ? name + " is in step with the project."
                                            : sentences.join(' '));
    showDifferences(update.differences);
    differences_->setVisible(shown_.has_value());
    remarks_->setPlainText(shown_ ? qt(join(update.notices, "\n")) : qt(shown_.error()));
    remarks_->setVisible(!remarks_->toPlainText().isEmpty());
    write_->setEnabled(written > 0);
}

void GameExportDialog::showDifferences(std::vector<io::GameDifference> differences) {
    // What needs a person comes first.
    std::ranges::stable_partition(differences,
                                  [](const io::GameDifference& each) { return !each.reason.empty(); });
    differences_->setRowCount(static_cast<int>(differences.size()));
    for (int row = 0; row < differences_->rowCount(); ++row) {
        const io::GameDifference& difference = differences[row];
        setCellText(*differences_, row, 0,
                    difference.line > 0 ? QString::number(difference.line) : QString());
        setCellText(*differences_, row, 1, qt(difference.name));
        setCellText(*differences_, row, 2, qt(difference.inFile));
        setCellText(*differences_, row, 3, qt(difference.inProject));
        setCellText(*differences_, row, 4,
                    !difference.reason.empty()     ? "By hand: " + qt(difference.reason)
                    : difference.inFile.empty()    ? QString("Added")
                    : difference.inProject.empty() ? QString("Removed")
                                                   : QString("Changed"))
            .setIcon(themedIcon(difference.reason.empty() ? "check" : "warning"));
    }
    for (int column = 0; column < 4; ++column) {
        differences_->resizeColumnToContents(column);
        differences_->setColumnWidth(
            column, std::min(differences_->columnWidth(column) + 12, column == 1 ? 240 : 140));
    }
}

} // namespace lw::app
