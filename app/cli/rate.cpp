#include "app/cli/support/stream.h"
#include "core/logic/hardest.h"
#include "core/logic/path.h"
#include "core/rate/rating.h"
#include "core/solve/solve.h"

#include <QJsonObject>

namespace nonet::cli {
namespace {

/// What does not apply to a puzzle is left empty.
struct Difficulty {
    std::optional<Ratings> ratings;
    std::optional<Level> level;
    std::optional<Technique> hardest;
};

Difficulty difficultyOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    Difficulty difficulty{.ratings = rate(puzzle, stop),
                          .hardest = hardestTechniqueOf(puzzle, stop)};
    // A hidden single belongs to two levels; any other technique names its own.
    difficulty.level = difficulty.hardest > Technique::HiddenSingle ? levelOf(*difficulty.hardest)
                                                                    : levelOf(puzzle, stop);
    return difficulty;
}

QJsonObject difficultyFields(const Difficulty& difficulty)
{
    const auto number = [&](Rating Ratings::*part) {
        return difficulty.ratings ? QJsonValue(((*difficulty.ratings).*part).tenths / 10.0)
                                  : QJsonValue();
    };
    const auto id = [](const auto& named) {
        return named ? QJsonValue(QString::fromUtf8(idOf(*named))) : QJsonValue();
    };
    return {{"rating", number(&Ratings::rating)},
            {"pearl", number(&Ratings::pearl)},
            {"diamond", number(&Ratings::diamond)},
            {"level", id(difficulty.level)},
            {"hardest", id(difficulty.hardest)}};
}

std::string difficultyLine(const Difficulty& difficulty)
{
    std::string line = difficulty.ratings ? toText(difficulty.ratings->rating) : "-";
    line.append("\t").append(idOf(*difficulty.level));
    return line.append("\t").append(difficulty.hardest ? idOf(*difficulty.hardest) : "-");
}

Status runRate(const Arguments& arguments)
{
    return forEachPuzzle(arguments, [&](const Record& record, Reply& reply) {
        const std::uint64_t count = solve(record.puzzle, {.keep = 0, .stop = reply.stop()}).count;
        if (count == 1) {
            const Difficulty difficulty = difficultyOf(record.puzzle, reply.stop());
            if (arguments.json)
                reply.json(record.puzzle, difficultyFields(difficulty));
            else
                reply.line(difficultyLine(difficulty));
            return;
        }
        reply.raise(Status::No);
        const char* const verdict = count == 0 ? "none" : "multiple";
        if (arguments.json) {
            QJsonObject fields = difficultyFields({});
            fields.insert("result", verdict);
            reply.json(record.puzzle, fields);
        } else {
            reply.line(verdict);
        }
    });
}

Command rateCommand()
{
    return {
        .name = "rate",
        .summary = "Print each puzzle's Sudoku Explainer rating, level and hardest technique",
        .examples = {"nonet-cli rate puzzles.txt",
                     "nonet-cli generate --count 10 | nonet-cli rate --json"},
        .run = runRate,
    };
}

[[maybe_unused]] const bool rateEnrolled = enrol(rateCommand);

} // namespace
} // namespace nonet::cli
