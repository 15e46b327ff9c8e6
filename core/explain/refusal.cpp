#include "core/explain/refusal.h"

#include "core/explain/grammar.h"
#include "core/explain/names.h"
#include "core/explain/sentence.h"
#include "core/generate/variant.h"
#include "core/model/validator.h"

namespace nonet {
namespace {

class RefusalWords {
    Q_DECLARE_TR_FUNCTIONS(Refusal)

public:
    explicit RefusalWords(const Request& request)
        : request_(request), frame_(frameFor(request)), shape_(*frame_)
    {}

    QString reason(Refusal::Cause cause) const
    {
        using enum Refusal::Cause;
        switch (cause) {
        case Stopped:
            break;
        case NoFullGrid:
            return tr("No way to fill the board under these rules was found.");
        case BadSolution:
            return badSolution();
        case NoMoreFromSolution:
            return tr("No more different puzzles with this solution were found.");
        case LevelOutOfReach:
            return levelOutOfReach();
        case TechniqueOutOfReach:
            return tr("No %1 puzzle was found whose hardest technique is “%2”.")
                .arg(board(), nameOf(*request_.technique));
        case TechniqueNotMet:
            return tr("No such %1 puzzle was found whose steps use “%2”.")
                .arg(board(), nameOf(*request_.technique));
        case TechniqueOnlyInStock:
            return tr("“%1” is so rare that Nonet deals it from a stock of classic 9×9 puzzles, "
                      "with no choice of symmetry, rating, solution or digits.")
                .arg(nameOf(*request_.technique));
        case RatingOutOfReach:
            return ratingOutOfReach();
        case TooFewValues:
            return tr("No %1 puzzle was found that gives only %n different digit(s).", nullptr,
                      *request_.maxDistinct)
                .arg(board());
        case HintsTooLong:
            return tr("No such puzzle was found whose hints are all that short. Allow more words, "
                      "or ask for an easier level.");
        case MinimalOutOfReach:
            return tr("No puzzle with this symmetry was found in which every given is needed.");
        case TechniqueAgainstLevel:
            return tr("“%1” is never the hardest technique at the level “%2”.")
                .arg(nameOf(*request_.technique), nameOf(*request_.level));
        case TechniqueAgainstRules:
            return missingPrerequisite(prerequisiteOf(*request_.technique))
                .arg(nameOf(*request_.technique));
        case TooSimpleForRules:
            return tr("Techniques that simple make no use of these rules.");
        case RulesAgainstEachOther:
            return tr("These rules do not combine.");
        case RulesAgainstSize:
            return tr("These rules do not come in size %1.").arg(shape_.size());
        case RatingAgainstShape:
            return tr("Only classic 9×9 puzzles have a rating.");
        case FewValuesNeedLoose:
            return tr("Two digits that are not given can always be swapped, so such a puzzle has "
                      "more than one solution.");
        case FewValuesAgainstDifficulty:
            return tr("Two digits that are not given can always be swapped, so logic cannot finish "
                      "such a puzzle, and it has no level or rating.");
        }
        return tr("The search was cancelled.");
    }

    QString offer(const Request& nearest) const
    {
        if (nearest.variant != request_.variant)
            return tr("The nearest rules are “%1”.")
                .arg(QString::fromStdString(idOf(nearest.variant)));
        if (nearest.shape->size() != shape_.size())
            return tr("The nearest size is %1.").arg(nearest.shape->size());
        if (nearest.level && nearest.level != request_.level)
            return tr("The nearest level is “%1”.").arg(nameOf(*nearest.level));
        if (nearest.technique && nearest.technique != request_.technique)
            return tr("The nearest technique is “%1”.").arg(nameOf(*nearest.technique));
        if (nearest.rating && nearest.rating != request_.rating)
            return tr("The nearest rating is %1.").arg(number(nearest.rating->lowest));
        if (nearest.rating != request_.rating)
            return tr("The rest can be had without a rating.");
        if (nearest.maxDistinct && nearest.maxDistinct != request_.maxDistinct)
            return tr("The nearest is %n different digit(s).", nullptr, *nearest.maxDistinct);
        if (nearest.loose != request_.loose)
            return tr("It can be unique apart from that swap.");
        if (nearest.symmetry != request_.symmetry)
            return tr("There are such puzzles without symmetry.");
        return tr("A random solution can be used instead.");
    }

private:
    static ShapePtr frameFor(const Request& request)
    {
        const bool fits = std::ranges::count(sizesFor(request.variant), request.shape->size()) > 0;
        return fits ? frameOf(request.shape, request.variant) : request.shape;
    }

    static QString missingPrerequisite(Prerequisite prerequisite)
    {
        if (prerequisite == Prerequisite::Clues)
            return tr("“%1” needs clues such as lines or dots.");
        return prerequisite == Prerequisite::Cages ? tr("“%1” needs the cages of a killer.")
                                                   : tr("“%1” needs the regions of a jigsaw.");
    }

    static QString number(Rating rating) { return QString::fromStdString(toText(rating)); }

    QString board() const
    {
        return QStringLiteral("%1×%2").arg(shape_.rowCount()).arg(shape_.columnCount());
    }

    QString badSolution() const
    {
        const Grid& grid = *request_.solution;
        const Names names(shape_);
        if (grid.size() != shape_.cellCount())
            return tr("The solution does not fit a %1 board.").arg(board());
        for (const Cell cell : shape_.cells()) {
            if (grid[cell] == noDigit)
                return tr("The solution is not complete: %1 is empty.").arg(names.cell(cell));
        }
        const std::vector<Conflict> conflicts = findConflicts(shape_, grid);
        if (conflicts.empty() && !shape_.cluesBesideCages().empty())
            return tr("The solution is not valid: it breaks one of the rules.");
        if (conflicts.empty())
            return tr("The solution is not valid: it breaks a cage.");
        return tr("The solution is not valid: %1 holds %2 more than once.")
            .arg(names.house(conflicts.front().house), Names::digit(conflicts.front().digit));
    }

    QString levelOutOfReach() const
    {
        if (!addsClues(request_.variant)
            && *request_.level > levelsFor(request_.variant, shape_.size()).back()) {
            return tr("A %1 board is too small for the level “%2”: simpler techniques finish all "
                      "of its puzzles.")
                .arg(board(), nameOf(*request_.level));
        }
        return tr("No such %1 puzzle was found at the level “%2”.")
            .arg(board(), nameOf(*request_.level));
    }

    QString ratingOutOfReach() const
    {
        const auto [lowest, highest] = *request_.rating;
        if (lowest == highest)
            return tr("No such puzzle rated %1 is within reach.").arg(number(lowest));
        return tr("No such puzzle rated from %1 to %2 is within reach.")
            .arg(number(lowest), number(highest));
    }

    const Request& request_;
    ShapePtr frame_;
    const Shape& shape_;
};

} // namespace

QString explain(const Refusal& refusal, const Request& request)
{
    const RefusalWords words(request);
    const QString reason = polished(words.reason(refusal.cause));
    return refusal.nearest ? joinSentences({reason, words.offer(*refusal.nearest)}) : reason;
}

} // namespace nonet
