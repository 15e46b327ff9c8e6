#include "core/drafting/editable_copy.h"

#include "core/model/fog_cover.h"

namespace nonet {

std::optional<Record> editableCopyOf(const Record& record)
{
    Record copy{record.puzzle, record.details};
    copy.details.level.reset();
    const Shape& shape = *record.puzzle.shape;
    if (!shape.asDrawn())
        return copy;
    if (shape.layout().openBoard)
        return std::nullopt;
    Layout layout = withFogLifted(shape.layout());
    layout.asDrawn.reset();
    const auto sure = Shape::make(layout);
    if (!sure)
        return std::nullopt;
    std::ranges::copy(shape.asDrawn()->claimed, std::back_inserter(layout.clues));
    const auto claimed = Shape::make(std::move(layout));
    copy.puzzle.shape = claimed ? *claimed : *sure;
    return copy;
}

} // namespace nonet
