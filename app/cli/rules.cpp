#include "app/cli/support/stream.h"
#include "core/explain/rule_set_words.h"
#include "core/rules/rule.h"

#include <QJsonObject>

namespace nonet::cli {
namespace {

struct ListedRule {
    std::string id;
    QString summary;
};

/// The rule sets of houses, and then the rules of clues.
std::vector<ListedRule> listedRules()
{
    std::vector<ListedRule> listed;
    for (const Variant variant : plainVariants()) {
        if (!addsClues(variant))
            listed.push_back({idOf(variant), summaryOf(variant)});
    }
    for (const Rule* rule : allRules())
        listed.push_back({std::string(rule->kind.id), summaryOf(*rule)});
    return listed;
}

Status runRules(const Arguments& arguments)
{
    const std::vector<ListedRule> listed = listedRules();
    const auto describe = [&](std::uint64_t index, Reply& reply) {
        const ListedRule& rule = listed[index];
        if (arguments.json)
            reply.json({{"rule", QString::fromStdString(rule.id)},
                        {"summary", rule.summary},
                        {"generates", variantFromId(rule.id).has_value()}});
        else
            reply.line(rule.id + '\t' + rule.summary.toStdString());
    };
    return forEachNumber(arguments, listed.size(), describe);
}

Command rulesCommand()
{
    return {
        .name = "rules",
        .summary = "List each rule's identifier and what it demands",
        .examples = {"nonet-cli rules", "nonet-cli rules --json"},
        .takesInput = false,
        .run = runRules,
    };
}

[[maybe_unused]] const bool rulesEnrolled = enrol(rulesCommand);

} // namespace
} // namespace nonet::cli
