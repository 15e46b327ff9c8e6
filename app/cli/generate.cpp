#include "core/generate/generate.h"

#include "app/cli/generate_options.h"
#include "app/cli/support/console.h"
#include "app/cli/support/progress_bar.h"
#include "app/cli/support/stream.h"
#include "core/booklet/booklet.h"
#include "core/explain/grammar.h"
#include "core/explain/hints/short_hints.h"
#include "core/explain/refusal.h"
#include "core/formats/one_line.h"
#include "core/generate/board_maker.h"
#include "core/generate/full_grid.h"
#include "core/generate/series.h"
#include "core/generate/vetting.h"
#include "core/logic/path.h"
#include "core/model/symbols.h"
#include "core/model/validator.h"
#include "core/solve/solve.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace nonet::cli {
namespace {

struct GenerateCommand {
    Q_DECLARE_TR_FUNCTIONS(GenerateCommand)
};

QString refusalText(const Refusal& refusal, const Request& request)
{
    QString text = explain(refusal, request);
    const std::string options = refusal.nearest ? optionsBetween(request, *refusal.nearest) : "";
    if (options.empty())
        return text;
    return joinSentences(
        {text, GenerateCommand::tr("Try %1.").arg(QString::fromStdString(options))});
}

void replyWith(const Series::Member& member, std::optional<Level> level, const Arguments& arguments,
               Reply& reply)
{
    const auto& [puzzle, solution] = member.generated;
    if (!arguments.json)
        return reply.line(toOneLine(puzzle));
    // Logic has nothing to do in a full grid, and cannot finish one whose values can be swapped.
    if (!level && !isFull(puzzle.givens) && interchangeableDigits(puzzle).empty())
        level = levelOf(puzzle, reply.stop());
    reply.json(puzzle,
               {{"solution", QString::fromStdString(toLine(solution))},
                {"givens", filledCount(puzzle.givens)},
                {"level", level ? QJsonValue(QString::fromUtf8(idOf(*level))) : QJsonValue()},
                {"seed", QString::number(member.seed)}});
}

Status printFullGrids(const Arguments& arguments, Request request, std::uint64_t count)
{
    // Any full grid can have clues drawn round it, so they would only be in the way.
    request.variant = withoutDrawnClues(request.variant);
    const Result<Request, Refusal> framed = vetAndFrame(request);
    if (!framed)
        return refuse(refusalText(framed.error(), request));
    const bool ordered = arguments.has("--ordered");
    return forEachNumber(arguments, count, [&](std::uint64_t index, Reply& reply) {
        const std::uint64_t seed = seedInSeries(request.seed, index);
        Random random(seed);
        std::optional<Generated> board = randomBoard(*framed, random, reply.stop());
        if (board && ordered) {
            board->solution = withFirstRowInOrder(*framed->shape, std::move(board->solution));
            board->puzzle.givens = board->solution;
        }
        // Not every rule survives the renaming of digits.
        if (!board || (ordered && !isSolved(*board->puzzle.shape, board->solution))) {
            reply.message(explain({Refusal::Cause::NoFullGrid}, request));
            return reply.raise(Status::Trouble);
        }
        replyWith({std::move(*board), seed}, std::nullopt, arguments, reply);
    });
}

Result<Series, Refusal> startShowingProgress(const Arguments& arguments, const Request& request)
{
    ProgressBar bar;
    const std::optional<std::uint64_t> words = arguments.number("--longest-hint");
    return Series::start(
        request, [&](double share) { bar.show(0, share); },
        words ? makerOfShortHints(static_cast<int>(*words)) : Series::makeAsAsked);
}

Status printPuzzles(Arguments arguments, const Request& request, std::uint64_t count)
{
    Result<Series, Refusal> series = startShowingProgress(arguments, request);
    if (!series)
        return refuse(refusalText(series.error(), request));
    if (!series->allowsAnyOrder())
        arguments.threads = 1;

    bool hasRunDry = false;
    return forEachNumber(arguments, count, [&](std::uint64_t index, Reply& reply) {
        if (hasRunDry)
            return;
        const Result<Series::Member, Refusal> member = series->at(index, reply.stop());
        if (member)
            return replyWith(*member, request.level, arguments, reply);
        if (!series->allowsAnyOrder())
            hasRunDry = true;
        reply.message(refusalText(member.error(), request));
        reply.raise(Status::Trouble);
    });
}

/// Each level has a seed of its own, since one seed often gives every level the same solution.
Status printRisingPuzzles(const Arguments& arguments, Request request, std::uint64_t count)
{
    const Level hardest = *levelFromId(*arguments.text("--up-to"));
    if (!request.level || *request.level > hardest)
        return refuse(
            GenerateCommand::tr("--up-to needs a --level to start from, which is no harder."));
    const std::vector<Level> levels =
        levelsBetween(*request.level, hardest, request.variant, request.shape->size());
    if (levels.empty())
        return printPuzzles(arguments, request, count);
    const std::vector<std::uint64_t> shares = sharesOf(count, levels.size());
    const std::uint64_t seed = request.seed;
    std::uint64_t made = 0;
    Status status = Status::Fine;
    for (std::size_t index = 0; index < levels.size() && status == Status::Fine; ++index) {
        request.level = levels[index];
        request.seed = seedInSeries(seed, made);
        made += shares[index];
        if (shares[index] > 0)
            status = printPuzzles(arguments, request, shares[index]);
    }
    return status;
}

Status runGenerate(const Arguments& arguments)
{
    const Result<Request, QString> request = requestFrom(arguments);
    if (!request)
        return refuse(request.error());
    const std::uint64_t count = arguments.number("--count").value_or(1);
    if (arguments.has("--full-grids") || arguments.has("--ordered"))
        return printFullGrids(arguments, *request, count);
    if (arguments.has("--up-to"))
        return printRisingPuzzles(arguments, *request, count);
    return printPuzzles(arguments, *request, count);
}

Command generateCommand()
{
    return {
        .name = "generate",
        .summary = "Print new puzzles",
        .options = generateOptions(),
        .examples = {"nonet-cli generate --level medium --count 10",
                     "nonet-cli generate --level easy --up-to advanced --count 6",
                     "nonet-cli generate --technique swordfish --seed 1",
                     "nonet-cli generate --rating 7.0..7.5 --symmetry mirror --json",
                     "nonet-cli generate --variant killer+diagonal --level medium",
                     "nonet-cli generate --variant killer --level medium --longest-hint 150",
                     "nonet-cli generate --loose --max-distinct 7"},
        .takesInput = false,
        .run = runGenerate,
    };
}

[[maybe_unused]] const bool generateEnrolled = enrol(generateCommand);

} // namespace
} // namespace nonet::cli
