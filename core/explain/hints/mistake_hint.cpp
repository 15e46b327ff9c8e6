#include "core/explain/hints/mistake_hint.h"

#include "core/explain/clue_words.h"
#include "core/logic/hint.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

/// Whoever has made a slip wants to mend it, and is not led into a longer reason.
constexpr std::size_t mostPagesUnasked = 4;

class MistakeWriter {
    Q_DECLARE_TR_FUNCTIONS(Hint)

public:
    MistakeWriter(const Game& game, const Diagnosis& diagnosis, const HintOptions& options)
        : game_(game), diagnosis_(diagnosis), options_(options),
          position_(correctedPosition(game, diagnosis)),
          names_(Names::pointing(position_.shape(), options.notation)),
          cell_(diagnosis.mistakes.front().cell)
    {}

    HintStep write() &&
    {
        const Mistake::Kind kind = diagnosis_.mistakes.front().kind;
        const auto count =
            static_cast<int>(std::ranges::count(diagnosis_.mistakes, kind, &Mistake::kind));
        HintStep step = kind == Mistake::Kind::Value ? wrongEntry(count) : wrongNotes(count);
        step.namingSlide = 1;
        const auto reason = std::span(step.slides).subspan(2);
        step.isReasonTooLong = reason.size() > mostPagesUnasked;
        if (step.isReasonTooLong) {
            step.slides[1].page.paragraphs.push_back({Sentence::fromMarkup(
                tr("That is not quick to see: the shortest reason takes %n pages.", nullptr,
                   static_cast<int>(reason.size())))});
        }
        return step;
    }

private:
    HintStep wrongEntry(int count)
    {
        const Candidate wrong{cell_, game_.board()[cell_].value};
        const QString digit = Names::digit(wrong.digit);
        const QString cell = names_.cell(cell_);
        title_ = tr("A mistake");
        say({count == 1
                 ? tr("One of your entries is wrong.")
                 : tr("%n of your entries are wrong. Let us start with the first that you made.",
                      nullptr, count)},
            {});
        say({tr("The <r>%1 in %2</r> is wrong.").arg(digit, cell)}, framed());

        title_ = tr("Why it is wrong");
        Marks struck = framed();
        struck.badges = {{wrong, Tone::Wrong, Marks::Badge::Style::Struck}};
        if (const std::optional<Cell> twin = twinOf(wrong)) {
            tellRepeat(wrong, *twin, std::move(struck));
        } else if (const std::optional<Breach> breach = breachBy(wrong)) {
            const std::vector<Cell>& cells = position_.shape().clues()[breach->clue].cells;
            struck.tints = {{cells.empty() ? breach->cells : cells, Tone::Context}};
            say({ClueWords::breach(position_.shape(), valuesWith(wrong), *breach)}, struck);
        } else if (!position_.has(wrong)) {
            say({tr("The %1 had already been ruled out of this cell.").arg(digit)}, struck);
        } else if (!refute(wrong)) {
            say({isAsDrawn() ? tr("It clashes with nothing that Nonet checks, but the setter’s "
                                  "solution has another digit there.")
                             : tr("It clashes with nothing yet, but the solver finds no way to "
                                  "finish the puzzle with it there.")},
                struck);
        }
        return {std::move(slides_), moves::Erase{Layer::Value, {cell_}}, tr("Erase it")};
    }

    void tellRepeat(Candidate wrong, Cell twin, Marks marks)
    {
        const Shape& shape = position_.shape();
        const QString where = names_.cell(twin);
        const QString aDigit = Names::aDigit(wrong.digit);
        marks.badges.push_back({{twin, wrong.digit}, Tone::Pattern});
        QString why =
            tr("Its cage has %1 in <g>%2</g>, and cannot have another.").arg(aDigit, where);
        if (const auto houses = commonHouses(shape, {cell_, twin}); !houses.empty()) {
            marks.tints = {{shape.house(houses.back()).cells, Tone::Context}};
            why = tr("<a>%1</a> has its %2 in <g>%3</g>, and cannot have another.")
                      .arg(names_.house(houses.back()), Names::digit(wrong.digit), where);
        } else if (const std::optional<int> clue = clueBesideCagesBetween(shape, cell_, twin)) {
            why = tr("There is %1 in <g>%2</g>, and %3 does not allow another here.")
                      .arg(aDigit, where, names_.clue(*clue));
        }
        say({why}, std::move(marks));
    }

    Grid valuesWith(Candidate wrong) const
    {
        Grid values = position_.values();
        values[wrong.cell] = wrong.digit;
        return values;
    }

    /// The clue that the digit breaks among those that are right. Cages have steps that say more.
    std::optional<Breach> breachBy(Candidate wrong) const
    {
        for (const Breach& breach : findBreaches(position_.shape(), valuesWith(wrong))) {
            if (breach.clue >= std::ssize(position_.shape().cages()))
                return breach;
        }
        return std::nullopt;
    }

