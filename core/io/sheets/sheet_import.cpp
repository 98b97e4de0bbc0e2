#include "core/io/sheets/sheet_import.h"

#include "core/base/ids.h"
#include "core/io/sheets/sheet_names.h"
#include "core/project/entries.h"
#include "core/project/tables.h"

#include <QString>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace lw::io {

void SheetImporter::import(const SplitSheet& split, SheetPreview& preview) {
    const TableRole role = roleOfTable(*preview.tableId);
    const auto located = tableForImport(project_, role.id).and_then([&](const Table& table) {
        return locateTable(split, table, role);
    });
    if (!located) {
        preview.reading.addProblems(located.error());
        return;
    }
    preview.source = *located;
    preview.found = true;
    created_.clear();
    refusals_.clear();
    // A new building's cells are read only once it exists, and may then name new goods.
    do {
        preview.table = tableForImport(project_, role.id).value();
        preview.reading = readTable(preview.source, preview.table, role, answers_, locale_);
    } while (createWhatIsAsked(preview, role));
    for (const auto& [place, message] : refusals_) {
        preview.reading.addProblem(preview.source, place, message);
    }
    tellOfCreations(preview);
    refuseContradictions(preview);
    const auto changed =
        cellEdits(project_, preview.table, preview.reading.changes).and_then([&](const Edits& edits) {
            return edits.empty() ? project_ : project_.with(edits);
        });
    if (changed) {
        project_ = *changed;
        followRenames(preview);
    } else if (preview.reading.problems.empty()) {
        preview.reading.addProblems(changed.error());
    }
}

bool SheetImporter::createWhatIsAsked(SheetPreview& preview, const TableRole& role) {
    const std::vector<Question>& questions = preview.reading.questions;
    // Entries come first, since a heading such as "Cost (wood)" is known once its good is.
    const bool entries = std::ranges::any_of(questions, [](const Question& question) {
        return question.awaitsCreation() && question.is(Verdict::Add);
    });
    std::set<AnswerKey> done;
    for (const Question& question : refusals_.empty() ? std::span(questions) : std::span<const Question>()) {
        const auto isDone = [&](const std::string& name) { return done.contains({question.scope, name}); };
        if (!question.awaitsCreation() || question.is(Verdict::Add) != entries ||
            isDone(question.key().name) ||
            (question.subject == Question::Subject::GoodInCell &&
             std::ranges::any_of(twinNames(question.name), isDone))) {
            continue;
        }
        const auto id =
            entries ? addNamedEntry(*question.adds, question.name) : keepColumn(role.id, question);
        if (!id || std::ranges::count(created_, question.key(), &Question::key) > 0) {
            refusals_.emplace_back(question.place,
                                   fmt::format("{} can't be added: {}", inQuotes(question.name),
                                               id ? "its name can't be used" : id.error().front().message));
            return true;
        }
        done.insert(question.key());
        answers_.names[question.key()] = {question.answer->verdict, *id};
        created_.push_back(question);
    }
    if (!done.empty() && !entries && role.id == buildingsTableId) {
        keepCivicColumns(preview);
    }
    return !done.empty();
}

Result<std::string> SheetImporter::addNamedEntry(EntryKind kind, const std::string& name) {
    // An id keeps the letter under an accent, however the accent was typed.
    const QString letters = QString::fromStdString(name);
    const std::string id =
        suggestedId(project_, kind, letters.normalized(QString::NormalizationForm_KD).toStdString());
    return addEntry(project_, kind, {id, letters.normalized(QString::NormalizationForm_C).toStdString()})
        .and_then([&](Edits edits) {
            // It makes nothing until the sheet says what.
            if (kind == EntryKind::Building) {
                edits.push_back(Edit::setJson(entriesPath(kind) / id / outputColumnId, nullptr));
            }
            return project_.with(edits);
        })
        .map([&](const Project& added) {
            project_ = added;
            return std::string(id);
        });
}

