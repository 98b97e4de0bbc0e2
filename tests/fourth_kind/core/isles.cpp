#include "tests/fourth_kind/core/isles.h"

#include "core/base/random.h"
#include "core/table/stored_cells.h"

namespace lw::isles {
namespace {

constexpr GridSize islesSize{20, 20};
constexpr NumberRange landShares{0, 1};
constexpr std::string_view defaultIsles = R"({
    "land": 0.4,
    "tiles": {"sea": {"name": "Sea", "color": "#2060a0"}, "land": {"name": "Land", "color": "#70a040"}}
})";

struct Rules {
    double land = 0;
    std::vector<TileClass> tiles;
};

Rules readRules(const Reader& in) {
    Rules rules{in["land"].number(landShares)};
    for (const char* id : {"sea", "land"}) {
        rules.tiles.push_back({id, in["tiles"][id]["name"].name(), in["tiles"][id]["color"].color(), id[0]});
    }
    return rules;
}

std::vector<TileClass> tilesOf(const Rules& rules) {
    return rules.tiles;
}

Table shoresTable(const Rules& rules, const Sections& project) {
    return withStoredColumns({"Shores", "Tile", headingsOf(rules.tiles)}, project, JsonPath(kindId) / "tiles",
                             {{{"name", "Name"}, "name", {CellType::Name}}});
}

double landOn(const Map& map) {
    return tileCounts(map.terrain())[Land];
}

class IslesMeter final : public Meter {
public:
    explicit IslesMeter(const Generator& generator) : generator_(generator) {}

    void measure(Seed seed, std::span<double> values) override {
        std::ranges::fill(values, landOn(generator_.generate(seed, StageIndex::Last)));
    }

private:
    const Generator& generator_;
};

class IslesGenerator final : public Generator {
public:
    explicit IslesGenerator(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    Map generate(Seed seed, StageIndex /*upTo*/) const override {
        Layer terrain{"terrain", rules_->tiles};
        for (int tile = 0; tile < islesSize.width * islesSize.height; ++tile) {
            const auto draw = static_cast<double>(scramble(scramble(seed) + tile) % 1000);
            terrain.cells.push_back(draw < 1000 * rules_->land ? Land : Sea);
        }
        return {.kind = kindId, .seed = seed, .generatorVersion = 1, .size = islesSize, .layers = {terrain}};
    }

    std::vector<TileStep> explain(Seed /*seed*/, StageIndex /*upTo*/, Tile /*tile*/) const override {
        return {{"Scatter", "Drawn by chance", true}};
    }

    std::unique_ptr<Meter> meter(std::span<const MetricIndex> /*metrics*/,
                                 StageIndex /*upTo*/) const override {
        return std::make_unique<IslesMeter>(*this);
    }

private:
    std::shared_ptr<const Rules> rules_;
};

class IslesKind final : public MapKind {
public:
    explicit IslesKind(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    std::string id() const override { return kindId; }
    std::string name() const override { return "Isles"; }
    std::vector<StageInfo> stages() const override { return {{"scatter", "Scatter"}}; }
    std::vector<MetricInfo> metrics() const override { return {{"land", "Land", "tiles"}}; }
    std::vector<double> measure(const Map& map) const override { return {landOn(map)}; }
    std::vector<Variant> variants() const override { return {{"world", "Scattered isles", "Isles"}}; }

    std::vector<Parameter> parameters(std::size_t /*variant*/) const override {
        return {{.path = JsonPath(kindId) / "land",
                 .name = "Dry share",
                 .allowed = landShares,
                 .slider = landShares}};
    }

    std::shared_ptr<const Generator> generator(std::size_t /*variant*/) const override {
        return std::make_shared<IslesGenerator>(rules_);
    }

private:
    std::shared_ptr<const Rules> rules_;
};

std::shared_ptr<const MapKind> makeKind(std::shared_ptr<const Rules> rules) {
    return std::make_shared<IslesKind>(std::move(rules));
}

} // namespace

KindModule kindModule() {
    const KindParts<Rules> parts{.id = kindId,
                                 .read = readRules,
                                 .makeKind = makeKind,
                                 .settlementGround = tilesOf,
                                 .tables = {{"shores", shoresTable}},
                                 .defaults = defaultIsles};
    return parts.erased();
}

} // namespace lw::isles
