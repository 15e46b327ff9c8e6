#include "core/explain/rules_lesson.h"

#include "core/explain/rule_set_words.h"
#include "core/explain/rules_teacher.h"

namespace nonet {

std::optional<RulesLesson> rulesLessonFor(Variant variant, const std::stop_token& stop)
{
    const auto example = generate({.level = levelsFor(variant, 9).front(),
                                   .symmetry = Symmetry::Rotate,
                                   .seed = 1,
                                   .variant = variant},
                                  stop);
    if (!example)
        return std::nullopt;
    RulesTeacher teacher(*example);
    std::vector<const RuleSetWords*> parts = wordsOf(variant);
    std::ranges::reverse(parts);
    for (const RuleSetWords* words : parts)
        words->teach(teacher);
    return RulesLesson{example->puzzle, std::move(teacher).finish()};
}

} // namespace nonet
