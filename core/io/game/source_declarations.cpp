#include "core/io/game/source_value.h"

#include <algorithm>

// The part of SourceValues that finds its way through statements and types.
namespace lw::io {
namespace {

/// A longer run after a < is taken for a comparison.
constexpr int maxTypeArgumentTokens = 100;

} // namespace

SourceValues::SourceValues(std::vector<SourceToken> tokens) : tokens_(std::move(tokens)) {
    for (std::size_t at = 0; tokens_[at].type != SourceToken::Type::End; at = tokens_[at].next) {
        declareAt(at);
    }
    for (const SourceToken& token : tokens_) {
        if (const auto found = declarations_.find(token.text); found != declarations_.end()) {
            ++found->second.mentions;
        }
    }
}

void SourceValues::declareAt(std::size_t at) {
    const bool exported = at > 0 && is(at - 1, "export");
    if (is(at, "default") && exported) {
        declarations_["default"] = {at + 1, true};
    } else if (is(at, "module") && is(at + 1, ".") && is(at + 2, "exports") && is(at + 3, "=")) {
        declarations_["default"] = {at + 4, true};
    } else if (is(at, "enum") && is(at + 2, "{")) {
        declarations_[tokens_[at + 1].text] = {at + 2, true, true};
    } else if ((is(at, "const") || is(at, "let") || is(at, "var") || is(at, ",")) &&
               tokens_[at + 1].type == SourceToken::Type::Word) {
        // A name after a comma belongs to the statement that began last.
        if (!is(at, ",")) {
            statement_ = {.constant = is(at, "const"), .exported = exported};
        }
        const std::size_t equals = is(at + 2, ":") ? afterType(at + 3) : at + 2;
        if (statement_ && is(equals, "=")) {
            statement_->value = equals + 1;
            declarations_.try_emplace(tokens_[at + 1].text, *statement_);
        }
    } else if (is(at, ";") || is(at, "type") || is(at, "function") || is(at, "class") ||
               is(at, "interface")) {
        statement_.reset();
    }
}

/// After the type arguments that start at `at`; `at` itself if there are none.
std::size_t SourceValues::afterAngles(std::size_t at) const {
    int open = 0;
    std::size_t end = at;
    for (int count = 0; is(at, "<") && count < maxTypeArgumentTokens; ++count, end = tokens_[end].next) {
        if (tokens_[end].type == SourceToken::Type::Close || is(end, ":") || is(end, ";")) {
            break;
        }
        open += is(end, "<") ? 1 : is(end, ">") ? -1 : 0;
        if (open == 0) {
            return end + 1;
        }
    }
    return at;
}

std::size_t SourceValues::afterType(std::size_t at) const {
    for (bool wanted = true;;) {
        const SourceToken& token = tokens_[at];
        const bool joins = is(at, "|") || is(at, "&") || is(at, ".") || is(at, "=>") ||
                           (wanted && (is(at, "readonly") || is(at, "keyof") || is(at, "typeof")));
        const bool isPart = token.type != SourceToken::Type::Other &&
                            token.type != SourceToken::Type::Close && token.type != SourceToken::Type::End;
        if (joins || (wanted && isPart) || (is(at, "[") && !token.startsLine)) {
            wanted = joins;
            at = token.next;
        } else if (afterAngles(at) != at) {
            at = afterAngles(at);
        } else {
            return at;
        }
    }
}

/// Without a semicolon, a statement ends where the next line starts with a word.
bool SourceValues::endsValue(std::size_t at) const {
    const SourceToken& token = tokens_[at];
    const bool startsStatement = token.startsLine && token.type == SourceToken::Type::Word && at > 0 &&
                                 tokens_[at - 1].type != SourceToken::Type::Other;
    return token.type == SourceToken::Type::Close || token.type == SourceToken::Type::End || is(at, ",") ||
           is(at, ";") || startsStatement;
}

bool SourceValues::is(std::size_t at, std::string_view text) const {
    return at < tokens_.size() && tokens_[at].text == text;
}

std::string_view SourceValues::textOf(std::size_t first, std::size_t end) const {
    return end > first ? std::string_view(tokens_[first].text.begin(), tokens_[end - 1].text.end())
                       : tokens_[first].text.substr(0, 0);
}

} // namespace lw::io
