#pragma once

#include "core/balance/findings.h"
#include "core/planner/planner.h"

// The balance question: which biomes are worth holding, across ranks and baskets.
namespace lw::planner {

constexpr const char* neverWorthRule = "never_worth_holding";
constexpr const char* alwaysRequiredRule = "always_required";

/// The best plan for one rank and basket.
struct StudyCase {
    int rank = 1;
    std::size_t basket = 0;
    /// 0 if there is no plan.
    double basketsPerHour = 0;
    /// By biome: how many villages the plan has there, and the share of the result that is lost when the
    /// biome is left out, which is 1 if no plan is left.
    std::vector<int> held;
    std::vector<double> lost;
    /// Whether buildings were taken as divisible.
    bool divisible = false;

    bool possible() const { return basketsPerHour > 0; }
};

struct BiomeWorth {
    /// Among the cases that have a plan.
    int cases = 0;
    int held = 0;
    double meanLost = 0;
    double leastLost = 0;
    double mostLost = 0;
};

struct Study {
    /// What all cases share: buildings, workers, loss and conditions.
    Request terms;
    std::vector<int> ranks;
    /// Rank by rank, each with every basket.
    std::vector<StudyCase> cases;
    /// The widest gap that any search left.
    double gap = 0;
    bool assumed = false;

    BiomeWorth worthOf(std::size_t biome) const;
};

struct StudyOptions {
    int threads = 1;
    std::stop_token stop;
    /// Is given the share that is done, on any of the threads.
    std::function<void(double)> progress;
};

/// The ranks that have titles, one for each number of villages; without titles, the two ends.
std::vector<int> studiedRanks(const realm::Rules& rules);

/// "3 baskets at ranks 4 and 7".
std::string casesInWords(const Project& project, const Study& study);

/// Of `terms`, only the buildings, the workers, the loss and the conditions count. Nothing if stopped.
std::optional<Study> studyBiomes(const Planner& planner, const Request& terms, const StudyOptions& options);

/// "Never worth holding" and "always required": notes while they rest on assumed values, and then warnings.
std::vector<Finding> studyFindings(const Project& project, const Study& study);

/// The same for the project's own terms, but solving only until every biome is cleared. Empty if stopped.
std::vector<Finding> worthFindings(const Project& project, const StudyOptions& options);

} // namespace lw::planner
