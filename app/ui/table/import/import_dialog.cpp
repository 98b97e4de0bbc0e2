#include "app/ui/table/import/import_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/table/import/preview_grid.h"
#include "app/ui/table/import/sheet_list.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/encoding_choice.h"
#include "app/ui/widgets/notes_view.h"
#include "app/ui/widgets/segments.h"
#include "core/balance/diff.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/sheets/import_tally.h"
#include "core/io/sheets/link/linked_workbook.h"
#include "core/io/sheets/workbook/workbook_reader.h"
#include "core/project/options.h"
#include "core/project/tables.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>

#include <algorithm>

namespace lw::app {
namespace {

QPushButton* makeImportButton(const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(QString(text).remove('&'));
    button->setToolTip(tip);
    button->setAutoDefault(false);
    return button;
}

} // namespace

ImportDialog::ImportDialog(Document& document, const QString& source, std::string bytes,
                           const std::optional<Pasted>& pasted, QWidget* parent)
    : QDialog(parent), document_(document), path_(pasted ? QString() : source),
      name_(pasted ? source : QFileInfo(source).fileName()), bytes_(std::move(bytes)), pasted_(pasted),
      preview_{document.project()}, summary_(makeParagraph({}, LabelRole::Heading)),
      next_(makeImportButton("Show &Next", "Go to the next unknown name or problem")),
      addAll_(makeImportButton(
          "&Add All", "Add the new goods, buildings and biomes, and keep other columns as your own")),
      skipAll_(makeImportButton("&Skip All", "Leave out whatever is unknown")),
      startOver_(makeImportButton("Start &Over", "Forget the answers")), sheets_(new SheetList),
      target_(makeComboBox("Table to import into")),
      pageTabs_(new Segments("Preview", {"Sheet", "All Changes"})), pages_(new QStackedWidget),
      grid_(new PreviewGrid([this](const auto& given) {
          for (const auto& [key, answer] : given) {
              answers_.names[key] = answer;
          }
          preview();
      })),
      changes_(new NotesView("Changes")), remark_(makeParagraph({})), remarks_(new QPlainTextEdit),
      link_(new QCheckBox("&Keep it as the master, and offer its changes whenever it is saved")) {
    setWindowTitle("Import from " + name_);
    const bool isLinked = io::isLinkedFile(document.project(), document.path(), path_);
    encoding_ = isLinked ? workbookLinkOf(document.project())->encoding : std::nullopt;
    pages_->addWidget(grid_);
    pages_->addWidget(changes_);
    remark_->setAccessibleName("About the cell");
    remarks_->setAccessibleName("Remarks");
    remarks_->setReadOnly(true);
    remarks_->setTabChangesFocus(true);

    QVBoxLayout* shown = makeColumn(nullptr, 8);
    shown->addLayout(makeSheetBar());
    shown->addWidget(pages_, 1);
    shown->addWidget(remark_);
    shown->addWidget(remarks_);
    QHBoxLayout* middle = makeRow(nullptr, 12);
    middle->addWidget(sheets_);
    middle->addLayout(shown, 1);
    QVBoxLayout* column = makeColumn(this, 10, {16, 14, 16, 14});
    column->addLayout(makeHeader());
    column->addWidget(makeRule());
    column->addLayout(middle, 1);
    column->addLayout(makeFooter());

    connect(&document_, &Document::projectChanged, this, &ImportDialog::preview);
    connect(sheets_, &QListWidget::currentRowChanged, this, &ImportDialog::showSheet);
    connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ImportDialog::showRemark);
    readSource();
    resize((!source_              ? QSize(640, 220)
            : source_->isWorkbook ? QSize(1320, 760)
                                  : QSize(940, 560))
               .boundedTo(parent != nullptr ? parent->window()->size() - QSize(40, 40) : QSize(1050, 560)));
    sheets_->setVisible(source_ && source_->isWorkbook);
    link_->setVisible(canLink());
    const bool brings = !preview_.problems.empty() || preview_.project != document.project();
    link_->setChecked(isLinked ||
                      (source_ && source_->isWorkbook && brings && !workbookLinkOf(document.project())));
    grid_->setFocus();
}

