#pragma once

#include "core/base/result.h"

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <memory>
#include <string_view>

namespace lw::io {

/// A running program that answers a line with a line. QProcess won't do: it belongs to one thread, and can't
/// end a program's own children, or anything at all once we are killed.
///
/// The program leads a process group. Beside it runs a keeper, which only waits for a pipe from us to close
/// and then kills that group, so nothing is left however we end.
class ChildProcess {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::size_t longestLine = std::size_t{4} << 20U;

    /// No shell is involved. A program without a slash in its name is looked for on the PATH.
    static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> words,
                                                       const std::string& folder);

    ChildProcess() = default;
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Kills whatever still runs.
    ~ChildProcess();

    /// The next line that isn't blank, valid until the next call. After a failure it must not be asked again.
    Result<std::string_view> ask(std::string_view line, std::chrono::seconds limit,
                                 const std::function<bool()>& stopped);
    /// Fails if it has printed more than its answers, which would be taken for the next one.
    Result<void> checkSilence();
    /// The end of its standard error, fit to be shown.
    std::string lastWords();

    void closeInput() { input_.writeEnd.close(); }
    /// How it ended; empty if it still runs at the deadline.
    std::string awaitEnd(Clock::time_point deadline);

private:
    struct Descriptor {
        int number = -1;

        Descriptor() = default;
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        ~Descriptor() { close(); }
        void close();
    };

    struct Pipe {
        Descriptor readEnd;
        Descriptor writeEnd;

        bool open();
    };

    /// The error number, or 0.
    int launch(const std::string& path, std::vector<std::string>& words, const std::string& folder);
    void readErrors();
    Failure whyNoAnswer(const std::string& cause) const;

    pid_t program_ = -1;
    pid_t keeper_ = -1;
    Pipe lifeline_;
    /// We keep its read end too, so that writing to a dead program raises no SIGPIPE.
    Pipe input_;
    Pipe output_;
    Pipe errors_;
    std::string printed_;
    /// How much of `printed_` the last answer took.
    std::size_t answered_ = 0;
    std::string errorTail_;
};

} // namespace lw::io
