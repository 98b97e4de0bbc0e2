#include "core/io/results/notes_writer.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

struct NotesSyntax {
    const char* heading;
    const char* item;
    const char* strong;
    const char* end = "";
};

NotesSyntax notesSyntax(Markup markup) {
    switch (markup) {
    case Markup::Wikitext:
        return {"=== {} ===\n", "* {}\n", "'''{}:''' {}"};
    case Markup::Html:
        return {"<h3>{}</h3>\n<ul>\n", "<li>{}</li>\n", "<b>{}:</b> {}", "</ul>\n"};
    default:
        return {"### {}\n\n", "- {}\n", "**{}:** {}"};
    }
}

std::vector<PatchNoteGroup> groupsFor(const PatchNotes& notes, Readers readers) {
    return readers == Readers::Players ? notes.groups : notes.allGroups();
}

std::string nothingToTell(const PatchNotes& notes) {
    return notes.forDesigners.empty() ? "No changes." : "No changes that players can see.";
}

Json notesJson(const std::vector<PatchNote>& notes) {
    Json list = Json::array();
    for (const PatchNote& note : notes) {
        list.push_back({{"subject", note.subject}, {"text", note.text}, {"line", note.line()}});
    }
    return list;
}

} // namespace

std::string leftOutInWords(const PatchNotes& notes) {
    return notes.forDesigners.empty()
               ? ""
               : fmt::format("Left out, since players can't see them: changes to {}.", notes.designersTally);
}

std::string notesAsText(const PatchNotes& notes, Readers readers) {
    std::vector<std::string> parts;
    for (const PatchNoteGroup& group : groupsFor(notes, readers)) {
        parts.push_back(group.title + '\n');
        for (const PatchNote& note : group.notes) {
            std::string line = note.line();
            std::ranges::replace_if(
                line, [](unsigned char letter) { return letter < ' '; }, ' ');
            parts.back() += "  " + line + '\n';
        }
    }
    if (parts.empty()) {
        parts.push_back(nothingToTell(notes) + '\n');
    }
    if (readers == Readers::Players && !notes.forDesigners.empty()) {
        parts.push_back(leftOutInWords(notes) + '\n');
    }
    return join(parts, "\n");
}

std::string notesAsMarkup(const PatchNotes& notes, Markup markup, Readers readers) {
    const NotesSyntax syntax = notesSyntax(markup);
    std::vector<std::string> parts;
    for (const PatchNoteGroup& group : groupsFor(notes, readers)) {
        parts.push_back(fmt::format(fmt::runtime(syntax.heading), escapeText(group.title, markup)));
        for (const PatchNote& note : group.notes) {
            const std::string line =
                note.subject.empty()
                    ? escapeText(note.line(), markup)
                    : fmt::format(fmt::runtime(syntax.strong), escapeText(trim(note.subject), markup),
                                  escapeText(note.text, markup));
            parts.back() += fmt::format(fmt::runtime(syntax.item), line);
        }
        parts.back() += syntax.end;
    }
    if (parts.empty()) {
        return markup == Markup::Html ? "<p>" + nothingToTell(notes) + "</p>\n" : nothingToTell(notes) + '\n';
    }
    return join(parts, "\n");
}

std::string notesAsJson(const PatchNotes& notes) {
    Json groups = Json::array();
    for (const PatchNoteGroup& group : notes.groups) {
        groups.push_back({{"title", group.title}, {"notes", notesJson(group.notes)}});
    }
    return formatJson({{"groups", std::move(groups)}, {"for_designers", notesJson(notes.forDesigners)}});
}

} // namespace lw::io
