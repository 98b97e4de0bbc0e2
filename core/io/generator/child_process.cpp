#include "core/io/generator/child_process.h"

#include "core/base/text.h"
#include "core/io/generator/program_output.h"

#include <QDir>
#include <QStandardPaths>
#include <fmt/format.h>

#include <thread>
#include <utility>

namespace lw::io {
namespace {

/// How often a wait looks whether it was stopped, or the program has ended with its output still open.
constexpr std::chrono::milliseconds childPoll(50);
constexpr std::size_t lastWordsBytes = 2000;
constexpr std::string_view outputBlanks = " \t\r\n";

} // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> words,
                                                          const std::string& folder) {
    const QString name = QString::fromStdString(words.front());
    const QDir home(QString::fromStdString(folder));
    const QString path = QDir::fromNativeSeparators(name).contains('/')
                             ? home.absoluteFilePath(name)
                             : QStandardPaths::findExecutable(name);
    if (path.isEmpty()) {
        return fail("", fmt::format("can't be started: there is no program {} on the PATH{}",
                                    inQuotes(words.front()),
                                    home.exists(name)
                                        ? "; for the file of that name, put ./ or its interpreter before it"
                                    : name.contains('=') ? "; there is no shell, so set variables with env"
                                                         : ""));
    }
    auto process = SystemProcess::start(path.toStdString(), std::move(words), folder);
    if (!process) {
        return fail("", fmt::format("can't be started: {}: {}", QDir::cleanPath(path).toStdString(),
                                    process.error().front().message));
    }
    return std::make_unique<ChildProcess>(std::move(*process));
}

Result<std::string_view> ChildProcess::ask(std::string_view line, std::chrono::seconds limit,
                                           const std::function<bool()>& stopped) {
    if (const auto silent = answered_ > 0 ? checkSilence() : Result<void>(); !silent) {
        return fail(silent.error());
    }
    printed_.clear();
    if (!process_->write(line)) {
        return fail("", "doesn't read its requests");
    }
    const Clock::time_point deadline = Clock::now() + limit;
    std::size_t first = 0;
    std::size_t searched = 0;
    while (!stopped() && Clock::now() < deadline) {
        const SystemProcess::Readable ready = process_->wait(childPoll);
        if (ready.errors) {
            readErrors();
        }
        if (ready.output && !process_->read(SystemProcess::Stream::Output, printed_)) {
            const std::string end = awaitEnd(Clock::now() + std::chrono::milliseconds(500));
            return whyNoAnswer(end.empty() ? "closed its output before it answered"
                                           : end + " before it answered");
        }
        first = std::min(printed_.find_first_not_of(outputBlanks, first), printed_.size());
        const std::size_t last =
            printed_.find('\n', std::max(first, std::exchange(searched, printed_.size())));
        if (std::min(last, printed_.size()) > longestLine) {
            return whyNoAnswer(fmt::format("printed more than {} MB for one map", longestLine >> 20U));
        }
        if (last != std::string::npos) {
            answered_ = last + 1;
            return std::string_view(printed_).substr(first, last - first);
        }
        if (const std::string end = ready.output || ready.errors ? "" : process_->ending(); !end.empty()) {
            // It may have answered in between.
            if (!process_->wait({}).output) {
                return whyNoAnswer(end + " before it answered");
            }
        }
    }
    return whyNoAnswer(stopped()
                           ? "was stopped"
                           : fmt::format("gave no answer within {}; it must end each answer with a new line, "
                                         "and flush its output",
                                         counted(limit.count(), "second")));
}

Failure ChildProcess::whyNoAnswer(const std::string& cause) const {
    const bool silent = printed_.find_first_not_of(outputBlanks) == std::string::npos;
    return fail("", silent ? cause : cause + ". It had printed " + quotedOutput(printed_));
}

Result<void> ChildProcess::checkSilence() {
    process_->read(SystemProcess::Stream::Output, printed_);
    const std::size_t extra = printed_.find_first_not_of(outputBlanks, answered_);
    if (extra == std::string::npos) {
        return {};
    }
    return fail("",
                "printed more than one line for a request; logs belong on standard error. It went on with " +
                    quotedOutput(std::string_view(printed_).substr(extra)));
}

void ChildProcess::readErrors() {
    process_->read(SystemProcess::Stream::Errors, errorTail_);
    if (errorTail_.size() > lastWordsBytes) {
        const std::size_t cut = errorTail_.size() - lastWordsBytes;
        const std::size_t line = errorTail_.find('\n', cut);
        errorTail_.erase(0, line < cut + lastWordsBytes / 2 ? line + 1 : cut);
    }
}

std::string ChildProcess::lastWords() {
    readErrors();
    return QString::fromStdString(printableOutput(errorTail_)).trimmed().toStdString();
}

std::string ChildProcess::awaitEnd(Clock::time_point deadline) {
    while (true) {
        if (std::string end = process_->ending(); !end.empty() || Clock::now() >= deadline) {
            return end;
        }
        readErrors();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace lw::io
