#include "core/io/sheets/wiki_table.h"

#include "core/io/sheets/sheet_builder.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace lw::io {
namespace {

constexpr qsizetype longestWikiCell = 10'000;
constexpr std::size_t widestWikiTable = 1000;

QString replacedMatches(const QString& text, const QRegularExpression& pattern,
                        const std::function<QString(const QRegularExpressionMatch&)>& replacement) {
    QString result;
    qsizetype done = 0;
    for (auto matches = pattern.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        result += text.mid(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

/// Drops comments, and writes what <nowiki> holds as entities. Lines keep their numbers.
QString withoutWikiComments(const QString& page) {
    static const QRegularExpression hidden(R"(<!--.*?(?:-->|\z)|<nowiki>([^\n]{0,2000}?)</nowiki>)",
                                           QRegularExpression::DotMatchesEverythingOption);
    return replacedMatches(page, hidden, [](const QRegularExpressionMatch& match) {
        QString kept(match.capturedView().count('\n'), '\n');
        for (const QChar letter : match.capturedView(1)) {
            kept += QStringView(u"|!{}[]<'").contains(letter) ? QString("&#%1;").arg(int{letter.unicode()})
                                                              : QString(letter);
        }
        return kept;
    });
}

QString withoutWikiEntities(const QString& text) {
    static const QRegularExpression entity(R"(&(?:#(\d{1,6})|#x([0-9a-fA-F]{1,5})|([a-z]{2,6}));)");
    static const QHash<QString, QString> named{
        {"amp", "&"},    {"lt", "<"},    {"gt", ">"},    {"quot", "\""}, {"apos", "'"}, {"nbsp", " "},
        {"thinsp", " "}, {"times", "×"}, {"ndash", "–"}, {"mdash", "—"}, {"minus", "−"}};
    return replacedMatches(text, entity, [](const QRegularExpressionMatch& match) {
        const char32_t code = match.captured(1).toUInt() + match.captured(2).toUInt(nullptr, 16);
        return code > 0 ? QString::fromUcs4(&code, 1) : named.value(match.captured(3), match.captured());
    });
}

/// A template stands for its unnamed arguments, as {{Icon|Wood|5}} does, unless the cell says them anyway.
QString withoutWikiTemplates(QString text) {
    static const QRegularExpression innermost(R"(\{\{([^{}]*)\}\})");
    static const QRegularExpression setting(R"(=|^\d+px$)");
    for (int depth = 0; depth < 4 && text.contains("{{"); ++depth) {
        const QString beside = QString(text).remove(innermost);
        text = replacedMatches(text, innermost, [&](const QRegularExpressionMatch& match) {
            QStringList words = match.captured(1).replace("formatnum:", "|", Qt::CaseInsensitive).split('|');
            if (words.size() > 1) {
                words.removeFirst();
            }
            words.removeIf([&](const QString& word) {
                const QString bare = word.trimmed();
                return bare.isEmpty() || bare.contains(setting) ||
                       (bare.front().isLetter() && beside.contains(bare, Qt::CaseInsensitive));
            });
            return ' ' + words.join(' ') + ' ';
        });
    }
    return text;
}

struct WikiCell {
    std::string text;
    CellSpan span;
};

WikiCell readWikiCell(QString text) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression unseen(
        R"(<ref[^>]*/>|<ref[^>]*>[^<]*</ref>|\[\[(?:File|Image):[^\[\]]*\]\])", anyCase);
    static const QRegularExpression link(R"(\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|\[https?://\S+ ([^\[\]]*)\])");
    static const QRegularExpression lineBreak(R"(<br ?/?>|\n\*+|^\s*\n)", anyCase);
    static const QRegularExpression styling(R"('{2,}|</?[a-z]+(?: [^<>]*)?/?>)", anyCase);
    static const QRegularExpression spaces(" {2,}");
    text = withoutWikiTemplates(text.left(longestWikiCell).remove(unseen).replace(link, R"(\1\2)"));
    const qsizetype bar = text.indexOf('|');
    const QString attributes = text.left(std::max<qsizetype>(bar, 0));
    const auto span = [&](const QRegularExpression& pattern) {
        return std::clamp<std::size_t>(pattern.match(attributes).captured(1).toUInt(), 1, widestWikiTable);
    };
    static const QRegularExpression rows(R"(rowspan\s*=\s*["']?(\d+))", anyCase);
    static const QRegularExpression columns(R"(colspan\s*=\s*["']?(\d+))", anyCase);
    text = text.mid(bar + 1).replace(lineBreak, "\n").remove(styling).replace(spaces, " ").trimmed();
    return {withoutWikiEntities(text).toStdString(), {span(rows), span(columns)}};
}

class WikiSplitter {
public:
    Result<Sheet> split(const QString& page) && {
        for (const QStringView whole : qTokenize(page, u'\n')) {
            ++line_;
            readLine(whole.trimmed());
            if (cells_.isFull() || rows_.size() > maxSheetFields) {
                return tooManyFields();
            }
            if (depth_ > 1) {
                return fail(fmt::format("line {}", line_),
                            "a table within a table can't be read; copy it alone");
            }
        }
        endRow();
        auto sheet = std::move(cells_).sheet();
        if (sheet) {
            // A rowspan may reach past the last row.
            std::erase_if(*sheet, [this](const SheetRow& row) { return row.line > rows_.size(); });
            for (SheetRow& row : *sheet) {
                const SheetRow& known = rows_[row.line - 1];
                row = {known.line, std::move(row.fields), known.width, known.afterGap, known.ruledOff};
            }
        }
        return sheet;
    }

private:
    void readLine(QStringView line) {
        const bool hasMark = line.startsWith('|') || line.startsWith('!');
        if (line.startsWith(u"{|")) {
            ++depth_;
            startsTable_ = true;
            coveredUntil_.assign(widestWikiTable, 0);
        } else if (depth_ == 0 || line.startsWith(u"|+")) {
            return;
        } else if ((open_ > 0 && !line.startsWith(u"|-") && line != u"|}") ||
                   (!hasMark && !pending_.isEmpty())) {
            continueCell(line);
        } else if (line.startsWith(u"|-") || line.startsWith(u"|}")) {
            endRow();
            depth_ -= line[1] == '}' ? 1 : 0;
        } else if (hasMark) {
            rowLine_ = pending_.isEmpty() ? line_ : rowLine_;
            QString rest = line.mid(1).toString();
            pending_ +=
                (line[0] == '!' ? rest.replace("!!", "||") : rest).split("||").mid(0, widestWikiTable);
            pending_.resize(std::min<qsizetype>(pending_.size(), widestWikiTable));
            open_ = pending_.back().count("{{") - pending_.back().count("}}");
        }
    }

    void continueCell(QStringView line) {
        pending_.back() += '\n' + line.toString();
        open_ += line.count(u"{{") - line.count(u"}}");
    }

    void endRow() {
        open_ = 0;
        if (pending_.isEmpty()) {
            return;
        }
        const std::size_t row = rows_.size();
        std::size_t column = 0;
        const auto passCovered = [&] {
            while (column < widestWikiTable && coveredUntil_[column] > row) {
                ++column;
            }
        };
        for (const QString& source : std::exchange(pending_, {})) {
            passCovered();
            WikiCell cell = readWikiCell(source);
            cells_.add(row, {column, std::move(cell.text)});
            cells_.merge({row, column}, cell.span);
            for (std::size_t covered = 0; covered < cell.span.columns && column < widestWikiTable;
                 ++covered) {
                coveredUntil_[column++] = row + cell.span.rows;
            }
        }
        passCovered();
        rows_.push_back({rowLine_, {}, column, startsTable_, startsTable_});
        startsTable_ = false;
    }

    SheetBuilder cells_;
    /// All but their fields.
    Sheet rows_;
    QStringList pending_;
    /// By column, the first row that no earlier cell spans.
    std::vector<std::size_t> coveredUntil_;
    std::size_t line_ = 0;
    std::size_t rowLine_ = 0;
    int depth_ = 0;
    /// The templates that the last cell has begun and not ended.
    qsizetype open_ = 0;
    bool startsTable_ = false;
};

} // namespace

bool hasWikiTable(std::string_view text) {
    for (std::size_t at = text.find("{|"); at != std::string_view::npos; at = text.find("{|", at + 1)) {
        const std::size_t before = text.substr(0, at).find_last_not_of(" \t");
        if (before == std::string_view::npos || text[before] == '\n' || text[before] == '\r') {
            return true;
        }
    }
    return false;
}

Result<Sheet> sheetFromWiki(std::string_view text) {
    QString page = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    return WikiSplitter().split(withoutWikiComments(page.replace("\r\n", "\n").replace('\r', '\n')));
}

} // namespace lw::io
