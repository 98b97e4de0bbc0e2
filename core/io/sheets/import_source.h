#pragma once

#include "core/io/files/text_encoding.h"
#include "core/io/sheets/table_locator.h"

namespace lw::io {

/// A file that has been read, before anything is known of what it means.
struct ImportSource {
    /// Text has one, without a name.
    std::vector<SplitSheet> sheets;
    bool isWorkbook = false;
    /// Of anything but a workbook.
    std::string text;
    std::shared_ptr<const Json> json;
    std::vector<std::string> notices;

    bool mayBeGameBiomes() const;
    bool holdsGameBiomes() const;
};

Result<ImportSource> readImportSource(std::string_view bytes, const Encoding& encoding = {});

} // namespace lw::io
