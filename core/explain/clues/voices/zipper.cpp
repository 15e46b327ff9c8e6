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

extern const Voice voice{
    .rule = "zipper",
    .side = side,
    .mate = QT_TRANSLATE_NOOP("Voices", "its partner at %1"),
    .alike = QT_TRANSLATE_NOOP("Voices", "Every other pair must make the same total.")};

} // namespace nonet::reasons::voices::zipper
