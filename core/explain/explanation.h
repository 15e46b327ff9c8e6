#pragma once

#include "core/explain/names.h"
#include "core/explain/sentence.h"
#include "core/logic/step.h"

namespace nonet {

/// What the panel and the board show at one time.
struct Page {
    std::vector<Paragraph> paragraphs;
    Marks marks;
    /// How many branches enclose the page. The pages that follow one at a greater depth are its
    /// branch, which the player may fold away: the page must then still make sense of what follows.
    int depth = 0;
    /// What an earlier page has supposed, for a reader who sees only this one. Like a title, it is
    /// no part of the running text.
    Paragraph reminder;
};

struct Explanation {
    /// "Pointing pair"
    QString title;
    /// Says where to look, and gives nothing away.
    Sentence nudge;
    Marks nudgeMarks;
    /// One for a pattern; for a chain or a net an overview, one for each link, and the conclusion.
    std::vector<Page> pages;
};

/// Words a step that was found in `position`. A stop may leave pages out.
Explanation explain(const Step& step, const Position& position, Notation notation = Notation::Words,
                    const std::stop_token& stop = {});

} // namespace nonet
