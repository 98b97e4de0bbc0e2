#include "app/ui/table/import/answer_menu.h"

#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/io/sheets/sheet_names.h"

#include <QMenu>

#include <algorithm>

namespace lw::app {
namespace {

QString answerMenuText(const std::string& label) {
    return qt(label).replace('&', "&&");
}

void addAnswerAction(QMenu& menu, const QString& text, const io::Question& question, const io::Answer& answer,
                     const AnswerChosen& chosen) {
    QAction* action = menu.addAction(text, &menu, [chosen, key = question.key(), answer] {
        chosen({{key, answer}});
    });
    action->setCheckable(answer.verdict == io::Verdict::Match ? question.answer == answer
                                                              : question.is(answer.verdict));
    action->setChecked(true);
}

void addMatchActions(QMenu& menu, const io::Question& question, const Table& table,
                     const AnswerChosen& chosen) {
    using enum io::Question::Subject;
    const auto match = [&](QMenu& into, const std::string& label, const std::string& target) {
        addAnswerAction(into, answerMenuText(label), question, {io::Verdict::Match, target}, chosen);
    };
    const auto& headings = question.subject == Column ? table.columns
                           : question.subject == Row  ? table.rows
                                                      : table.choices;
    QMenu* matches = menu.addMenu("&Match With");
    matches->setStyleSheet("QMenu { menu-scrollable: 1; }");
    std::vector<std::size_t> lists;
    for (std::size_t index = 0; index < headings.size(); ++index) {
        // What exists only through this name goes when the name is matched.
        if (!question.hasTarget() || question.is(io::Verdict::Match) ||
            question.answer->target != headings[index].id) {
            match(*matches, headings[index].label, headings[index].id);
        }
        if (question.subject == Column && io::listsGoods(table, index)) {
            lists.push_back(index);
        }
    }
    matches->setEnabled(!matches->isEmpty());
    if (lists.empty()) {
        return;
    }
    QMenu* amounts = menu.addMenu("Amounts of One &Good");
    for (const std::size_t list : lists) {
        QMenu* goods = amounts->addMenu(answerMenuText(headings[list].label));
        goods->setStyleSheet(matches->styleSheet());
        for (const TableHeading& good : table.choices) {
            match(*goods, good.label, headings[list].id + '.' + good.id);
        }
    }
    amounts->addSeparator();
    match(*amounts, "Of the Good in the Column Before", io::amountBeforeTarget);
}

} // namespace

void addAnswerActions(QMenu& menu, const std::vector<io::Question>& questions, const Table& table,
                      const AnswerChosen& chosen) {
    const auto taking = [](const io::Question& question) {
        return io::Answer{question.adds ? io::Verdict::Add : io::Verdict::Keep};
    };
    const auto canTake = [](const io::Question& question) {
        return (question.adds || question.keeps) && question.origin != io::Question::Origin::Name;
    };
    // A column that Landwright knows may hold remarks where it expects values.
    const auto isBuiltIn = [&](const io::Question& question) {
        return question.keeps && indexOfId(table.columns, question.answer->target, "column").value_or(0) <
                                     table.columns.size() - table.ownColumns;
    };
    if (questions.size() > 1) {
        std::vector<std::pair<io::AnswerKey, io::Answer>> taken;
        std::vector<std::pair<io::AnswerKey, io::Answer>> skipped;
        skipped.reserve(questions.size());
        for (const io::Question& question : questions) {
            if (canTake(question)) {
                taken.emplace_back(question.key(), taking(question));
            }
            skipped.emplace_back(question.key(), io::Answer{io::Verdict::Skip});
        }
        menu.addAction("&Add or Keep These", &menu, [chosen, taken] { chosen(taken); })
            ->setEnabled(!taken.empty());
        menu.addAction("&Skip These", &menu, [chosen, skipped] { chosen(skipped); });
        return;
    }
    const io::Question& question = questions.front();
    if (!question.likely.empty()) {
        addAnswerAction(
            menu, "Match With " + answerMenuText(io::answerLabel(table, question.subject, question.likely)),
            question, {io::Verdict::Match, question.likely}, chosen);
    }
    if (canTake(question) || (question.answer && isBuiltIn(question))) {
        const QString noun = question.adds ? qt(entryNoun(*question.adds)) : "";
        addAnswerAction(menu,
                        question.adds ? "&Add as a New " + noun.left(1).toUpper() + noun.mid(1)
                                      : "&Keep as Our Own Column",
                        question, taking(question), chosen);
    }
    addMatchActions(menu, question, table, chosen);
    addAnswerAction(menu, "&Skip", question, {io::Verdict::Skip}, chosen);
}

} // namespace lw::app