    HintStep wrongNotes(int count)
    {
        const Digit truth = diagnosis_.solution[cell_];
        const Digits noted = game_.board()[cell_].centre;
        const QString cell = names_.cell(cell_);
        title_ = tr("A mistake in your notes");
        say({count == 1
                 ? tr("Your entries are right, but the notes of one cell leave out its true digit.")
                 : tr("Your entries are right, but the notes of %n cells leave out their true "
                      "digits.",
                      nullptr, count)},
            {});
        say({tr("The notes in <r>%1</r> leave out the digit that belongs there.").arg(cell)},
            framed());

        title_ = tr("Why they are wrong");
        const Position before = position_;
        const bool isRefuted = std::ranges::all_of(noted, [&](Digit digit) {
            return !position_.has({cell_, digit}) || refute({cell_, digit});
        });
        Marks marks = framed();
        for (const Digit digit : noted)
            marks.badges.push_back({{cell_, digit}, Tone::Wrong, Marks::Badge::Style::Struck});
        marks.badges.push_back({{cell_, truth}, Tone::Pattern});
        QString verdict = isAsDrawn()
            ? tr("The setter’s solution does not have <r>%1</r> in %2.")
            : tr("The solver finds no way to finish the puzzle with <r>%1</r> in %2.");
        if (!before.candidates(cell_).intersects(noted))
            verdict = tr("The digits around it already keep <r>%1</r> out of %2.");
        else if (isRefuted)
            verdict = tr("So there is no room for <r>%1</r> in %2, and you noted nothing else.");
        say({verdict.arg(Names::anyOf(noted), cell),
             tr("Nothing rules out <g>%1</g> there, so it belongs among the notes.")
                 .arg(Names::aDigit(truth))},
            marks);
        return {std::move(slides_), moves::Write{Layer::Centre, {cell_}, truth},
                tr("Note the %1").arg(Names::digit(truth))};
    }

    /// Adds the steps that rule the candidate out, drawn on the board as it is without mistakes.
    bool refute(Candidate wrong)
    {
        const std::vector<Step> steps = options_.digitOnly
                || footingOf(position_, diagnosis_, options_.search.stop) != Footing::Firm
            ? std::vector<Step>()
            : stepsAgainst(position_, wrong, options_.search);
        if (steps.empty())
            return false;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const std::size_t first = slides_.size();
            tell(steps[index], wrong);
            if (steps.size() > 1) {
                std::vector<Paragraph>& opening = slides_[first].page.paragraphs;
                opening.insert(opening.begin(),
                               {Sentence::fromMarkup(
                                   tr("Step %1 of %2 against <r>%3</r> in %4.")
                                       .arg(index + 1)
                                       .arg(steps.size())
                                       .arg(Names::aDigit(wrong.digit), names_.cell(cell_)))});
            }
            apply(steps[index], position_);
        }
        // A step that removes the digit has said so itself. One that places another has not.
        if (std::ranges::count(steps.back().removed, wrong) == 0) {
            Page& last = slides_.back().page;
            last.paragraphs.push_back(
                {Sentence::fromMarkup(tr("So %1 <r>cannot be %2</r>.")
                                          .arg(names_.cell(cell_), Names::aDigit(wrong.digit)))});
            last.marks.badges.push_back({wrong, Tone::Wrong, Marks::Badge::Style::Struck});
        }
        return true;
    }

    void tell(const Step& step, Candidate wrong)
    {
        // Trying the digit and meeting a dead end is plain sense, and no technique to be taught.
        const bool triesIt = step.reasoning.argument == Argument::DeadEnd
            && std::ranges::count(step.removed, wrong) > 0;
        const auto shown = std::make_shared<const Position>(position_);
        for (Slide& slide :
             slidesOf(step, position_, options_.notation, false, options_.search.stop)) {
            if (triesIt) {
                slide.title = title_;
                slide.technique.reset();
            }
            slide.position = shown;
            slide.page.marks.frames.insert(slide.page.marks.frames.begin(), {cell_, Tone::Wrong});
            slides_.push_back(std::move(slide));
        }
    }

    std::optional<Cell> twinOf(Candidate wrong) const
    {
        for (const Cell peer : position_.shape().peerList(wrong.cell)) {
            if (position_.values()[peer] == wrong.digit)
                return peer;
        }
        return std::nullopt;
    }

    bool isAsDrawn() const { return position_.shape().asDrawn() != nullptr; }

    Marks framed() const { return {.frames = {{cell_, Tone::Wrong}}}; }

    void say(const QStringList& paragraphs, Marks marks)
    {
        slides_.push_back({title_, {paragraphsFrom(paragraphs), std::move(marks)}});
    }

    const Game& game_;
    const Diagnosis& diagnosis_;
    const HintOptions& options_;
    /// Its shape, unlike the game's, has the clues that the fog has let out.
    Position position_;
    Names names_;
    Cell cell_;
    QString title_;
    std::vector<Slide> slides_;
};

} // namespace

HintStep mistakeHint(const Game& game, const Diagnosis& diagnosis, const HintOptions& options)
{
    return MistakeWriter(game, diagnosis, options).write();
}

} // namespace nonet
