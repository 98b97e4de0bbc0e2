#include "app/cli/mark_commands.h"

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "core/base/text.h"
#include "core/base/worker.h"
#include "core/io/files/working_folder.h"

#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

/// The format that each command gives a page, unless its mark names a format or a file. Empty for the page's
/// own markup.
const std::map<std::string, std::string> markFormats{
    {"table", ""},          {"value", ""},    {"rate", "json"},  {"map", "png"}, {"chart", "png"},
    {"survey", ""},         {"compare", ""},  {"plan", ""},      {"notes", ""},  {"simulate", "png"},
    {"sensitivity", "png"}, {"sweep", "png"}, {"scatter", "png"}};

/// Whether it gives a few words, which may stand in a sentence.
bool givesValue(const std::vector<std::string>& words) {
    return words.front() == "value" ||
           std::ranges::any_of(words, [](const std::string& word) { return word.starts_with("--cell"); });
}

Format formatOfMarkup(io::Markup markup) {
    return markup == io::Markup::Wikitext ? Format::Wiki
           : markup == io::Markup::Html   ? Format::Html
                                          : Format::Markdown;
}

bool namesOutput(const std::string& word) {
    return word.starts_with("-o") || word.starts_with("--output") || word.starts_with("--format");
}

/// An expression may go without quotes here, since no shell reads it.
std::vector<std::string> withJoinedExpression(std::vector<std::string> words) {
    while (words.size() > 2 && !words[1].starts_with("--") && !words[2].starts_with("--") &&
           words[2] != "-o") {
        words[1] += ' ' + words[2];
        words.erase(words.begin() + 2);
    }
    return words;
}

std::string rateValue(const std::string& json) {
    const Json output = Json::parse(json).at("output");
    return output.empty() ? "none" : fixedNumber(output.front().get<double>(), 1);
}

Result<MarkContent> contentOfOutput(const CapturedOutput& output, bool ownFormat, const io::PageMark& mark,
                                    const QFileInfo& page) {
    const std::string& command = mark.words.front();
    if (output.figure) {
        return pictureContent(*output.figure, output.format == Format::Svg, output.file, mark, page);
    }
    if (output.file) {
        return fail(*output.file, "a mark writes only pictures: PNG or SVG");
    }
    if (command == "rate" && !ownFormat) {
        return valueContent(rateValue(output.text), mark);
    }
    if (givesValue(mark.words) && output.format == Format::Text) {
        return valueContent(output.text, mark);
    }
    const bool isMdx = mark.markup == io::Markup::Mdx;
    const bool isShown = output.format == formatOfMarkup(mark.markup) ||
                         (output.format == Format::Html && mark.markup == io::Markup::Markdown);
    return blockContent(!isShown ? io::codeBlock(output.text, mark.markup)
                        : isMdx  ? io::markdownAsMdx(output.text)
                                 : output.text,
                        mark);
}

Result<MarkContent> runMark(const Project& project, const io::PageMark& mark, const QFileInfo& page) {
    const std::string command = mark.words.empty() ? "" : mark.words.front();
    if (!markFormats.contains(command)) {
        std::vector<std::string> valid(markFormats.size());
        std::ranges::transform(markFormats, valid.begin(), [](const auto& entry) { return entry.first; });
        return fail("", unknownName("mark", command, valid));
    }
    if (std::ranges::any_of(mark.words, [](const std::string& word) { return word.starts_with("--save"); })) {
        return fail("--save", "changes a project, which a page may not do");
    }
    std::vector<std::string> words = command == "value" ? withJoinedExpression(mark.words) : mark.words;
    const bool ownFormat = std::ranges::any_of(words, namesOutput);
    if (!ownFormat) {
        const std::string usual = givesValue(words) ? "text" : markFormats.at(command);
        words.push_back("--format=" + (usual.empty() ? formatId(formatOfMarkup(mark.markup)) : usual));
    }
    const io::WorkingFolder folder(page.absolutePath());
    CapturedOutput output;
    const auto status = runCommand(words, project);
    if (!status) {
        return fail(status.error());
    }
    // A part of a survey mustn't pass for the whole.
    if (*status == interruptedStatus || stopOfJob().stop_requested()) {
        return fail("", "was stopped");
    }
    if (!output.figure && output.text.empty()) {
        return output.messages.empty() ? fail("", "gives nothing to show") : fail(output.messages);
    }
    return contentOfOutput(output, ownFormat, mark, page).map([&output](MarkContent content) {
        content.notices = output.messages;
        return content;
    });
}

} // namespace

MarkRunner markCommands(Project project) {
    return std::bind_front(runMark, std::move(project));
}

} // namespace lw::app
