#include "core/io/game/source_tokens.h"

#include "core/base/text.h"

#include <QString>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace lw::io {
namespace {

bool isSourceDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
    return isSourceDigit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           letter == '_' || letter == '$' || static_cast<unsigned char>(letter) >= 0x80;
}

/// No-break spaces and the byte-order mark are spaces too.
std::size_t spaceLength(std::string_view rest) {
    constexpr std::array<std::string_view, 4> wide{"\u00A0", "\u202F", "\u3000", "\uFEFF"};
    for (const std::string_view space : wide) {
        if (rest.starts_with(space)) {
            return space.size();
        }
    }
    return static_cast<unsigned char>(rest.front()) <= ' ' ? 1 : 0;
}

class SourceScanner {
public:
    explicit SourceScanner(std::string_view source) : rest_(source) {}

    Result<std::vector<SourceToken>> scan() {
        while (!rest_.empty() && problems_.empty()) {
            scanOne();
        }
        if (problems_.empty() && !open_.empty()) {
            const SourceToken& open = tokens_[open_.back()];
            return fail(linePlace(open.line), fmt::format("the {} is never closed", open.text.front()));
        }
        if (!problems_.empty()) {
            return fail(problems_);
        }
        tokens_.push_back({Type::End, rest_, line_, true, tokens_.size()});
        return std::move(tokens_);
    }

private:
    using Type = SourceToken::Type;

    void scanOne() {
        const char first = rest_.front();
        if (const std::size_t space = spaceLength(rest_); space > 0) {
            pass(space);
        } else if (rest_.starts_with("//") || rest_.starts_with("#!")) {
            pass(lineLength());
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            end == std::string_view::npos ? refuse("the comment is never closed") : pass(end + 2);
        } else if (rest_.starts_with("<<<<<<<")) {
            refuse("has a merge conflict; resolve it first");
        } else if (first == '"' || first == '\'') {
            scanString();
        } else if (first == '`' || (first == '}' && innermost() == '`')) {
            scanTemplate();
        } else if (isSourceDigit(first) || (first == '.' && rest_.size() > 1 && isSourceDigit(rest_[1]))) {
            take(Type::Number, numberLength());
        } else if (isWordLetter(first)) {
            take(Type::Word, wordLength());
        } else if (first == '(' || first == '[' || first == '{') {
            take(Type::Open, 1);
        } else if (first == ')' || first == ']' || first == '}') {
            closeBracket(first);
        } else {
            take(Type::Other, rest_.starts_with("...")  ? 3
                              : rest_.starts_with("=>") ? 2
                              : first == '/'            ? slashLength()
                                                        : 1);
        }
    }

    char innermost() const { return open_.empty() ? '\0' : tokens_[open_.back()].text.front(); }
    std::size_t lineLength() const {
        return std::ranges::find_if(rest_, [](char letter) { return letter == '\n' || letter == '\r'; }) -
               rest_.begin();
    }

    std::size_t wordLength() const {
        std::size_t end = 1;
        while (end < rest_.size() && isWordLetter(rest_[end]) && spaceLength(rest_.substr(end)) == 0) {
            ++end;
        }
        return end;
    }

    std::size_t numberLength() const {
        const bool hex = rest_.starts_with("0x") || rest_.starts_with("0X");
        std::size_t end = 1;
        for (; end < rest_.size() && spaceLength(rest_.substr(end)) == 0; ++end) {
            const bool afterExponent = !hex && (rest_[end - 1] == 'e' || rest_[end - 1] == 'E');
            const char letter = rest_[end];
            if (!isWordLetter(letter) && letter != '.' &&
                (!afterExponent || (letter != '-' && letter != '+'))) {
                break;
            }
        }
        return end;
    }

    /// After a value, a slash divides. Elsewhere it starts a regular expression, which may hold any sign.
    std::size_t slashLength() {
        if (line_ == lineWithoutPattern_ || (!tokens_.empty() && endsValue(tokens_.back()))) {
            return 1;
        }
        bool inClass = false;
        for (std::size_t end = 1; end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r'; ++end) {
            if (rest_[end] == '/' && !inClass) {
                return end + 1;
            }
            inClass = rest_[end] == '[' || (inClass && rest_[end] != ']');
            end += rest_[end] == '\\' ? 1 : 0;
        }
        lineWithoutPattern_ = line_;
        return 1;
    }

    /// A ! that touches a word is TypeScript's "not null".
    bool endsValue(const SourceToken& token) const {
        if (token.text == "!" && tokens_.size() > 1) {
            const SourceToken& before = tokens_[tokens_.size() - 2];
            return before.text.end() == token.text.begin() &&
                   (before.type == Type::Word || before.type == Type::Close);
        }
        return token.type != Type::Open && token.type != Type::Other && token.text != "return" &&
               token.text != "case" && token.text != "typeof" && token.text != "yield";
    }

