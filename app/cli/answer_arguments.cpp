#include "app/cli/answer_arguments.h"

#include "core/base/ids.h"
#include "core/io/sheets/sheet_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace lw::app {
namespace {

struct NamedAnswer {
    std::string name;
    io::Answer answer;
};

Result<NamedAnswer> parseAnswer(const std::string& text) {
    const std::size_t equals = text.rfind('=');
    const std::string target(trim(text.substr(equals + 1)));
    if (equals == std::string::npos || equals == 0 || target.empty()) {
        return fail("", inQuotes(text) + " must have the form NAME=ID, or have add, keep or skip for the id");
    }
    const std::map<std::string, io::Verdict> verdicts{
        {"add", io::Verdict::Add}, {"keep", io::Verdict::Keep}, {"skip", io::Verdict::Skip}};
    return NamedAnswer{io::foldedName(text.substr(0, equals)), verdicts.contains(target)
                                                                   ? io::Answer{verdicts.at(target)}
                                                                   : io::Answer{io::Verdict::Match, target}};
}

Result<void> addAnswers(io::Answers& answers, const std::vector<std::string>& given, const char* scope) {
    for (const std::string& text : given) {
        const auto named = parseAnswer(text);
        if (!named) {
            return failWithin(std::string("--") + scope, named.error());
        }
        std::erase_if(answers.names, [&](const auto& old) {
            return old.first.name == named->name && old.first.scope != io::anyRowScope &&
                   old.first.scope != io::anyColumnScope;
        });
        answers.names[{scope, named->name}] = named->answer;
    }
    return {};
}

/// Why the answer was of no use; empty if it was.
std::string whyUnused(const io::ImportPreview& preview, const NamedAnswer& given, bool isColumn) {
    std::vector<std::string> names;
    std::string why;
    for (const io::SheetPreview& sheet : preview.sheets) {
        for (const io::Question& question : sheet.reading.questions) {
            if ((question.subject == io::Question::Subject::Column) != isColumn) {
                continue;
            }
            names.push_back(question.name);
            if (question.key().name != given.name) {
                continue;
            }
            if ((question.origin == io::Question::Origin::OwnAnswer && question.is(given.answer.verdict)) ||
                (given.answer.verdict == io::Verdict::Add && question.hasTarget())) {
                return {};
            }
            const auto& known = isColumn                                         ? sheet.table.columns
                                : question.subject == io::Question::Subject::Row ? sheet.table.rows
                                                                                 : sheet.table.choices;
            why = given.answer.target.empty()
                      ? inQuotes(question.name) + " can't be added or kept there; match or skip it"
                      : unknownName(isColumn ? "column" : "row", given.answer.target, idsOf(known));
        }
    }
    return why.empty() ? unknownName(isColumn ? "heading" : "name", given.name, names) : why;
}

std::string quotedNames(const std::vector<std::string>& names) {
    constexpr std::size_t most = 20;
    std::vector<std::string> shown;
    std::ranges::transform(std::span(names).first(std::min(names.size(), most)), std::back_inserter(shown),
                           inQuotes);
    if (names.size() > most) {
        shown.push_back(fmt::format("{} more", names.size() - most));
    }
    return listInWords(shown);
}

} // namespace

void AnswerArguments::declare(Arguments& arguments) {
    arguments.flag("--add", add_,
                   "Add new rows, goods and biomes, and keep unknown columns as the studio's own");
    arguments.flag("--ignore-unknown", ignoreUnknown_,
                   "Skip unknown rows and columns; with --add, only the columns");
    arguments.texts("--column", columns_,
                    "What a column is: \"Base price=worth\", \"Wood=build_cost.wood\", or =keep, =add, "
                    "=skip; may be repeated");
    arguments.texts("--row", rows_, "What a name is: \"Iron ore=iron\", or =add, =skip; may be repeated");
    arguments.texts("--sheet", sheets_,
                    "Import only this sheet; NAME=TABLE also says what it is; may be repeated");
}

