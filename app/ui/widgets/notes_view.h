#pragma once

#include "core/io/results/notes_writer.h"

#include <QTextBrowser>

namespace lw::app {

/// Changes in words, under their headings, to be read and copied.
class NotesView final : public QTextBrowser {
public:
    explicit NotesView(const QString& accessibleName);

    void showNotes(const PatchNotes& notes, io::Readers readers);
};

} // namespace lw::app
