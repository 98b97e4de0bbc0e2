#include "app/ui/widgets/notes_view.h"

#include "app/paint/qt_values.h"

namespace lw::app {

NotesView::NotesView(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setTabChangesFocus(true);
    document()->setDocumentMargin(14);
    document()->setIndentWidth(20);
    document()->setDefaultStyleSheet(
        "h3 { font-size: medium; font-weight: 700; margin-top: 12px; margin-bottom: 0; }"
        "ul { margin-top: 2px; margin-bottom: 0; } li { margin-top: 3px; } b { font-weight: 600; }");
}

void NotesView::showNotes(const PatchNotes& notes, io::Readers readers) {
    setHtml(qt(io::notesAsMarkup(notes, io::Markup::Html, readers)));
}

} // namespace lw::app
