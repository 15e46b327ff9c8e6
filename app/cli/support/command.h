#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace nonet::cli {

/// The exit status. Of several, the worst stands.
enum class Status : std::uint8_t {
    Fine = 0,
    /// Some puzzle got a no: invalid, no solution, several solutions.
    No = 1,
    /// Wrong usage, unreadable input, or output that could not be written.
    Trouble = 2,
};

struct NumberRange {
    std::uint64_t least = 0;
    std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
};

struct Option {
    /// "--count", or "-o,--output". Arguments knows it by the last name.
    std::string names;
    /// What the help calls its value: "N". Empty for a flag.
    std::string value;
    std::string help;
    /// If there are any, other values are refused.
    std::vector<std::string> choices;
    /// The command that --help names in place of choices that are too many to show.
    std::string choicesListedBy;
    /// If set, anything but a whole number in the range is refused.
    std::optional<NumberRange> range;
    bool required = false;
    /// What shells offer for a value that is not limited to choices.
    std::vector<std::string> suggestions;
    bool mayNameFile = false;
};

/// A command line that has passed the checks of its options.
struct Arguments {
    bool has(const std::string& option) const { return values.contains(option); }
    std::optional<std::string> text(const std::string& option) const;
    std::optional<std::uint64_t> number(const std::string& option) const;

    std::map<std::string, std::string> values;
    /// Files, `-`, puzzles and links.
    std::vector<std::string> inputs;
    bool json = false;
    int threads = 1;
};

/// The help, the man page and the shells' completions are all made from this.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    /// Whole command lines, for the help.
    std::vector<std::string> examples;
    bool takesInput = true;
    Status (*run)(const Arguments&) = nullptr;
};

/// A command's file ends with `const bool nameEnrolled = enrol(nameCommand);`, and is then part of
/// the program.
bool enrol(Command (*describe)());
/// In the order of their names, each with --json and --threads after its own options.
std::vector<Command> allCommands();

} // namespace nonet::cli
