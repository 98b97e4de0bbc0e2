#include "tests/support/game_replies.h"

#include "core/io/generator/reply_reader.h"
#include "core/project/project.h"

#include <cstdlib>

namespace lw::test {

Result<void> readGameReply(std::string_view line) {
    io::ReplyReader reader(Project::defaults().village().terrains, {"0=grass", "1..9=trees", "eau=water"});
    const auto cells = reader.read(line, 3);
    // The quick way doesn't know tabs.
    if (cells && reader.read(std::string(line) + '\t', 3).value_or(std::vector<Layer::Cell>()) != *cells) {
        std::abort();
    }
    return cells.map([](const auto& /*cells*/) {});
}

std::vector<std::string> gameReplies() {
    return {R"({"tiles":[["trees","trees","grass"],["water","eau","iron"],[0,1,1]]})",
            R"({"error": null, "tiles": [[0, 0, 0], [9, "gr\u0061ss", 0], [0, 0, 0]], "ms": 1.5})"};
}

} // namespace lw::test
