nonet_tests(reasoning LABELS core USES nonet_reasoning nonet_booklet)
target_sources(test_reasoning PRIVATE ../rules/plain_checker.cpp ../rules/random_clues.cpp)
