#pragma once

#include "core/io/sheets/sheet.h"
#include "core/project/own_columns.h"

#include <functional>
#include <map>

// What to make of the names in a sheet.
namespace lw::io {

enum class Verdict {
    Match,
    /// As a new good, building or other entry.
    Add,
    /// As a column of the studio's own.
    Keep,
    Skip
};

struct Answer {
    Verdict verdict = Verdict::Skip;
    /// The id that the name stands for. Empty until what is to be added or kept exists.
    std::string target;

    bool operator==(const Answer&) const = default;
};

/// An answer about a good holds wherever that good is named, in any sheet.
struct AnswerKey {
    /// "good", or for names of no entry "goods_columns".
    std::string scope;
    /// Folded.
    std::string name;

    auto operator<=>(const AnswerKey&) const = default;
};

/// The scopes of answers that hold in whichever table has their target.
constexpr const char* anyRowScope = "row";
constexpr const char* anyColumnScope = "column";

/// The target of a column that gives amounts to the goods in the column before it. A column of amounts of one
/// good has a target such as upkeep.gold.
constexpr const char* amountBeforeTarget = "amount-before";

struct Answers {
    std::map<AnswerKey, Answer> names;
    /// By a sheet's name, its table's id, or nothing to skip it.
    std::map<std::string, std::optional<std::string>> sheets;

    /// These are for unknown names that have no answer of their own.
    bool addRows = false;
    bool addColumns = false;
    bool skipRest = false;
};

/// A name in a sheet, and what it was taken for.
struct Question {
    /// Of the table, whichever way the sheet is turned.
    enum class Subject { Row, Column, GoodInCell };
    enum class Need {
        /// It holds values, so the import waits for an answer.
        Required,
        /// It is skipped, unless all that is unknown is added.
        Optional,
        /// A note or a total.
        Aside
    };
    enum class Origin {
        /// The name is the project's own.
        Name,
        /// It is another way to write one.
        Custom,
        Default,
        AnswerForAll,
        OwnAnswer
    };

    SheetPlace place;
    Subject subject = Subject::Row;
    std::string scope;
    /// As written.
    std::string name;
    Need need = Need::Required;
    /// What adding it would make.
    std::optional<EntryKind> adds;
    /// What keeping it would make.
    std::optional<OwnType> keeps;
    /// The target that an unknown name most likely means, if any.
    std::string likely;
    /// Nothing while it is open.
    std::optional<Answer> answer;
    Origin origin = Origin::Default;

    AnswerKey key() const;
    bool is(Verdict verdict) const { return answer && answer->verdict == verdict; }
    /// Whether it stands for something that the project has.
    bool hasTarget() const { return answer && !answer->target.empty(); }
    bool awaitsCreation() const { return (is(Verdict::Add) || is(Verdict::Keep)) && !hasTarget(); }
};

/// What a table knows of one name.
struct Recognition {
    /// The target that the name gives by itself.
    std::optional<Answer> answer;
    Question::Origin origin = Question::Origin::Name;
    /// What adding all takes it for, rather than add its double: Planks for Plank.
    std::string twin;
    /// An answer's target as its id, if the table has it.
    std::function<std::optional<std::string>(const std::string& target)> idOf;
};

/// Gives the question its answer, unless it must stay open.
void settle(Question& question, const Recognition& known, const Answers& answers);

} // namespace lw::io
