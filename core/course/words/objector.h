#pragma once

#include "core/course/words/objection.h"

namespace nonet {

struct AlmostStep;

/// Writes one Objection. Each function that returns a bool says whether it had anything to say.
class Objector {
    Q_DECLARE_TR_FUNCTIONS(Objector)

public:
    Objector(Attempt attempt, const Task& task, Notation notation, std::stop_token stop);

    Objection write() &&;

private:
    using Style = Marks::Badge::Style;

    Objection::Ground objectToDigit();
    Objection::Ground objectToRemoval();
    void creditOtherTechnique();

    // digit_objections.cpp
    bool tellRepeat();
    bool tellBreach();
    bool tellCrowding();
    bool tellOtherResult();
    void tellEmptyCells();
    void tellOtherPlaces();
    void tellOtherDigits();

    // pattern_objections.cpp
    bool tellPartOfPattern();
    bool tellAlmostStep();
    void tellSpoilers(const AlmostStep& almost);
    bool tellFilling();
    void tellNothingNear();
    void tellWhereElse();

    bool isTrue() const;
    QString aDigit() const { return Names::aDigit(digit_); }
    void say(const QString& markup);
    void newParagraph() { page_.paragraphs.emplace_back(); }
    void tint(HouseId house, Tone tone);
    void badge(Candidate candidate, Tone tone, Style style = Style::Solid);

    Attempt attempt_;
    Cell cell_;
    Digit digit_;
    const Task& task_;
    const Position& position_;
    const Shape& shape_;
    Notation notation_;
    Names names_;
    std::stop_token stop_;
    Page page_;
};

} // namespace nonet
