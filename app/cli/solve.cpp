#include "core/solve/solve.h"

#include "app/cli/support/stream.h"
#include "core/formats/drawing.h"
#include "core/formats/layouts.h"
#include "core/formats/puzzle_json.h"
#include "core/logic/basic_pass.h"
#include "core/model/symbols.h"
#include "core/setting/census.h"
#include "core/solve/overlay/patterns.h"
#include "core/solve/vector/target.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace nonet::cli {
namespace {

SolveMethod methodNamed(const std::string& name)
{
    if (name == "patterns")
        return SolveMethod::Patterns;
    return name == "backtrack" ? SolveMethod::Backtrack : SolveMethod::Auto;
}

QJsonArray candidatesInJson(const CellMap<Digits>& candidates)
{
    QJsonArray cells;
    for (const Digits digits : candidates) {
        QJsonArray values;
        for (const Digit digit : digits)
            values.append(digit);
        cells.append(values);
    }
    return cells;
}

class SolveCommand {
    Q_DECLARE_TR_FUNCTIONS(SolveCommand)

public:
    explicit SolveCommand(const Arguments& arguments)
        : limit_(arguments.number("--max-solutions").value_or(2)),
          method_(methodNamed(arguments.text("--method").value_or("auto"))),
          logicFirst_(method_ == SolveMethod::Patterns && !arguments.has("--no-logic")),
          count_(arguments.has("--count")), all_(arguments.has("--all")),
          loose_(arguments.has("--loose")), grid_(arguments.has("--grid")),
          candidates_(arguments.has("--candidates")), verbose_(arguments.has("--verbose")),
          json_(arguments.json)
    {}

    void answer(const Puzzle& puzzle, Reply& reply) const
    {
        if (method_ == SolveMethod::Patterns && !puzzle.shape->isClassicNine())
            reply.reject(tr("Pattern overlay is for classic 9x9 puzzles only."));
        else if (json_)
            answerInJson(puzzle, reply);
        else
            answerInText(puzzle, reply);
    }

private:
    struct Outcome {
        Solutions solutions;
        std::optional<BasicPass> pass;
        double seconds = 0;
    };

    Outcome search(const Puzzle& puzzle, std::function<void(const Grid&)> onSolution,
                   Reply& reply) const
    {
        using Clock = std::chrono::steady_clock;
        // Reading the clock is a tenth of an easy puzzle's time.
        const auto now = [&] { return json_ || verbose_ ? Clock::now() : Clock::time_point(); };
        const auto start = now();
        Outcome outcome;
        const Puzzle* searched = &puzzle;
        if (logicFirst_) {
            outcome.pass = runBasicPass(puzzle, reply.stop());
            const Puzzle& narrowed = outcome.pass->narrowed;
            if (!loose_ || interchangeableDigits(narrowed) == interchangeableDigits(puzzle))
                searched = &narrowed;
        }
        outcome.solutions = solve(*searched,
                                  {.maxSolutions = limit_,
                                   .keep = onSolution || count_ ? 0U : 1U,
                                   .loose = loose_,
                                   .stop = reply.stop(),
                                   .onSolution = std::move(onSolution),
                                   .method = method_});
        outcome.seconds = std::chrono::duration<double>(now() - start).count();
        if (outcome.solutions.count != 1)
            reply.raise(Status::No);
        else if (limit_ != 1 && !loose_)
            reply.setKnownUnique();
        if (verbose_)
            report(*searched, outcome, reply);
        return outcome;
    }

    void answerInText(const Puzzle& puzzle, Reply& reply) const
    {
        const auto show = [&](const Grid& solution) {
            if (grid_)
                reply.line(drawGrid(*puzzle.shape, solution));
            else
                reply.line(solution);
        };
        const Solutions solutions =
            search(puzzle, all_ ? std::function(show) : nullptr, reply).solutions;
        if (count_)
            reply.line(std::to_string(solutions.count));
        else if (solutions.count == 0)
            reply.line("none");
        else if (!all_ && !candidates_ && solutions.count > 1)
            reply.line("multiple");
        else if (!all_ && !candidates_)
            show(solutions.grids.front());
        if (candidates_ && solutions.count > 0)
            showCandidates(puzzle, reply);
    }

    static CellMap<Digits> candidatesOf(const Puzzle& puzzle, const Reply& reply)
    {
        return trueCandidates(puzzle, reply.stop(), Perseverance::Endless).candidates;
    }

    void showCandidates(const Puzzle& puzzle, Reply& reply) const
    {
        CellMap<std::string> texts(puzzle.givens.size());
        std::ranges::transform(candidatesOf(puzzle, reply), texts.begin(), symbolsOf);
        std::string line;
        for (const std::string& text : texts)
            line += (line.empty() ? "" : " ") + text;
        reply.line(grid_ ? drawCells(*puzzle.shape, texts) : line);
    }

