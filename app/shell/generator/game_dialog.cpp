#include "app/shell/generator/game_dialog.h"

#include "app/paint/qt_values.h"
#include "app/shell/manual_window.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/base/command_words.h"
#include "core/base/text.h"
#include "core/io/generator/reply_reader.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

namespace lw::app {
namespace {

/// A label breaks lines only between words, and none of a command may be out of sight.
QString breakableAnywhere(QString text) {
    static const QRegularExpression longRun("(\\S{24})(?=\\S)");
    return text.replace(longRun, "\\1\u200B");
}

/// As commandWords() reads them, with quotes only where they are needed.
QString typedWords(const std::vector<std::string>& words) {
    QStringList typed;
    for (const std::string& word : words) {
        const bool plain = !word.empty() && word.find_first_of(" '\"") == std::string::npos;
        typed += qt(plain ? word : "'" + join(split(word, '\''), R"('"'"')") + "'");
    }
    return typed.join(' ');
}

/// A file within the folder is named from there, so that the command works on a colleague's machine too.
QString commandToRun(const QString& path, const QString& folder) {
    static const QMap<QString, std::string> runners{
        {"js", "node"}, {"mjs", "node"}, {"cjs", "node"}, {"py", "python3"}};
    const QString relative = QDir(folder).relativeFilePath(path);
    const std::string file = (relative.startsWith("../") ? path : "./" + relative).toStdString();
    const std::string runner = runners.value(QFileInfo(path).suffix().toLower());
    return typedWords(runner.empty() ? std::vector{file} : std::vector{runner, file});
}

class GameDialog final : public QDialog {
public:
    GameDialog(QWidget* parent, const Project& project, const GameChoice& suggested, QString folder)
        : QDialog(parent), terrains_(project.village().terrains), folder_(std::move(folder)),
          command_(makeTextField("Command", "node adapter.js")),
          tiles_(makeTextField("Tile ids", "Only if they differ: 0=grass 1..9=trees *=grass")),
          timeout_(new QSpinBox), remember_(new QCheckBox("Remember this in the project")),
          preview_(makeParagraph({}, LabelRole::Body)), commandError_(new ErrorLabel),
          tilesError_(new ErrorLabel) {
        setWindowTitle("Use the Game's Generator");
        const GameCommand game = suggested.run.value_or(GameCommand());
        command_->setText(qt(game.command));
        tiles_->setText(typedWords(game.tiles));
        timeout_->setAccessibleName("Time limit");
        timeout_->setRange(static_cast<int>(gameTimeoutRange.min), static_cast<int>(gameTimeoutRange.max));
        timeout_->setSuffix(" s a map");
        timeout_->setValue(game.timeout);
        remember_->setAccessibleName(remember_->text());
        remember_->setToolTip("Whoever opens the project is shown the command, and asked before it runs.");
        remember_->setChecked(suggested.remember);
        preview_->setAccessibleName("What will run");

        QVBoxLayout* column = makeColumn(this, 12, {18, 16, 18, 14});
        column->addWidget(
            makeParagraph("Villages will come from your game's own program, which is sent a biome, a "
                          "seed and the sliders, and answers with tiles. Help has an adapter to copy."));
        column->addLayout(buildForm());
        column->addWidget(makeRule());
        column->addWidget(preview_);
        column->addWidget(makeParagraph(
            "It can do all that you can on this computer, so run only what you trust.", LabelRole::Warning));
        column->addStretch();
        column->addWidget(buildButtons(rememberedGameCommand(project).has_value()));
        connect(command_, &QLineEdit::textChanged, this, &GameDialog::showPreview);
        connect(tiles_, &QLineEdit::textChanged, this, [this] { tilesError_->setError({}); });
        resize(560, 0);
        showPreview();
    }

    const GameChoice& choice() const { return choice_; }

private:
    QFormLayout* buildForm() {
        auto* form = new QFormLayout;
        const auto addField = [form](const QString& name, QLineEdit* field, ErrorLabel* error) {
            QHBoxLayout* line = makeRow();
            line->addWidget(field, 1);
            QVBoxLayout* cell = makeColumn(nullptr, 4);
            cell->addLayout(line);
            cell->addWidget(error);
            form->addRow(name, cell);
            return line;
        };
        QPushButton* choose = makeTextButton("Choose File…");
        choose->setAutoDefault(false);
        connect(choose, &QPushButton::clicked, this, &GameDialog::chooseProgram);
        addField("Command", command_, commandError_)->addWidget(choose);
        addField("Tile ids", tiles_, tilesError_);
        QHBoxLayout* last = makeRow(nullptr, 16);
        last->addWidget(timeout_);
        last->addWidget(remember_, 1);
        form->addRow("Time limit", last);
        return form;
    }

    QWidget* buildButtons(bool remembered) {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel | QDialogButtonBox::Help, this);
        connect(buttons, &QDialogButtonBox::helpRequested, this,
                [this] { showManual(this, "docs/game-generator.md"); });
        QPushButton* run = makeTextButton("Run");
        buttons->addButton(run, QDialogButtonBox::AcceptRole);
        run->setDefault(true);
        if (remembered) {
            QPushButton* forget = makeTextButton("Forget It");
            forget->setToolTip("Take the command out of the project, and run nothing");
            forget->setAutoDefault(false);
            buttons->addButton(forget, QDialogButtonBox::ResetRole);
            connect(forget, &QPushButton::clicked, this, &QDialog::accept);
        }
        connect(buttons, &QDialogButtonBox::accepted, this, &GameDialog::acceptIfSound);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        return buttons;
    }

    void chooseProgram() {
        const QString path = askOpenPath(this, "Choose the Game's Generator",
                                         "Scripts (*.js *.mjs *.cjs *.py);;All files (*)");
        if (!path.isEmpty()) {
            command_->setText(commandToRun(path, folder_));
            command_->setFocus();
        }
    }

    void showPreview() {
        commandError_->setError({});
        const auto words = programWords(command_->text().toStdString());
        preview_->setText(breakableAnywhere(QString("Runs, without a shell: %1\nIn the folder: %2")
                                                .arg(words ? typedWords(*words) : "…", folder_)));
        resize(width(), std::max(height(), heightForWidth(width())));
    }

    void acceptIfSound() {
        const std::string command = command_->text().trimmed().toStdString();
        const auto words = programWords(command);
        const auto tiles = commandWords(tiles_->text().toStdString(), "the list");
        const auto known =
            tiles.and_then([this](const auto& list) { return io::checkTileAssignments(list, terrains_); });
        commandError_->setResult(words.map([](const auto& /*words*/) {}));
        tilesError_->setResult(known);
        if (words && known) {
            choice_ = {GameCommand{command, *tiles, timeout_->value()}, remember_->isChecked()};
            accept();
        }
    }

    village::Terrains terrains_;
    QString folder_;
    QLineEdit* command_;
    QLineEdit* tiles_;
    QSpinBox* timeout_;
    QCheckBox* remember_;
    QLabel* preview_;
    ErrorLabel* commandError_;
    ErrorLabel* tilesError_;
    GameChoice choice_;
};

} // namespace

std::optional<GameChoice> askToRunGame(QWidget* parent, const Project& project, const GameChoice& suggested,
                                       const QString& folder) {
    GameDialog dialog(parent, project, suggested, folder);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace lw::app
