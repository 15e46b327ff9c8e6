#include "ui/watch/search_scene.h"

namespace nonet::watch {
namespace {

void markDeadEnd(Marks& marks, const Shape& shape, const trace::DeadEnd& end)
{
    if (end.house)
        marks.tints.push_back({shape.house(*end.house).cells, Tone::Wrong});
    if (end.cell) {
        marks.tints.push_back({{*end.cell}, Tone::Wrong});
        marks.frames.push_back({*end.cell, Tone::Wrong});
    }
}

} // namespace

Scene sceneOf(const Puzzle& puzzle, const trace::Snapshot& snapshot)
{
    using Style = Marks::Badge::Style;
    Scene scene = Scene::of(puzzle, snapshot.values);
    scene.showsLabels = true;
    Marks& marks = scene.marks;
    for (const Cell cell : snapshot.guessed)
        marks.badges.push_back({{cell, snapshot.values[cell]}, Tone::Other, Style::Ring});
    if (snapshot.outcome == trace::Outcome::Solved)
        return scene;

    marks.tints.push_back({snapshot.tried.toVector(), Tone::Other});
    marks.tints.push_back({snapshot.forced.toVector(), Tone::Pattern});
    for (const Candidate candidate : snapshot.prospects)
        scene.board[candidate.cell].centre.add(candidate.digit);
    for (const Candidate candidate : snapshot.takenBack) {
        marks.tints.push_back({{candidate.cell}, Tone::Wrong});
        marks.badges.push_back({candidate, Tone::Wrong, Style::Struck});
    }
    if (const auto* end = std::get_if<trace::DeadEnd>(&snapshot.verdict))
        markDeadEnd(marks, *puzzle.shape, *end);
    else if (const auto cell = std::get<trace::Fork>(snapshot.verdict).cell)
        marks.frames.push_back({*cell, Tone::Context});
    return scene;
}

} // namespace nonet::watch