    /// The solutions come first and as they are found, since there may be more than memory holds.
    void answerInJson(const Puzzle& puzzle, Reply& reply) const
    {
        const std::uint64_t mostListed = count_ && !all_ ? 2 : NumberRange().most;
        std::uint64_t listed = 0;
        const auto list = [&](const Grid& solution) {
            if (listed < mostListed)
                reply.text((listed++ == 0 ? "\"" : ",\"") + toLine(solution) + '"');
        };
        reply.text(R"({"solutions":[)");
        const Outcome outcome = search(puzzle, list, reply);
        const BasicPass pass = outcome.pass ? *outcome.pass : runBasicPass(puzzle, reply.stop());

        QJsonObject fields = toJsonFields(puzzle);
        fields.insert(u"givens", filledCount(puzzle.givens));
        fields.insert(u"distinct_givens", digitsIn(puzzle.givens).count());
        fields.insert(u"solution_count", static_cast<qint64>(outcome.solutions.count));
        fields.insert(u"seconds", outcome.seconds);
        fields.insert(u"logic_solved", pass.solved && outcome.solutions.count == 1);
        fields.insert(u"logic_filled", pass.filled);
        fields.insert(u"candidates_dropped", pass.dropped);
        fields.insert(u"grade", QString::fromStdString(std::string(gradeOf(pass))));
        if (candidates_)
            fields.insert(u"candidates", candidatesInJson(candidatesOf(puzzle, reply)));
        reply.line("]," + jsonText(fields).substr(1));
    }

    void report(const Puzzle& searched, const Outcome& outcome, Reply& reply) const
    {
        if (const Digits alike = interchangeableDigits(searched); loose_ && !alike.empty()) {
            QStringList symbols;
            for (const Digit digit : alike)
                symbols.append(QChar::fromLatin1(symbolOf(digit)));
            reply.remark(tr("interchangeable values: %1").arg(symbols.join(u' ')));
        }
        if (outcome.pass) {
            reply.remark(tr("logic pass; cells filled: %1, candidates dropped: %2")
                             .arg(outcome.pass->filled)
                             .arg(outcome.pass->dropped));
        }
        if (method_ == SolveMethod::Patterns) {
            QStringList counts;
            for (const Digit digit : searched.shape->digits())
                counts.append(QString::number(patternsFor(searched, digit).size()));
            reply.remark(tr("pattern overlay; patterns for 1 to 9: %1").arg(counts.join(u' ')));
        } else if (searched.shape->isClassicNine()) {
            const std::string target(nameOf(supportedVectorTargets().back()));
            reply.remark(tr("backtracking with vectors (%1)").arg(QString::fromStdString(target)));
        } else {
            reply.remark(tr("backtracking"));
        }
        if (outcome.solutions.learnedClauses)
            reply.remark(tr("handed over to clause learning"));
        reply.remark(tr("solutions: %1, guesses: %2, milliseconds: %3")
                         .arg(outcome.solutions.count)
                         .arg(outcome.solutions.guesses)
                         .arg(outcome.seconds * 1000, 0, 'f', 3));
    }

    std::uint64_t limit_;
    SolveMethod method_;
    bool logicFirst_;
    bool count_;
    bool all_;
    bool loose_;
    bool grid_;
    bool candidates_;
    bool verbose_;
    bool json_;
};

Status runSolve(const Arguments& arguments)
{
    const SolveCommand command(arguments);
    return forEachPuzzle(arguments, [&](const Record& record, Reply& reply) {
        command.answer(record.puzzle, reply);
    });
}

Command solveCommand()
{
    return {
        .name = "solve",
        .summary = "Print each puzzle's solution, or 'none' or 'multiple'",
        .options =
            {
                {.names = "--max-solutions",
                 .value = "N",
                 .help = "Stop at N solutions; default 2; 0 finds all; 1 prints the first",
                 .range = NumberRange{}},
                {.names = "--count", .help = "Print the number of solutions found"},
                {.names = "--all", .help = "Print every solution found, one a line"},
                {.names = "--candidates",
                 .help = "Print the values that each cell takes in some solution"},
                {.names = "--method",
                 .value = "NAME",
                 .help = "auto adds clause learning to backtracking; patterns is for classic 9x9",
                 .choices = {"auto", "backtrack", "patterns"}},
                {.names = "--no-logic", .help = "Pattern overlay without the logic pass before it"},
                {.names = "--loose",
                 .help = "Solutions that only swap digits absent from the givens count as one"},
                {.names = "--grid", .help = "Draw the solution as a grid"},
                {.names = "--verbose", .help = "Report the search on standard error"},
            },
        .examples = {"nonet-cli solve puzzles.txt", "nonet-cli solve --grid 1.....2..3.....4",
                     "nonet-cli solve --count --max-solutions 0 ................",
                     "nonet-cli solve --method patterns --json puzzles.txt"},
        .run = runSolve,
    };
}

[[maybe_unused]] const bool solveEnrolled = enrol(solveCommand);

} // namespace
} // namespace nonet::cli