    void scanString() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != rest_.front() && rest_[end] != '\n' &&
               rest_[end] != '\r') {
            end += rest_.substr(end).starts_with("\\\r\n") ? 3 : rest_[end] == '\\' ? 2 : 1;
        }
        end < rest_.size() && rest_[end] == rest_.front() ? take(Type::Text, end + 1)
                                                          : refuse("the quote is never closed");
    }

    /// From a template's start, or the end of one of its `${}`, to the next `${` or its end.
    void scanTemplate() {
        const bool starts = rest_.front() == '`';
        for (std::size_t end = 1; end < rest_.size(); end += rest_[end] == '\\' ? 2 : 1) {
            if (rest_[end] == '`') {
                return take(starts ? Type::Text : Type::Close, end + 1);
            }
            if (rest_.substr(end).starts_with("${")) {
                return take(starts ? Type::Open : Type::Other, end + 2);
            }
        }
        refuse("the ` is never closed");
    }

    void closeBracket(char closing) {
        if (innermost() == (closing == ')' ? '(' : closing == ']' ? '[' : '{')) {
            take(Type::Close, 1);
        } else if (open_.empty()) {
            refuse(fmt::format("the {} closes nothing", closing));
        } else {
            refuse(fmt::format("the {} doesn't match the {} of line {}", closing, innermost(),
                               tokens_[open_.back()].line));
        }
    }

    void take(Type type, std::size_t length) {
        if (tokens_.size() == maxSourceTokens) {
            return refuse(fmt::format("is past the limit of {} words and signs", maxSourceTokens));
        }
        tokens_.push_back({type, rest_.substr(0, length), line_, line_ != lastLine_, tokens_.size() + 1});
        if (type == Type::Open) {
            open_.push_back(tokens_.size() - 1);
        } else if (type == Type::Close) {
            tokens_[open_.back()].next = tokens_.size();
            open_.pop_back();
        }
        pass(length);
        lastLine_ = line_;
    }

    void pass(std::size_t length) {
        for (std::size_t at = 0; at < length; ++at) {
            line_ += rest_[at] == '\n' || (rest_[at] == '\r' && rest_.substr(at + 1, 1) != "\n") ? 1 : 0;
        }
        rest_.remove_prefix(length);
    }

    void refuse(std::string message) { problems_.push_back({linePlace(line_), std::move(message)}); }

    std::string_view rest_;
    int line_ = 1;
    int lastLine_ = 0;
    /// Spares a line of many slashes a search from each.
    int lineWithoutPattern_ = 0;
    std::vector<SourceToken> tokens_;
    std::vector<std::size_t> open_;
    Diagnostics problems_;
};

/// Reads the digits of \xNN, \uNNNN or \u{N} at `at`, and leaves `at` on the last of them.
std::optional<char32_t> escapedLetter(const QString& body, qsizetype& at) {
    const bool braced = body[at] == 'u' && body.mid(at + 1, 1) == "{";
    const qsizetype first = at + (braced ? 2 : 1);
    const qsizetype count = braced ? body.mid(first, 8).indexOf('}') : body[at] == 'u' ? 4 : 2;
    bool valid = count > 0 && first + count <= body.size();
    const char32_t letter = valid ? body.mid(first, count).toUInt(&valid, 16) : 0;
    at = first + count - (braced ? 0 : 1);
    return valid && letter <= QChar::LastValidCodePoint ? std::optional(letter) : std::nullopt;
}

} // namespace

Result<std::vector<SourceToken>> sourceTokens(std::string_view source) {
    return SourceScanner(source).scan();
}

std::optional<double> numberIn(const SourceToken& token) {
    std::string digits = lowerAscii(token.text);
    std::erase(digits, '_');
    if (digits.size() < 2 || digits[0] != '0' || digits[1] == '.' || digits[1] == 'e') {
        return parseNumber(digits);
    }
    // 017 is octal in some programs and an error in others.
    const int base = digits[1] == 'x' ? 16 : digits[1] == 'o' ? 8 : digits[1] == 'b' ? 2 : 0;
    std::uint64_t whole = 0;
    const char* end = digits.data() + digits.size();
    if (base == 0) {
        return std::nullopt;
    }
    const auto read = std::from_chars(digits.data() + 2, end, whole, base);
    return read.ec == std::errc() && read.ptr == end ? std::optional(static_cast<double>(whole))
                                                     : std::nullopt;
}

std::optional<std::string> textIn(const SourceToken& token) {
    const QString body =
        QString::fromUtf8(token.text.data(), std::ssize(token.text)).mid(1).chopped(1).replace("\r\n", "\n");
    static const QString escapes("nrtbfv0");
    QString text;
    for (qsizetype at = 0; at < body.size(); ++at) {
        if (body[at] != '\\') {
            text += body[at];
        } else if (const QChar escape = body[++at]; escape == 'u' || escape == 'x') {
            const std::optional<char32_t> letter = escapedLetter(body, at);
            if (!letter) {
                return std::nullopt;
            }
            text += QStringView(QChar::fromUcs4(*letter));
        } else if (escapes.contains(escape)) {
            text += QLatin1Char("\n\r\t\b\f\v"[escapes.indexOf(escape)]);
        } else if (escape != '\n' && escape != '\r') {
            text += escape;
        }
    }
    return text.toStdString();
}

bool isPlainKey(std::string_view key) {
    return !key.empty() && !isSourceDigit(key.front()) && std::ranges::all_of(key, isWordLetter);
}

std::string linePlace(int line) {
    return fmt::format("line {}", line);
}

} // namespace lw::io
