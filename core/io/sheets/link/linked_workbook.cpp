#include "core/io/sheets/link/linked_workbook.h"

#include "core/io/files/files.h"
#include "core/io/sheets/sheet_names.h"
#include "core/io/sheets/workbook/workbook_reader.h"
#include "core/io/sheets/workbook/workbook_writer.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace lw::io {
namespace {

std::string pathForLink(const QString& projectFile, const QString& file) {
    const QString absolute = QFileInfo(file).absoluteFilePath();
    return (projectFile.isEmpty() ? absolute
                                  : QFileInfo(projectFile).absoluteDir().relativeFilePath(absolute))
        .toStdString();
}

void rememberAnswer(WorkbookLink& link, const Question& question, const Table& table) {
    if (question.origin < Question::Origin::AnswerForAll) {
        return;
    }
    const AnswerKey key = question.key();
    // What was added or kept is found by its name from now on, unless it had to get another.
    const bool findsItself =
        question.hasTarget() && !question.is(Verdict::Match) &&
        foldedName(answerLabel(table, question.subject, question.answer->target)) == key.name;
    if (!findsItself) {
        link.names[key.scope][key.name] =
            question.hasTarget() ? std::optional(question.answer->target) : std::nullopt;
    } else if (const auto scope = link.names.find(key.scope); scope != link.names.end()) {
        scope->second.erase(key.name);
    }
}

} // namespace

QString linkedPath(const Project& project, const QString& projectFile) {
    const auto link = workbookLinkOf(project);
    const QDir folder = projectFile.isEmpty() ? QDir() : QFileInfo(projectFile).absoluteDir();
    return link ? QDir::cleanPath(folder.absoluteFilePath(QString::fromStdString(link->file))) : QString();
}

bool isLinkedFile(const Project& project, const QString& projectFile, const QString& file) {
    const QString linked = linkedPath(project, projectFile);
    return !linked.isEmpty() && (linked == QFileInfo(file).absoluteFilePath() ||
                                 (QFileInfo::exists(linked) && QFileInfo(linked) == QFileInfo(file)));
}

Answers rememberedAnswers(const Project& project, const QString& projectFile, const QString& file,
                          const ImportSource& source) {
    const auto link = workbookLinkOf(project);
    const auto hasSheet = [&](const auto& sheet) {
        return std::ranges::count(source.sheets, sheet.first, &SplitSheet::name) > 0;
    };
    if (!link || !(isLinkedFile(project, projectFile, file) ||
                   (source.isWorkbook && std::ranges::all_of(link->sheets, hasSheet)))) {
        return {};
    }
    Answers answers{.sheets = link->sheets};
    for (const auto& [scope, names] : link->names) {
        for (const auto& [name, id] : names) {
            answers.names[{scope, foldedName(name)}] = {id ? Verdict::Match : Verdict::Skip, id.value_or("")};
        }
    }
    return answers;
}

Result<Project> linkedProject(const ImportPreview& preview, const Answers& answers,
                              const QString& projectFile, const QString& file, const Encoding& encoding) {
    WorkbookLink link = isLinkedFile(preview.project, projectFile, file)
                            ? *workbookLinkOf(preview.project)
                            : WorkbookLink{pathForLink(projectFile, file)};
    link.encoding = encoding;
    link.sheets.clear();
    for (const SheetPreview& sheet : preview.sheets) {
        if (sheet.tableId || answers.sheets.contains(sheet.name)) {
            link.sheets[sheet.name] = sheet.tableId;
        }
        for (const Question& question : sheet.reading.questions) {
            rememberAnswer(link, question, sheet.table);
        }
    }
    std::erase_if(link.names, [](const auto& scope) { return scope.second.empty(); });
    return withWorkbookLink(preview.project, link);
}

Project withLinkFrom(const Project& project, const QString& from, const QString& to) {
    auto link = workbookLinkOf(project);
    if (link) {
        link->file = pathForLink(to, linkedPath(project, from));
    }
    return withWorkbookLink(project, link).value_or(project);
}

Result<LinkedSource> readLinkedSource(const Project& project, const QString& projectFile) {
    const QString path = linkedPath(project, projectFile);
    if (path.isEmpty()) {
        return fail("", "the project has no linked workbook; import one first");
    }
    const auto bytes = readFile(path);
    if (!bytes) {
        return fail(bytes.error());
    }
    auto source = readImportSource(*bytes, workbookLinkOf(project)->encoding);
    if (!source) {
        return failWithin(path.toStdString(), source.error());
    }
    Answers answers = rememberedAnswers(project, projectFile, path, *source);
    return LinkedSource{path, std::move(*source), std::move(answers)};
}

Result<void> requireNotStudiosWorkbook(const Project& project, const QString& projectFile,
                                       const QString& file) {
    if (isLinkedFile(project, projectFile, file)) {
        return fail(file.toStdString(),
                    "is the linked workbook, which is never written to; choose another name");
    }
    const auto bytes = QFileInfo(file).isFile() ? readFile(file) : std::string();
    if (!bytes ? file.endsWith(".xlsx", Qt::CaseInsensitive)
               : isWorkbook(*bytes) && !isUntouchedExport(*bytes)) {
        return fail(file.toStdString(),
                    "is a workbook that someone has saved, so it isn't replaced; choose another name");
    }
    return {};
}

} // namespace lw::io
