#include "core/io/sheets/answers.h"

#include "core/io/sheets/heading_index.h"

namespace lw::io {
namespace {

/// The answer, if it still makes sense.
std::optional<Answer> usableAnswer(const Answer& given, const Question& question, const Recognition& known) {
    if (!given.target.empty()) {
        const auto id = known.idOf(given.target);
        return id ? std::optional(Answer{given.verdict, *id}) : std::nullopt;
    }
    // Skipping a good's row leaves the recipes that use the good alone.
    const bool usable = given.verdict == Verdict::Skip
                            ? question.subject != Question::Subject::GoodInCell || !known.answer
                        : given.verdict == Verdict::Add ? question.adds && !known.answer
                                                        : given.verdict == Verdict::Keep && question.keeps;
    return usable ? std::optional(given) : std::nullopt;
}

} // namespace

AnswerKey Question::key() const {
    return {scope, foldedName(name)};
}

void settle(Question& question, const Recognition& known, const Answers& answers) {
    const bool isColumn = question.subject == Question::Subject::Column;
    const AnswerKey key = question.key();
    for (const AnswerKey& asked : {key, AnswerKey{isColumn ? anyColumnScope : anyRowScope, key.name}}) {
        if (const auto given = answers.names.find(asked); given != answers.names.end()) {
            question.answer = usableAnswer(given->second, question, known);
        }
        if (question.answer) {
            question.origin = Question::Origin::OwnAnswer;
            return;
        }
    }
    if (known.answer) {
        question.answer = known.answer;
        question.origin = known.origin;
    } else if ((isColumn ? answers.addColumns : answers.addRows) && (question.adds || question.keeps) &&
               question.need != Question::Need::Aside) {
        question.answer = known.twin.empty() ? Answer{question.adds ? Verdict::Add : Verdict::Keep}
                                             : Answer{Verdict::Match, known.twin};
        question.origin = Question::Origin::AnswerForAll;
    } else if (question.need != Question::Need::Required) {
        question.answer = Answer{Verdict::Skip};
    } else if (answers.skipRest) {
        question.answer = Answer{Verdict::Skip};
        question.origin = Question::Origin::AnswerForAll;
    }
}

} // namespace lw::io
