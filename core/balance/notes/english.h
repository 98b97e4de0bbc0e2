#pragma once

#include <string>
#include <string_view>

// Designers' own names inside English sentences.
namespace lw::notes {

/// "Iron Mine" gives "iron mine". A name that may hold a proper noun, such as "Roman Bath", stays as it is.
std::string inSentence(std::string_view name);

/// "iron mines", "salt works", "Halls of Heroes". A name with no English plural is followed by `noun`'s:
/// "Mine Mk II buildings".
std::string pluralOf(std::string_view name, std::string_view noun);

/// Whether it reads as a plural, and so takes "fewer" and not "less".
bool readsAsPlural(std::string_view name);

std::string capitalised(std::string text);

/// "build_cost" gives "build cost".
std::string keyInWords(std::string key);

/// How far a ratio is from 1, either way: "10%", "2.5%".
std::string percentFromOne(double ratio);

/// Without the noise of arithmetic: 0.55, not 0.5500000000000001.
std::string plainNumber(double value);

} // namespace lw::notes
