#include "core/io/pages/page_marks.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lw::io {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view markName = "landwright";
/// What may stand before a block in a list or a quotation.
constexpr std::string_view blockIndent = " \t>";

Result<std::vector<std::string>> shellWords(std::string_view command) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (const char letter : command) {
        if (quote == 0 && std::string_view(" \t\r\n").find(letter) != nowhere) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) {
        return fail("", fmt::format("the mark opens a quotation with {} and doesn't close it", quote));
    }
    return words;
}

class MarkScanner {
public:
    explicit MarkScanner(std::string_view page) : page_(page) {
        at_ = start_ = page.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    }

    Result<std::vector<PageMark>> scan() {
        while (at_ < page_.size()) {
            if ((at_ == start_ || page_[at_ - 1] == '\n') && followFence()) {
                at_ = lineEnd(at_) + 1;
            } else if (page_.substr(at_).starts_with("<!--")) {
                readComment();
            } else if (page_[at_] == '`') {
                skipCodeSpan();
            } else {
                // Only these two escapes change what the next letter means here.
                const std::string_view next = page_.substr(at_, 2);
                at_ += next == "\\`" || next == "\\\\" ? 2 : 1;
            }
        }
        reportUnclosed();
        if (!problems_.empty()) {
            return fail(problems_);
        }
        return marks_;
    }

private:
    std::size_t lineEnd(std::size_t from) const { return std::min(page_.find('\n', from), page_.size()); }
    std::size_t runOf(char letter, std::size_t from) const {
        return std::min(page_.find_first_not_of(letter, from), page_.size()) - from;
    }

    int lineAt(std::size_t position) {
        line_ += static_cast<int>(std::ranges::count(page_.substr(counted_, position - counted_), '\n'));
        counted_ = position;
        return line_;
    }

    std::string_view textBefore(std::size_t position) const {
        const std::size_t lineStart = std::max(page_.substr(0, position).rfind('\n') + 1, start_);
        return page_.substr(lineStart, position - lineStart);
    }

    void report(int line, std::string message) {
        problems_.push_back({fmt::format("line {}", line), std::move(message)});
    }

    void reportUnclosed() {
        if (const auto mark = std::exchange(open_, std::nullopt)) {
            report(mark->line, fmt::format("the mark {} is never closed; end it with <!-- /landwright -->",
                                           inQuotes(mark->command)));
        }
    }

    /// Whether the line that starts here belongs to fenced code.
    bool followFence() {
        const std::size_t end = lineEnd(at_);
        const std::size_t first =
            page_.find_first_not_of(fence_.empty() ? " \t>-*+.0123456789" : blockIndent, at_);
        if (first >= end || (page_[first] != '`' && page_[first] != '~')) {
            return !fence_.empty();
        }
        const std::string_view run = page_.substr(first, runOf(page_[first], first));
        const std::string_view rest = page_.substr(first + run.size(), end - first - run.size());
        if (!fence_.empty()) {
            fence_ = run.starts_with(fence_) && trim(rest).empty() ? std::string_view() : fence_;
            return true;
        }
        fence_ = run.size() >= 3 && (run[0] == '~' || rest.find('`') == nowhere) ? run : std::string_view();
        return !fence_.empty();
    }

    void skipCodeSpan() {
        const std::size_t ticks = runOf('`', at_);
        at_ += ticks;
        const std::string_view line = page_.substr(0, lineEnd(at_));
        for (std::size_t next = line.find('`', at_); next != nowhere;
             next = line.find('`', next + runOf('`', next))) {
            if (runOf('`', next) == ticks) {
                at_ = next + ticks;
                return;
            }
        }
    }

    void readComment() {
        const std::size_t begin = std::exchange(at_, at_ + 4);
        const std::size_t next = page_.find("<!--", at_);
        const std::size_t close = page_.substr(0, next).find("-->", at_);
        const std::string_view text = trim(page_.substr(at_, std::min(close, next) - at_));
        const bool closing = text.starts_with('/');
        const std::string_view name = trim(text.substr(closing ? 1 : 0));
        const std::string_view rest = trim(name.substr(std::min(markName.size(), name.size())));
        if (!name.starts_with(markName) || !(closing || rest.starts_with(':'))) {
            at_ = close == nowhere ? at_ : close + 3;
        } else if (close == nowhere) {
            report(lineAt(begin), "the mark doesn't end with -->");
        } else if (at_ = close + 3; closing) {
            closeMark(begin);
        } else {
            openMark(begin, trim(rest.substr(1)));
        }
    }

    void openMark(std::size_t begin, std::string_view command) {
        reportUnclosed();
        const std::size_t end = lineEnd(at_);
        const std::size_t sample = end < page_.size() ? end : page_.find('\n');
        const std::string_view before = textBefore(begin);
        const auto words = shellWords(command);
        if (!words) {
            report(lineAt(begin), describe(words.error()));
        }
        open_ = {.line = lineAt(begin),
                 .command = std::string(command),
                 .words = words.value_or(std::vector<std::string>()),
                 .begin = at_,
                 .standsAlone = before.find_first_not_of(blockIndent) == nowhere,
                 .newline = sample != nowhere && sample > 0 && page_[sample - 1] == '\r' ? "\r\n" : "\n",
                 .indent = std::string(before)};
    }

    void closeMark(std::size_t begin) {
        if (!open_) {
            report(lineAt(begin), "<!-- /landwright --> closes no mark");
            return;
        }
        open_->end = begin;
        open_->spansLines = lineEnd(open_->begin) < begin;
        open_->standsAlone = open_->standsAlone && trim(page_.substr(at_, lineEnd(at_) - at_)).empty();
        marks_.push_back(*std::exchange(open_, std::nullopt));
    }

    std::string_view page_;
    /// Past any byte-order mark.
    std::size_t start_ = 0;
    std::size_t at_ = 0;
    /// The line at `counted_`.
    int line_ = 1;
    std::size_t counted_ = 0;
    std::string_view fence_;
    std::optional<PageMark> open_;
    std::vector<PageMark> marks_;
    Diagnostics problems_;
};

} // namespace

std::string PageMark::filled(std::string_view text) const {
    const bool isBlock = text.ends_with('\n');
    if (!isBlock && !(standsAlone && spansLines)) {
        return std::string(text);
    }
    // Blank lines keep Markdown readers from taking the text for a part of the comments.
    const std::string blank = indent.substr(0, indent.find_last_not_of(" \t") + 1) + newline;
    std::string out = newline + blank;
    for (const std::string& row : split(isBlock ? text.substr(0, text.size() - 1) : text, '\n')) {
        out += row.empty() ? blank : indent + row + newline;
    }
    return out + blank + indent;
}

Result<std::vector<PageMark>> findPageMarks(std::string_view page) {
    if (page.find('\0') != nowhere) {
        return fail("", "isn't UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    return MarkScanner(page).scan();
}

} // namespace lw::io
