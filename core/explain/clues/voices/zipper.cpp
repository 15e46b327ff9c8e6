#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::zipper {
namespace {

QString side(const SumSide& each)
{
    const bool isMiddle = 2 * each.index + 1 == std::ssize(each.clue.cells);
    return (isMiddle ? Voices::tr("the middle cell at %1") : Voices::tr("the pair at %1"))
        .arg(each.names.cells(each.cells));
}

} // namespace

extern const Voice voice{.rule = "zipper",
                         .side = side,
                         .rest = QT_TRANSLATE_NOOP("Voices", "the other cell of the pair")};

} // namespace nonet::reasons::voices::zipper
