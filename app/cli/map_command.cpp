#include "app/cli/command.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "app/paint/headless.h"
#include "app/paint/painting_thread.h"
#include "app/paint/qt_values.h"
#include "app/publish/map_annotations.h"
#include "app/publish/map_request.h"
#include "app/publish/map_subject.h"
#include "app/publish/omitted_paint.h"
#include "app/publish/requested_art.h"
#include "app/publish/tiled_export.h"
#include "app/publish/village_source.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/files/project_update.h"
#include "core/io/maps/map_writer.h"
#include "core/kinds/village/game_generator.h"
#include "core/kinds/village/village_kind.h"
#include "core/map/game_file.h"
#include "core/project/kinds.h"
#include "core/project/options.h"
#include "core/project/worlds.h"
#include "core/survey/seed_range.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace lw::app {
namespace {

std::vector<std::string> gameFormatIds() {
    std::vector<std::string> ids;
    for (const KindModule& kind : kindModules()) {
        if (kind.gameFormat) {
            ids.push_back(lowerAscii(kind.gameFormat->extension));
        }
    }
    return ids;
}

class MapCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("KIND", request_.kind, "The kind of map, such as village or classic");
        arguments.text("--biome", request_.variant, "The biome's id (default: the first)");
        arguments.seed("--seed", seed_, "The seed (default: 1)");
        arguments.text("--village-id", villageId_, "Take the seed from a village's id");
        arguments.text("--stage", request_.stage, "Stop after this stage of the generator");
        arguments.text("--layout", request_.layout, "Take one of the project's layouts or edited worlds");
        arguments.text("--bookmark", bookmark_, "Take the map of the bookmark that has this note");
        arguments.texts(
            "--place", request_.placed,
            "Place a world's starts, wonders, city_states or resources anew, as in starts=4,resources");
        arguments.text("--from", request_.file,
                       "Read a village from a Tiled, LDtk, JSON or CSV file, or a world from a .MAP, a "
                       ".Civ5Map or its own Tiled export");
        arguments.texts("--tile", request_.tileMeanings,
                        "ID=TERRAIN: what a tile of that file is, or 1..15=grass, TILESET:29=grass, or "
                        "*=grass for the rest; "
                        "may be repeated");
        arguments.texts("--layer", request_.layers,
                        "Read this layer of that file, not the visible ones; may be repeated");
        arguments.text("--level", request_.level, "The level of an LDtk project (default: the first)");
        arguments.flag("--clear-centre", request_.clearCentre,
                       "Turn water and other obstacles in that village's clearing into open ground");
        arguments.flag("--save", save_,
                       "Add that village to the project as a layout, and remember what its tiles are");
        arguments.text("--encoding", request_.encoding,
                       "That file's encoding, such as GBK, if it isn't Unicode");
        arguments.texts("--assume", request_.assumed,
                        "NAME=CHOICE for a world's yields, such as government=republic; may be repeated");
        output_.declare(arguments);
        declarePicture(arguments);
    }

    void useProjectFile(const std::string& file) override { projectFile_ = file; }
    void useOption(const std::string& id) override { option_ = id; }

    Result<ExitStatus> run(const Project& project) override {
        if (const auto complete = completeRequest(project); !complete) {
            return fail(problemsOf(complete, output_.format()));
        }
        return save_ ? saveAndWrite(project) : write(project);
    }

