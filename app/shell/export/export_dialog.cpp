#include "app/shell/export/export_dialog.h"

#include "app/paint/qt_values.h"
#include "app/publish/figure_recipe.h"
#include "app/shell/export/balance_rows.h"
#include "app/shell/export/figure_preview.h"
#include "app/shell/export/map_rows.h"
#include "app/shell/export/style_rows.h"
#include "app/shell/export/table_rows.h"
#include "app/shell/export/text_preview.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "core/balance/diff.h"
#include "core/base/json.h"
#include "core/io/files/files.h"
#include "core/io/pages/mark_words.h"
#include "core/io/sheets/page_table.h"
#include "core/kinds/village/game_generator.h"
#include "core/project/options.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>

namespace lw::app {
namespace {

/// Such a figure shows every option, whichever is chosen.
bool comparesOptions(const io::Recipe& recipe) {
    return recipe.figure == "compare";
}

/// The arguments that give a command the open project, unsaved edits included.
std::vector<std::string> projectWords(const Document& document, const io::Recipe& recipe) {
    std::vector<std::string> words;
    if (!document.path().isEmpty()) {
        words.push_back("--project=" + document.path().toStdString());
    }
    Project saved = document.savedProject();
    Project shown = document.wholeProject();
    if (!comparesOptions(recipe)) {
        const auto savedOption = withOption(saved, document.option());
        if (savedOption) {
            words.push_back("--option=" + document.option());
        }
        saved = savedOption.value_or(withoutOptions(saved));
        shown = withoutOptions(document.project());
    }
    for (const ValueChange& change : valueChanges(saved, shown)) {
        // --set can't remove, so what held the removed thing is set whole.
        JsonPath path = change.path;
        while (shown.find(path) == nullptr) {
            path = path.parent();
        }
        std::string word = "--set=" + path.text() + '=' + formatJsonLine(*shown.find(path));
        if (std::ranges::find(words, word) == words.end()) {
            words.push_back(std::move(word));
        }
    }
    return words;
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, const ExportStart& start, QWidget* parent)
    : QDialog(parent), workspace_(workspace), subject_(makeComboBox("Figure")), preview_(new FigurePreview),
      textPreview_(new TextPreview), status_(makeLabel({}, LabelRole::Muted)), error_(new ErrorLabel) {
    setWindowTitle("Export Figure");
    QHBoxLayout* body = makeRow(nullptr, 0);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(body, 1);
    body->addWidget(buildForm(start));
    body->addWidget(makeRule(Qt::Vertical));
    body->addWidget(preview_, 1);
    body->addWidget(textPreview_, 1);
    QHBoxLayout* bar = addBar(column, BarSide::Below);
    bar->setContentsMargins(16, 10, 16, 10);
    status_->setAccessibleName("Export status");
    bar->addWidget(status_, 1);
    buildButtons(*bar);
    resize(QSize(1120, 720).boundedTo(parent->size() - QSize(60, 60)));
    // The game's generator may deliver a map after the dialog has asked for it.
    connect(&workspace, &Workspace::mapChanged, this, &ExportDialog::refresh);
    subject_->setFocus();
    refresh();
}

void ExportDialog::keyPressEvent(QKeyEvent* event) {
    // Enter in a field takes its value, and shouldn't also save.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || qobject_cast<QLineEdit*>(focusWidget()) == nullptr) {
        QDialog::keyPressEvent(event);
    }
}

QWidget* ExportDialog::buildForm(const ExportStart& start) {
    auto* side = new QWidget;
    side->setFixedWidth(368);
    QVBoxLayout* column = makeColumn(side, 10, {16, 16, 16, 12});
    auto* form = new QFormLayout;
    form->setVerticalSpacing(10);
    column->addLayout(form);
    column->addWidget(error_);
    column->addStretch(1);

    fillComboBox(*subject_,
                 {{"Map"},
                  {"Selection"},
                  {"Sheet of biomes"},
                  {"Sheet of seeds"},
                  {"Strip of stages"},
                  {"Chart"},
                  {"Table"}},
                 static_cast<std::size_t>(start.subject));
    form->addRow(makeLabel("Figure", LabelRole::Heading), subject_);
    mapRows_ = new MapRows(*form, workspace_.project(), start.map);
    balanceRows_ = new BalanceRows(*form, workspace_, start.shown);
    tableRows_ = new TableRows(*form, workspace_, start.shown);
    styleRows_ = new StyleRows(*form);
    connect(subject_, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (const FormRows* rows :
         std::initializer_list<FormRows*>{mapRows_, balanceRows_, tableRows_, styleRows_}) {
        connect(rows, &FormRows::changed, this, &ExportDialog::refresh);
        connect(rows, &FormRows::refused, error_, &ErrorLabel::setError);
    }
    return side;
}

void ExportDialog::buildButtons(QLayout& bar) {
    const auto add = [&](const QString& text, void (ExportDialog::*run)()) {
        auto* button = new QPushButton(text);
        button->setAccessibleName(QString(text).remove('&'));
        bar.addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button, run] {
            // Takes a number that is still being typed.
            button->setFocus();
            if (figure_ || run == &ExportDialog::reject) {
                (this->*run)();
            }
        });
        return button;
    };
    buttons_ = {add("Copy Co&mmand", &ExportDialog::copyCommand),
                add("Copy &Page Mark", &ExportDialog::copyPageMark), add("&Copy", &ExportDialog::copy),
                add("&Save…", &ExportDialog::save)};
    buttons_[0]->setToolTip("The command line that makes this figure");
    buttons_[1]->setToolTip("Paste it into a page, and File > Refresh Pages keeps it up to date");
    buttons_.back()->setDefault(true);
    add("Close", &ExportDialog::reject);
}

