#pragma once

#include "app/arguments/arguments.h"
#include "app/paint/figure.h"
#include "core/io/files/file_set.h"
#include "core/io/pages/markup.h"
#include "core/io/sheets/table_writer.h"

namespace lw::app {

enum class Format { Text, Json, Csv, Tsv, Markdown, Png, Svg, TypeScript, Html, Xlsx, Tmx, Tmj, Wiki, Game };

inline bool isPicture(Format format) {
    return format == Format::Png || format == Format::Svg;
}

/// For a result that is a table, or its chart.
inline std::vector<Format> tableAndChartFormats() {
    using enum Format;
    return {Text, Json, Csv, Tsv, Markdown, Wiki, Html, Png, Svg};
}

/// As `--format` takes it.
std::string formatId(Format format);
/// Text for a format that is no table's.
io::TableFormat tableFormatOf(Format format);
/// Nothing for a format that is no page's.
std::optional<io::Markup> markupOfFormat(Format format);

/// Where a command's result goes and in what format: `-o` and `--format`.
class Output {
public:
    /// The first format is the default. Each of `gameIds` stands for Format::Game.
    explicit Output(std::vector<Format> allowed, std::vector<std::string> gameIds = {})
        : allowed_(std::move(allowed)), gameIds_(std::move(gameIds)) {}

    void declare(Arguments& arguments);

    Result<Format> format() const;
    /// Of the format that was asked for, allowed or not.
    std::string askedId() const;
    /// Nothing for standard output.
    const std::optional<std::string>& file() const { return file_; }

    /// To the file, all or nothing, or else to standard output.
    Result<ExitStatus> write(std::string_view bytes) const;
    /// As PNG or SVG, whichever format() is.
    Result<ExitStatus> write(const Figure& figure) const;
    /// The first is the result, and the others go with it.
    Result<ExitStatus> write(const std::vector<io::PendingFile>& files) const;

private:
    std::vector<std::string> allowedIds() const;

    std::vector<Format> allowed_;
    std::vector<std::string> gameIds_;
    std::optional<std::string> file_;
    std::optional<std::string> formatId_;
};

/// While it lives, every Output of its thread hands its result to it and writes nothing.
struct CapturedOutput {
    CapturedOutput();
    ~CapturedOutput();
    CapturedOutput(const CapturedOutput&) = delete;
    CapturedOutput& operator=(const CapturedOutput&) = delete;

    /// Null if there is none.
    static CapturedOutput* active();

    Format format = Format::Text;
    /// Where it would have gone.
    std::optional<std::string> file;
    std::string text;
    std::optional<Figure> figure;
    /// What would have gone to standard error.
    Diagnostics messages;
};

} // namespace lw::app
