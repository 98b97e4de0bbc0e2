#pragma once

#include "core/io/files/text_encoding.h"
#include "core/project/project.h"

#include <QString>

// Brings the game's file in step with the project, keeping every byte that needn't change.
namespace lw::io {

enum class SourceFormat { Json, TypeScript };

struct GameDifference {
    enum class Outcome {
        /// The update makes the change.
        Written,
        /// Making it would flatten an expression or change something else too.
        ByHand,
        /// A biome that only the file has. None is ever removed from a file that people keep.
        OnlyInFile
    };

    Outcome outcome = Outcome::Written;
    /// In the file before the update; 0 for a file that is new.
    int line = 0;
    /// Such as plains.productivity.iron.
    std::string name;
    /// Empty where there is none.
    std::string inFile;
    std::string inProject;
    /// Why it isn't written.
    std::string reason;

    /// Without its line.
    std::string words() const;
};

struct GameUpdate {
    /// The whole file.
    std::string bytes;
    /// In the order of their lines.
    std::vector<GameDifference> differences;
    std::vector<std::string> notices;

    std::ptrdiff_t count(GameDifference::Outcome outcome) const;
};

/// `source` is UTF-8. One that is empty, or an export that nobody has touched, is written afresh.
Result<GameUpdate> updatedGameSource(const Project& project, std::string_view source, SourceFormat format);

/// The same for a file in any encoding, which need not exist. Writes nothing.
Result<GameUpdate> updatedGameFile(const Project& project, const QString& path, SourceFormat format,
                                   const Encoding& encoding = {});

} // namespace lw::io
