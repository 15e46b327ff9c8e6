#pragma once

#include "app/cli/support/command.h"

#include <QString>

#include <cstdio>
#include <string_view>

namespace nonet::cli {

/// Stops Windows from changing the line ends of standard input and output, which would spoil a PDF.
void useBinaryStreams();

// No control character reaches standard error, or a standard output that is a terminal.

/// Writes to standard output at once. The first failure is reported, and all later calls fail too.
[[nodiscard]] bool print(std::string_view text);
/// Writes whole lines to standard error.
void printMessages(std::string_view lines);
/// Says on standard error why the command cannot be carried out, and returns Status::Trouble.
Status refuse(const QString& reason);

bool isTerminal(std::FILE* stream);
/// Shows a passing line on standard error in place of the last one. Other text for the terminal
/// wipes it first, and so does an empty line.
void showStatus(std::string line);

} // namespace nonet::cli
