#include "core/survey/search.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lw {

Search::Search(SearchQuery query) : query_(std::move(query)), passed_(query_.condition.terms.size()) {
    if (query_.ranking) {
        rankSlot_ = query_.condition.slotFor(query_.ranking->metric);
    }
}

void Search::run(const Generator& generator, const ScanOptions& options,
                 const std::function<ScanFlow()>& progress) {
    if (!remaining() || atLimit()) {
        return;
    }
    scanSeeds(generator, query_.condition.metrics, *remaining(), options, [&](const ScanBatch& batch) {
        for (std::size_t i = 0; i < batch.count && !atLimit(); ++i) {
            consider(batch.first + i, batch.row(i));
        }
        const ScanFlow flow = progress ? progress() : ScanFlow::Continue;
        return atLimit() ? ScanFlow::Stop : flow;
    });
}

void Search::consider(Seed seed, std::span<const double> row) {
    ++scanned_;
    bool matches = true;
    for (std::size_t term = 0; term < passed_.size(); ++term) {
        const bool holds = query_.condition.terms[term].evaluate(row) != 0;
        passed_[term] += holds ? 1 : 0;
        matches &= holds;
    }
    if (!matches || (query_.ranking && std::isnan(row[rankSlot_]))) {
        return;
    }
    ++matched_;
    if (!query_.ranking) {
        hits_.push_back({seed});
        return;
    }
    const SearchHit hit{seed, row[rankSlot_]};
    const auto better = [this](const SearchHit& a, const SearchHit& b) { return ranksBefore(a, b); };
    const bool isFull = hits_.size() >= query_.limit;
    if (isFull && !better(hit, hits_.front())) {
        tiedWithLast_ += hit.value == hits_.front().value ? 1 : 0;
        return;
    }
    hits_.push_back(hit);
    std::ranges::push_heap(hits_, better);
    if (isFull) {
        std::ranges::pop_heap(hits_, better);
        tiedWithLast_ = hits_.back().value == hits_.front().value ? tiedWithLast_ + 1 : 0;
        hits_.pop_back();
    }
}

bool Search::ranksBefore(const SearchHit& a, const SearchHit& b) const {
    if (a.value == b.value) {
        return a.seed < b.seed;
    }
    return (a.value > b.value) == (query_.ranking->order == Ranking::Order::Highest);
}

std::vector<SearchHit> Search::hits() const {
    std::vector<SearchHit> hits = hits_;
    if (query_.ranking) {
        std::ranges::sort(hits, [this](const SearchHit& a, const SearchHit& b) { return ranksBefore(a, b); });
    }
    return hits;
}

std::vector<SearchHit> Search::takeHits() {
    return std::exchange(hits_, {});
}

std::string tieInWords(const Search& search) {
    const auto tied = static_cast<long long>(search.tiedWithLast());
    return tied == 0 ? ""
                     : fmt::format("The last place is a tie with {} not listed; lower seeds come first.",
                                   counted(tied, "map"));
}

std::string whyNoHits(const Search& search) {
    const std::vector<Formula>& terms = search.query().condition.terms;
    const std::vector<std::uint64_t>& passed = search.passed();
    std::vector<std::string> neverPassed;
    for (std::size_t term = 0; term < terms.size(); ++term) {
        if (passed[term] == 0) {
            neverPassed.push_back(inQuotes(terms[term].text));
        }
    }
    if (!neverPassed.empty()) {
        return fmt::format("Too strict: no map passes {}.", listInWords(neverPassed, "or"));
    }
    if (terms.size() < 2) {
        return "No map that passes has a value for the metric to rank by.";
    }
    const std::uint64_t fewest = std::ranges::min(passed);
    std::vector<std::string> strictest;
    for (std::size_t term = 0; term < terms.size(); ++term) {
        if (passed[term] == fewest) {
            strictest.push_back(inQuotes(terms[term].text));
        }
    }
    return fmt::format("Each condition holds on some maps, but never all at once. The strictest {} {}.",
                       strictest.size() > 1 ? "are" : "is", listInWords(strictest));
}

} // namespace lw
