#pragma once

#include "app/paint/figure.h"
#include "core/io/pages/page_marks.h"

#include <QFileInfo>

// What a mark stands for, as its page writes it.
namespace lw::app {

struct MarkPicture {
    Figure figure;
    bool isSvg = false;
    /// With all links resolved, and below the page's folder.
    QString path;
};

struct MarkContent {
    /// In the mark's markup: one line, or a block that ends in a newline.
    std::string text;
    std::optional<MarkPicture> picture;
    Diagnostics notices;
};

/// A number or some words.
MarkContent valueContent(std::string_view text, const io::PageMark& mark);

/// Lines that are in the mark's markup already.
Result<MarkContent> blockContent(std::string lines, const io::PageMark& mark);

/// Without a file, the picture is named after the page and the command.
Result<MarkContent> pictureContent(Figure figure, bool isSvg, const std::optional<std::string>& file,
                                   const io::PageMark& mark, const QFileInfo& page);

} // namespace lw::app