Result<io::Answers> AnswerArguments::resolve(const Project& project, const io::ImportSource& source,
                                             const std::string& tableId, io::Answers remembered) const {
    io::Answers answers = std::move(remembered);
    answers.addRows = add_;
    answers.addColumns = add_ && !ignoreUnknown_;
    answers.skipRest = ignoreUnknown_;
    Diagnostics problems = problemsOf(addAnswers(answers, columns_, io::anyColumnScope),
                                      addAnswers(answers, rows_, io::anyRowScope));
    if (!sheets_.empty() && !source.isWorkbook) {
        return fail("--sheet", "the file is text, and has no sheets");
    }
    std::vector<TableHeading> sheets;
    for (const io::SplitSheet& sheet : sheets_.empty() ? std::span<const io::SplitSheet>() : source.sheets) {
        sheets.push_back({sheet.name, sheet.name});
    }
    const io::HeadingIndex index(sheets);
    const auto known = std::exchange(answers.sheets, {});
    for (const TableHeading& sheet : sheets) {
        answers.sheets[sheet.id] = std::nullopt;
    }
    for (const std::string& given : sheets_) {
        const std::size_t equals = index.find(given) ? std::string::npos : given.rfind('=');
        const auto sheet = index.find(given.substr(0, equals));
        const std::string table = equals != std::string::npos ? given.substr(equals + 1) : tableId;
        const std::vector<std::string> tables = io::editableTableIds(project);
        if (!sheet) {
            problems.push_back({"--sheet", index.whyNot(given.substr(0, equals), "sheet")});
        } else if (const std::string& name = sheets[*sheet].id; std::ranges::count(tables, table) > 0) {
            answers.sheets[name] = table;
        } else if (equals != std::string::npos) {
            problems.push_back({"--sheet", unknownName("editable table", table, tables)});
        } else if (known.contains(name) && known.at(name)) {
            answers.sheets[name] = known.at(name);
        } else {
            answers.sheets.erase(name);
        }
    }
    if (sheets_.empty()) {
        answers.sheets = known;
    }
    return problems.empty() ? Result<io::Answers>(std::move(answers)) : fail(problems);
}

Diagnostics AnswerArguments::unused(const io::ImportPreview& preview) const {
    Diagnostics problems;
    for (const bool isColumn : {true, false}) {
        for (const std::string& text : isColumn ? columns_ : rows_) {
            if (std::string why = whyUnused(preview, parseAnswer(text).value(), isColumn); !why.empty()) {
                problems.push_back(
                    {fmt::format("{} {}", isColumn ? "--column" : "--row", inQuotes(text)), std::move(why)});
            }
        }
    }
    return problems;
}

Diagnostics adviceOn(const io::ImportPreview& preview) {
    struct Open {
        std::vector<std::string> names;
        std::string example;
        std::string taking;
    };
    Open rows;
    Open columns;
    for (const io::SheetPreview& sheet : preview.sheets) {
        for (const io::Question& question : sheet.reading.questions) {
            const bool isColumn = question.subject == io::Question::Subject::Column;
            Open& open = isColumn ? columns : rows;
            if (question.answer || std::ranges::count(open.names, question.name) > 0) {
                continue;
            }
            open.names.push_back(question.name);
            if (open.example.empty() && !question.likely.empty()) {
                open.example = question.name + '=' + question.likely;
            }
            if (question.adds || question.keeps) {
                open.taking = !isColumn       ? "--add adds them, "
                              : question.adds ? "--add adds them as " + entryNoun(*question.adds) + "s, "
                                              : "--add keeps them as the studio's own, ";
            }
        }
    }
    Diagnostics advice;
    for (const auto& [open, option] : {std::pair(&rows, "row"), {&columns, "column"}}) {
        if (!open->names.empty()) {
            advice.push_back(
                {"", fmt::format("{}: {}. {}--{} \"{}\" matches one, and --ignore-unknown skips them",
                                 open == &rows ? "new names" : "unknown columns", quotedNames(open->names),
                                 open->taking, option,
                                 open->example.empty() ? open->names.front() + "=ID" : open->example)});
        }
    }
    return advice;
}

} // namespace lw::app
