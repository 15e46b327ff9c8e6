#pragma once

#include "core/explain/marks.h"
#include "core/explain/mention.h"

#include <QStringList>

namespace nonet {

struct Phrase {
    QString text;
    Tone tone = Tone::Plain;
};

/// Plain text in which some phrases have a tone. It must read as well without them.
class Sentence {
public:
    Sentence() = default;
    /// Takes a translated sentence, in which <g>, <a>, <b>, <v> and <r> enclose the phrases of the
    /// tones Pattern, Context, Other, Third and Wrong: "It fits in only <g>two cells</g>."
    /// Its names are inflected, and its first letter is raised, since that may be a name's: "row
    /// 4".
    static Sentence fromMarkup(const QString& translated);
    /// For text that is not ours, such as a file name.
    static Sentence plain(const QString& text);

    const std::vector<Phrase>& phrases() const { return phrases_; }
    QString text() const;
    /// The names of cells, houses and clues, by their places in text().
    const std::vector<Mention>& mentions() const { return mentions_; }

private:
    std::vector<Phrase> phrases_;
    std::vector<Mention> mentions_;
};

using Paragraph = std::vector<Sentence>;

/// A paragraph for each piece of markup.
std::vector<Paragraph> paragraphsFrom(const QStringList& markups);
QString textOf(const Paragraph& paragraph);

inline constexpr int linesInPanel = 10;
/// About how many lines of the side panel a paragraph takes.
int panelLinesOf(const Paragraph& paragraph);

/// The text of Sentence::fromMarkup(), for a sentence with names in it that is shown as plain text.
QString polished(const QString& translated);

} // namespace nonet
