#ifdef _WIN32

#include "core/io/generator/system_process.h"

#include <fmt/format.h>
#include <windows.h>

#include <array>
#include <mutex>
#include <optional>
#include <system_error>

namespace lw::io {
namespace {

using OwnedHandle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

constexpr DWORD pipeBytes = 1U << 20U;
/// A sleep lasts some 15 ms, and most answers come much sooner.
constexpr std::chrono::milliseconds timeAwake(3);

/// As the C runtime splits it again: backslashes count double only before a quote.
std::string commandLineOf(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : word) {
            line.append(letter == '"' ? backslashes + 1 : 0, '\\');
            line += letter;
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

struct ChildPipe {
    OwnedHandle readEnd;
    OwnedHandle writeEnd;

    bool open() {
        HANDLE reading = nullptr;
        HANDLE writing = nullptr;
        const bool made = CreatePipe(&reading, &writing, nullptr, pipeBytes) != 0;
        readEnd.reset(reading);
        writeEnd.reset(writing);
        return made;
    }

    /// Nothing at the stream's end.
    std::optional<DWORD> waiting() const {
        DWORD bytes = 0;
        return PeekNamedPipe(readEnd.get(), nullptr, 0, nullptr, &bytes, nullptr) != 0 ? std::optional(bytes)
                                                                                       : std::nullopt;
    }
};

/// The program runs in a job, which the system ends when our handle to it closes.
class WindowsProcess final : public SystemProcess {
public:
    /// The programs' manifest makes UTF-8 the code page of narrow calls.
    bool launch(const std::string& path, const std::vector<std::string>& words, const std::string& folder) {
        // Or a program would inherit the pipes of one that starts beside it.
        static std::mutex starting;
        const std::scoped_lock lock(starting);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        job_.reset(CreateJobObjectA(nullptr, nullptr));
        if (!job_ ||
            !SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) ||
            !input_.open() || !output_.open() || !errors_.open()) {
            return false;
        }
        DWORD mode = PIPE_NOWAIT;
        SetNamedPipeHandleState(input_.writeEnd.get(), &mode, nullptr, nullptr);
        const std::array theirs{std::move(input_.readEnd), std::move(output_.writeEnd),
                                std::move(errors_.writeEnd)};
        for (const OwnedHandle& end : theirs) {
            SetHandleInformation(end.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        }
        STARTUPINFOA startup{.cb = sizeof(STARTUPINFOA),
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = theirs[0].get(),
                             .hStdOutput = theirs[1].get(),
                             .hStdError = theirs[2].get()};
        PROCESS_INFORMATION started{};
        if (!CreateProcessA(path.c_str(), commandLineOf(words).data(), nullptr, nullptr, TRUE,
                            CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr, folder.c_str(), &startup,
                            &started)) {
            return false;
        }
        program_.reset(started.hProcess);
        const OwnedHandle thread(started.hThread);
        if (!AssignProcessToJobObject(job_.get(), program_.get())) {
            TerminateProcess(program_.get(), 1);
            return false;
        }
        ResumeThread(thread.get());
        return true;
    }

    bool write(std::string_view bytes) override {
        DWORD written = 0;
        // As elsewhere, a program that has ended is noticed by its output.
        return WriteFile(input_.writeEnd.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                         nullptr) == 0 ||
               written == bytes.size();
    }

    void closeInput() override { input_.writeEnd.reset(); }

    Readable wait(std::chrono::milliseconds limit) override {
        // Unnamed pipes can't be waited on.
        for (const auto start = std::chrono::steady_clock::now();;) {
            const Readable ready{output_.waiting() != 0U, errors_.waiting() > 0U};
            const auto waited = std::chrono::steady_clock::now() - start;
            if (ready.output || ready.errors || waited >= limit) {
                return ready;
            }
            Sleep(waited < timeAwake ? 0 : 1);
        }
    }

    bool read(Stream stream, std::string& text) override {
        const ChildPipe& pipe = stream == Stream::Output ? output_ : errors_;
        const std::optional<DWORD> waiting = pipe.waiting();
        if (waiting > 0U) {
            std::string chunk(*waiting, '\0');
            DWORD count = 0;
            ReadFile(pipe.readEnd.get(), chunk.data(), *waiting, &count, nullptr);
            text.append(chunk, 0, count);
        }
        return waiting.has_value();
    }

    std::string ending() override {
        DWORD status = 0;
        return WaitForSingleObject(program_.get(), 0) == WAIT_OBJECT_0 &&
                       GetExitCodeProcess(program_.get(), &status)
                   ? fmt::format("ended with status {}", status)
                   : "";
    }

private:
    OwnedHandle job_;
    OwnedHandle program_;
    ChildPipe input_;
    ChildPipe output_;
    ChildPipe errors_;
};

} // namespace

Result<std::unique_ptr<SystemProcess>>
SystemProcess::start(const std::string& path, std::vector<std::string> words, const std::string& folder) {
    auto process = std::make_unique<WindowsProcess>();
    if (!process->launch(path, words, folder)) {
        return fail("", std::system_category().message(static_cast<int>(GetLastError())));
    }
    return process;
}

} // namespace lw::io

#endif
