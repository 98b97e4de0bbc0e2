#pragma once

#include "core/io/sheets/import.h"
#include "core/project/workbook_link.h"

#include <QString>

// A project's link to its workbook. `projectFile` is empty for a project that hasn't been saved.
namespace lw::io {

/// Empty if the project has no link.
QString linkedPath(const Project& project, const QString& projectFile);
bool isLinkedFile(const Project& project, const QString& projectFile, const QString& file);

/// Those of the link, if `file` is the linked one or a workbook with the same sheets.
Answers rememberedAnswers(const Project& project, const QString& projectFile, const QString& file,
                          const ImportSource& source);

/// The imported project, linked to `file` with the answers that it would otherwise ask for again.
Result<Project> linkedProject(const ImportPreview& preview, const Answers& answers,
                              const QString& projectFile, const QString& file, const Encoding& encoding);

/// The project as it must be saved in `to`, to keep the link that it has in `from`.
Project withLinkFrom(const Project& project, const QString& from, const QString& to);

struct LinkedSource {
    QString path;
    ImportSource source;
    Answers answers;
};

Result<LinkedSource> readLinkedSource(const Project& project, const QString& projectFile);

/// Refuses the linked file, and any workbook but an export that nobody has saved since.
Result<void> requireNotStudiosWorkbook(const Project& project, const QString& projectFile,
                                       const QString& file);

} // namespace lw::io
