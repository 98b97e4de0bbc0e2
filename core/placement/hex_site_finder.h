#pragma once

#include "core/placement/hex_sites.h"

#include <deque>

namespace lw {

/// Answers HexSites' question for a whole map at once, with a bit for each tile in row order. It owns its
/// scratch memory; one per thread.
class HexSiteFinder {
public:
    /// The mesh must outlive this.
    explicit HexSiteFinder(const HexMesh& mesh);

    /// Makes every tile a candidate. The tiles must stay as they are while rules are tested.
    void load(std::span<const ClassSet> tiles);
    void exclude(int tile) { candidates_[tile / wordBits] &= ~(Word{1} << tile % wordBits); }
    /// Keeps the candidates at which the rule holds.
    void narrow(const SiteRule& rule) { narrow(candidates_, rule, std::nullopt); }
    /// The candidates at which the rule holds, in row order.
    void list(std::vector<int>& tiles, const SiteRule& rule, std::optional<HexSide> second = {});

private:
    using Word = std::uint64_t;
    using Bits = std::vector<Word>;
    static constexpr int wordBits = 64;

    /// The tiles whose neighbour on some side is so many places further in row order.
    struct Move {
        int offset = 0;
        Bits tiles;
    };

    void narrow(Bits& tiles, const SiteRule& rule, std::optional<HexSide> second);
    void narrowByCount(Bits& tiles, const CountClause& clause, std::optional<HexSide> second);
    Bits& matching(const CountClause& clause);
    /// The tiles whose neighbour on that side is one of `tiles`.
    Bits& beside(const Bits& tiles, HexSide side);
    /// All clear. It lasts until `inUse_` is lowered again.
    Bits& scratch();

    const HexMesh& mesh_;
    std::span<const ClassSet> tiles_;
    std::array<std::vector<Move>, hexSides.size()> moves_;
    /// For each 64 tiles, a word for each class.
    std::vector<std::array<Word, wordBits>> classes_;
    Bits candidates_;
    std::deque<Bits> scratch_;
    std::size_t inUse_ = 0;
};

} // namespace lw
