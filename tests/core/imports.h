#pragma once

#include "core/base/text.h"
#include "core/io/sheets/import.h"
#include "core/project/tables.h"

#include <QString>
#include <QStringList>

namespace lw::test {

inline io::Answers addingAll() {
    return {.addRows = true, .addColumns = true};
}

inline io::Answers withColumnAnswer(io::Answers answers, const std::string& heading,
                                    const std::string& target) {
    answers.names[{io::anyColumnScope, io::foldedName(heading)}] = {io::Verdict::Match, target};
    return answers;
}

/// Some cells of a row, with | between them. A star marks an assumed one.
inline QString cellsOf(const Project& project, const char* tableId, const char* row, const QString& columns) {
    const Table table = buildTable(project, tableId).value();
    QStringList texts;
    for (const QString& column : columns.split(' ')) {
        const TableCell* cell = table.find(row, column.toStdString());
        texts += cell == nullptr
                     ? "(no cell)"
                     : QString::fromStdString(displayText(cell->value)) + (cell->assumed ? "*" : "");
    }
    return texts.join('|');
}

/// An import's outcome. The project is the one before if it was refused.
struct Imported {
    Imported(const Project& before, std::string_view table, std::string_view bytes, io::Answers answers = {})
        : project(before) {
        const auto result = io::importTable(before, table, bytes, {.answers = std::move(answers)});
        project = result ? result->project : before;
        problems = QString::fromStdString(describe(problemsOf(result)));
        notices = QString::fromStdString(result ? join(result->notices, "\n") : "");
    }

    /// The problems, if there are any.
    QString cells(const char* table, const char* row, const QString& columns) const {
        return problems.isEmpty() ? cellsOf(project, table, row, columns) : problems;
    }

    Project project;
    QString problems;
    QString notices;
};

} // namespace lw::test
