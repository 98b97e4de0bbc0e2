#pragma once

#include "app/document/document.h"
#include "app/map_art/map_painter.h"
#include "core/economy/production.h"

namespace lw::app {

/// What changes are marked against.
enum class Baseline { Saved, Defaults, Other };

/// A world that was left for the village of one of its sites.
struct SettlementVisit {
    Marker settlement;
    std::string kind;
    MapSubject subject;
    Seed seed = 0;
    std::string overlay;
};

/// The open document and what the designer is looking at in it. None of that is part of the project, so
/// browsing never modifies it.
class Workspace final : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    Document& document() { return document_; }
    const Project& project() const { return document_.project(); }

    const MapKind& kind() const { return *project().kinds()[kind_]; }
    /// A position in the kind's variants.
    std::size_t variant() const { return subject_.variant; }
    /// The variant, with what is assumed and any map file that is open.
    const MapSubject& subject() const { return subject_; }
    Seed seed() const { return seed_; }
    StageIndex stage() const { return stage_; }
    const MapLook& look() const { return look_; }
    village::GoodIndex good() const { return good_; }
    /// The one that was chosen among several makers of the good, or null.
    const village::Building* maker() const;
    const economy::Conditions& conditions() const { return conditions_; }
    /// The id of the set that the conditions' modifiers follow; empty if none.
    const std::string& modifierSet() const { return modifierSet_; }
    Baseline baselineChoice() const { return baseline_; }
    const Project& baseline() const;

    /// Also closes any map file.
    Result<void> setKind(std::string_view id);
    void setKind(const MapKind& kind) { switchTo(kind, nullptr); }
    void showVillages();
    Result<void> setVariant(std::string_view id);
    void setVariant(std::size_t variant);
    void setAssumed(const Assumed& assumed);
    /// Shows a file of any kind that has its own, at its seed. If it can't be read, nothing changes.
    Result<void> openMapFile(const QString& path);
    /// Shows one of the kind's edited worlds in a file's place, and follows the edits to it.
    Result<void> openWorld(std::string_view id);
    /// Or the edited world. A seed that a file has replaced comes back.
    void closeMapFile();
    /// Shows the village of a site of the world in sight.
    void openSettlement(const Marker& settlement);
    /// The way back from there, until another kind of map is chosen.
    const std::optional<SettlementVisit>& visit() const { return visit_; }
    void returnToWorld();
    void setSeed(Seed seed);
    void setStage(StageIndex stage);
    void setLook(const MapLook& look);
    /// `makerId` names one of the buildings that make it.
    void setGood(village::GoodIndex good, const std::string& makerId = {});
    void setConditions(const economy::Conditions& conditions);
    /// An empty id makes every modifier 1.
    void setModifierSet(const std::string& id);
    /// `other` is the project for Baseline::Other.
    void setBaseline(Baseline choice, const Project& other = Project::defaults());

    /// Made when first asked for after a change.
    std::shared_ptr<const Generator> generator() const;
    /// The same for the whole subject: what the map in sight comes from.
    std::shared_ptr<const Generator> shownGenerator() const;
    const MapPainter& map() const;
    /// The position among the kind's placeables of the one whose eligible tiles are the look's overlay.
    std::optional<std::size_t> litPlaceable() const;
    const Eligibility& eligibility(std::size_t placeable) const;

    /// Reads the game's art again, if its files have changed.
    void reloadArt();

    /// Has every map in sight made again, as when the game's generator has delivered more.
    void announceMap();

    /// Asks the window to show a view, such as "map".
    void requestView(const QString& id) { emit viewRequested(id); }

signals:
    /// The project, kind, variant or map file has changed.
    void inputsChanged();
    /// The same, or the seed, stage, look or assumptions have.
    void mapChanged();
    /// The project, variant, good, conditions or baseline have changed.
    void productionChanged();
    void baselineChanged();
    void viewRequested(const QString& id);
    /// For the Layout view, which asks what the file's tiles are.
    void villageFileRequested(const QString& path);
    /// The id of the layout in sight if its tiles came from a file, and otherwise empty.
    void importedLayoutShown(const QString& id);

private:
    void switchTo(const MapKind& kind, std::shared_ptr<const MapFile> file);
    /// Announces nothing, so that the caller can first choose what to show.
    void enter(const MapKind& kind);
    void followProject();
    void followEdit();
    void followChoices();
    /// Whether the subject has changed.
    bool followWorld();
    void showFile(std::shared_ptr<const MapFile> file);
    void announceInputs();

    Document document_;
    std::size_t kind_ = 0;
    MapSubject subject_;
    /// The ids find the same things again when a project lists them in another order. Each kind has its own.
    std::map<std::size_t, std::string> variantIds_;
    village::GoodIndex good_ = 0;
    std::string goodId_;
    std::string makerId_;
    Seed seed_ = 1;
    /// The one that a file's own seed has replaced.
    std::optional<Seed> seedUnderFile_;
    /// An edited world that is in sight, or that was until Undo took it away.
    struct OpenWorld {
        std::string id;
        /// The file that shows while the project lacks it.
        std::shared_ptr<const MapFile> source;
        /// The project's section that it was read from.
        std::shared_ptr<const Json> section;
    };
    std::optional<OpenWorld> world_;
    std::optional<SettlementVisit> visit_;
    StageIndex stage_ = StageIndex::Last;
    MapLook look_{.outlines = true, .villages = true};
    economy::Conditions conditions_;
    std::string modifierSet_;
    Baseline baseline_ = Baseline::Saved;
    Project otherBaseline_ = Project::defaults();

    /// What the rest was made from.
    std::shared_ptr<const MapKind> followedKind_;
    mutable std::shared_ptr<const Generator> generator_;
    mutable std::shared_ptr<const Generator> shownGenerator_;
    mutable std::optional<MapPainter> map_;
    mutable std::map<std::size_t, Eligibility> eligibilities_;
};

} // namespace lw::app
