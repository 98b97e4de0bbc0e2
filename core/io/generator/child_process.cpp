#include "core/io/generator/child_process.h"

#include "core/base/text.h"
#include "core/io/generator/program_output.h"

#include <QDir>
#include <QStandardPaths>
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

namespace lw::io {
namespace {

/// How often a wait looks whether it was stopped, or the program has ended with its output still open.
constexpr int childPollMs = 50;
constexpr std::size_t lastWordsBytes = 2000;
constexpr std::string_view outputBlanks = " \t\r\n";

// These two run between fork and exec, where only system calls are safe.

[[noreturn]] void runKeeper(int lifeline) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    // Apart and under another name, so that what kills us by group or by name spares it.
    setsid();
    prctl(PR_SET_NAME, "lw-keeper");
    dup2(lifeline, STDIN_FILENO);
#ifdef SYS_close_range
    if (syscall(SYS_close_range, 1, ~0U, 0) != 0)
#endif
    {
        for (long number = std::min(sysconf(_SC_OPEN_MAX), 65'536L); number > 0; --number) {
            close(static_cast<int>(number));
        }
    }
    pid_t group = 0;
    while (read(STDIN_FILENO, &group, sizeof group) > 0) {
    }
    if (group > 1) {
        kill(-group, SIGKILL);
    }
    _exit(0);
}

/// `streams` become its standard input, output and error. A failure's number goes to `report`.
[[noreturn]] void runChild(const char* path, char* const* arguments, const char* folder,
                           std::array<int, 3> streams, int lifeline, int report) {
    const pid_t group = setsid();
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
    if (write(lifeline, &group, sizeof group) > 0 && dup2(streams[0], STDIN_FILENO) >= 0 &&
        dup2(streams[1], STDOUT_FILENO) >= 0 && dup2(streams[2], STDERR_FILENO) >= 0 && chdir(folder) == 0) {
        execv(path, arguments);
    }
    const int error = errno;
    _exit(write(report, &error, sizeof error) > 0 ? 127 : 126);
}

void reapChild(pid_t child) {
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
}

/// Adds what is waiting, without blocking. False at the stream's end.
bool readWaiting(int descriptor, std::string& text) {
    std::array<char, 65'536> chunk;
    const ssize_t count = read(descriptor, chunk.data(), chunk.size());
    text.append(chunk.data(), std::max<ssize_t>(count, 0));
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

} // namespace

void ChildProcess::Descriptor::close() {
    if (number >= 0) {
        ::close(std::exchange(number, -1));
    }
}

bool ChildProcess::Pipe::open() {
    std::array ends{-1, -1};
    const bool made = pipe2(ends.data(), O_CLOEXEC) == 0;
    readEnd.number = ends[0];
    writeEnd.number = ends[1];
    return made;
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> words,
                                                          const std::string& folder) {
    const QString name = QString::fromStdString(words.front());
    const QDir home(QString::fromStdString(folder));
    const QString path =
        name.contains('/') ? home.absoluteFilePath(name) : QStandardPaths::findExecutable(name);
    if (path.isEmpty()) {
        return fail("", fmt::format("can't be started: there is no program {} on the PATH{}",
                                    inQuotes(words.front()),
                                    home.exists(name)
                                        ? "; for the file of that name, put ./ or its interpreter before it"
                                    : name.contains('=') ? "; there is no shell, so set variables with env"
                                                         : ""));
    }
    auto child = std::make_unique<ChildProcess>();
    if (const int error = child->launch(path.toStdString(), words, folder); error != 0) {
        return fail("", fmt::format("can't be started: {}: {}", QDir::cleanPath(path).toStdString(),
                                    std::generic_category().message(error)));
    }
    return child;
}

int ChildProcess::launch(const std::string& path, std::vector<std::string>& words,
                         const std::string& folder) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    if (!lifeline_.open()) {
        return errno;
    }
    keeper_ = fork();
    if (keeper_ == 0) {
        runKeeper(lifeline_.readEnd.number);
    }
    Pipe report;
    if (keeper_ < 0 || !input_.open() || !output_.open() || !errors_.open() || !report.open()) {
        return errno;
    }
    program_ = fork();
    if (program_ == 0) {
        runChild(path.c_str(), arguments.data(), folder.c_str(),
                 {input_.readEnd.number, output_.writeEnd.number, errors_.writeEnd.number},
                 lifeline_.writeEnd.number, report.writeEnd.number);
    }
    int error = program_ < 0 ? errno : 0;
    for (Pipe* pipe : {&output_, &errors_, &report}) {
        pipe->writeEnd.close();
    }
    for (const Descriptor* ours : {&input_.writeEnd, &output_.readEnd, &errors_.readEnd}) {
        fcntl(ours->number, F_SETFL, O_NONBLOCK);
    }
    while (read(report.readEnd.number, &error, sizeof error) < 0 && errno == EINTR) {
    }
    return error;
}

ChildProcess::~ChildProcess() {
    if (program_ > 0) {
        kill(-program_, SIGKILL);
    }
    // The program is reaped last: until then no other group can get its number.
    for (const pid_t child : {keeper_, program_}) {
        if (child > 0) {
            kill(child, SIGKILL);
            reapChild(child);
        }
    }
}

Result<std::string_view> ChildProcess::ask(std::string_view line, std::chrono::seconds limit,
                                           const std::function<bool()>& stopped) {
    if (const auto silent = answered_ > 0 ? checkSilence() : Result<void>(); !silent) {
        return fail(silent.error());
    }
    printed_.clear();
    if (write(input_.writeEnd.number, line.data(), line.size()) != std::ssize(line)) {
        return fail("", "doesn't read its requests");
    }
    const Clock::time_point deadline = Clock::now() + limit;
    std::size_t first = 0;
    std::size_t searched = 0;
    while (!stopped() && Clock::now() < deadline) {
        std::array<pollfd, 2> streams{
            {{output_.readEnd.number, POLLIN, 0}, {errors_.readEnd.number, POLLIN, 0}}};
        const int ready = poll(streams.data(), streams.size(), childPollMs);
        if (streams[1].revents != 0) {
            readErrors();
        }
        if (streams[0].revents != 0 && !readWaiting(output_.readEnd.number, printed_)) {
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
        if (const std::string end = ready == 0 ? awaitEnd({}) : ""; !end.empty()) {
            // It may have answered in between.
            if (poll(streams.data(), 1, 0) == 0) {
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
    readWaiting(output_.readEnd.number, printed_);
    const std::size_t extra = printed_.find_first_not_of(outputBlanks, answered_);
    if (extra == std::string::npos) {
        return {};
    }
    return fail("",
                "printed more than one line for a request; logs belong on standard error. It went on with " +
                    quotedOutput(std::string_view(printed_).substr(extra)));
}

void ChildProcess::readErrors() {
    if (errors_.readEnd.number >= 0 && !readWaiting(errors_.readEnd.number, errorTail_)) {
        errors_.readEnd.close();
    }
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
        siginfo_t end{};
        if (waitid(P_PID, program_, &end, WEXITED | WNOHANG | WNOWAIT) != 0) {
            return "ended";
        }
        if (end.si_pid != 0) {
            return end.si_code == CLD_EXITED
                       ? fmt::format("ended with status {}", end.si_status)
                       : fmt::format("was killed by signal {} ({})", end.si_status, strsignal(end.si_status));
        }
        if (Clock::now() >= deadline) {
            return {};
        }
        readErrors();
        poll(nullptr, 0, 1);
    }
}

} // namespace lw::io
