#include "app/ui/table/entry_menu.h"

#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/form_dialog.h"
#include "core/base/ids.h"
#include "core/project/entry_lists.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace lw::app {

EntryMenu::EntryMenu(Document& document, QWidget* parent)
    : QMenu(parent), document_(document), add_(addAction("Add", this, &EntryMenu::add)),
      addSeveral_(addAction("Add &Several…", this, &EntryMenu::addSeveral)),
      duplicate_(addAction("Duplicate", this, [this] { addNew(true); })),
      rename_(addAction("Rename", this, &EntryMenu::rename)),
      recolour_(addAction("Recolour", this, &EntryMenu::recolour)),
      remove_(addAction("Remove", this, &EntryMenu::removeChosen)) {
    insertSeparator(duplicate_);
}

void EntryMenu::setSubject(EntryKind kind, const std::optional<TableHeading>& entry) {
    kind_ = kind;
    entry_ = entry;
    selection_ = entry ? std::vector{*entry} : std::vector<TableHeading>();
    addSeveral_->setVisible(kind != EntryKind::Step);
    const QString name = qt(entry ? entry->label : entryNoun(kind)).replace('&', "&&") + "…";
    add_->setText("&Add " + qt(entryNoun(kind)) + "…");
    for (const auto& [action, verb] : {std::pair{duplicate_, "&Duplicate "},
                                       {rename_, "&Rename "},
                                       {recolour_, "Re&colour "},
                                       {remove_, "Re&move "}}) {
        action->setText(verb + name);
        action->setEnabled(entry.has_value());
    }
    recolour_->setVisible(kind != EntryKind::ModifierSet && kind != EntryKind::Basket &&
                          kind != EntryKind::Step);
}

void EntryMenu::setSelection(const std::vector<TableHeading>& entries) {
    if (entries.size() > 1) {
        selection_ = entries;
        remove_->setText(qt("Re&move " + counted(std::ssize(entries), entryNoun(kind_)) + "…"));
    }
}

void EntryMenu::rename() {
    if (const auto entry = entry_) {
        askName("Rename", {entry->id, entry->label}, entry->id, [&](const EntryName& name) {
            return renameEntry(document_.project(), kind_, entry->id, name);
        });
    }
}

std::optional<std::string>
EntryMenu::askName(const QString& verb, const EntryName& start, const std::string& own,
                   const std::function<Result<Edits>(const EntryName&)>& makeEdits) {
    FormDialog dialog(verb + ' ' + qt(entryNoun(kind_)), parentWidget());
    const QLineEdit* name = dialog.addField("&Name", qt(start.name));
    const village::Biome* biome =
        kind_ == EntryKind::Biome ? findById(document_.project().village().biomes, own) : nullptr;
    const QLineEdit* fullName = biome != nullptr && biome->name != biome->shortName
                                    ? dialog.addField("&Full name", qt(biome->name))
                                    : nullptr;
    QLineEdit* id = dialog.addField("&Id", qt(start.id));
    dialog.form().addRow(makeParagraph("The game, scripts and the command line use the id. Mentions of it in "
                                       "this project follow a change."));
    connect(name, &QLineEdit::textChanged, &dialog, [&](const QString& text) {
        if (!id->isModified()) {
            id->setText(qt(suggestedId(document_.project(), kind_, text.toStdString(), own)));
        }
    });
    const bool taken = dialog.ask(verb, [&] {
        const EntryName chosen{id->text().trimmed().toStdString(), name->text().trimmed().toStdString()};
        return requireFreeName(document_.project(), kind_, chosen.name, own)
            .and_then([&] { return makeEdits(chosen); })
            .and_then([&](Edits edits) {
                if (fullName != nullptr) {
                    edits.push_back(Edit::setText(entriesPath(kind_) / chosen.id / "name",
                                                  fullName->text().trimmed().toStdString()));
                }
                return document_.apply(verb + ' ' + name->text(), edits);
            });
    });
    return taken ? std::optional(id->text().trimmed().toStdString()) : std::nullopt;
}

