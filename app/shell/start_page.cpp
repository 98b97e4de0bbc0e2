#include "app/shell/start_page.h"

#include "app/paint/qt_values.h"
#include "app/ui/table/entry_menu.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"

#include <QAction>
#include <QPushButton>

namespace lw::app {
namespace {

struct ViewNeed {
    std::string_view id;
    /// The last of the first entries that it needs.
    EntryKind needs;
    const char* purpose;
};

constexpr std::array<ViewNeed, 5> viewNeeds{
    {{"map", EntryKind::Biome, "The Map view draws a village in each biome, with sliders for its terrain."},
     {"layout", EntryKind::Building,
      "The Layout view places buildings on a biome's map, and adds up what they make."},
     {"balance", EntryKind::Good, "The Balance view holds your tables, and charts what each biome makes."},
     {"survey", EntryKind::Biome, "The Survey view measures thousands of a biome's maps."},
     {"realm", EntryKind::Building, "The Realm view finds the biomes and buildings that deliver the most."}}};

/// In the order of firstEntries.
constexpr std::array entryMeanings{"A kind of land, such as a forest or a desert",
                                   "Something that is made or used, such as wood",
                                   "It makes goods, perhaps from others"};

constexpr int startPageWidth = 480;

} // namespace

StartPage::StartPage(Workspace& workspace, QWidget& views)
    : workspace_(workspace), views_(views), title_(makeLabel({})), purpose_(makeParagraph({})) {
    title_->setStyleSheet("font-size: 20px; font-weight: 600");
    auto* card = new QWidget;
    card->setFixedWidth(startPageWidth);
    QVBoxLayout* column = makeColumn(card, 10);
    column->addWidget(title_);
    column->addWidget(purpose_);
    column->addWidget(makeRule());
    const auto addLine = [column](const QString& heading, QLabel* note, const QString& verb) {
        auto* button = new QPushButton(verb + "…");
        button->setAccessibleName(verb);
        button->setMinimumWidth(130);
        button->setAutoDefault(true);
        QVBoxLayout* words = makeColumn(nullptr, 1);
        words->addWidget(makeLabel(heading, LabelRole::Heading));
        words->addWidget(note);
        QHBoxLayout* row = makeRow(nullptr, 12);
        row->addLayout(words, 1);
        row->addWidget(button);
        column->addLayout(row);
        return button;
    };
    for (const EntryKind kind : firstEntries) {
        const QString noun = qt(entryNoun(kind));
        QLabel* state = makeLabel({}, LabelRole::Muted);
        QPushButton* add =
            addLine(QString("%1. %2s").arg(steps_.size() + 1).arg(noun.first(1).toUpper() + noun.mid(1)),
                    state, "Add " + noun);
        steps_.push_back({kind, state, add});
        connect(add, &QPushButton::clicked, this, [this, kind] {
            EntryMenu menu(workspace_.document(), this);
            menu.setSubject(kind, std::nullopt);
            menu.add();
        });
    }
    column->addWidget(makeRule());
    connect(addLine("Or all at once",
                    makeLabel("From a workbook or a table, or drop one here", LabelRole::Muted), "Import"),
            &QPushButton::clicked, this, &StartPage::askToImport);
    QVBoxLayout* page = makeColumn(this);
    page->addStretch(2);
    page->addWidget(card, 0, Qt::AlignHCenter);
    page->addStretch(3);
    hide();

    connect(&workspace_, &Workspace::inputsChanged, this, &StartPage::refresh);
}

/// Whatever the File menu's Import does.
void StartPage::askToImport() {
    const QList<QAction*> actions = window()->findChildren<QAction*>();
    const auto found = std::ranges::find(actions, QKeySequence("Ctrl+I"), &QAction::shortcut);
    if (found != actions.end()) {
        (*found)->trigger();
    }
}

void StartPage::followView(std::string_view id) {
    view_ = id;
    refresh();
}

void StartPage::refresh() {
    const Project& project = workspace_.project();
    const ViewNeed* view = findById(viewNeeds, view_);
    const bool applies = view != nullptr && (workspace_.kind().hasBiomes() || view_ == "realm");
    const auto lacking = applies ? firstLacking(project, view->needs) : std::nullopt;
    const bool changed = coversView() != lacking.has_value();
    if (changed) {
        // Hiding comes first, or the window would grow to hold both.
        (lacking ? &views_ : this)->hide();
        (lacking ? this : &views_)->show();
    }
    if (lacking) {
        title_->setText(
            qt((*lacking == firstEntries.front() ? "First, add a " : "Next, add a ") + entryNoun(*lacking)));
        purpose_->setText(view->purpose);
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            const Step& step = steps_[index];
            const auto count = std::ssize(entryIds(project, step.kind));
            step.state->setText(count > 0 ? qt(counted(count, entryNoun(step.kind)) + " so far")
                                          : entryMeanings[index]);
            step.add->setEnabled(step.kind != EntryKind::Building || project.village().hasGoods());
            if (step.kind == *lacking) {
                setFocusProxy(step.add);
                setFocus();
            }
        }
    }
    if (changed) {
        emit coverChanged();
    }
}

} // namespace lw::app