Result<std::string> SheetImporter::keepColumn(const std::string& tableId, const Question& question) {
    const Table table = buildTable(project_, tableId).value();
    const auto same = HeadingIndex(table.columns).find(question.name);
    const bool clashes = (same && *same < table.columns.size() - table.ownColumns) ||
                         foldedName(question.name) == foldedName(table.corner);
    const std::string name = question.name + (clashes ? " (own)" : "");
    if (const auto kept = HeadingIndex(table.columns).find(name)) {
        return table.columns[*kept].id;
    }
    return addOwnColumn(project_, tableId, name, *question.keeps).and_then([&](const NewOwnColumn& column) {
        return project_.with(column.edits).map([&](const Project& added) {
            project_ = added;
            return column.id;
        });
    });
}

void SheetImporter::keepCivicColumns(const SheetPreview& preview) {
    const Sheet& sheet = *preview.source.sheet;
    const SheetLayout& layout = preview.source.layout;
    for (const Question& column : created_) {
        const auto hasValue = [&](const auto& row) {
            const SheetPlace place =
                crossing(layout, row.second, layout.transposed ? column.place.row : column.place.column);
            return row.first >= project_.village().buildings.size() &&
                   !sheet[place.row].at(place.column).empty();
        };
        if (column.is(Verdict::Keep) && std::ranges::any_of(preview.reading.rowLines, hasValue)) {
            if (const auto kept = keepColumn(civicTableId, column); !kept) {
                refusals_.emplace_back(column.place, describe(kept.error()));
            }
        }
    }
}

void SheetImporter::tellOfCreations(SheetPreview& preview) {
    std::map<std::string, std::vector<std::string>> names;
    std::vector<std::string> notices;
    for (const Question& created : created_) {
        names[created.adds ? entryNoun(*created.adds) : "column"].push_back(created.name);
        if (created.likely.empty()) {
            continue;
        }
        notices.push_back(fmt::format("If {} is {}, match them instead.", inQuotes(created.name),
                                      inQuotes(answerLabel(preview.table, created.subject, created.likely))));
        for (Question& question : preview.reading.questions) {
            question.likely = question.place == created.place && question.name == created.name
                                  ? created.likely
                                  : question.likely;
        }
    }
    for (const auto& [noun, listed] : names) {
        notices.insert(notices.begin(),
                       fmt::format("{}: {}.",
                                   noun == "column" ? "Kept as your own columns" : "New " + noun + 's',
                                   join(listed, ", ")));
    }
    preview.reading.notices.insert(preview.reading.notices.begin(), notices.begin(), notices.end());
}

void SheetImporter::refuseContradictions(SheetPreview& preview) {
    for (const ReadValue& value : preview.reading.values) {
        const SheetPlace place = value.places.front();
        const auto [earlier, isNew] =
            givenAt_.emplace(preview.table.at(value.row, value.column).path,
                             preview.name + '!' + columnLetters(place.column) +
                                 std::to_string((*preview.source.sheet)[place.row].line));
        if (!isNew && value.differs) {
            preview.reading.addProblem(
                preview.source, place,
                fmt::format("{} has another value in {}; skip one of the sheets or columns",
                            cellName(preview.table, value.row, value.column), earlier->second));
        }
    }
}

/// Once a Name column has renamed a row, the other sheets still have its old name.
void SheetImporter::followRenames(SheetPreview& preview) {
    if (findById(preview.table.columns, "name") == nullptr || preview.reading.changes.empty()) {
        return;
    }
    const Table renamed = buildTable(project_, *preview.tableId).value();
    const HeadingIndex rows(renamed.rows);
    for (Question& question : preview.reading.questions) {
        if (question.subject == Question::Subject::Row && question.hasTarget() && !rows.find(question.name)) {
            question.origin = Question::Origin::OwnAnswer;
            answers_.names[question.key()] = *question.answer;
        }
    }
}

} // namespace lw::io
