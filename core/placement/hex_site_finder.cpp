#include "core/placement/hex_site_finder.h"

#include <algorithm>

namespace lw {
namespace {

/// Two tiles and the eight around them.
constexpr int mostTilesCounted = 10;

void transposeBits(std::array<std::uint64_t, 64>& rows) {
    std::uint64_t mask = 0xFFFFFFFF;
#pragma GCC unroll 6
    for (std::size_t step = 32; step != 0; step /= 2, mask ^= mask << step) {
        for (std::size_t block = 0; block < rows.size(); block += 2 * step) {
            for (std::size_t row = block; row < block + step; ++row) {
                const std::uint64_t swapped = (rows[row] >> step ^ rows[row + step]) & mask;
                rows[row] ^= swapped << step;
                rows[row + step] ^= swapped;
            }
        }
    }
}

template <class Visit>
void forEachSetBit(const std::vector<std::uint64_t>& words, Visit visit) {
    for (int word = 0; word < std::ssize(words); ++word) {
        for (std::uint64_t left = words[word]; left != 0; left &= left - 1) {
            visit(64 * word + std::countr_zero(left));
        }
    }
}

} // namespace

HexSiteFinder::HexSiteFinder(const HexMesh& mesh)
    : mesh_(mesh), classes_((mesh.area() + wordBits - 1) / wordBits), candidates_(classes_.size()) {
    for (const HexSide side : hexSides) {
        std::vector<Move>& moves = moves_[static_cast<std::size_t>(side)];
        for (int tile = 0; tile < mesh.area(); ++tile) {
            if (const int other = mesh.beside(tile, side); other != HexMesh::none) {
                const auto known = std::ranges::find(moves, other - tile, &Move::offset);
                Move& move =
                    known != moves.end() ? *known : moves.emplace_back(Move{other - tile, candidates_});
                move.tiles[tile / wordBits] |= Word{1} << tile % wordBits;
            }
        }
    }
}

void HexSiteFinder::load(std::span<const ClassSet> tiles) {
    tiles_ = tiles;
    for (std::size_t word = 0; word < classes_.size(); ++word) {
        const std::size_t count = std::min<std::size_t>(wordBits, tiles.size() - word * wordBits);
        classes_[word] = {};
        std::ranges::transform(tiles.subspan(word * wordBits, count), classes_[word].begin(),
                               &ClassSet::bits);
        transposeBits(classes_[word]);
        candidates_[word] = ~Word{0} >> (wordBits - count);
    }
}

void HexSiteFinder::list(std::vector<int>& tiles, const SiteRule& rule, std::optional<HexSide> second) {
    Bits& found = scratch() = candidates_;
    narrow(found, rule, second);
    tiles.clear();
    forEachSetBit(found, [&tiles](int tile) { tiles.push_back(tile); });
    --inUse_;
}

void HexSiteFinder::narrow(Bits& tiles, const SiteRule& rule, std::optional<HexSide> second) {
    const std::size_t before = inUse_;
    if (rule.form == SiteRule::Form::All) {
        for (const SiteRule& part : rule.parts) {
            narrow(tiles, part, second);
        }
    } else if (rule.isGroup()) {
        Bits& failing = scratch() = tiles;
        Bits& passing = scratch();
        for (const SiteRule& part : rule.parts) {
            narrow(passing = failing, part, second);
            std::ranges::transform(failing, passing, failing.begin(), std::bit_xor());
        }
        if (rule.form == SiteRule::Form::Any) {
            std::ranges::transform(tiles, failing, tiles.begin(), std::bit_xor());
        } else {
            tiles = failing;
        }
    } else if (rule.clause.within <= 1) {
        narrowByCount(tiles, rule.clause, second);
    } else {
        forEachSetBit(tiles, [&, sites = HexSites(mesh_, tiles_)](int tile) {
            tiles[tile / wordBits] ^= Word{sites.holds(rule, {tile, second}) ? 0U : 1U} << tile % wordBits;
        });
    }
    inUse_ = before;
}

void HexSiteFinder::narrowByCount(Bits& tiles, const CountClause& clause, std::optional<HexSide> second) {
    const Bits& matches = matching(clause);
    std::array<const Bits*, mostTilesCounted> terms{};
    int count = 0;
    if (clause.from == 0) {
        terms[count++] = &matches;
    }
    for (const HexSide side : hexSides) {
        if (side == second ? clause.from == 0 : clause.within == 1) {
            terms[count++] = &beside(matches, side);
        }
    }
    for (int sixths = -1; second && clause.within == 1 && sixths <= 1; ++sixths) {
        terms[count++] = &beside(beside(matches, turned(*second, sixths)), *second);
    }
    const int least = std::min(clause.atLeast, count + 1);
    const int tooMany = std::min(clause.atMost.value_or(count), count) + 1;
    const int highest = tooMany > count ? least : std::max(least, tooMany);
    // The tiles that have at least so many of the terms so far.
    std::array<Bits*, mostTilesCounted + 2> atLeast{&(scratch() = tiles)};
    std::generate_n(atLeast.begin() + 1, highest, [this] { return &scratch(); });
    const std::size_t words = tiles.size();
    for (int term = 0; term < count; ++term) {
        for (int level = std::min(highest, term + 1); level > 0; --level) {
            Word* raised = atLeast[level]->data();
            const Word* lower = atLeast[level - 1]->data();
            const Word* added = terms[term]->data();
            for (std::size_t word = 0; word < words; ++word) {
                raised[word] |= lower[word] & added[word];
            }
        }
    }
    tiles = *atLeast[least];
    if (tooMany <= count) {
        std::ranges::transform(tiles, *atLeast[tooMany], tiles.begin(),
                               [](Word kept, Word over) { return kept & ~over; });
    }
}

HexSiteFinder::Bits& HexSiteFinder::matching(const CountClause& clause) {
    Bits& tiles = scratch();
    for (const bool wanted : {true, false}) {
        (wanted ? clause.classes : clause.without).forEach([&](std::size_t index) {
            for (std::size_t word = 0; word < tiles.size(); ++word) {
                tiles[word] =
                    wanted ? tiles[word] | classes_[word][index] : tiles[word] & ~classes_[word][index];
            }
        });
    }
    return tiles;
}

HexSiteFinder::Bits& HexSiteFinder::beside(const Bits& tiles, HexSide side) {
    Bits& found = scratch();
    const auto wordAt = [&tiles](std::size_t word) { return word < tiles.size() ? tiles[word] : 0; };
    for (const Move& move : moves_[static_cast<std::size_t>(side)]) {
        const int bits = move.offset & (wordBits - 1);
        // Before the first word, this wraps round to beyond the last.
        auto from = static_cast<std::size_t>((move.offset - bits) / wordBits);
        for (std::size_t word = 0; word < found.size(); ++word, ++from) {
            found[word] |=
                (wordAt(from) >> bits | wordAt(from + 1) << 1U << (wordBits - 1 - bits)) & move.tiles[word];
        }
    }
    return found;
}

HexSiteFinder::Bits& HexSiteFinder::scratch() {
    if (inUse_ == scratch_.size()) {
        scratch_.emplace_back();
    }
    scratch_[inUse_].assign(candidates_.size(), 0);
    return scratch_[inUse_++];
}

} // namespace lw
