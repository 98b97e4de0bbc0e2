#pragma once

#include "core/io/generator/system_process.h"

#include <chrono>
#include <functional>
#include <memory>
#include <string_view>

namespace lw::io {

/// A running program that answers a line with a line.
class ChildProcess {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::size_t longestLine = std::size_t{4} << 20U;

    /// No shell is involved. A program without a slash in its name is looked for on the PATH.
    static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> words,
                                                       const std::string& folder);

    explicit ChildProcess(std::unique_ptr<SystemProcess> process) : process_(std::move(process)) {}

    /// The next line that isn't blank, valid until the next call. After a failure it must not be asked again.
    Result<std::string_view> ask(std::string_view line, std::chrono::seconds limit,
                                 const std::function<bool()>& stopped);
    /// Fails if it has printed more than its answers, which would be taken for the next one.
    Result<void> checkSilence();
    /// The end of its standard error, fit to be shown.
    std::string lastWords();

    void closeInput() { process_->closeInput(); }
    /// How it ended; empty if it still runs at the deadline.
    std::string awaitEnd(Clock::time_point deadline);

private:
    void readErrors();
    Failure whyNoAnswer(const std::string& cause) const;

    std::unique_ptr<SystemProcess> process_;
    std::string printed_;
    /// How much of `printed_` the last answer took.
    std::size_t answered_ = 0;
    std::string errorTail_;
};

} // namespace lw::io
