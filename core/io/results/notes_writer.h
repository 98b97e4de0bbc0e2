#pragma once

#include "core/balance/notes/patch_notes.h"
#include "core/io/pages/markup.h"

namespace lw::io {

/// Players aren't told what they can't see.
enum class Readers { Players, Designers };

/// For players, a last line counts what was left out.
std::string notesAsText(const PatchNotes& notes, Readers readers);
/// Headings and lists to put on a page.
std::string notesAsMarkup(const PatchNotes& notes, Markup markup, Readers readers);
std::string notesAsJson(const PatchNotes& notes);

/// "Left out, since players can't see them: changes to 2 colours." Empty if there are none.
std::string leftOutInWords(const PatchNotes& notes);

} // namespace lw::io
