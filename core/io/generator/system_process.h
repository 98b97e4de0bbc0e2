#pragma once

#include "core/base/result.h"

#include <chrono>
#include <memory>
#include <string_view>

namespace lw::io {

/// A running program and its three streams, in the system's own calls. QProcess won't do: it belongs to one
/// thread, and can't end a program's own children, or anything at all once we are killed.
class SystemProcess {
public:
    enum class Stream { Output, Errors };

    /// Which streams have something to read, or have just ended.
    struct Readable {
        bool output = false;
        bool errors = false;
    };

    /// `words` begin with the program's name. A failure's message is the system's.
    static Result<std::unique_ptr<SystemProcess>>
    start(const std::string& path, std::vector<std::string> words, const std::string& folder);

    SystemProcess() = default;
    SystemProcess(const SystemProcess&) = delete;
    SystemProcess& operator=(const SystemProcess&) = delete;
    /// Kills the program and all that it has started. The same happens however we end.
    virtual ~SystemProcess() = default;

    /// Never blocks. False unless all of it was taken.
    virtual bool write(std::string_view bytes) = 0;
    virtual void closeInput() = 0;
    virtual Readable wait(std::chrono::milliseconds limit) = 0;
    /// Adds what is waiting, without blocking. False at the stream's end.
    virtual bool read(Stream stream, std::string& text) = 0;
    /// How it ended; empty while it runs.
    virtual std::string ending() = 0;
};

} // namespace lw::io