QLayout* ImportDialog::makeHeader() {
    QHBoxLayout* row = makeRow();
    row->addWidget(summary_, 1);
    summary_->setMinimumHeight(next_->sizeHint().height());
    for (QPushButton* button : {next_, addAll_, skipAll_, startOver_}) {
        row->addWidget(button);
    }
    connect(next_, &QPushButton::clicked, this, &ImportDialog::goToNext);
    connect(addAll_, &QPushButton::clicked, this, [this] {
        answers_.addRows = answers_.addColumns = true;
        preview();
        if (!next_->isHidden()) {
            goToNext();
        }
    });
    connect(skipAll_, &QPushButton::clicked, this, [this] {
        answers_.skipRest = true;
        preview();
    });
    connect(startOver_, &QPushButton::clicked, this, [this] {
        answers_ = {.sheets = answers_.sheets};
        preview();
    });
    return row;
}

QLayout* ImportDialog::makeSheetBar() {
    const bool isWorkbook = io::isWorkbook(bytes_);
    if (isWorkbook) {
        target_->addItem("Nothing: skip this sheet", "");
    }
    for (const std::string& id : io::editableTableIds(document_.project())) {
        target_->addItem(qt(buildTable(document_.project(), id)->title), qt(id));
    }
    if (!isWorkbook) {
        target_->addItem("The game's biomes", qt(io::gameBiomesId));
    }
    target_->setMaxVisibleItems(20);
    target_->setMinimumContentsLength(24);
    QHBoxLayout* row = makeRow(nullptr, 10);
    row->addWidget(makeLabel("Import into"));
    row->addWidget(target_);
    if (!pasted_ && !isWorkbook) {
        row->addWidget(makeLabel("Encoding"));
        row->addWidget(makeEncodingChoice(encoding_, [this](const io::Encoding& encoding) {
            encoding_ = encoding;
            readSource();
        }));
    }
    row->addStretch();
    row->addWidget(pageTabs_);
    connect(pageTabs_, &Segments::chosen, this, &ImportDialog::showSheet);
    connect(target_, &QComboBox::currentIndexChanged, this, [this] {
        const std::string id = target_->currentData().toString().toStdString();
        if (source_) {
            answers_.sheets[source_->sheets[std::max(sheets_->currentRow(), 0)].name] =
                id.empty() ? std::nullopt : std::optional(id);
            preview();
        }
    });
    return row;
}

QLayout* ImportDialog::makeFooter() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
    import_->setDefault(true);
    link_->setAccessibleName("Keep it as the master");
    QHBoxLayout* row = makeRow();
    row->addWidget(link_);
    const std::vector<Option> options = optionsOf(document_.wholeProject());
    if (const Option* chosen = findById(options, document_.option())) {
        row->addWidget(makeParagraph(qt("This goes into the option " + inQuotes(chosen->name) +
                                        ". The main project stays as it is."),
                                     LabelRole::Warning),
                       3);
    }
    row->addWidget(buttons, 1);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(link_, &QCheckBox::toggled, this, &ImportDialog::showSummary);
    return row;
}

void ImportDialog::readSource() {
    source_ = io::readImportSource(bytes_, encoding_);
    if (source_ && answers_.sheets.empty()) {
        answers_ = pasted_ ? io::Answers()
                           : io::rememberedAnswers(document_.project(), document_.path(), path_, *source_);
        if (!source_->isWorkbook && !answers_.sheets.contains("")) {
            answers_.sheets[""] =
                pasted_ ? pasted_->tableId
                        : io::likeliestTable(document_.project(), *source_).value_or("multipliers");
        }
    }
    preview();
}

void ImportDialog::preview() {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    preview_ = source_ ? io::previewImport(document_.project(), *source_, answers_,
                                           pasted_ ? pasted_->locale : io::DecimalMark::Unknown)
                       : io::ImportPreview{.project = document_.project(), .problems = source_.error()};
    QGuiApplication::restoreOverrideCursor();
    sheets_->showSheets(preview_.sheets);
    showSummary();
    showSheet();
}

/// An option holds values, and no link of its own.
bool ImportDialog::canLink() const {
    return !pasted_ && !preview_.sheets.empty() && document_.option().empty();
}

Result<Project> ImportDialog::imported() const {
    if (!preview_.problems.empty()) {
        return fail(preview_.problems);
    }
    if (!canLink()) {
        return preview_.project;
    }
    if (link_->isChecked()) {
        return io::linkedProject(preview_, answers_, document_.path(), path_, encoding_);
    }
    return io::isLinkedFile(preview_.project, document_.path(), path_)
               ? withWorkbookLink(preview_.project, std::nullopt)
               : preview_.project;
}

