#include "core/io/sheets/import_tally.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace lw::io {

ImportTally::ImportTally(std::span<const SheetPreview> sheets) {
    std::set<AnswerKey> seen;
    for (const SheetPreview& sheet : sheets) {
        const TableReading& reading = sheet.reading;
        changedValues += std::ranges::count_if(reading.values, &ReadValue::differs);
        for (const Question& question : reading.questions) {
            doubts +=
                (question.is(Verdict::Add) || question.is(Verdict::Keep)) && !question.likely.empty() ? 1 : 0;
            if (question.is(Verdict::Match) || question.is(Verdict::Skip) ||
                !seen.insert(question.key()).second) {
                continue;
            }
            if (question.answer) {
                ++created[question.is(Verdict::Add) ? entryNoun(*question.adds) : "column"];
            } else {
                ++openQuestions;
                addable += question.adds || question.keeps ? 1 : 0;
            }
        }
        problems += std::ranges::count(reading.marks, CellMark::Tone::Problem, &CellMark::tone) +
                    reading.unmarked.size();
    }
}

std::string ImportTally::changesInWords() const {
    std::vector<std::string> parts;
    parts.reserve(created.size() + 1);
    for (const auto& [noun, count] : created) {
        parts.push_back(counted(static_cast<long long>(count), "new " + noun));
    }
    if (changedValues > 0) {
        parts.push_back(counted(static_cast<long long>(changedValues), "changed value"));
    }
    return listInWords(parts);
}

std::string ImportTally::obstaclesInWords() const {
    std::vector<std::string> parts;
    if (problems > 0) {
        parts.push_back(counted(static_cast<long long>(problems), "problem"));
    }
    if (openQuestions > 0) {
        parts.push_back(counted(static_cast<long long>(openQuestions), "unknown name"));
    }
    return listInWords(parts);
}

} // namespace lw::io