private:
    /// The map goes first: if it can't be written, the exit status must mean that nothing was saved.
    Result<ExitStatus> saveAndWrite(const Project& overridden) {
        if (!request_.file || !projectFile_ || request_.kind != village::kindId) {
            return fail("--save",
                        "adds a village's file to a project, so it needs map village, --from and --project");
        }
        // Overrides are for one run, so they mustn't reach the file.
        const auto whole = io::loadProject(qt(*projectFile_));
        const auto loaded = whole && option_ ? withOption(*whole, *option_) : whole;
        auto opened = loaded.and_then([this](const Project& project) {
            return io::openVillage(project, qt(*request_.file), villageFileOptions(request_));
        });
        if (!opened) {
            return fail(opened.error());
        }
        std::ranges::for_each(opened->notices, printMessage);
        opened->layout.name = QFileInfo(qt(*request_.file)).completeBaseName().left(50).toStdString();
        const village::Layout layout = io::asNewLayout(*loaded, opened->layout);
        Edits edits = village::layoutEdits(loaded->village(), layout);
        std::ranges::copy(io::editsToRemember(*loaded, opened->meanings), std::back_inserter(edits));
        const auto edited = loaded->with(edits).and_then([&](const Project& own) -> Result<Project> {
            return option_ ? saveOption(*whole, *findById(optionsOf(*whole), *option_), own) : own;
        });
        request_.file.reset();
        request_.layout = layout.id;
        return edited.and_then([&](const Project& /*valid*/) { return overridden.with(edits); })
            .and_then([this](const Project& shown) { return write(shown); })
            .and_then([&](ExitStatus status) {
                return io::saveChanges(qt(*projectFile_), *whole, *edited).map([&] {
                    printMessage(
                        fmt::format("Saved as the layout {} ({}).", inQuotes(layout.name), layout.id));
                    return status;
                });
            });
    }

    Result<ExitStatus> write(const Project& project) const {
        const auto format = output_.format();
        const auto maps = requestedMaps(project, request_);
        if (const Diagnostics problems = problemsOf(maps, format); !problems.empty()) {
            return fail(problems);
        }
        std::ranges::for_each(maps->notices, printMessage);
        if (const village::Layout* painted = layoutWithOmittedPaint(project, request_)) {
            printMessage(fmt::format("{}, which are left out; --layout {} includes them.",
                                     paintInWords(*painted), painted->id));
        }
        if (*format == Format::Png || *format == Format::Svg) {
            MapFigureOptions options = request_.options;
            if (tileSize_ == 0 && request_.sheet == Sheet::None) {
                options.tileSize = suitedTileSize(*maps, options.look.style);
            }
            std::ranges::for_each(artNotices(*maps, options.look.style), printMessage);
            Figure picture;
            onPaintingThread([&] { picture = mapPicture(*maps, options, figure_.resolve()); });
            return output_.write(picture);
        }
        if (request_.sheet != Sheet::None || request_.area || request_.overlay) {
            return fail(request_.overlay ? "--overlay"
                        : request_.area  ? "--area"
                        : seeds_         ? "--seeds"
                                         : "--sheet",
                        "is for pictures; name one, such as -o picture.png");
        }
        const MapPainter& painter = maps->scene.panels.front().map;
        const auto kind = *project.kind(request_.kind);
        switch (*format) {
        case Format::Text:
            return output_.write(maps->scene.title.toStdString() + "\n\n" + io::mapAsText(painter.map()));
        case Format::Json:
            return output_.write(io::mapAsJson(painter.map(), *kind, kind->measure(painter.map())));
        case Format::Game:
            return writeForGame(project, *maps);
        case Format::Csv:
            return output_.write(io::mapAsCsv(painter.map()));
        default:
            return writeTiled(*maps, *format == Format::Tmx ? io::TiledFormat::Tmx : io::TiledFormat::Tmj);
        }
    }

    Result<ExitStatus> writeForGame(const Project& project, const RequestedMaps& maps) const {
        const GameFormat* format = gameFormatOf(request_.kind);
        if (format == nullptr || lowerAscii(format->extension) != output_.askedId()) {
            return fail(output_.file().value_or("--format"),
                        fmt::format("{} is for another kind of map{}", output_.askedId(),
                                    format != nullptr ? fmt::format("; a {} world is played as .{}",
                                                                    request_.kind, format->extension)
                                                      : ""));
        }
        const Map& map = maps.scene.panels.front().map.map();
        return format
            ->write(project.rulesOf(request_.kind), {map, maps.scene.title.toStdString(), maps.source.get()})
            .and_then([&](const GameFile& file) {
                std::ranges::for_each(brokenRules(project, {.file = maps.source}), printMessage);
                std::ranges::for_each(file.notices, printMessage);
                return output_.write(file.bytes);
            });
    }

    Result<ExitStatus> writeTiled(const RequestedMaps& maps, io::TiledFormat format) const {
        ensureHeadlessApplication();
        MapFigureOptions options = request_.options;
        options.look.art = maps.art;
        std::ranges::for_each(artNotices(maps, options.look.style), printMessage);
        return tiledFiles(maps.scene.panels.front().map, options, maps.recipe, format,
                          qt(output_.file().value_or("")), maps.scene.panels.front().annotations)
            .and_then([this](const TiledExport& tiled) {
                std::ranges::for_each(tiled.notices, printMessage);
                return output_.write(tiled.files);
            });
    }

    void declarePicture(Arguments& arguments) {
        MapFigureOptions& options = request_.options;
        arguments.choice("--sheet", request_.sheet, sheetIds,
                         "Show every biome, several seeds or each stage");
        arguments.custom(
            "--seeds", "A..B,C",
            [this](const std::string& text) {
                return SeedRange::parse(text).map([this](const SeedRange& seeds) { seeds_ = seeds; });
            },
            "The seeds of a sheet (default: 12 from --seed)");
        arguments.integer("--columns", options.columns, {1, maxSheetSeeds}, "Maps in each row of a sheet");
        arguments.custom(
            "--area", "X,Y,WxH",
            [this](const std::string& text) {
                return parseArea(text).map([this](TileRect area) { request_.area = area; });
            },
            "Show only these tiles");
        arguments.integer("--tile-size", tileSize_, {1, maxFigureSide},
                          "Pixels a tile (default: 20, or 8 on a sheet)");
        arguments.choice("--style", options.look.style, mapStyleIds,
                         "The picture's style; game is the project's own art, or illustrated without any");
        for (const LookFlag& flag : lookFlags) {
            arguments.flag(flag.option, options.look.*flag.setting, flag.help);
        }
        arguments.flag("--legend", options.legend,
                       "Add a key, which for one map counts its tiles and buildings");
        arguments.flag("--no-annotations", noAnnotations_,
                       "Leave out the labels, arrows and areas of the map's bookmark or layout");
        arguments.flag("--coordinates", options.coordinates, "Number the columns and rows");
        arguments.text("--overlay", request_.overlay,
                       "Show a world's layer of numbers, such as food, a wonder's sites (wonder.ID), or a "
                       "building's sites in a village");
        figure_.declare(arguments, 1);
    }

    Result<void> completeRequest(const Project& project) {
        if (villageId_ && (seed_ || seeds_)) {
            return fail("--village-id", "gives the seed, so it can't be combined with --seed or --seeds");
        }
        if (request_.layout && (request_.variant || seed_ || villageId_)) {
            return fail("--layout", "has its own biome and seed, so it can't be combined with others");
        }
        if (bookmark_ &&
            (request_.layout || request_.file || request_.variant || seed_ || seeds_ || villageId_)) {
            return fail("--bookmark", "has its own biome and seed, so it can't be combined with others");
        }
        if (!request_.file && project.game()) {
            // They were for the game's generator.
            request_.tileMeanings.clear();
        }
        if (!request_.file && !request_.tileMeanings.empty()) {
            return fail("--tile",
                        "says what the tiles of a file or a program are, so it needs --from or --generator");
        }
        if (const char* option = firstVillageFileOption(request_);
            option != nullptr && (!request_.file || request_.kind != village::kindId)) {
            return fail(option, request_.file ? "is for villages only"
                                              : "says how to read a file, so it needs --from");
        }
        request_.seed =
            villageId_ ? village::seedOfVillage(project.village(), *villageId_) : seed_.value_or(1);
        request_.seedFromFile = !villageId_ && !seed_;
        if (seeds_) {
            if (seed_ || (request_.sheet != Sheet::None && request_.sheet != Sheet::Seeds)) {
                return fail("--seeds",
                            "makes a sheet of seeds, so it can't be combined with --seed or another --sheet");
            }
            if (seeds_->count() > maxSheetSeeds) {
                return fail("--seeds", fmt::format("a sheet holds at most {} seeds, not {}", maxSheetSeeds,
                                                   seeds_->count()));
            }
            request_.sheet = Sheet::Seeds;
            request_.seed = seeds_->first();
            request_.seeds = seeds_;
        }
        if (tileSize_ > 0 && figure_.hasSize()) {
            return fail("--size", "decides the size of the tiles, so it can't be combined with --tile-size");
        }
        request_.options.tileSize = tileSize_ > 0 ? tileSize_ : defaultTileSize(request_.sheet);
        request_.annotations = !noAnnotations_;
        return bookmark_ ? atBookmark(project, request_, *bookmark_).map([this](const MapRequest& found) {
            request_ = found;
        })
                         : Result<void>();
    }

    MapRequest request_;
    std::optional<Seed> seed_;
    std::optional<SeedRange> seeds_;
    std::optional<std::string> villageId_;
    std::optional<std::string> projectFile_;
    std::optional<std::string> option_;
    std::optional<std::string> bookmark_;
    bool save_ = false;
    bool noAnnotations_ = false;
    int tileSize_ = 0;
    FigureArguments figure_;
    Output output_{
        {Format::Text, Format::Json, Format::Csv, Format::Png, Format::Svg, Format::Tmx, Format::Tmj},
        gameFormatIds()};
};

} // namespace

std::unique_ptr<Command> makeMapCommand() {
    return std::make_unique<MapCommand>();
}

} // namespace lw::app
