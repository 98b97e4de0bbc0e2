#include "core/io/pages/mark_words.h"

#include "core/base/text.h"
#include "core/io/pages/page_marks.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw::io {
namespace {

std::string quotedForMark(const std::string& text) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_.,=/:+-]+\z)");
    std::string word = plain.match(QString::fromStdString(text)).hasMatch()
                           ? text
                           : '\'' + join(split(text, '\''), R"('"'"')") + '\'';
    // Two quotes add nothing to a word, but keep it from ending the comment or starting another.
    for (const std::string_view sign : {"--", "*/", "/*"}) {
        for (std::size_t at = word.find(sign); at != std::string::npos; at = word.find(sign, at)) {
            word.insert(at + 1, "''");
        }
    }
    return word;
}

std::string markWord(const std::string& word) {
    if (!word.starts_with("--")) {
        return quotedForMark(word);
    }
    const std::size_t sign = word.find('=');
    return sign == std::string::npos ? word.substr(2) + "=yes"
                                     : word.substr(2, sign - 1) + quotedForMark(word.substr(sign + 1));
}

} // namespace

std::vector<std::string> withDashedOptions(std::vector<std::string> words) {
    static const QRegularExpression option("^[a-z][a-z-]+=(?!=)");
    static const QRegularExpression awaitsValue("^(-o|--[a-z-]+)$");
    std::ptrdiff_t brackets = 0;
    for (std::size_t index = 1; index < words.size(); ++index) {
        std::string& word = words[index];
        if (word.starts_with("--") ||
            awaitsValue.match(QString::fromStdString(words[index - 1])).hasMatch()) {
            continue;
        }
        // Inside an expression's brackets, haul=2 belongs to a function.
        if (brackets <= 0 && option.match(QString::fromStdString(word)).hasMatch()) {
            word.insert(0, "--");
        } else {
            brackets += std::ranges::count(word, '(') - std::ranges::count(word, ')');
        }
    }
    return words;
}

std::string pageMarksFor(const std::vector<std::string>& words, Markup markup, std::string_view text) {
    std::vector<std::string> written(words.size());
    std::ranges::transform(words, written.begin(), markWord);
    const auto comment = [markup](const std::string& inside) {
        return markup == Markup::Mdx ? "{/* " + inside + " */}" : "<!-- " + inside + " -->";
    };
    return comment("landwright: " + join(written, " ")) +
           (text.empty() ? "\n" : PageMark{.newline = "\n", .markup = markup}.filled(text)) +
           comment("/landwright") + (text.empty() || text.ends_with('\n') ? "\n" : "");
}

} // namespace lw::io
