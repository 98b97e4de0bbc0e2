#include "app/cli/output.h"

#include "app/paint/headless.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/io/files/streamed_file.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace lw::app {
namespace {

thread_local CapturedOutput* activeCapture = nullptr;

} // namespace

std::string formatId(Format format) {
    constexpr std::array ids{"text", "json", "csv",  "tsv", "md",  "png", "svg",
                             "ts",   "html", "xlsx", "tmx", "tmj", "wiki"};
    return ids[static_cast<std::size_t>(format)];
}

io::TableFormat tableFormatOf(Format format) {
    switch (format) {
    case Format::Json:
        return io::TableFormat::Json;
    case Format::Csv:
        return io::TableFormat::Csv;
    case Format::Tsv:
        return io::TableFormat::Tsv;
    case Format::Markdown:
        return io::TableFormat::Markdown;
    case Format::Wiki:
        return io::TableFormat::Wikitext;
    case Format::Html:
        return io::TableFormat::Html;
    default:
        return io::TableFormat::Text;
    }
}

std::optional<io::Markup> markupOfFormat(Format format) {
    switch (format) {
    case Format::Markdown:
        return io::Markup::Markdown;
    case Format::Wiki:
        return io::Markup::Wikitext;
    case Format::Html:
        return io::Markup::Html;
    default:
        return std::nullopt;
    }
}

void Output::declare(Arguments& arguments) {
    arguments.text("-o,--output", file_, "Write to this file; its extension picks the format");
    arguments.text("--format", formatId_, "One of " + listInWords(allowedIds(), "or"));
}

Result<Format> Output::format() const {
    const std::vector<std::string> ids = allowedIds();
    if (formatId_ && std::ranges::find(ids, *formatId_) == ids.end()) {
        return fail("--format", unknownName("format", *formatId_, ids));
    }
    std::string id = formatId_.value_or(ids.front());
    if (const std::string suffix = file_ ? QFileInfo(qt(*file_)).suffix().toLower().toStdString() : "";
        !suffix.empty()) {
        const bool isScript =
            std::ranges::count(ids, "ts") > 0 && (suffix == "js" || suffix == "mjs" || suffix == "mts");
        id = suffix == "txt" ? "text" : isScript ? "ts" : suffix;
        if (formatId_ && *formatId_ != id) {
            return fail("--format", fmt::format("{} conflicts with the extension of {}", *formatId_, *file_));
        }
    }
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) {
        return fail(*file_, "the extension picks the format: " + unknownName("format", id, ids));
    }
    return found - ids.begin() < std::ssize(allowed_) ? allowed_[found - ids.begin()] : Format::Game;
}

std::string Output::askedId() const {
    return formatId_.value_or(QFileInfo(qt(file_.value_or(""))).suffix().toLower().toStdString());
}

Result<ExitStatus> Output::write(std::string_view bytes) const {
    if (activeCapture != nullptr) {
        activeCapture->format = format().value_or(Format::Text);
        activeCapture->file = file_;
        activeCapture->text = bytes;
        return ExitStatus::Done;
    }
    io::StreamedFile out(file_);
    out.write(bytes);
    return out.finish().map([] { return ExitStatus::Done; });
}

Result<ExitStatus> Output::write(const Figure& figure) const {
    if (!file_ && !formatId_) {
        return fail("-o", "name the picture's file, such as -o picture.png, or pipe it with --format");
    }
    if (activeCapture != nullptr) {
        activeCapture->figure = figure;
        return write(std::string_view());
    }
    ensureHeadlessApplication();
    return format()
        .and_then(
            [&](Format chosen) { return chosen == Format::Svg ? figureSvg(figure) : figurePng(figure); })
        .and_then([this](const std::string& bytes) { return write(bytes); });
}

Result<ExitStatus> Output::write(const std::vector<io::PendingFile>& files) const {
    if (files.size() == 1 || activeCapture != nullptr) {
        return write(files.front().bytes);
    }
    return io::writeFiles(files).map([] { return ExitStatus::Done; });
}

std::vector<std::string> Output::allowedIds() const {
    std::vector<std::string> ids(allowed_.size());
    std::ranges::transform(allowed_, ids.begin(), formatId);
    ids.insert(ids.end(), gameIds_.begin(), gameIds_.end());
    return ids;
}

CapturedOutput* CapturedOutput::active() {
    return activeCapture;
}

CapturedOutput::CapturedOutput() {
    activeCapture = this;
}

CapturedOutput::~CapturedOutput() {
    activeCapture = nullptr;
}

} // namespace lw::app
