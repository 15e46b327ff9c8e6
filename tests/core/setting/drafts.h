#pragma once

#include "core/model/puzzle.h"
#include "core/model/random.h"
#include "core/rules/rule.h"

#include <stop_token>

namespace nonet::test {

/// The givens as a line, which may end early, and then the clauses of the one-line form.
Puzzle draftOf(int size, std::string_view givens, std::string_view clauses = {});
QByteArray nameOfDraft(const Puzzle& puzzle);

/// With a few random clues of the rule, and so many givens of a grid that keeps them.
std::optional<Puzzle> randomDraft(const Rule& rule, int size, int givens, Random& random);

std::vector<Grid> allSolutionsOf(const Puzzle& puzzle);
std::stop_token stoppedToken();

} // namespace nonet::test
