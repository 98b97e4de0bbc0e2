#include "core/balance/notes/english.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace lw::notes {
namespace {

/// Words that are no proper noun when they lead a name.
constexpr std::string_view commonWords =
    " ale amber animal apple archery arrow axe bare barley bean bee beer berry big black blast boat bog bow "
    "brass bread brick bronze candle cattle chalk charcoal cheese chicken cider city clay cloth coal coffee "
    "copper corn cotton cow crystal dairy deep deer desert dry dye farmer fish fisher fisherman fishing flax "
    "flood flour food forest forester fresh fruit fur game gem glass goat gold grain granite grape gravel "
    "guard guild hemp herb honey hop horse hunter hunting ice iron jungle large lead leather lime logging "
    "lumber marble market meat metal milk miner mining mountain mushroom oak oil olive ore paper peat pig "
    "pike pitch plank poultry power raw reed rice river rock rope rye salt sand saw sea sheep shepherd siege "
    "silk silver slate small smoke solar spice steam steel stone sugar sulfur sulphur sword tar tea tile "
    "timber tin tobacco tool town trade trading tree tundra vegetable village watch water watered weapon "
    "weaver wheat wild wind wine wood woodcutter wooded wooden wool ";

struct Ending {
    std::string_view one;
    std::string_view many;
};

/// The first that fits holds.
constexpr Ending irregularEndings[] = {
    {"shaman", "shamans"},    {"human", "humans"},   {"talisman", "talismans"}, {"roman", "romans"},
    {"man", "men"},           {"child", "children"}, {"wharf", "wharves"},      {"dwarf", "dwarves"},
    {"elf", "elves"},         {"wolf", "wolves"},    {"leaf", "leaves"},        {"loaf", "loaves"},
    {"knife", "knives"},      {"wife", "wives"},     {"thief", "thieves"},      {"goose", "geese"},
    {"mouse", "mice"},        {"sheep", "sheep"},    {"deer", "deer"},          {"fish", "fish"},
    {"cattle", "cattle"},     {"folk", "folk"},      {"potato", "potatoes"},    {"tomato", "tomatoes"},
    {"volcano", "volcanoes"}, {"hero", "heroes"},    {"polis", "polises"},      {"sis", "ses"},
    {"monarch", "monarchs"},  {"loch", "lochs"},     {"tech", "techs"}};

constexpr std::array<std::string_view, 9> prepositions{"of", "on", "in",   "at",  "for",
                                                       "by", "to", "with", "from"};

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// Small letters, but perhaps for the first.
bool isPlainWord(std::string_view word) {
    return word.size() > 1 && isSmallLetter(lowerAscii(word).front()) &&
           std::ranges::all_of(word.substr(1), [](char letter) {
               return isSmallLetter(letter) || letter == '\'' || letter == '-';
           });
}

bool isCommonWord(const std::string& word) {
    const std::string stem = lowerAscii(word.substr(0, word.find('\'')));
    const auto listed = [](const std::string& each) {
        return commonWords.find(' ' + each + ' ') != std::string_view::npos;
    };
    return listed(stem) || (stem.ends_with('s') && listed(stem.substr(0, stem.size() - 1)));
}

std::string pluralWord(const std::string& word) {
    const std::string small = lowerAscii(word);
    if (readsAsPlural(word)) {
        return word;
    }
    for (const auto& [one, many] : irregularEndings) {
        if (small.ends_with(one)) {
            // Both begin with the same letter, which may be the word's capital.
            return word.substr(0, word.size() - one.size() + 1).append(many.substr(1));
        }
    }
    if (small.ends_with('y') &&
        std::string_view("aeiou").find(small[small.size() - 2]) == std::string::npos) {
        return word.substr(0, word.size() - 1) + "ies";
    }
    const bool hisses = small.ends_with('s') || small.ends_with('x') || small.ends_with('z') ||
                        small.ends_with("ch") || small.ends_with("sh");
    return word + (hisses ? "es" : "s");
}

} // namespace

std::string inSentence(std::string_view name) {
    const std::vector<std::string> words = split(name, ' ');
    const bool isCommon = !words.empty() && std::ranges::all_of(words, isPlainWord) &&
                          std::all_of(words.begin(), words.end() - 1, isCommonWord);
    return isCommon ? lowerAscii(name) : std::string(name);
}

std::string pluralOf(std::string_view name, std::string_view noun) {
    std::vector<std::string> words = split(inSentence(name), ' ');
    const auto endsHead = [](const std::string& word) {
        return word.starts_with('(') || std::ranges::count(prepositions, lowerAscii(word)) > 0;
    };
    if (!words.empty() && lowerAscii(words.front()) != "the") {
        std::string& head = *(std::find_if(words.begin() + 1, words.end(), endsHead) - 1);
        if (isPlainWord(head) && head.find('\'') == std::string::npos) {
            head = pluralWord(head);
            return join(words, " ");
        }
    }
    return std::string(name) + ' ' + pluralWord(std::string(noun));
}

bool readsAsPlural(std::string_view name) {
    return name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us") && !name.ends_with("is") &&
           lowerAscii(name) != "gas";
}

std::string capitalised(std::string text) {
    if (!text.empty() && isSmallLetter(text.front())) {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string keyInWords(std::string key) {
    std::ranges::replace(key, '_', ' ');
    return key;
}

std::string percentFromOne(double ratio) {
    const double percent = 100 * std::abs(ratio - 1);
    if (percent < 0.05) {
        return "under 0.1%";
    }
    // Only nothing at all is 100% less.
    const bool nearlyAll = ratio > 0 && ratio < 0.01;
    return (nearlyAll ? "over 99" : shortNumber(percent, percent < 10 ? 1 : 0)) + '%';
}

std::string plainNumber(double value) {
    return shortNumber(value, 6);
}

} // namespace lw::notes
