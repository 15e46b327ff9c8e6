#include "app/describe/dialects.h"

namespace nonet::cli {
namespace {

/// Safe anywhere in a line of roff, and shown as it must be typed.
QString roff(const std::string& text)
{
    QString escaped = QString::fromStdString(text);
    escaped.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\'', "\\(aq");
    return escaped.startsWith(u'.') ? "\\&" + escaped : escaped;
}

QString bold(const std::string& text) { return "\\fB" + roff(text) + "\\fR"; }

/// "-o, --output FILE"
QString headingOf(const Option& option)
{
    const QString names = bold(option.names).replace(u',', "\\fR, \\fB");
    return option.value.empty() ? names : names + " \\fI" + roff(option.value) + "\\fR";
}

QString synopsisOf(const Command& command)
{
    QString synopsis = bold("nonet-cli " + command.name);
    for (const Option& option : command.options) {
        if (option.required)
            synopsis += u' ' + headingOf(option);
    }
    return synopsis + " [\\fIOPTION\\fR]..." + (command.takesInput ? " [\\fIINPUT\\fR]..." : "");
}

QStringList paragraphOf(const Option& option)
{
    QStringList lines{".TP", headingOf(option), roff(option.help) + u'.'};
    QStringList choices;
    for (const std::string& choice : option.choices)
        choices << "\\%" + bold(choice); // Never hyphenated.
    if (!choices.isEmpty())
        lines << "One of " + choices.join(", ") + u'.';
    if (option.range && option.range->most != NumberRange{}.most)
        lines << QString("From %1 to %2.").arg(option.range->least).arg(option.range->most);
    return lines;
}

} // namespace

QStringList describeForMan(const std::vector<Command>& commands)
{
    QStringList lines;
    for (const Command& command : commands) {
        lines << ".SS " + roff(command.name) << synopsisOf(command) << ".PP"
              << roff(command.summary) + u'.';
        for (const Option& option : command.options)
            lines << paragraphOf(option);
        lines << ".PP"
              << ".EX";
        for (const std::string& example : command.examples)
            lines << "$ " + roff(example);
        lines << ".EE";
    }
    return lines;
}

} // namespace nonet::cli