void EntryMenu::addNew(bool duplicate) {
    const std::string original = duplicate ? entry_->id : "";
    const std::string name = duplicate ? entry_->label + " copy" : "New " + entryNoun(kind_);
    const auto id =
        askName(duplicate ? "Duplicate" : "Add", {suggestedId(document_.project(), kind_, name), name}, "",
                [&](const EntryName& chosen) {
                    return duplicate ? duplicateEntry(document_.project(), kind_, original, chosen)
                                     : addEntry(document_.project(), kind_, chosen);
                });
    if (id) {
        emit added(*id);
    }
}

void EntryMenu::addSeveral() {
    FormDialog dialog(qt("Add " + entryNoun(kind_) + 's'), parentWidget());
    auto* lines = new QPlainTextEdit;
    lines->setAccessibleName("Names");
    lines->setTabChangesFocus(true);
    dialog.form().addRow(makeLabel("One name a line. You can paste a row or column of a spreadsheet."));
    dialog.form().addRow(lines);

    std::vector<std::string> ids;
    dialog.ask("Add", [&]() -> Result<void> {
        std::vector<std::string> names;
        for (const QString& line : lines->toPlainText().replace('\t', '\n').split('\n')) {
            if (!line.trimmed().isEmpty()) {
                names.push_back(line.trimmed().toStdString());
            }
        }
        const auto grown = addEntries(document_.project(), kind_, names);
        if (!grown) {
            // With the places, which say which names are meant.
            return fail("", describe(grown.error()));
        }
        ids = grown->ids;
        document_.replace(qt("Add " + counted(std::ssize(ids), entryNoun(kind_))), grown->project);
        return {};
    });
    if (!ids.empty()) {
        emit added(ids.back());
    }
}

void EntryMenu::recolour() {
    const TableHeading entry = *entry_;
    const QString description = qt("Recolour " + entry.label);
    const QColor color =
        QColorDialog::getColor(qt(entry.color.value_or(Color())), parentWidget(), description);
    if (!color.isValid()) {
        return;
    }
    const auto applied = document_.apply(
        description, {Edit::setText(entriesPath(kind_) / entry.id / "color", color.name().toStdString())});
    if (!applied) {
        showProblems(parentWidget(), "The colour wasn't changed.", applied.error());
    }
}

void EntryMenu::removeChosen() {
    const std::vector<std::string> ids = idsOf(selection_);
    const std::string label =
        ids.size() == 1 ? selection_.front().label : counted(std::ssize(ids), entryNoun(kind_));
    auto removal = removeEntries(document_.project(), kind_, ids);
    if (removal) {
        QMessageBox box(QMessageBox::Question, "Landwright", qt("Remove " + label + '?'), QMessageBox::Cancel,
                        parentWidget());
        box.setTextFormat(Qt::RichText);
        // More would push the buttons off a small screen.
        constexpr std::size_t listed = 16;
        std::vector<std::string>& lines = removal->consequences;
        if (lines.size() > listed + 1) {
            box.setDetailedText(qt(join(lines, "\n")));
            const std::size_t more = lines.size() - listed;
            lines.resize(listed);
            lines.push_back("And " + std::to_string(more) + " more.");
        }
        box.setText("<b>" + html(box.text()) + "</b><p>" +
                    html(!lines.empty()    ? qt(join(lines, "\n"))
                         : ids.size() == 1 ? "Nothing depends on it."
                                           : "Nothing depends on them.") +
                    "</p>");
        const QPushButton* confirm = box.addButton("Remove", QMessageBox::DestructiveRole);
        box.setDefaultButton(QMessageBox::Cancel);
        box.exec();
        if (box.clickedButton() != confirm) {
            return;
        }
        // The file may have been reloaded while the question was open.
        removal = removeEntries(document_.project(), kind_, ids);
    }
    if (removal) {
        document_.replace(qt("Remove " + label), removal->project);
    } else {
        showProblems(parentWidget(), qt(label + " can't be removed."), removal.error());
    }
}

} // namespace lw::app
