#include "app/document/workspace.h"

#include "app/charts/production_charts.h"
#include "app/document/glance.h"
#include "app/map_art/game/game_art.h"
#include "app/publish/placeable_sites.h"
#include "core/base/ids.h"
#include "core/io/maps/map_files.h"
#include "core/kinds/village/game_generator.h"
#include "core/kinds/village/village_kind.h"
#include "core/planner/worth/figures.h"
#include "core/project/worlds.h"

#include <utility>

namespace lw::app {
namespace {

/// Follows an item by its id or, once that is renamed or gone, by its position.
template <class List>
void followItem(const List& list, std::size_t& index, std::string& id) {
    const auto* found = findById(list, id);
    index = found != nullptr ? found - list.data() : std::min(index, list.size() - 1);
    id = list[index].id;
}

} // namespace

Workspace::Workspace(QObject* parent) : QObject(parent), good_(mostTellingGood(project().village())) {
    planner::offerFigures();
    followProject();
    connect(&document_, &Document::projectChanged, this, &Workspace::followEdit);
    // Another project's world of the same id is another world.
    connect(&document_, &Document::loaded, this, [this] {
        if (world_) {
            closeMapFile();
        }
        // Another game's charts would open empty, or with equal bars.
        const village::Rules& rules = project().village();
        const village::Building* maker = economy::makerOf(rules, good_);
        const auto extremes = maker != nullptr ? economy::rateExtremes(rules, *maker) : std::nullopt;
        if (!extremes || extremes->best.perHour == extremes->worst.perHour) {
            setGood(mostTellingGood(rules));
        }
    });
    connect(&document_, &Document::savedProjectChanged, this, &Workspace::productionChanged);
}

Result<void> Workspace::setKind(std::string_view id) {
    return project().kind(id).map([this](const auto& kind) { switchTo(*kind, nullptr); });
}

void Workspace::showVillages() {
    setKind(*project().kind(village::kindId).value());
}

void Workspace::setAssumed(const Assumed& assumed) {
    if (std::exchange(subject_.assumed, assumed) != assumed) {
        shownGenerator_.reset();
        announceMap();
        emit productionChanged();
    }
}

Result<void> Workspace::openMapFile(const QString& path) {
    const auto kind = io::kindForFile(project(), path);
    if (!kind) {
        return fail(path.toStdString(), "no kind of map has files with this extension");
    }
    return io::loadMapFile(*kind, path).map([&](const MapFile& file) {
        switchTo(*kind, std::make_shared<const MapFile>(file));
        requestView("map");
    });
}

Result<void> Workspace::openWorld(std::string_view id) {
    return findWorld(project(), kind().id(), id).map([this](const EditedWorld& world) {
        const std::shared_ptr<const MapFile> file = world_ ? world_->source : subject_.file;
        const bool isSource = file && !world.file.empty() && file->name.ends_with(world.file);
        world_ = OpenWorld{world.id, isSource ? file : nullptr};
        stage_ = StageIndex::Last;
        followProject();
    });
}

void Workspace::closeMapFile() {
    switchTo(kind(), nullptr);
}

void Workspace::openSettlement(const Marker& settlement) {
    SettlementVisit visit{settlement, kind().id(), subject_, seed_, look_.overlay};
    enter(*project().kind(village::kindId).value());
    variantIds_[kind_] = visit.settlement.biome;
    seed_ = village::seedOfVillage(project().village(), visit.settlement.id);
    visit_ = std::move(visit);
    followProject();
}

void Workspace::returnToWorld() {
    if (const std::optional<SettlementVisit> visit = visit_) {
        enter(*project().kind(visit->kind).value());
        subject_ = visit->subject;
        if (const EditedWorld* world = editedWorldIn(subject_.file.get())) {
            world_ = OpenWorld{world->id};
        }
        seed_ = visit->seed;
        look_.overlay = visit->overlay;
        followProject();
    }
}

Result<void> Workspace::setVariant(std::string_view id) {
    return indexOfId(kind().variants(), id, "biome").map([this](std::size_t variant) {
        setVariant(variant);
    });
}

void Workspace::setVariant(std::size_t variant) {
    if (std::exchange(subject_.variant, variant) != variant) {
        variantIds_[kind_] = kind().variants()[variant].id;
        announceInputs();
    }
}

void Workspace::setSeed(Seed seed) {
    if (std::exchange(seed_, seed) == seed) {
        return;
    }
    world_.reset();
    if (editedWorldIn(subject_.file.get()) == nullptr) {
        return announceMap();
    }
    subject_.file.reset();
    seedUnderFile_.reset();
    announceInputs();
}

void Workspace::setStage(StageIndex stage) {
    if (std::exchange(stage_, stage) != stage) {
        announceMap();
    }
}

void Workspace::setLook(const MapLook& look) {
    MapLook chosen = look;
    chosen.art = look_.art;
    // Without art the two are one, and art that comes later should show.
    chosen.style = !chosen.art && chosen.style == MapStyle::Illustrated ? MapStyle::Game : chosen.style;
    if (std::exchange(look_, chosen) != chosen) {
        emit mapChanged();
    }
}

void Workspace::reloadArt() {
    if (const auto art = gameArtOf(project(), kind().id()); std::exchange(look_.art, art) != art) {
        emit mapChanged();
    }
}

const village::Building* Workspace::maker() const {
    const auto& buildings = project().village().buildings;
    const village::Building* chosen = findById(buildings, makerId_);
    const bool isOneOfSeveral = chosen != nullptr && chosen->makes(good_) &&
                                std::ranges::count_if(buildings, [this](const village::Building& each) {
                                    return each.makes(good_);
                                }) > 1;
    return isOneOfSeveral ? chosen : nullptr;
}

void Workspace::setGood(village::GoodIndex good, const std::string& makerId) {
    if (good_ != good || makerId_ != makerId) {
        good_ = good;
        makerId_ = makerId;
        goodId_ = project().village().goods[good].id;
        emit productionChanged();
    }
}

void Workspace::setConditions(const economy::Conditions& conditions) {
    if (conditions.modifiers != conditions_.modifiers) {
        modifierSet_.clear();
    }
    if (std::exchange(conditions_, conditions) != conditions) {
        emit productionChanged();
    }
}

void Workspace::setModifierSet(const std::string& id) {
    const village::ModifierSet* set = findById(project().village().modifierSets, id);
    modifierSet_ = set != nullptr ? id : "";
    conditions_.modifiers = set != nullptr ? set->modifiers : economy::Modifiers();
    emit productionChanged();
}

const Project& Workspace::baseline() const {
    return baseline_ == Baseline::Saved ? document_.savedProject() : otherBaseline_;
}

void Workspace::setBaseline(Baseline choice, const Project& other) {
    baseline_ = choice;
    otherBaseline_ = other.withGame(project().game());
    emit baselineChanged();
    emit productionChanged();
}

std::shared_ptr<const Generator> Workspace::generator() const {
    if (!generator_) {
        generator_ = kind().generator(subject_.variant);
    }
    return generator_;
}

std::shared_ptr<const Generator> Workspace::shownGenerator() const {
    if (!shownGenerator_) {
        shownGenerator_ =
            subject_.file || !subject_.assumed.empty() ? kind().generatorFor(subject_) : generator();
    }
    return shownGenerator_;
}

const MapPainter& Workspace::map() const {
    if (!map_) {
        const Glance glance;
        map_.emplace(shownGenerator()->generate(seed_, stage_));
    }
    return *map_;
}

std::optional<std::size_t> Workspace::litPlaceable() const {
    return look_.overlay.empty() ? std::nullopt : findPlaceable(kind().placeables(), look_.overlay);
}

const Eligibility& Workspace::eligibility(std::size_t placeable) const {
    const auto [entry, isNew] = eligibilities_.try_emplace(placeable);
    if (isNew) {
        entry->second = shownGenerator()->eligibility(seed_, stage_, placeable);
    }
    return entry->second;
}

void Workspace::switchTo(const MapKind& kind, std::shared_ptr<const MapFile> file) {
    enter(kind);
    world_.reset();
    showFile(std::move(file));
    followProject();
}

void Workspace::showFile(std::shared_ptr<const MapFile> file) {
    const Seed own = std::exchange(seedUnderFile_, std::nullopt).value_or(seed_);
    const EditedWorld* world = editedWorldIn(file.get());
    if (file && (world == nullptr || !world->file.empty())) {
        seedUnderFile_ = own;
    }
    seed_ = file ? file->seed : own;
    subject_.file = std::move(file);
}

bool Workspace::followWorld() {
    if (!world_) {
        return false;
    }
    const Section* section = project().sections().entry(worldsKey);
    const std::shared_ptr<const Json> json = section != nullptr ? section->json : nullptr;
    if (std::exchange(world_->section, json) == json && json) {
        return false;
    }
    const std::shared_ptr<const MapFile> before = subject_.file;
    showFile(findWorld(project(), kind().id(), world_->id).map(asMapFile).value_or(world_->source));
    return subject_.file != before;
}

void Workspace::enter(const MapKind& kind) {
    const auto& kinds = project().kinds();
    const std::size_t index =
        std::ranges::find(kinds, &kind, [](const auto& each) { return each.get(); }) - kinds.begin();
    if (std::exchange(kind_, index) != index) {
        subject_ = {};
        look_.overlay.clear();
        visit_.reset();
        world_.reset();
    }
    stage_ = StageIndex::Last;
}

void Workspace::followProject() {
    followChoices();
    followWorld();
    announceInputs();
}

void Workspace::followEdit() {
    otherBaseline_ = otherBaseline_.withGame(project().game());
    followChoices();
    // An edit to another kind's section leaves this one's map as it is.
    if (followWorld() || followedKind_ != project().kinds()[kind_]) {
        return announceInputs();
    }
    emit inputsChanged();
    emit mapChanged();
    emit productionChanged();
}

void Workspace::followChoices() {
    // Its files aren't looked at again for each step of a slider.
    if (!look_.art || look_.art->source() != GameArt::Source::of(project(), kind().id())) {
        look_.art = gameArtOf(project(), kind().id());
    }
    followItem(kind().variants(), subject_.variant, variantIds_[kind_]);
    followItem(project().village().goods, good_, goodId_);
    const std::vector<village::ModifierSet>& sets = project().village().modifierSets;
    if (const village::ModifierSet* set = findById(sets, modifierSet_)) {
        conditions_.modifiers = set->modifiers;
    } else if (!modifierSet_.empty()) {
        // A renamed set is known by its values.
        const auto renamed = std::ranges::find(sets, conditions_.modifiers, &village::ModifierSet::modifiers);
        modifierSet_ = renamed != sets.end() ? renamed->id : "";
    }
}

void Workspace::announceInputs() {
    followedKind_ = project().kinds()[kind_];
    generator_.reset();
    shownGenerator_.reset();
    map_.reset();
    eligibilities_.clear();
    emit inputsChanged();
    emit mapChanged();
    emit productionChanged();
}

void Workspace::announceMap() {
    map_.reset();
    eligibilities_.clear();
    emit mapChanged();
}

} // namespace lw::app
