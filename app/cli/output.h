#pragma once

#include "app/arguments/arguments.h"
#include "app/render/figure.h"

namespace lw::app {

enum class Format { Text, Json, Csv, Tsv, Markdown, Png, Svg, TypeScript, Html, Tmx, Tmj };

/// Where a command's result goes and in what format: `-o` and `--format`.
class Output {
public:
    /// The first format is the default.
    explicit Output(std::vector<Format> allowed) : allowed_(std::move(allowed)) {}

    void declare(Arguments& arguments);

    Result<Format> format() const;
    /// Nothing for standard output.
    const std::optional<std::string>& file() const { return file_; }

    /// To the file, all or nothing, or else to standard output.
    Result<ExitStatus> write(std::string_view bytes) const;
    /// As PNG or SVG, whichever format() is.
    Result<ExitStatus> write(const Figure& figure) const;

private:
    std::vector<std::string> allowedIds() const;

    std::vector<Format> allowed_;
    std::optional<std::string> file_;
    std::optional<std::string> formatId_;
};

} // namespace lw::app
