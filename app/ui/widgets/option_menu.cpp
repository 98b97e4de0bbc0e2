#include "app/ui/widgets/option_menu.h"

#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/form_dialog.h"
#include "core/base/ids.h"

#include <QFormLayout>
#include <QLineEdit>

namespace lw::app {

OptionMenu::OptionMenu(Document& document, QWidget* parent) : QMenu("&Options", parent), document_(document) {
    addAction("&New Option…", this, &OptionMenu::add);
    moveUnsaved_ = addAction("Move &Unsaved Edits to a New Option…", this, &OptionMenu::moveUnsavedEdits);
    addSeparator();
    rename_ = addAction("&Rename This Option…", this, &OptionMenu::rename);
    adopt_ = addAction("Make This Option the &Main Project", this, [this] {
        change("Adopt option " + chosen_->name, adoptOption(document_.wholeProject(), chosen_->id));
    });
    // Any of them, since one that no longer fits can't be chosen.
    remove_ = addMenu("Remo&ve");
    connect(this, &QMenu::aboutToShow, this, &OptionMenu::follow);
}

void OptionMenu::follow() {
    const std::vector<Option> options = optionsOf(document_.wholeProject());
    const Option* chosen = findById(options, document_.option());
    chosen_ = chosen != nullptr ? std::optional(*chosen) : std::nullopt;
    moveUnsaved_->setEnabled(!chosen_ &&
                             withoutOptions(document_.project()) != withoutOptions(document_.savedProject()));
    rename_->setEnabled(chosen_.has_value());
    adopt_->setEnabled(chosen_.has_value());
    remove_->setEnabled(!options.empty());
    remove_->clear();
    for (const Option& option : options) {
        remove_->addAction(qt(option.name).replace('&', "&&"), this, [this, option] {
            change("Remove option " + option.name, removeOption(document_.wholeProject(), option.id));
        });
    }
}

void OptionMenu::askName(const QString& verb, const std::string& start,
                         const std::function<Result<void>(const std::string&)>& take) {
    FormDialog dialog(verb + " option", parentWidget()->window());
    const QLineEdit* name = dialog.addField("&Name", qt(start));
    dialog.form().addRow(
        makeParagraph("An option keeps a set of changes beside the main project, so that you "
                      "can switch between them and compare them."));
    dialog.ask(verb, [&] { return take(name->text().trimmed().toStdString()); });
}

void OptionMenu::add() {
    askName("Add", nextOptionName(document_.wholeProject()), [this](const std::string& name) {
        return document_.keepAsOption(name, document_.project()).and_then([this](const std::string& id) {
            return document_.chooseOption(id);
        });
    });
}

void OptionMenu::moveUnsavedEdits() {
    askName("Add", nextOptionName(document_.wholeProject()), [this](const std::string& name) {
        const Project edited = document_.wholeProject();
        const Project saved = withoutOptions(document_.savedProject());
        return (optionsOf(edited).empty() ? saved : saved.with({edited.editToMatch(JsonPath(optionsKey))}))
            .and_then([&](const Project& restored) {
                return newOption(restored, name).and_then([&](const Option& option) {
                    return saveOption(restored, option, edited).map([&](const Project& whole) {
                        document_.replaceWhole(qt("Move edits to option " + name), whole, option.id);
                    });
                });
            });
    });
}

void OptionMenu::rename() {
    askName("Rename", chosen_->name, [this, id = chosen_->id](const std::string& name) {
        return renameOption(document_.wholeProject(), {id, name}).map([&](const Project& whole) {
            document_.replaceWhole(qt("Rename option " + name), whole, id);
        });
    });
}

void OptionMenu::change(const std::string& description, const Result<Project>& whole) {
    succeeded(parentWidget(), "Nothing was changed.", whole.map([&](const Project& changed) {
        document_.replaceWhole(qt(description), changed, document_.option());
    }));
}

} // namespace lw::app
