#include "app/cli/support/technique_option.h"

#include "core/logic/technique.h"

namespace nonet::cli {

Option takingTechnique(Option option)
{
    for (const Technique technique : allTechniques())
        option.choices.emplace_back(idOf(technique));
    option.choicesListedBy = "nonet-cli techniques";
    return option;
}

} // namespace nonet::cli
