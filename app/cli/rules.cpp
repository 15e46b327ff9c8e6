#include "app/cli/support/stream.h"
#include "core/rules/rule.h"

#include <QJsonObject>

namespace nonet::cli {
namespace {

Status runRules(const Arguments& arguments)
{
    const auto describe = [&](std::uint64_t index, Reply& reply) {
        const Rule& rule = *allRules()[index];
        const QString id = QString::fromUtf8(rule.kind.id);
        if (arguments.json)
            reply.json({{"rule", id},
                        {"summary", summaryOf(rule)},
                        {"generates", &rule.kind == &cageKind}});
        else
            reply.line(QStringList{id, summaryOf(rule)}.join(u'\t').toStdString());
    };
    return forEachNumber(arguments, allRules().size(), describe);
}

Command rulesCommand()
{
    return {
        .name = "rules",
        .summary = "List each rule's name and what it demands",
        .examples = {"nonet-cli rules"},
        .takesInput = false,
        .run = runRules,
    };
}

[[maybe_unused]] const bool rulesEnrolled = enrol(rulesCommand);

} // namespace
} // namespace nonet::cli
