#pragma once

#include "core/io/game/source_tokens.h"

#include <map>

// What a source file's values are, as far as that can be told without running it.
namespace lw::io {

constexpr std::size_t maxSourceValues = 500'000;
constexpr std::size_t maxSourceEntries = 1000;

/// A member or item as it is written. The views are into the source.
struct SourceEntry {
    /// With its key, and without its comma.
    std::string_view text;
    bool startsLine = false;
    /// Empty if no comma follows.
    std::string_view comma;
};

struct SourceValue {
    enum class Type { Unknown, Nothing, Number, Text, Object, List };
    /// Where a value is written decides whether changing it there changes anything else.
    enum class Origin { InPlace, Constant, Spread, Expression };

    Type type = Type::Unknown;
    double number = 0;
    std::string text;
    /// An object's members, with what it spreads, or a list's items.
    std::vector<SourceValue> parts;

    /// Set for an object's member.
    std::string key;
    /// The key as it is written.
    std::string_view writtenKey;
    bool startsLine = false;

    Origin origin = Origin::InPlace;
    /// The literal, with its quotes or brackets, wherever that stands.
    std::string_view literal;
    /// What stands for the value at its place: the literal, a name or an expression.
    std::string_view written;
    int line = 0;
    /// Of an object's or list's closing bracket.
    int endLine = 0;
    /// The constants that lead to it.
    std::vector<std::string_view> names;
    /// The last of an object's or list's entries.
    std::optional<SourceEntry> last;
    /// A spread or key that can't be followed, and may give the object members that `parts` lacks.
    std::string_view hiddenBy;

    bool isContainer() const { return type == Type::Object || type == Type::List; }
    const SourceValue* member(std::string_view name) const;
};

/// Reads values among the tokens, following the file's top-level constants and enums.
class SourceValues {
public:
    struct Declaration {
        /// The position of its value's first token.
        std::size_t value = 0;
        bool constant = false;
        bool isEnum = false;
        bool exported = false;
        /// How often its name stands in the file, and how often reading has come to it.
        int mentions = 0;
        int reads = 0;
    };

    explicit SourceValues(std::vector<SourceToken> tokens);

    const std::vector<SourceToken>& tokens() const { return tokens_; }
    /// `export default` and `module.exports` are declarations of "default".
    const std::map<std::string_view, Declaration>& declarations() const { return declarations_; }

    /// The value that starts at this token. Fails on bad syntax in it, or past a limit.
    Result<SourceValue> read(std::size_t first);

private:
    void declareAt(std::size_t at);
    std::size_t afterAngles(std::size_t at) const;
    std::size_t afterType(std::size_t at) const;
    bool endsValue(std::size_t at) const;
    bool is(std::size_t at, std::string_view text) const;
    std::string_view textOf(std::size_t first, std::size_t end) const;
    void refuse(std::size_t at, std::string message);

    SourceValue value(std::size_t& at);
    SourceValue operation(std::size_t& at, std::string_view signs);
    SourceValue operand(std::size_t& at);
    SourceValue simpleOperand(std::size_t& at);
    SourceValue named(std::size_t& at);
    SourceValue container(std::size_t open, char separator);
    void readMember(std::size_t& at, SourceValue& object, char separator);
    void readSpread(std::size_t& at, SourceValue& into);

    std::vector<SourceToken> tokens_;
    std::map<std::string_view, Declaration> declarations_;
    /// The `const`, `let` or `var` statement that is being passed.
    std::optional<Declaration> statement_;
    std::size_t depth_ = 0;
    std::size_t work_ = 0;
    Diagnostics problems_;
};

} // namespace lw::io
