#include "app/cli/support/command.h"

#include <algorithm>

namespace nonet::cli {
namespace {

std::vector<Command (*)()>& enrolledCommands()
{
    static std::vector<Command (*)()> commands;
    return commands;
}

Command withCommonOptions(Command command)
{
    constexpr std::uint64_t mostThreads = 1024;
    command.options.push_back({.names = "--json", .help = "Print each line as a JSON object"});
    command.options.push_back({.names = "--threads",
                               .value = "N",
                               .help = "Default: all cores. It never changes the output",
                               .range = NumberRange{1, mostThreads}});
    return command;
}

} // namespace

std::optional<std::string> Arguments::text(const std::string& option) const
{
    const auto found = values.find(option);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Arguments::number(const std::string& option) const
{
    const std::optional<std::string> digits = text(option);
    return digits ? std::optional<std::uint64_t>(std::stoull(*digits)) : std::nullopt;
}

bool enrol(Command (*describe)())
{
    enrolledCommands().push_back(describe);
    return true;
}

std::vector<Command> allCommands()
{
    std::vector<Command> commands;
    for (const auto describe : enrolledCommands())
        commands.push_back(withCommonOptions(describe()));
    std::ranges::sort(commands, {}, &Command::name);
    return commands;
}

} // namespace nonet::cli
