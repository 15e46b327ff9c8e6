#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::odd_even {
namespace {

QString mark(const Clue& clue, const QString& cell)
{
    return (clue.numbers[0] == 1 ? Voices::tr("There is such a disc at %1.")
                                 : Voices::tr("There is such a square at %1."))
        .arg(cell);
}

} // namespace

extern const Voice voice{.rule = "odd-even", .mark = mark, .kind = kindByParity};

} // namespace nonet::reasons::voices::odd_even
