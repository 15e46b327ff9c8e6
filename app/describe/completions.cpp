#include "app/describe/dialects.h"

namespace nonet::cli {
namespace {

QStringList namesOf(const Option& option)
{
    return QString::fromStdString(option.names).split(u',');
}

/// The values to offer, with spaces between them.
QString valuesOf(const Option& option)
{
    QStringList values;
    for (const std::string& value : option.choices.empty() ? option.suggestions : option.choices)
        values << QString::fromStdString(value);
    return values.join(u' ');
}

/// One word, in all three shells.
QString shellWord(QString text) { return u'\'' + text.replace(u'\'', R"('\'')") + u'\''; }

QString shellWord(const std::string& text) { return shellWord(QString::fromStdString(text)); }

/// What _arguments takes for one name of an option: `(-o --output)--output=[Write to]:FILE:_files`.
QString zshSpecOf(const Option& option, const QString& name)
{
    const QString help = QString::fromStdString(option.help).replace(u']', "\\]");
    const QString spec = u'(' + namesOf(option).join(u' ') + u')' + name;
    if (option.value.empty())
        return spec + u'[' + help + u']';
    const QString values = valuesOf(option);
    const QString action = values.isEmpty() ? " " : u'(' + values + u')';
    return QString("%1%2[%3]:%4:%5")
        .arg(spec, name.startsWith("--") ? "=" : "+", help, QString::fromStdString(option.value),
             option.mayNameFile ? "_files" : action);
}

QString fishFlagsOf(const Option& option)
{
    QString flags;
    for (const QString& name : namesOf(option))
        flags += name.startsWith("--") ? " -l " + name.mid(2) : " -s " + name.mid(1);
    if (!option.value.empty())
        flags += option.mayNameFile ? " -r -F" : " -x";
    // Without a label of its own, each value would be shown with the option's help.
    const QString label = "\\t" + QString::fromStdString(option.value).toLower();
    if (QString values = valuesOf(option); !values.isEmpty())
        flags += " -k -a " + shellWord(values.replace(u' ', label + u' ') + label);
    return flags + " -d " + shellWord(option.help);
}

} // namespace

QStringList describeForBash(const std::vector<Command>& commands)
{
    QStringList lines;
    QStringList commandNames;
    for (const Command& command : commands) {
        const QString commandName = QString::fromStdString(command.name);
        commandNames << commandName;
        QStringList optionNames;
        for (const Option& option : command.options) {
            optionNames << namesOf(option);
            if (option.value.empty())
                continue;
            const QString answer =
                option.mayNameFile ? "files=yes" : "words=" + shellWord(valuesOf(option));
            for (const QString& name : namesOf(option))
                lines << QString("    %1:%2) %3 ;;").arg(commandName, name, answer);
        }
        lines << QString("    %1:*) options=%2%3 ;;")
                     .arg(commandName, shellWord(optionNames.join(u' ') + " --help"),
                          command.takesInput ? " files=yes" : "");
    }
    return lines << "    :*) options='--help --version' words=" + shellWord(commandNames.join(u' '))
        + " ;;";
}

QStringList describeForZsh(const std::vector<Command>& commands)
{
    QStringList lines;
    for (const Command& command : commands) {
        lines << "commands+=(" + shellWord(command.name + ':' + command.summary) + u')'
              << "[[ $words[2] == " + shellWord(command.name) + " ]] && specs=(";
        for (const Option& option : command.options) {
            for (const QString& name : namesOf(option))
                lines << "    " + shellWord(zshSpecOf(option, name));
        }
        if (command.takesInput)
            lines << "    '*:input:_files'";
        lines << ")";
    }
    return lines;
}

QStringList describeForFish(const std::vector<Command>& commands)
{
    QStringList lines;
    for (const Command& command : commands) {
        const QString name = QString::fromStdString(command.name);
        const QString within =
            "complete -c nonet-cli -n '__fish_seen_subcommand_from " + name + u'\'';
        lines << "complete -c nonet-cli -n __fish_use_subcommand -f -a " + name + " -d "
                + shellWord(command.summary);
        if (!command.takesInput)
            lines << within + " -f";
        for (const Option& option : command.options)
            lines << within + fishFlagsOf(option);
    }
    return lines;
}

} // namespace nonet::cli
