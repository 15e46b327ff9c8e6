#include "core/explain/hints/report.h"

#include "core/explain/as_drawn_words.h"
#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "core/logic/path.h"
#include "core/rate/rating.h"

#include <map>

namespace nonet {
namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    static std::vector<Paragraph> difficultyOf(const Puzzle& puzzle, const std::stop_token& stop)
    {
        Position position(puzzle);
        position.setUnique(true);
        std::map<Technique, int> uses;
        const Path path = solvePath(position, {.stop = stop});
        for (const Step& step : path.steps)
            ++uses[step.technique];
        QStringList needed;
        for (const auto& [technique, count] : uses)
            needed.prepend(tr("%1 (%n step(s))", "a technique and how often it is used", count)
                               .arg(nameOf(technique)));

        const Level level = levelOf(puzzle, stop);
        std::vector<Paragraph> report{
            {Sentence::fromMarkup(tr("Its level is <b>%1</b>.").arg(nameOf(level)))}};
        if (const std::optional<Ratings> ratings = rate(puzzle, stop)) {
            report[0].push_back(
                Sentence::fromMarkup(tr("It rates <b>%1</b> on the Sudoku Explainer scale, which "
                                        "runs from 1 to about 12.")
                                         .arg(QString::fromStdString(toText(ratings->rating)))));
        }
        if (!path.finished) {
            report.push_back({Sentence::fromMarkup(
                tr("The techniques that Nonet knows do not finish it. Where they find no way on, a "
                   "hint gives a digit from the solver."))});
        } else if (!needed.isEmpty()) {
            report.push_back(
                {Sentence::fromMarkup(tr("The techniques used to solve it, hardest first: %1.")
                                          .arg(Names::list(needed)))});
        }
        return report;
    }
};

} // namespace

std::vector<Paragraph> reportOn(const Puzzle& puzzle, const Details& details,
                                const std::stop_token& stop)
{
    const std::optional<Solvability> solvability = solvabilityOf(puzzle, stop);
    if (!solvability)
        return {};
    std::vector<Paragraph> report;
    if (puzzle.shape->asDrawn()) {
        for (const QString& sentence : AsDrawnWords::account(puzzle, details))
            report.push_back({Sentence::plain(sentence)});
    } else if (solvability == Solvability::One) {
        report = Report::difficultyOf(puzzle, stop);
    } else {
        report = {{BoardWords::solvability(puzzle, *solvability)}};
    }
    if (!details.description.empty())
        report.push_back({Sentence::plain(QString::fromStdString(details.description).left(4000))});
    return report;
}

} // namespace nonet
