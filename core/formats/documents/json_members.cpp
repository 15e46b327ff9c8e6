#include "core/formats/documents/json_members.h"

#include "core/formats/documents/json_keys.h"
#include "core/formats/text/ascii.h"

namespace nonet {

std::string_view findMember(const JsonMembers& members, std::string_view keys)
{
    for (; !keys.empty(); ascii::skip(keys, " ")) {
        const std::string_view key = ascii::takeWhile(keys, [](char c) { return c != ' '; });
        for (const JsonItems::Item& member : members) {
            if (std::ranges::equal(member.key, key, {}, ascii::toLower))
                return member.value;
        }
    }
    return {};
}

bool memberStartsWith(const JsonMembers& members, std::string_view key, std::string_view signs)
{
    std::string head(findMember(members, key).substr(0, 256));
    std::erase(head, '\n');
    return head.starts_with(signs);
}

} // namespace nonet
