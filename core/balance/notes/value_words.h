#pragma once

#include "core/balance/notes/wording.h"

// Values of a project as people read them. `value` has no assumed marks, and may be null.
namespace lw::notes {

/// "20 wood and 5 stone", "Grassland", "45 s". Empty for nothing.
std::string valueInWords(const Versions& versions, const JsonPath& path, const Json* value,
                         const Wording* wording);

/// The newer project's value at a place.
std::string valueInWords(const Versions& versions, const JsonPath& path);

/// The clauses of a site rule that must all hold: "iron under it".
std::vector<std::string> ruleInWords(const Project& project, const JsonPath& path);

/// "3 wood". One of a good whose name is a plural is "1 × apples".
std::string amountOfGood(double amount, const std::string& good);

/// "45 s", "1 tile".
std::string numberInWords(double number, const Wording* wording);

} // namespace lw::notes