Result<Figure> ExportDialog::chosenFigure() const {
    FigureStyle style = styleRows_->style();
    if (const auto subject = static_cast<ExportSubject>(subject_->currentIndex());
        subject >= ExportSubject::Chart) {
        return subject == ExportSubject::Chart ? balanceRows_->figure(style) : tableRows_->figure(style);
    }
    const MapRequest request = mapRows_->request();
    return requestedMaps(workspace_.project(), request).map([&](const RequestedMaps& maps) {
        if (!style.title && maps.scene.panels.size() == 1) {
            style.title = maps.scene.title.toStdString();
        }
        return mapPicture(maps, request.options, style);
    });
}

QString ExportDialog::fileName() const {
    static const QRegularExpression separators("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    // By markup. A table in MDX is one in Markdown.
    constexpr std::array textSuffixes{".md", ".md", ".wiki", ".html"};
    const QString name =
        qt(figure_->description).toLower().split(separators, Qt::SkipEmptyParts).join('-').left(60);
    return (name.isEmpty() ? "figure" : name) +
           (styleRows_->wantsText()  ? textSuffixes[static_cast<std::size_t>(styleRows_->markup())]
            : styleRows_->wantsSvg() ? ".svg"
                                     : ".png");
}

void ExportDialog::refresh() {
    const auto subject = static_cast<ExportSubject>(subject_->currentIndex());
    mapRows_->update(subject, styleRows_->style().size.has_value());
    balanceRows_->update(subject);
    tableRows_->update(subject);
    styleRows_->update(tableRows_->hasOwnTable());
    const bool asText = styleRows_->wantsText();

    const auto figure = chosenFigure();
    const auto usable = figure.and_then(
        [asText](const Figure& made) { return asText ? Result<void>() : checkFigureSize(made.size); });
    figure_ = usable ? std::optional(*figure) : std::nullopt;
    error_->setResult(usable);
    const auto table = asText && figure_ ? std::optional(*tableRows_->table()) : std::nullopt;
    text_ = table ? io::pageTable(*table, styleRows_->markup()) : "";
    preview_->setFigure(figure_);
    textPreview_->showTable(table, text_);
    preview_->setVisible(!asText);
    textPreview_->setVisible(asText);
    status_->setText(figure_ && !asText
                         ? QString("%1 × %2 pixels").arg(figure_->size.width()).arg(figure_->size.height())
                         : QString());
    for (QPushButton* button : std::as_const(buttons_)) {
        button->setEnabled(figure_.has_value());
    }
    if (figure_) {
        styleRows_->suggestTitle(qt(figure_->description));
        for (QPushButton* button : buttons_.first(2)) {
            button->setEnabled(io::Recipe::parse(figure_->recipe)
                                   .map([](const io::Recipe& recipe) { return !commandOf(recipe).empty(); })
                                   .value_or(false));
        }
    }
}

void ExportDialog::save() {
    const bool wantsSvg = styleRows_->wantsSvg();
    const QString path = askSavePath(this, "Save Figure", fileName(),
                                     !text_.empty() ? "Pages (*." + fileName().section('.', -1) + ')'
                                     : wantsSvg     ? QString("SVG pictures (*.svg)")
                                                    : QString("PNG pictures (*.png)"));
    if (path.isEmpty()) {
        return;
    }
    const bool isSvg = path.endsWith(".svg", Qt::CaseInsensitive) ||
                       (wantsSvg && !path.endsWith(".png", Qt::CaseInsensitive));
    const auto written = (!text_.empty() ? text_
                          : isSvg        ? figureSvg(*figure_)
                                         : figurePng(*figure_))
                             .and_then([&](const std::string& bytes) { return io::writeFile(path, bytes); });
    if (!written) {
        showProblems(this, "The figure was not saved.", written.error());
        return;
    }
    styleRows_->remember();
    accept();
}

void ExportDialog::copy() {
    if (!text_.empty()) {
        QApplication::clipboard()->setText(qt(text_));
        styleRows_->remember();
        status_->setText("The table is on the clipboard.");
        return;
    }
    const auto copied = copyFigure(*figure_, styleRows_->wantsSvg());
    error_->setResult(copied);
    if (copied) {
        styleRows_->remember();
        status_->setText("The figure is on the clipboard.");
    }
}

void ExportDialog::copyCommand() {
    const io::Recipe recipe = *io::Recipe::parse(figure_->recipe);
    std::vector<std::string> words = commandOf(recipe);
    std::ranges::copy(projectWords(workspace_.document(), recipe), std::back_inserter(words));
    if (const auto& game = workspace_.project().game()) {
        std::ranges::copy(game->options(), std::back_inserter(words));
    }
    words.insert(words.end(), {"-o", fileName().toStdString()});
    QApplication::clipboard()->setText("landwright-cli " + qt(shellCommand(words)));
    status_->setText("The command is on the clipboard.");
}

void ExportDialog::copyPageMark() {
    const io::Recipe recipe = *io::Recipe::parse(figure_->recipe);
    std::vector<std::string> words = commandOf(recipe);
    if (const std::string option = workspace_.document().option();
        !option.empty() && !comparesOptions(recipe)) {
        words.push_back("--option=" + option);
    }
    if (text_.empty()) {
        words.push_back("--output=figures/" + fileName().toStdString());
    }
    QApplication::clipboard()->setText(qt(io::pageMarksFor(words, styleRows_->markup(), text_)));
    styleRows_->remember();
    status_->setText("The mark is on the clipboard.");
}

Result<void> copyFigure(const Figure& figure, bool asSvg) {
    const auto image = figureImage(figure);
    const auto svg = asSvg ? figureSvg(figure) : std::string();
    if (!image || !svg) {
        return fail(image ? svg.error() : image.error());
    }
    auto* data = new QMimeData;
    if (asSvg) {
        data->setData("image/svg+xml", QByteArray::fromStdString(*svg));
    }
    data->setImageData(*image);
    QApplication::clipboard()->setMimeData(data);
    return {};
}

} // namespace lw::app
