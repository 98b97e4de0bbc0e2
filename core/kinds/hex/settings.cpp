#include "core/kinds/hex/settings.h"

#include "core/base/ids.h"
#include "core/kinds/hex/setting_specs.h"
#include "core/map/generator_version.h"

namespace lw::hexworld {
namespace {

template <class Value>
Value readChoice(const Reader& in, const std::vector<ParameterChoice>& choices, std::string_view what) {
    return static_cast<Value>(in.oneOf(idsOf(choices), what).value_or(0));
}

} // namespace

std::span<const ExtentField> extentFields() {
    return extentFieldList;
}

std::span<const LuxuryField> luxuryFields() {
    return luxuryFieldList;
}

int Settings::landTiles() const {
    // In the order of MapType: the hundredths of Plates' land that each has.
    constexpr std::array shares{100, 70, 72, 61, 70};
    return gridSize().area() * (1000 - seaLevel) / 1000 * shares[static_cast<std::size_t>(type)] / 100;
}

RegionMethod Settings::division() const {
    return type == MapType::Archipelago && regionMethod == RegionMethod::Landmasses ? RegionMethod::Rectangle
                                                                                    : regionMethod;
}

Settings readSettings(const Reader& in) {
    Settings settings;
    const Reader generator = in["generator"];
    settings.version = readGeneratorVersion(generator, latestGeneratorVersion);
    for (const Reader& entry : in["sizes"].entries({1, 32})) {
        WorldSize size{entry.key(), entry["name"].name()};
        for (const ExtentField& field : extentFields()) {
            size.extent.*field.member = entry[field.key].integer(field.allowed);
        }
        for (const LuxuryField& field : luxuryFields()) {
            size.luxuries.*field.member = entry[field.key].integer(luxuryCountRange);
        }
        settings.sizes.push_back(std::move(size));
    }
    if (const auto size = generator["size"].oneOf(idsOf(settings.sizes), "size")) {
        settings.size = *size;
        settings.extent = settings.sizes[*size].extent;
    }
    for (const ExtentField& field : extentFields()) {
        if (const Reader own = generator[field.key]; own.present()) {
            settings.extent.*field.member = own.integer(field.allowed);
        }
    }
    settings.regionMethod = readChoice<RegionMethod>(generator["regions"], regionMethods, "method");
    settings.type = readChoice<MapType>(generator["type"], mapTypes, "map type");
    settings.plenty = readChoice<Plenty>(generator["resources"], plenties, "amount");
    settings.wonderSpacingDivisor = generator["wonder_spacing_divisor"].integer({1, 200});
    if (const Reader radius = generator["wonder_to_wonder"]; radius.present()) {
        settings.wonderToWonder = radius.integer({0, heightRange.max});
    }
    for (const NumberSpec& spec : numberSpecs) {
        const Reader value = generator[spec.key];
        settings.*spec.member = spec.step < 1 ? static_cast<int>(value.millionths(spec.allowed).count / 1000)
                                              : value.integer(spec.allowed);
    }
    for (const SwitchSpec& spec : switchSpecs) {
        settings.*spec.member = generator[spec.key].flag();
    }
    return settings;
}

} // namespace lw::hexworld
