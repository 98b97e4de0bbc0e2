#include "core/io/pages/page_marks.h"

#include "core/base/command_words.h"
#include "core/base/text.h"
#include "core/io/pages/mark_words.h"
#include "core/io/pages/same_rendering.h"
#include "core/io/pages/verbatim.h"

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

struct CommentSigns {
    std::string_view open;
    std::string_view close;
};

constexpr CommentSigns htmlComment{"<!--", "-->"};
constexpr CommentSigns mdxComment{"{/*", "*/}"};

class MarkScanner {
public:
    MarkScanner(std::string_view page, Markup markup, Diagnostics& notices)
        : page_(page), markup_(markup), start_(page.starts_with(byteOrderMark) ? byteOrderMark.size() : 0),
          verbatim_(findVerbatim(page.substr(start_), markup)), notices_(notices) {}

    Result<std::vector<PageMark>> scan() {
        while ((at_ = page_.find_first_of("<{", at_)) != nowhere) {
            const bool isMdx = page_[at_] == '{';
            signs_ = isMdx ? mdxComment : htmlComment;
            const bool comment = page_.substr(at_).starts_with(signs_.open);
            const auto verbatim = verbatimAt(at_);
            const bool inCode = verbatim && verbatim != VerbatimRange::Kind::RawHtml;
            const bool escaped = isMdx && at_ > 0 && page_[at_ - 1] == '\\';
            if (inCode || escaped) {
                if (comment && verbatim == VerbatimRange::Kind::IndentedCode &&
                    opensMark(at_ + signs_.open.size())) {
                    notice(lineAt(at_), "this mark is indented as code, so it is left alone as an example");
                }
            } else if (comment && (!isMdx || markup_ == Markup::Markdown || markup_ == Markup::Mdx)) {
                readComment();
                continue;
            } else if (isMdx) {
                reportMisspeltMdx();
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

    std::optional<VerbatimRange::Kind> verbatimAt(std::size_t position) const {
        const auto range = std::ranges::upper_bound(verbatim_, position - start_, {}, &VerbatimRange::end);
        return range != verbatim_.end() && range->begin <= position - start_ ? std::optional(range->kind)
                                                                             : std::nullopt;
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
            const CommentSigns& signs = mark->markup == Markup::Mdx ? mdxComment : htmlComment;
            report(mark->line, fmt::format("the mark {} is never closed; end it with {} /landwright {}",
                                           inQuotes(mark->command), signs.open, signs.close));
        }
    }

    /// Such a mark would show as text, and its figure go stale unnoticed.
    void reportMisspeltMdx() {
        for (const std::string_view open : {"{/*", "{/_", "{/\\*", "{ /*"}) {
            if (page_.substr(at_).starts_with(open) && opensMark(at_ + open.size())) {
                report(lineAt(at_),
                       open == mdxComment.open
                           ? "only MDX has such comments; write <!-- landwright: ... -->"
                           : "a formatter may have changed this mark; write {/* landwright: ... */}");
            }
        }
    }

    /// The comment's first end outside quotes, if it has one and each of its quotations stays on one line.
    std::size_t closeOutsideQuotes() const {
        for (std::size_t at = at_; at < page_.size() && !page_.substr(at).starts_with(signs_.open); ++at) {
            if (page_.substr(at).starts_with(signs_.close)) {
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
        const std::size_t begin = std::exchange(at_, at_ + signs_.open.size());
        const std::size_t next = page_.find(signs_.open, at_);
        std::size_t close = page_.substr(0, next).find(signs_.close, at_);
        std::size_t end = std::min(close, next);
        if (const std::size_t unquoted = opensMark(at_) ? closeOutsideQuotes() : nowhere;
            unquoted != nowhere) {
            if (page_.find(signs_.close, at_) < unquoted) {
                notice(lineAt(begin),
                       fmt::format(R"({0} ends a comment at the {1} in these quotes, and shows the rest; )"
                                   R"(write {2}""{3} between double quotes, or {2}''{3} between single ones)",
                                   markup_ == Markup::Markdown ? "Markdown" : "The page", signs_.close,
                                   signs_.close.substr(0, 1), signs_.close.substr(1)));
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
            at_ = close == nowhere ? at_ : close + signs_.close.size();
        } else if (close == nowhere) {
            report(lineAt(begin), fmt::format("the mark doesn't end with {}", signs_.close));
        } else if (at_ = close + signs_.close.size(); closing) {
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
        const bool isWiki = markup_ == Markup::Wikitext;
        open_ = {.line = lineAt(begin),
                 .command = std::string(command),
                 .words = withDashedOptions(words.value_or(std::vector<std::string>())),
                 .begin = at_,
                 .standsAlone =
                     isWiki ? trim(before).empty() : before.find_first_not_of(blockIndent) == nowhere,
                 .newline = sample != nowhere && sample > 0 && page_[sample - 1] == '\r' ? "\r\n" : "\n",
                 .indent = std::string(isWiki ? "" : before),
                 .markup = signs_.open == mdxComment.open ? Markup::Mdx : markup_,
                 .inRawHtml = signs_.open == htmlComment.open && verbatimAt(begin).has_value()};
    }

    void closeMark(std::size_t begin) {
        if (!open_) {
            report(lineAt(begin), fmt::format("{} /landwright {} closes no mark", signs_.open, signs_.close));
            return;
        }
        open_->end = begin;
        open_->spansLines = lineEnd(open_->begin) < begin;
        open_->standsAlone = open_->standsAlone && trim(page_.substr(at_, lineEnd(at_) - at_)).empty();
        marks_.push_back(*std::exchange(open_, std::nullopt));
    }

    std::string_view page_;
    Markup markup_;
    /// Past any byte-order mark.
    std::size_t start_ = 0;
    /// Counted from `start_`.
    std::vector<VerbatimRange> verbatim_;
    Diagnostics& notices_;
    std::size_t at_ = 0;
    /// Of the comment at hand.
    CommentSigns signs_;
    /// The line at `counted_`.
    int line_ = 1;
    std::size_t counted_ = 0;
    std::optional<PageMark> open_;
    std::vector<PageMark> marks_;
    Diagnostics problems_;
};

} // namespace

std::string PageMark::filled(std::string_view text) const {
    const bool isLines = text.ends_with('\n');
    if (!isLines && !isBlock()) {
        return std::string(text);
    }
    const std::string blank = indent.substr(0, indent.find_last_not_of(" \t") + 1) + newline;
    // Markdown needs blank lines to tell the text from the comments, and a wiki would show them.
    const std::string gap = markup == Markup::Markdown || markup == Markup::Mdx ? blank : "";
    std::string out = newline + gap;
    bool keepsSpaces = false;
    for (const std::string& row : split(isLines ? text.substr(0, text.size() - 1) : text, '\n')) {
        keepsSpaces = keepsSpaces || (markup == Markup::Html && row == "<pre>");
        out += row.empty() && !keepsSpaces ? blank : (keepsSpaces ? "" : indent) + row + newline;
    }
    return out + gap + indent;
}

bool PageMark::shows(std::string_view written, std::string_view text) const {
    const std::string wanted = filled(text);
    const bool hasLines = wanted.find('\n') != nowhere;
    if (trim(written) == trim(wanted)) {
        return hasLines == (written.find('\n') != nowhere);
    }
    if (!hasLines) {
        // In a sentence, where a formatter may have wrapped it and no sign starts a block.
        const std::string before = inRawHtml ? "" : "A ";
        return !isBlock() && rendersTheSame(before + std::string(trim(written)), before + wanted,
                                            inRawHtml ? Markup::Html : markup);
    }
    std::vector<std::string> lines = split(written, '\n');
    for (std::string& row : lines) {
        row.erase(0, std::min({row.find_first_not_of(blockIndent), indent.size(), row.size()}));
    }
    // A block can't start on its mark's line.
    return lines.size() > 1 && trim(lines.front()).empty() && rendersTheSame(join(lines, "\n"), text, markup);
}

Result<std::vector<PageMark>> findPageMarks(std::string_view page, Markup markup, Diagnostics& notices) {
    if (page.find('\0') != nowhere) {
        return fail("", "isn't UTF-8 text; if it is UTF-16, save it as UTF-8 or add --encoding UTF-16LE");
    }
    if (page.find('\n') == nowhere && trim(page).find('\r') != nowhere && page.find(markName) != nowhere) {
        return fail("",
                    "its lines end with carriage returns alone; save it with Unix or Windows line endings");
    }
    return MarkScanner(page, markup, notices).scan();
}

} // namespace lw::io
