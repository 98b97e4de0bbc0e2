#pragma once

#include "core/base/reader.h"
#include "core/base/seed.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace lw::app {

enum class ExitStatus { Done = 0, CheckFailed = 1, BadInput = 2 };

/// Binds the arguments of a program or command to variables. A name without dashes is positional, and is
/// required unless it is bound to an optional.
class Arguments {
public:
    /// Checks and stores one argument's text.
    using Store = std::function<Result<void>(const std::string&)>;

    Arguments(const std::string& program, const std::string& description);

    Arguments command(const std::string& name, const std::string& description);

    void flag(const std::string& name, bool& value, const std::string& help);
    void text(const std::string& name, std::string& value, const std::string& help);
    void text(const std::string& name, std::optional<std::string>& value, const std::string& help);
    /// An option that may be repeated, or one or more positional arguments.
    void texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
    /// Any number of positional arguments, also none.
    void optionalTexts(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void number(const std::string& name, double& value, NumberRange range, const std::string& help);
    void integer(const std::string& name, int& value, NumberRange range, const std::string& help);
    void seed(const std::string& name, std::optional<Seed>& value, const std::string& help);
    /// Two numbers, as in 1440x900.
    void size(const std::string& name, int& width, int& height, NumberRange range, const std::string& help);
    void custom(const std::string& name, const std::string& form, Store store, const std::string& help);

    /// `ids` are in the order of the enum's values.
    template <class Enum>
    void choice(const std::string& name, Enum& value, const std::vector<std::string>& ids,
                const std::string& help) {
        choiceByIndex(
            name, [&value](std::size_t index) { value = static_cast<Enum>(index); }, ids, help);
    }

    /// Nothing if the program should go on; otherwise help or an error has been printed.
    std::optional<ExitStatus> parse(int argc, const char* const* argv);

    /// For words that come from a file. Prints nothing, and has no --help or --version.
    Result<void> read(const std::vector<std::string>& words);

    bool has(const std::string& name) const;
    /// The texts that were given for an option, whoever declared it.
    std::vector<std::string> given(const std::string& name) const;

    /// Whether this command was the one given.
    bool chosen() const;

private:
    explicit Arguments(std::shared_ptr<CLI::App> app) : app_(std::move(app)) {}
    void choiceByIndex(const std::string& name, std::function<void(std::size_t)> store,
                       std::vector<std::string> ids, const std::string& help);

    std::shared_ptr<CLI::App> app_;
};

/// Prints each problem on standard error.
void printProblems(const Diagnostics& problems);

} // namespace lw::app
