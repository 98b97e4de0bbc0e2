#include "app/arguments/arguments.h"

#include "core/base/text.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cmath>

namespace lw::app {
namespace {

bool isPositional(const std::string& name) {
    return !name.starts_with('-');
}

Result<double> numberIn(const std::string& text, NumberRange range, bool whole) {
    const auto value = parseNumber(text);
    if (!value || !range.contains(*value) || (whole && *value != std::floor(*value))) {
        return fail("", fmt::format("must be a {} from {} to {}, not {}", whole ? "whole number" : "number",
                                    exactNumber(range.min), exactNumber(range.max), inQuotes(text)));
    }
    return *value;
}

} // namespace

Arguments::Arguments(const std::string& program, const std::string& description)
    : app_(std::make_shared<CLI::App>(description, program)) {
    app_->set_version_flag("--version", "Landwright " LANDWRIGHT_VERSION);
    app_->get_formatter()->column_width(34);
}

Arguments Arguments::command(const std::string& name, const std::string& description) {
    app_->require_subcommand(1);
    return Arguments(std::shared_ptr<CLI::App>(app_, app_->add_subcommand(name, description)));
}

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
}

void Arguments::text(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help)->required(isPositional(name));
}

void Arguments::text(const std::string& name, std::optional<std::string>& value, const std::string& help) {
    app_->add_option_function<std::string>(
        name, [&value](const std::string& text) { value = text; }, help);
}

void Arguments::texts(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    app_->add_option(name, values, help)->allow_extra_args(isPositional(name))->required(isPositional(name));
}

void Arguments::optionalTexts(const std::string& name, std::vector<std::string>& values,
                              const std::string& help) {
    app_->add_option(name, values, help);
}

void Arguments::number(const std::string& name, double& value, NumberRange range, const std::string& help) {
    const auto store = [&value, range](const std::string& text) {
        return numberIn(text, range, false).map([&value](double number) { value = number; });
    };
    custom(name, "NUMBER", store, help);
}

void Arguments::integer(const std::string& name, int& value, NumberRange range, const std::string& help) {
    const auto store = [&value, range](const std::string& text) {
        return numberIn(text, range, true).map([&value](double number) { value = static_cast<int>(number); });
    };
    custom(name, "N", store, help);
}

void Arguments::seed(const std::string& name, std::optional<Seed>& value, const std::string& help) {
    const auto store = [&value](const std::string& text) {
        return parseSeed(text).map([&value](Seed seed) { value = seed; });
    };
    custom(name, "N", store, help);
}

void Arguments::size(const std::string& name, int& width, int& height, NumberRange range,
                     const std::string& help) {
    const auto store = [&width, &height, range](const std::string& text) -> Result<void> {
        const std::vector<std::string> sides = split(lowerAscii(text), 'x');
        if (sides.size() != 2 || !numberIn(sides[0], range, true) || !numberIn(sides[1], range, true)) {
            return fail("", fmt::format("must be WIDTHxHEIGHT, each from {} to {} pixels, not {}", range.min,
                                        range.max, inQuotes(text)));
        }
        width = static_cast<int>(*parseNumber(sides[0]));
        height = static_cast<int>(*parseNumber(sides[1]));
        return {};
    };
    custom(name, "WxH", store, help);
}

void Arguments::custom(const std::string& name, const std::string& form, Store store,
                       const std::string& help) {
    const auto check = [name, store = std::move(store)](const std::string& text) {
        if (const auto stored = store(text); !stored) {
            throw CLI::ValidationError(name, describe(stored.error()));
        }
    };
    app_->add_option_function<std::string>(name, check, help)->type_name(form)->required(isPositional(name));
}

void Arguments::choiceByIndex(const std::string& name, std::function<void(std::size_t)> store,
                              std::vector<std::string> ids, const std::string& help) {
    const std::string form = join(ids, "|");
    const auto pick = [store = std::move(store),
                       ids = std::move(ids)](const std::string& text) -> Result<void> {
        const auto found = std::ranges::find(ids, text);
        if (found == ids.end()) {
            return fail("", unknownName("value", text, ids));
        }
        store(found - ids.begin());
        return {};
    };
    custom(name, form, pick, help);
}

std::optional<ExitStatus> Arguments::parse(int argc, const char* const* argv) {
    std::vector<std::string> commands;
    for (const CLI::App* command : app_->get_subcommands([](const CLI::App*) { return true; })) {
        commands.push_back(command->get_name());
    }
    if (!commands.empty() && argc < 2) {
        std::cerr << app_->help();
        return ExitStatus::BadInput;
    }
    if (!commands.empty() && isPositional(argv[1]) &&
        std::ranges::find(commands, argv[1]) == commands.end()) {
        printProblems({{"", unknownName("command", argv[1], commands)}});
        return ExitStatus::BadInput;
    }
    try {
        app_->parse(argc, argv);
    } catch (const CLI::Success& request) {
        app_->exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        printProblems({{"", error.what()}});
        std::cerr << "Add --help to see what is allowed.\n";
        return ExitStatus::BadInput;
    }
    return std::nullopt;
}

Result<void> Arguments::read(const std::vector<std::string>& words) {
    app_->set_help_flag();
    app_->set_version_flag();
    try {
        // CLI11 takes them from the back.
        app_->parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        return fail("", error.what());
    }
    return {};
}

bool Arguments::has(const std::string& name) const {
    return app_->get_option_no_throw(name) != nullptr;
}

std::vector<std::string> Arguments::given(const std::string& name) const {
    return app_->get_option(name)->results();
}

bool Arguments::chosen() const {
    return app_->parsed();
}

void printProblems(const Diagnostics& problems) {
    for (const Diagnostic& problem : problems) {
        std::cerr << "error: " << describe({problem}) << '\n';
    }
}

} // namespace lw::app
