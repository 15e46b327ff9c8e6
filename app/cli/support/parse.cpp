// The only unit that includes CLI11, whose headers are slow to compile.

#include "app/cli/support/parse.h"

#include "app/cli/support/console.h"
#include "core/solve/vector/target.h"

#include <QThread>

#include <CLI/CLI.hpp>

#include <charconv>

namespace nonet::cli {
namespace {

/// CLI11's own check would take 010 as octal and wrap -1 round.
CLI::Validator wholeNumberIn(NumberRange range)
{
    const auto check = [range](const std::string& text) -> std::string {
        std::uint64_t number = 0;
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, number);
        if (error == std::errc() && stop == end && number >= range.least && number <= range.most)
            return {};
        return "'" + text + "' is not a whole number from " + std::to_string(range.least) + " to "
            + std::to_string(range.most);
    };
    return {check, ""};
}

void addOption(CLI::App& app, const Option& option, Arguments& arguments)
{
    const std::string key = option.names.substr(option.names.rfind(',') + 1);
    if (option.value.empty()) {
        app.add_flag_callback(
               option.names, [key, &arguments] { arguments.values[key]; }, option.help)
            ->disable_flag_override();
        return;
    }
    const auto store = [key, &arguments](const std::string& text) { arguments.values[key] = text; };
    CLI::Option* added = app.add_option_function<std::string>(option.names, store, option.help)
                             ->type_name(option.value)
                             ->required(option.required);
    if (!option.choicesListedBy.empty()) {
        added->check(CLI::IsMember(option.choices).description(""));
        added->description(option.help + "; see '" + option.choicesListedBy + "'");
    } else if (!option.choices.empty()) {
        added->check(CLI::IsMember(option.choices));
    }
    if (option.range)
        added->check(wholeNumberIn(*option.range));
}

void addCommand(CLI::App& program, const Command& command, Invocation& invocation)
{
    CLI::App& app = *program.add_subcommand(command.name, command.summary);
    app.callback([&invocation, run = command.run] { invocation.run = run; });
    if (command.takesInput) {
        app.add_option("INPUT", invocation.arguments.inputs,
                       "Files, puzzles or links; - or nothing for standard input")
            ->type_name("");
    }
    for (const Option& option : command.options)
        addOption(app, option, invocation.arguments);

    std::string footer = "Examples:";
    for (const std::string& example : command.examples)
        footer += "\n  " + example;
    app.footer(footer);
}

std::string describeProgram(const std::vector<Command>& commands)
{
    std::string text = "Examples:";
    for (const Command& command : commands) {
        if (!command.examples.empty())
            text += "\n  " + command.examples.front();
    }
    return text
        + "\n\n'nonet-cli COMMAND --help' lists a command's options.\n"
          "Exit status: 0 when all is well, 1 when some puzzle got a no, 2 for wrong usage or\n"
          "unreadable input.";
}

std::string describeMisuse(const CLI::App& program, const CLI::ParseError& error)
{
    const auto chosen = program.get_subcommands();
    const std::string command = chosen.empty() ? "" : chosen.front()->get_name() + " ";
    std::string cause = error.what();
    // CLI11 would list all that it did not take, backwards. The first is the one to mend.
    const std::vector<std::string> unknown = program.remaining(true);
    if (dynamic_cast<const CLI::ExtrasError*>(&error) && !unknown.empty()) {
        const bool isOption = unknown.front().starts_with('-');
        cause = (isOption ? "unknown option '" : "unknown command or argument '") + unknown.front()
            + "'";
    }
    return cause + "\nTry 'nonet-cli " + command + "--help'.";
}

} // namespace

Result<Invocation, Status> parseCommandLine(int argc, char** argv)
{
    const std::vector<Command> commands = allCommands();
    CLI::App program("Solves, rates, explains and makes Sudoku puzzles.", "nonet-cli");
    program.set_version_flag("--version", "nonet-cli " NONET_VERSION);
    program.require_subcommand(0, 1);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    Invocation invocation;
    for (const Command& command : commands)
        addCommand(program, command, invocation);
    program.footer(describeProgram(commands));

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        return print(text.str()) ? Status::Fine : Status::Trouble;
    } catch (const CLI::ParseError& error) {
        return refuse(QString::fromStdString(describeMisuse(program, error)));
    }
    if (!invocation.run) {
        printMessages(program.help());
        return Status::Trouble;
    }
    if (!widestAllowedTarget())
        return refuse(QStringLiteral("NONET_VECTORS must be avx2, sse4 or none."));
    Arguments& arguments = invocation.arguments;
    arguments.json = arguments.has("--json");
    arguments.threads =
        static_cast<int>(arguments.number("--threads").value_or(QThread::idealThreadCount()));
    return invocation;
}

} // namespace nonet::cli
