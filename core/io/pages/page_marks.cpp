#include "core/io/pages/page_marks.h"

#include "core/base/command_words.h"
#include "core/base/text.h"
#include "core/io/pages/markdown_code.h"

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

class MarkScanner {
public:
    MarkScanner(std::string_view page, Diagnostics& notices)
        : page_(page), start_(page.starts_with(byteOrderMark) ? byteOrderMark.size() : 0),
          code_(findMarkdownCode(page.substr(start_))), notices_(notices) {}

    Result<std::vector<PageMark>> scan() {
        while ((at_ = page_.find_first_of("<{", at_)) != nowhere) {
            const bool comment = page_.substr(at_).starts_with("<!--");
            const CodeRange* code = codeAt(at_);
            if (comment && code == nullptr) {
                readComment();
                continue;
            }
            if (comment && code->indented && opensMark(at_ + 4)) {
                notice(lineAt(at_), "this mark is indented as code, so it is left alone as an example");
            } else if (code == nullptr && page_.substr(at_).starts_with("{/*") && opensMark(at_ + 3)) {
                report(lineAt(at_),
                       "marks in MDX comments can't be refreshed; only <!-- landwright: ... --> can");
            }
            ++at_;
        }
        reportUnclosed();
        if (!problems_.empty()) {
            return fail(problems_);
        }
        return marks_;
    }

private:
    std::size_t lineEnd(std::size_t from) const { return std::min(page_.find('\n', from), page_.size()); }

    const CodeRange* codeAt(std::size_t position) const {
        const auto range = std::ranges::upper_bound(code_, position - start_, {}, &CodeRange::end);
        return range != code_.end() && range->begin <= position - start_ ? &*range : nullptr;
    }

    /// For the position after a comment's opening.
    bool opensMark(std::size_t position) const {
        const std::string_view text = trim(page_.substr(position, 80));
        return text.starts_with(markName) && trim(text.substr(markName.size())).starts_with(':');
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

    void notice(int line, std::string message) {
        notices_.push_back({fmt::format("line {}", line), std::move(message)});
    }

    void reportUnclosed() {
        if (const auto mark = std::exchange(open_, std::nullopt)) {
            report(mark->line, fmt::format("the mark {} is never closed; end it with <!-- /landwright -->",
                                           inQuotes(mark->command)));
        }
    }

    /// The first --> outside quotes, if the mark has one and each of its quotations stays on one line.
    std::size_t closeOutsideQuotes() const {
        for (std::size_t at = at_; at < page_.size() && !page_.substr(at).starts_with("<!--"); ++at) {
            if (page_.substr(at).starts_with("-->")) {
                return at;
            }
            if (page_[at] == '"' || page_[at] == '\'') {
                at = page_.find_first_of(std::string{page_[at], '\n'}, at + 1);
                if (at == nowhere || page_[at] == '\n') {
                    break;
                }
            }
        }
        return nowhere;
    }

    void readComment() {
        const std::size_t begin = std::exchange(at_, at_ + 4);
        const std::size_t next = page_.find("<!--", at_);
        std::size_t close = page_.substr(0, next).find("-->", at_);
        std::size_t end = std::min(close, next);
        if (const std::size_t unquoted = opensMark(at_) ? closeOutsideQuotes() : nowhere;
            unquoted != nowhere) {
            if (page_.find("-->", at_) < unquoted) {
                notice(lineAt(begin),
                       R"(Markdown ends a comment at the --> in these quotes, and shows the rest; )"
                       R"(write --""> between double quotes, or --''> between single ones)");
            }
            close = end = unquoted;
        }
        const std::string_view text = trim(page_.substr(at_, end - at_));
        const bool closing = text.starts_with('/');
        const std::string_view name = trim(text.substr(closing ? 1 : 0));
        const std::string_view rest = trim(name.substr(std::min(markName.size(), name.size())));
        if (text.starts_with("\u00A0") && text.find(markName) < 4) {
            report(lineAt(begin), "the mark has a non-breaking space; write plain spaces");
        } else if (!name.starts_with(markName) || !(closing || rest.starts_with(':'))) {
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
        const auto words = commandWords(command, "the mark");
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
    /// Counted from `start_`.
    std::vector<CodeRange> code_;
    Diagnostics& notices_;
    std::size_t at_ = 0;
    /// The line at `counted_`.
    int line_ = 1;
    std::size_t counted_ = 0;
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

Result<std::vector<PageMark>> findPageMarks(std::string_view page, Diagnostics& notices) {
    if (page.find('\0') != nowhere) {
        return fail("", "isn't UTF-8 text; if it is UTF-16, save it as UTF-8 or add --encoding UTF-16LE");
    }
    return MarkScanner(page, notices).scan();
}

std::string pageMarksFor(std::string command) {
    // Two quotes add nothing to a quoted word, but keep it from ending the comment or starting another.
    for (const std::string_view sign : {"-->", "--!>", "<!--"}) {
        for (std::size_t at = command.find(sign); at != nowhere; at = command.find(sign, at)) {
            command.insert(at + 2, "''");
        }
    }
    return "<!-- landwright: " + command + " -->\n<!-- /landwright -->\n";
}

} // namespace lw::io
