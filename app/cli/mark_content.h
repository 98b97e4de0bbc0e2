#pragma once

#include "app/paint/figure.h"
#include "core/io/pages/page_marks.h"
#include "core/project/project.h"

#include <QFileInfo>

namespace lw::app {

struct MarkPicture {
    Figure figure;
    bool isSvg = false;
    /// With all links resolved, and below the page's folder.
    QString path;
};

/// What a mark stands for.
struct MarkContent {
    /// Markdown: one line, or a block that ends in a newline.
    std::string text;
    std::optional<MarkPicture> picture;
};

/// Runs the mark's command, which writes nothing. Paths in it start from the page's folder.
Result<MarkContent> contentOf(const io::PageMark& mark, const QFileInfo& page, const Project& project);

} // namespace lw::app
