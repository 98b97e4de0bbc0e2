#pragma once

#include "core/survey/condition.h"
#include "core/survey/scan.h"

namespace lw {

struct Ranking {
    enum class Order { Highest, Lowest };

    MetricIndex metric{};
    Order order = Order::Highest;
};

struct SearchQuery {
    Condition condition;
    SeedRange seeds;
    /// Without a ranking the search ends at this many matches; with one it keeps this many of the best.
    std::uint64_t limit = SeedRange::maxCount;
    /// Leaves out maps where the metric has no value. The lower seed wins a tie.
    std::optional<Ranking> ranking;
};

struct SearchHit {
    Seed seed = 0;
    /// The value of the ranking's metric, if there is one.
    double value = 0;

    bool operator==(const SearchHit&) const = default;
};

/// A search and how far it has come: a plain value, so a stopped one can be copied and resumed.
class Search {
public:
    explicit Search(SearchQuery query);

    /// Goes on from where it stopped. `progress` is called after each batch, on one thread at a time.
    void run(const Generator& generator, const ScanOptions& options,
             const std::function<ScanFlow()>& progress = {});

    const SearchQuery& query() const { return query_; }
    std::uint64_t scanned() const { return scanned_; }
    std::uint64_t matched() const { return matched_; }
    /// For each of the condition's terms, the scanned seeds that passed it, whatever the others said.
    const std::vector<std::uint64_t>& passed() const { return passed_; }
    /// The seeds that have yet to be scanned.
    std::optional<SeedRange> remaining() const { return query_.seeds.after(scanned_); }
    bool atLimit() const { return !query_.ranking && matched_ >= query_.limit; }
    /// Lets a search that ended at its limit go on.
    void raiseLimit(std::uint64_t more) { query_.limit += more; }

    /// Ascending, or best first.
    std::vector<SearchHit> hits() const;
    /// How many maps a ranked search leaves out though they are as good as its last hit.
    std::uint64_t tiedWithLast() const { return tiedWithLast_; }
    /// The hits since the last call, for writing out an unranked search as it goes.
    std::vector<SearchHit> takeHits();

private:
    void consider(Seed seed, std::span<const double> row);
    bool ranksBefore(const SearchHit& a, const SearchHit& b) const;

    SearchQuery query_;
    std::size_t rankSlot_ = 0;
    std::uint64_t scanned_ = 0;
    std::uint64_t matched_ = 0;
    std::uint64_t tiedWithLast_ = 0;
    std::vector<std::uint64_t> passed_;
    /// In a ranked search, a heap with the worst on top.
    std::vector<SearchHit> hits_;
};

/// A sentence on tiedWithLast(); empty if that is 0.
std::string tieInWords(const Search& search);

/// Why a search has found nothing: the term that is too strict, or that the terms never hold together.
std::string whyNoHits(const Search& search);

} // namespace lw
