#include "app/shell/export/notes_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/other_project.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/notes_view.h"
#include "app/ui/widgets/segments.h"
#include "core/io/files/files.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPushButton>

namespace lw::app {
namespace {

struct NotesFormat {
    const char* name;
    const char* suffix;
    /// Nothing for plain text.
    std::optional<io::Markup> markup;
};

constexpr NotesFormat notesFormats[] = {{"Markdown", "md", io::Markup::Markdown},
                                        {"Wikitext", "wiki", io::Markup::Wikitext},
                                        {"HTML", "html", io::Markup::Html},
                                        {"Text", "txt", std::nullopt}};

QStringList notesFormatNames() {
    QStringList names;
    std::ranges::transform(notesFormats, std::back_inserter(names), &NotesFormat::name);
    return names;
}

} // namespace

NotesDialog::NotesDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace),
      versions_{{"the saved file", workspace.document().savedProject()},
                {"the defaults", Project::defaults()}},
      since_(makeComboBox("Changes since")), all_(new QCheckBox("&Also what players can't see")),
      view_(new NotesView("Patch notes")), status_(makeParagraph({})),
      format_(new Segments("Format", notesFormatNames())) {
    setWindowTitle("Patch Notes");
    if (workspace.baselineChoice() == Baseline::Other) {
        versions_.push_back({"the compared project", workspace.baseline()});
    }
    since_->setMinimumContentsLength(22);
    all_->setAccessibleName("Also what players can't see");
    all_->setToolTip("Such as colours, checks and bookmarks");
    status_->setAccessibleName("Status");
    QHBoxLayout* header = makeRow(nullptr, 10);
    header->addWidget(makeLabel("Changes since"));
    header->addWidget(since_);
    header->addStretch();
    header->addWidget(all_);
    QVBoxLayout* column = makeColumn(this, 10, {16, 14, 16, 14});
    column->addLayout(header);
    column->addWidget(view_, 1);
    column->addWidget(status_);
    column->addLayout(makeFooter());

    connect(since_, &QComboBox::activated, this, &NotesDialog::chooseVersion);
    connect(all_, &QCheckBox::toggled, this, &NotesDialog::showNotes);
    showVersion(static_cast<std::size_t>(workspace.baselineChoice()));
    resize(QSize(820, 620).boundedTo(parent->window()->size() - QSize(40, 40)));
}

QLayout* NotesDialog::makeFooter() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton("&Copy", QDialogButtonBox::ActionRole);
    QPushButton* saveAs = buttons->addButton("&Save As…", QDialogButtonBox::ActionRole);
    copy->setDefault(true);
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(qt(text()));
        status_->setText(QString("Copied as %1.").arg(notesFormats[format_->current()].name));
    });
    connect(saveAs, &QPushButton::clicked, this, &NotesDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    format_->setCurrent(0);
    QHBoxLayout* row = makeRow(nullptr, 10);
    row->addWidget(makeLabel("Format"));
    row->addWidget(format_);
    row->addWidget(buttons, 1);
    return row;
}

void NotesDialog::chooseVersion(int index) {
    if (index < std::ssize(versions_)) {
        showVersion(static_cast<std::size_t>(index));
        return;
    }
    if (const auto other = askForOtherProject(this, "Changes Since")) {
        versions_.push_back({other->name, other->project});
        version_ = versions_.size() - 1;
    }
    showVersion(version_);
}

void NotesDialog::showVersion(std::size_t index) {
    version_ = index;
    std::vector<ComboItem> items;
    std::ranges::transform(versions_, std::back_inserter(items),
                           [](const Version& each) { return ComboItem{each.name}; });
    items.push_back({"another project…"});
    fillComboBox(*since_, items, version_);
    notes_ = patchNotes(versions_[version_].project, workspace_.project(), workspace_.conditions());
    showNotes();
}

void NotesDialog::showNotes() {
    view_->showNotes(notes_, readers());
    status_->setText(notes_.count() == 0
                         ? "To compare with your last release, choose “another project…” above."
                     : all_->isChecked() ? ""
                                         : qt(io::leftOutInWords(notes_)));
}

io::Readers NotesDialog::readers() const {
    return all_->isChecked() ? io::Readers::Designers : io::Readers::Players;
}

std::string NotesDialog::text() const {
    const std::optional<io::Markup>& markup = notesFormats[format_->current()].markup;
    return markup ? io::notesAsMarkup(notes_, *markup, readers()) : io::notesAsText(notes_, readers());
}

void NotesDialog::save() {
    const NotesFormat& format = notesFormats[format_->current()];
    const QString path = askSavePath(this, "Save Patch Notes", QString("patch-notes.") + format.suffix,
                                     QString("%1 (*.%2)").arg(format.name, format.suffix));
    if (!path.isEmpty() && succeeded(this, "The notes were not saved.", io::writeFile(path, text()))) {
        status_->setText("Saved as " + QFileInfo(path).fileName() + ".");
    }
}

} // namespace lw::app
