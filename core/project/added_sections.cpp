#include "core/project/added_sections.h"

#include "core/project/cell_notes.h"
#include "core/project/founding.h"
#include "core/project/game_art_section.h"
#include "core/project/game_command.h"
#include "core/project/options.h"
#include "core/project/own_columns.h"
#include "core/project/tile_answers.h"
#include "core/project/workbook_link.h"
#include "core/project/worlds.h"

namespace lw {

const std::vector<AddedSection>& addedSections() {
    static const std::vector<AddedSection> sections{
        {gameCommandKey, checkGameCommand, {"village"}},
        {ownColumnsKey, readOwnColumns, {"village", "hex"}},
        {workbookKey, checkWorkbookLink, {}},
        {tileAnswersKey, checkTileAnswers, {"village"}},
        {cellNotesKey, checkCellNotes, {}},
        {foundingKey, checkFounding, {"village"}},
        {gameArtKey, checkGameArt, {"village"}},
        {optionsKey, checkOptions, {}},
        {worldsKey, checkWorlds, {}},
    };
    return sections;
}

} // namespace lw