void ImportDialog::showSummary() {
    const io::ImportTally tally(preview_.sheets);
    if (!tally.obstaclesInWords().empty()) {
        summary_->setText(qt(tally.obstaclesInWords()) + " to settle");
    } else if (!preview_.problems.empty()) {
        summary_->setText("Nothing can be imported from " + name_);
    } else if (!tally.changesInWords().empty()) {
        summary_->setText(
            "Ready: " + qt(tally.changesInWords()) +
            (tally.doubts > 0
                 ? qt(". " + counted(static_cast<long long>(tally.doubts), "name is", "names are") +
                      " worth a look")
                 : ""));
    } else {
        const auto changes = std::ssize(valueChanges(document_.project(), preview_.project));
        summary_->setText(changes == 0
                              ? "The project already has these values"
                              : qt(counted(changes, "value") +
                                   (preview_.sheets.empty() ? " will change" : " will be confirmed")));
    }
    const bool answered = answers_.addRows || answers_.skipRest || !answers_.names.empty();
    next_->setVisible(!tally.obstaclesInWords().empty() || tally.doubts > 0);
    addAll_->setVisible(tally.addable > 0);
    skipAll_->setVisible(tally.openQuestions > 0);
    addAll_->setText(answered ? "&Add the Rest" : "&Add All");
    skipAll_->setText(answered ? "&Skip the Rest" : "&Skip All");
    startOver_->setVisible(answered);
    import_->setEnabled(imported().value_or(document_.project()) != document_.project());
}

void ImportDialog::showSheet() {
    const io::SheetPreview* sheet =
        preview_.sheets.empty() ? nullptr : &preview_.sheets[sheets_->currentRow()];
    const QSignalBlocker quiet(target_);
    const auto tableId = sheet != nullptr               ? sheet->tableId
                         : answers_.sheets.contains("") ? answers_.sheets.at("")
                                                        : std::nullopt;
    target_->setCurrentIndex(target_->findData(qt(tableId.value_or(""))));
    target_->setEnabled(source_.has_value());
    pageTabs_->setVisible(sheet != nullptr);
    pages_->setCurrentIndex(sheet != nullptr ? pageTabs_->current() : 1);
    if (sheet != nullptr) {
        grid_->showSheet(*sheet);
    }
    if (pages_->currentWidget() == changes_) {
        changes_->showNotes(patchNotes(document_.project(), preview_.project), io::Readers::Designers);
    }
    // What is marked on a cell isn't said again.
    const bool noSheetFits =
        std::ranges::none_of(preview_.sheets, [](const auto& each) { return each.tableId.has_value(); });
    const Diagnostics& problems = noSheetFits ? preview_.problems : sheet->reading.unmarked;
    std::vector<std::string> lines =
        sheet != nullptr && source_->isWorkbook ? sheet->reading.notices : preview_.notices;
    if (!problems.empty()) {
        lines.insert(lines.begin(), describe(failWithin(name_.toStdString(), problems).value()));
    }
    remarks_->setPlainText(qt(join(lines, "\n")));
    remarks_->setVisible(!lines.empty());
    const bool nothingToShow = sheet == nullptr && !problems.empty();
    pages_->setVisible(!nothingToShow);
    remarks_->setMaximumHeight(
        nothingToShow ? QWIDGETSIZE_MAX
                      : 14 + fontMetrics().lineSpacing() *
                                 std::clamp(static_cast<int>(lines.size()) + 1, 2, sheet != nullptr ? 4 : 7));
    remark_->setVisible(pages_->currentWidget() == grid_);
    showRemark();
}

void ImportDialog::showRemark() {
    const QString remark = grid_->remark();
    remark_->setText(remark.isEmpty() ? "Click a name or a heading to add, match or skip it. A corner marks "
                                        "a value that changes; grey cells aren't imported."
                                      : remark);
}

void ImportDialog::goToNext() {
    pageTabs_->setCurrent(0);
    showSheet();
    for (int tries = 0; tries <= sheets_->count() && !grid_->goToNext(); ++tries) {
        grid_->clearSelection();
        sheets_->setCurrentRow((sheets_->currentRow() + 1) % sheets_->count());
    }
    grid_->setFocus();
}

void ImportDialog::accept() {
    document_.disconnect(this);
    if (const auto project = imported()) {
        document_.replace("Import from " + name_, *project);
    }
    QDialog::accept();
}

} // namespace lw::app
