#ifndef _WIN32

#include "core/io/generator/system_process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

namespace lw::io {
namespace {

// These two run between fork and exec, where only system calls are safe.

[[noreturn]] void runKeeper(int lifeline) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    // Apart and under another name, so that what kills us by group or by name spares it.
    setsid();
#ifdef __linux__
    prctl(PR_SET_NAME, "lw-keeper");
#endif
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

struct PipeEnd {
    int number = -1;

    PipeEnd() = default;
    PipeEnd(const PipeEnd&) = delete;
    PipeEnd& operator=(const PipeEnd&) = delete;
    ~PipeEnd() { close(); }

    void close() {
        if (number >= 0) {
            ::close(std::exchange(number, -1));
        }
    }
};

struct ChildPipe {
    PipeEnd readEnd;
    PipeEnd writeEnd;

    bool open() {
        std::array ends{-1, -1};
#ifdef __APPLE__
        const bool made = pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                          fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
        const bool made = pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
        readEnd.number = ends[0];
        writeEnd.number = ends[1];
        return made;
    }
};

/// The program leads a process group. Beside it runs a keeper, which only waits for a pipe from us to close
/// and then kills that group.
class PosixProcess final : public SystemProcess {
public:
    ~PosixProcess() override {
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

    /// The error number, or 0.
    int launch(const std::string& path, std::vector<std::string>& words, const std::string& folder) {
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
        if (!lifeline_.open()) {
            return errno;
        }
        keeper_ = fork();
        if (keeper_ == 0) {
            runKeeper(lifeline_.readEnd.number);
        }
        ChildPipe report;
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
        for (ChildPipe* pipe : {&output_, &errors_, &report}) {
            pipe->writeEnd.close();
        }
        for (const PipeEnd* ours : {&input_.writeEnd, &output_.readEnd, &errors_.readEnd}) {
            fcntl(ours->number, F_SETFL, O_NONBLOCK);
        }
        while (::read(report.readEnd.number, &error, sizeof error) < 0 && errno == EINTR) {
        }
        return error;
    }

    bool write(std::string_view bytes) override {
        return ::write(input_.writeEnd.number, bytes.data(), bytes.size()) == std::ssize(bytes);
    }

    void closeInput() override { input_.writeEnd.close(); }

    Readable wait(std::chrono::milliseconds limit) override {
        std::array<pollfd, 2> streams{
            {{output_.readEnd.number, POLLIN, 0}, {errors_.readEnd.number, POLLIN, 0}}};
        poll(streams.data(), streams.size(), static_cast<int>(limit.count()));
        return {streams[0].revents != 0, streams[1].revents != 0};
    }

    bool read(Stream stream, std::string& text) override {
        PipeEnd& end = (stream == Stream::Output ? output_ : errors_).readEnd;
        std::array<char, 65'536> chunk;
        const ssize_t count = end.number < 0 ? 0 : ::read(end.number, chunk.data(), chunk.size());
        text.append(chunk.data(), std::max<ssize_t>(count, 0));
        const bool open = count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
        if (!open && stream == Stream::Errors) {
            end.close();
        }
        return open;
    }

    std::string ending() override {
        siginfo_t end{};
        if (waitid(P_PID, program_, &end, WEXITED | WNOHANG | WNOWAIT) != 0) {
            return "ended";
        }
        if (end.si_pid == 0) {
            return {};
        }
        return end.si_code == CLD_EXITED
                   ? fmt::format("ended with status {}", end.si_status)
                   : fmt::format("was killed by signal {} ({})", end.si_status, strsignal(end.si_status));
    }

private:
    pid_t program_ = -1;
    pid_t keeper_ = -1;
    ChildPipe lifeline_;
    /// We keep its read end too, so that writing to a dead program raises no SIGPIPE.
    ChildPipe input_;
    ChildPipe output_;
    ChildPipe errors_;
};

} // namespace

Result<std::unique_ptr<SystemProcess>>
SystemProcess::start(const std::string& path, std::vector<std::string> words, const std::string& folder) {
    auto process = std::make_unique<PosixProcess>();
    if (const int error = process->launch(path, words, folder); error != 0) {
        return fail("", std::generic_category().message(error));
    }
    return process;
}

} // namespace lw::io

#endif
